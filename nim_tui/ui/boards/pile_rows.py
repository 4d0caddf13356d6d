"""Fitting piles into an area, and drawing them there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from nim_tui.ui.art import large
from nim_tui.ui.boards.sprites import Sprite
from nim_tui.ui.lines import Line, Span, fill, gap, width_of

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
    large_counts: bool = False


@lru_cache(64)
def fit(
    sprites: tuple[Sprite, ...], slots: tuple[int, ...], name: int, width: int, height: int
) -> Fit | None:
    """The largest sprites at which everything shows, or None if even the smallest do not.

    Nim's piles never wrap. The others do, and once they are down to a small sprite, the part
    that still does not fit becomes a number.
    """
    longest, digits = max(slots), len(str(max(slots)))
    wraps = len(slots) == 1 or name > 1
    roomy = width >= 60
    left, right = (name + 5, 2 * digits + 4) if roomy else (name + 2, digits + 1)
    for scale, sprite in enumerate(sprites):
        large_counts = sprite.height >= 5 and width >= 110
        counts = max(right, 4 * digits + 3) if large_counts else right
        room = width - left - counts - roomy
        per_row = _row_length(sprite, longest, room) if wraps else longest
        if not per_row or sprite.span(per_row) > room:
            continue
        rows = tuple(ceil(each / per_row) for each in slots)
        spare = height - sum(rows) * sprite.height
        small = sprite.width == 1 and sprite.height <= 2
        # Large sprites leave a line clear, so as not to touch the title.
        if spare >= sum(rows) - small:
            spacing = max(min(spare // sum(rows), 1 + sprite.height // 5), 1)
            return Fit(scale, per_row, rows, spacing, left, counts, large_counts=large_counts)
        if small and wraps and sprite.pitch <= 2:
            rows = _share(rows, (height + 1) // (sprite.height + 1))
            if all(rows):
                return Fit(scale, per_row, rows, 1, left, right)
        elif small and not wraps and spare >= 0:
            return Fit(scale, per_row, rows, 0, left, right)
    if len(slots) > height or sprites[-1].span(longest, fives=False) > width - left - right:
        return None
    spacing = int(2 * len(slots) - 1 <= height)
    return Fit(len(sprites) - 1, longest, (1,) * len(slots), spacing, left, right, fives=False)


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
        rows = max(rows - 1, 1)
        first = (ceil(shown / per_row) - rows) * per_row
        body += [[Span(f"{first} more, and then:", "soft")]][: fit.rows[view.pile] - rows]
    for row in range(rows):
        start = first + row * per_row
        places = range(start, min(start + per_row, view.slots))
        body += [[]] * (fit.spacing if body else 0)
        body += [_row(view, sprite, places, y, fit.fives) for y in range(sprite.height)]

    level = min(sprite.height // 2, len(body) - 1)
    counts = count_lines(view, fit.right, len(body), level, fit.large_counts and half_blocks)
    whole = Spot(view.pile)
    return tuple(
        [*label(view, fit.left, y == level), *fill(line, width, "text", whole), *counts[y]]
        for y, line in enumerate(body)
    )


def label(view: PileView, width: int, here: bool) -> list[Span]:
    whole = Spot(view.pile)
    if not here:
        return [gap(width, "text", whole)]
    ink = "accent reverse bold" if view.cursor else "text bold" if view.size else "faint"
    pad = " " * (width - len(view.name) > 3)
    spans = [Span("›" if view.cursor else " ", "accent bold", whole)]
    return fill([*spans, Span(f"{pad}{view.name}{pad}", ink, whole)], width, "text", whole)


def count_lines(view: PileView, width: int, height: int, level: int, big: bool) -> list[Line]:
    """The pile's count, and what the selection would leave of it."""
    ink = "text bold" if view.size else "faint"
    words = [Span(str(view.size), ink)]
    if view.marked:
        change = Span(f" → {view.size - view.marked}", "marked bold")
        fits = width_of([*words, change]) < width
        words = [*words, change] if fits else [Span(str(view.size - view.marked), "marked bold")]
    lines: list[Line] = [[]] * height
    if big:
        top = max(level - 2, 0)
        figures = large(str(view.size - view.marked))
        lines[top : top + 3] = [[Span(each, "marked" if view.marked else ink)] for each in figures]
        level = top + 3
    lines[level] = words
    whole = Spot(view.pile)
    return [[gap(width - width_of(line), "text", whole), *line] for line in lines]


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
            return sprite.marked[y], "marked"
        return sprite.solid[y], "marked" if place >= view.size - view.hovered else sprite.inks[y]
    if place < view.size + view.burning:
        front = view.burnt * sprite.height // BURN_STEPS
        if y >= front:
            alight = y <= front + sprite.height // 4
            ember = view.burnt == BURN_STEPS - 1
            return sprite.solid[y], ("accent" if ember else "flame") if alight else sprite.inks[y]
    # A speck of ash keeps the place of each match that has gone.
    return ("·" if y == sprite.height - 1 else "").center(sprite.width), "faint"
