"""Fitting piles into an area, and drawing them there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.art import large
from nim_tui.ui.kit.lines import Line, Span, fill, gap, width_of

BURN_STEPS = 3


class Spot(NamedTuple):
    """What a click landed on: a match (counted from 0), or with None just its pile."""

    pile: int
    match: int | None = None


class PileView(NamedTuple):
    """Everything that decides how one pile looks."""

    pile: int
    name: str
    size: int
    slots: int
    """How many it began with."""
    cursor: bool = False
    marked: int = 0
    hovered: int = 0
    taken: int = 0
    """By the last move."""
    burning: int = 0
    burnt: int = 0
    """How far the burning ones have gone, of BURN_STEPS."""


@dataclass(frozen=True)
class Fit:
    scale: int
    """An index into the sprites."""
    per_row: int
    rows: tuple[int, ...]
    """Of matches, for each pile."""
    spacing: int
    left: int
    right: int
    fives: bool = True
    large: bool = False
    """Large figures for the piles' numbers and counts."""


@lru_cache(64)
def fit(
    sprites: tuple[Sprite, ...], slots: tuple[int, ...], name: int, width: int, height: int
) -> Fit | None:
    """The largest sprites at which everything shows, or None if even the smallest do not.

    Nim's piles never wrap. The others do, and once they are down to a small sprite, the part
    that still does not fit becomes a number.
    """
    longest = max(slots)
    wraps = len(slots) == 1 or name > 1
    for scale, sprite in enumerate(sprites):
        big = has_large_figures(sprite, width)
        left, right = margins(name, longest, width, big)
        room = width - left - right - (width >= 60) - 3 * big
        per_row = _row_length(sprite, longest, room) if wraps else longest
        if not per_row or sprite.span(per_row) > room:
            continue
        rows = tuple(ceil(each / per_row) for each in slots)
        spare = height - sum(rows) * sprite.height
        small = sprite.width == 1 and sprite.height <= 2
        # Large sprites leave a line clear above them, and the largest leave one below too.
        if spare >= sum(rows) - small + (sprite.height > 5):
            spacing = max(min(spare // (sum(rows) + 1), 1 + sprite.height // 5), 1)
            return Fit(scale, per_row, rows, spacing, left, right, large=big)
        if small and wraps and sprite.pitch <= 2:
            shares = _share(rows, (height + 1) // (sprite.height + 1))
            if all(share >= min(need, 2) for share, need in zip(shares, rows, strict=True)):
                return Fit(scale, per_row, shares, 1, left, right)
        elif small and not wraps and spare >= 0:
            return Fit(scale, per_row, rows, 0, left, right)
    if len(slots) > height or sprites[-1].span(longest, fives=False) > width - left - right:
        return None
    spacing = int(2 * len(slots) - 1 <= height)
    return Fit(len(sprites) - 1, longest, (1,) * len(slots), spacing, left, right, fives=False)


def has_large_figures(sprite: Sprite, width: int) -> bool:
    return sprite.height >= 4 and width >= 110


def margins(name: int, longest: int, width: int, big: bool) -> tuple[int, int]:
    """The columns for the piles' names, and for their counts."""
    digits = len(str(longest))
    if big:
        return 11, 4 * digits + 4
    return (name + 5, 2 * digits + 4) if width >= 60 else (name + 2, digits + 1)


def _row_length(sprite: Sprite, longest: int, room: int) -> int:
    """In whole fives, at least ten, and as even as the number of rows allows. 0 if none fits."""
    if sprite.span(longest) <= room:
        return longest
    most = max((each for each in range(10, 101, 5) if sprite.span(each) <= room), default=0)
    return most and 5 * ceil(longest / ceil(longest / most) / 5)


def _share(needed: tuple[int, ...], available: int) -> tuple[int, ...]:
    """Rows for each pile, the longest giving way first."""
    rows = [min(each, available) for each in needed]
    while sum(rows) > available:
        rows[rows.index(max(rows))] -= 1
    return tuple(rows)


@lru_cache(256)
def draw_pile(view: PileView, sprite: Sprite, fit: Fit, half_blocks: bool) -> tuple[Line, ...]:
    rows, per_row = fit.rows[view.pile], fit.per_row
    width = sprite.span(per_row, fit.fives)
    shown = view.size + view.burning
    body: list[Line] = []
    first = 0
    if shown > rows * per_row:
        # Matches are taken from the end, so it is the start of the pile that becomes a number.
        rows -= 1
        first = (ceil(shown / per_row) - rows) * per_row
        body.append([Span(f"{first} more, and these:", "soft")])
    for row in range(rows):
        start = first + row * per_row
        places = range(start, min(start + per_row, view.slots))
        body += [[]] * (fit.spacing if body else 0)
        body += [_row(view, sprite, places, y, fit.fives) for y in range(sprite.height)]

    level = 0 if first else sprite.height // 2
    return tuple(flank(view, body, width, fit.left, fit.right, level, fit.large and half_blocks))


def flank(
    view: PileView, body: Sequence[Line], width: int, left: int, right: int, level: int, big: bool
) -> list[Line]:
    """A pile's picture between its name and its count, which stand on the line `level`."""
    whole = Spot(view.pile)
    names: list[Line] = [[]] * len(body)
    counts = list(names)
    if big:
        top = max(level - 2, 0)
        names[top : top + 3], counts[top : top + 3] = _large_name(view), _large_count(view)
        level = top + 3 if view.name.isdigit() else level
        counts[top + 3] = _count(view, right, "soft")
    else:
        counts[level] = _count(view, right, "text bold" if view.size else "soft")
    names[level] = _name(view, left, big)
    return [
        [
            *fill([span._replace(target=whole) for span in name], left, "text", whole),
            *fill(line, width, "text", whole),
            gap(right - width_of(count), "text", whole),
            *count,
        ]
        for name, line, count in zip(names, body, counts, strict=True)
    ]


def _name(view: PileView, width: int, big: bool) -> Line:
    if big and view.name.isdigit():
        return [Span(f" pile {view.name}", "accent bold" if view.cursor else "soft")]
    ink = "accent reverse bold" if view.cursor else "text bold" if view.size else "soft"
    pad = " " * (width - len(view.name) > 3)
    return [Span("›" if view.cursor else " ", "accent bold"), Span(f"{pad}{view.name}{pad}", ink)]


def _large_name(view: PileView) -> list[Line]:
    if not view.name.isdigit():
        return [[]] * 3
    if view.cursor:
        return [[Span(each, "accent")] for each in large(f"›{view.name}")]
    return [[gap(4), Span(each, "soft" if view.size else "faint")] for each in large(view.name)]


def _count(view: PileView, width: int, ink: str) -> Line:
    """The pile's count, and what the selection would leave of it."""
    if not view.marked:
        return [Span(str(view.size), ink)]
    left = view.size - view.marked
    words = [Span(str(view.size), ink), Span(f" → {left}", "marked bold")]
    return words if width_of(words) < width else [Span(str(left), "marked bold")]


def _large_count(view: PileView) -> list[Line]:
    ink = "marked" if view.marked else "text" if view.size else "faint"
    return [[Span(each, ink)] for each in large(str(view.size - view.marked))]


def _row(view: PileView, sprite: Sprite, places: Sequence[int], y: int, fives: bool) -> Line:
    line = []
    for place in places:
        text, ink = _cell(view, sprite, place, y)
        if place != places[-1]:
            parting = sprite.parting if fives and place % 5 == 4 else 0
            text = text.ljust(sprite.pitch + parting)
        line.append(Span(text, ink, Spot(view.pile, place)))
    return line


def _cell(view: PileView, sprite: Sprite, place: int, y: int) -> tuple[str, str]:
    if place < view.size:
        if place >= view.size - view.marked:
            return sprite.marked[y], sprite.highlight
        hovered = place >= view.size - view.hovered
        return sprite.solid[y], sprite.highlight if hovered else sprite.inks[y]
    if place < view.size + view.burning:
        front = view.burnt * sprite.height // BURN_STEPS
        if y >= front:
            alight = y <= front + sprite.height // 4
            ember = view.burnt == BURN_STEPS - 1
            return sprite.solid[y], ("accent" if ember else "flame") if alight else sprite.inks[y]
    if place < view.size + view.taken and y >= sprite.height - len(sprite.stub):
        return sprite.stub[y - sprite.height], "faint"
    # A speck of ash keeps the place of each match that has gone.
    return ("·" if y == sprite.height - 1 else "").center(sprite.width), "faint"
