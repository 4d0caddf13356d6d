"""Answering the day's puzzles, with no help from the program."""

from nim_tui.study.daily_deals import puzzles_of
from tests.study.learner import odd_columns


def safe_moves(puzzle):
    """By counting bundles after every move, with groups set aside under a limit."""
    piles, limit = puzzle.game().start.sizes, int(puzzle.limit or 99)
    return [
        f"{at + 1}:{amount}"
        for at, size in enumerate(piles)
        for amount in range(1, min(size, limit) + 1)
        for left in [(*piles[:at], size - amount, *piles[at + 1 :])]
        if not odd_columns([each % (limit + 1) for each in left])
    ]


def answers(day, marks):
    """A right answer for each 1, and a wrong one for each 0."""
    for puzzle, mark in zip(puzzles_of(day), marks, strict=False):
        safe = safe_moves(puzzle)
        yield (safe or ["none"])[0] if mark == "1" else "none" if safe else "1:1"
