"""The five puzzles of a date. They are the same on every machine, and must never change."""

from collections.abc import Callable
from datetime import date
from hashlib import sha256
from itertools import count

from nim_tui.games.formula import must_build
from nim_tui.study.exercise import MoveExercise
from nim_tui.study.puzzles import PROMPT, is_lost_position, limit_matters

_Sizes = tuple[int, ...]


class _Dice:
    """Numbers that follow from a date alone. Those of `random` may change with Python's version."""

    def __init__(self, day: date) -> None:
        self._digests = (sha256(f"nim-tui {day} {throw}".encode()).digest() for throw in count())

    def between(self, low: int, high: int) -> int:
        return low + int.from_bytes(next(self._digests)) % (high - low + 1)

    def one_in(self, number: int) -> bool:
        return self.between(1, number) == 1

    def piles(self, number: int, low: int, high: int, wanted: Callable[[_Sizes], bool]) -> _Sizes:
        """Piles of different sizes, since a pair that cancels out would only be padding."""
        while True:
            sizes = tuple(self.between(low, high) for _ in range(number))
            if len(set(sizes)) == number and wanted(sizes):
                return sizes


def _is_lost(sizes: _Sizes) -> bool:
    return is_lost_position(sizes, None)


def _only_unties(sizes: _Sizes) -> bool:
    return not (_is_lost(sizes) or must_build(sizes))


def puzzles_of(day: date) -> list[MoveExercise]:
    """From easy to hard: the piles grow, may have no safe move, and at last have a take limit."""
    dice = _Dice(day)
    deals = [
        dice.piles(3, 1, 7, _only_unties),
        dice.piles(3, 2, 11, must_build),
        dice.piles(4, 2, 15, _is_lost if dice.one_in(3) else must_build),
        dice.piles(5, 3, 30, _is_lost if dice.one_in(5) else must_build),
    ]
    limit = dice.between(4, 9)
    limited = dice.piles(5, 8, 30, lambda sizes: limit_matters(sizes, limit))
    rule = f"New rule: take at most {limit}."
    return [
        *(MoveExercise(_typed(sizes), PROMPT, may_be_lost=True) for sizes in deals),
        MoveExercise(_typed(limited), PROMPT, limit=str(limit), notice=rule, may_be_lost=True),
    ]


def _typed(sizes: _Sizes) -> str:
    return " ".join(map(str, sizes))
