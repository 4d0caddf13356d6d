"""Fitting piles into an area."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from nim_tui.ui.boards.piles.labels import has_large_figures, margins
from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH
from nim_tui.ui.kit.touch import LEAST_COLUMNS

_CLEAR_HEIGHT = 7


class Fit(NamedTuple):
    scale: int
    """An index into the sprites."""
    per_row: int
    rows: tuple[int, ...]
    """How many rows of matches each pile takes."""
    lifts: bool
    """Whether each row has a line above it, into which marked matches are lifted."""
    spacing: int
    """The empty lines between rows, not counting the line for lifted matches."""
    left: int
    right: int
    fives: bool = True
    large: bool = False
    """Whether the piles' numbers and counts are in large figures."""
    parting: int = 0
    """The further empty lines between two piles, which show where a wrapped one ends."""


@lru_cache(64)
def fit(
    sprites: tuple[Sprite, ...],
    slots: tuple[int, ...],
    name_width: int,
    wraps: bool,
    width: int,
    height: int,
) -> Fit | None:
    """The largest sprites at which everything shows, or None if even the smallest do not.

    With `wraps` a pile may take several rows, and once it is down to a small sprite, the part
    that still does not fit becomes a number.
    """
    longest = max(slots)
    for scale, sprite in enumerate(sprites):
        big = has_large_figures(sprite, width)
        left, right = margins(name_width, longest, width, big)
        room = width - left - right - _edge(width, big)
        per_row = _row_length(sprite, longest, room) if wraps else longest
        if not per_row or sprite.span(per_row) > room:
            continue
        rows = tuple(ceil(each / per_row) for each in slots)
        spare = height - sum(rows) * (sprite.height + 1)
        # A tall match that is lifted must still stand clear of the one above it.
        least_spacing = 1 if sprite.height >= _CLEAR_HEIGHT else 0
        if spare >= least_spacing * sum(rows):
            spacing = max(min(spare // (sum(rows) + 1), 1 + sprite.height // 8), least_spacing)
            return Fit(scale, per_row, rows, True, spacing, left, right, large=big)
        if not sprite.is_small or (wraps and sprite.pitch > 2):
            continue
        if sum(rows) * sprite.height <= height:
            return Fit(scale, per_row, rows, False, 0, left, right)
        if wraps:
            shares = _share(rows, height // (sprite.height + 1))
            if all(share >= min(need, 2) for share, need in zip(shares, rows, strict=True)):
                return Fit(scale, per_row, shares, True, 0, left, right)
    if len(slots) > height or sprites[-1].span(longest, fives=False) > width - left - right:
        return None
    lifts = 2 * len(slots) <= height
    return Fit(len(sprites) - 1, longest, (1,) * len(slots), lifts, 0, left, right, fives=False)


@lru_cache(64)
def fit_for_a_finger(
    sprites: tuple[Sprite, ...], slots: tuple[int, ...], name_width: int, width: int, height: int
) -> Fit | None:
    """Matches that can each be tapped, in as few rows as that allows. None if they do not fit."""
    longest = max(slots)
    left, right = margins(name_width, longest, width, big=False)
    choices = []
    for scale, sprite in enumerate(sprites):
        room = width - left - right
        per_row = longest if sprite.span(longest) <= room else _most_fives(sprite, room)
        if sprite.pitch < LEAST_COLUMNS or not per_row:
            continue
        rows = tuple(ceil(each / per_row) for each in slots)
        spare = height - sum(rows) * (sprite.height + 1)
        parting = min(spare // len(rows), max(rows), 2)
        if parting >= 0:
            choices.append(Fit(scale, per_row, rows, True, 0, left, right, parting=parting))

    def drawbacks(choice: Fit) -> tuple[bool, bool, int]:
        runs_together = max(choice.rows) > 1 and not choice.parting
        return sprites[choice.scale].height == 1, runs_together, sum(choice.rows)

    return min(choices, key=drawbacks, default=None)


def _most_fives(sprite: Sprite, room: int) -> int:
    """The longest row of whole fives that fits."""
    return max((each for each in range(5, 101, 5) if sprite.span(each) <= room), default=0)


def _edge(width: int, big: bool) -> int:
    """The columns that stay empty at the sides."""
    if big:
        return 2
    return 1 if width >= MEDIUM_WIDTH else 0


def _row_length(sprite: Sprite, longest: int, room: int) -> int:
    """Matches to a row: all, or else even rows of whole fives. 0 if not even ten fit."""
    if sprite.span(longest) <= room:
        return longest
    most = _most_fives(sprite, room)
    if most < 10:
        return 0
    rows = ceil(longest / most)
    return 5 * ceil(longest / rows / 5)


def _share(needed: tuple[int, ...], available: int) -> tuple[int, ...]:
    """Share the available rows among the piles, taking rows from the longest first."""
    rows = [min(each, available) for each in needed]
    while sum(rows) > available:
        rows[rows.index(max(rows))] -= 1
    return tuple(rows)
