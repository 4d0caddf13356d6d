"""Fitting piles into an area, and drawing them there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.art import large
from nim_tui.ui.kit.lines import Line, Span, blank, fill, gap, width_of
from nim_tui.ui.kit.sizes import LARGE_WIDTH, MEDIUM_WIDTH

BURN_STEPS = 3


class Spot(NamedTuple):
    """What a click landed on: a match (counted from 0), or with None just its pile."""

    pile: int
    match: int | None = None


class PileView(NamedTuple):
    """Everything that decides how one pile looks."""

    pile: int
    title: str
    """Empty for a pile that is known by its number."""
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

    @property
    def name(self) -> str:
        return self.title or str(self.pile + 1)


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
        spare = height - sum(rows) * sprite.height
        if spare >= _clear_lines(sprite, sum(rows)):
            spacing = max(min(spare // (sum(rows) + 1), 1 + sprite.height // 5), 1)
            return Fit(scale, per_row, rows, spacing, left, right, large=big)
        if sprite.is_small and wraps and sprite.pitch <= 2:
            shares = _share(rows, (height + 1) // (sprite.height + 1))
            if all(share >= min(need, 2) for share, need in zip(shares, rows, strict=True)):
                return Fit(scale, per_row, shares, 1, left, right)
        elif sprite.is_small and not wraps and spare >= 0:
            return Fit(scale, per_row, rows, 0, left, right)
    if len(slots) > height or sprites[-1].span(longest, fives=False) > width - left - right:
        return None
    spacing = 1 if 2 * len(slots) - 1 <= height else 0
    return Fit(len(sprites) - 1, longest, (1,) * len(slots), spacing, left, right, fives=False)


def _edge(width: int, big: bool) -> int:
    """The columns that stay empty at the sides."""
    if big:
        return 4
    return 1 if width >= MEDIUM_WIDTH else 0


def _clear_lines(sprite: Sprite, rows: int) -> int:
    """One between rows. Larger sprites need one above them too, and the tallest one below."""
    if sprite.is_small:
        return rows - 1
    return rows + 1 if sprite.is_tall else rows


def has_large_figures(sprite: Sprite, width: int) -> bool:
    return sprite.height >= 4 and width >= LARGE_WIDTH


def margins(name_width: int, longest: int, width: int, big: bool) -> tuple[int, int]:
    """The columns for the piles' names, and for their counts."""
    digits = len(str(longest))
    if big:
        return 11, 4 * digits + 4
    if width >= MEDIUM_WIDTH:
        return name_width + 5, 2 * digits + 4
    return name_width + 2, digits + 1


def _row_length(sprite: Sprite, longest: int, room: int) -> int:
    """In whole fives, at least ten, and as even as the number of rows allows. 0 if none fits."""
    if sprite.span(longest) <= room:
        return longest
    most = max((each for each in range(10, 101, 5) if sprite.span(each) <= room), default=0)
    if not most:
        return 0
    rows = ceil(longest / most)
    return 5 * ceil(longest / rows / 5)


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
        body += blank(fit.spacing, when=bool(body))
        body += [_row(view, sprite, places, y, fit.fives) for y in range(sprite.height)]

    level = 0 if first else sprite.height // 2
    return tuple(flank(view, body, width, fit.left, fit.right, level, fit.large and half_blocks))


def flank(
    view: PileView, body: Sequence[Line], width: int, left: int, right: int, level: int, big: bool
) -> list[Line]:
    """A pile's picture between its name and its count, which stand on the line `level`."""
    whole = Spot(view.pile)
    names, counts = blank(len(body)), blank(len(body))
    if big:
        top = max(level - 2, 0)
        names[top : top + 3], counts[top : top + 3] = _large_name(view), _large_count(view)
        level = level if view.title else top + 3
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
    if big and not view.title:
        return [Span(f" pile {view.name}", "accent bold" if view.cursor else "soft")]
    ink = "accent reverse bold" if view.cursor else "text bold" if view.size else "soft"
    pad = " " if width - len(view.name) > 3 else ""
    return [Span("›" if view.cursor else " ", "accent bold"), Span(f"{pad}{view.name}{pad}", ink)]


def _large_name(view: PileView) -> list[Line]:
    if view.title:
        return blank(3)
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
