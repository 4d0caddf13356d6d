"""Piles in small, for a tile of the teacher's console."""

from __future__ import annotations

from math import ceil

from nim_tui.games.piles import PileGame
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.kit.lines import Line, Span, at_columns, beside, stack

_SPACINGS = ((2, 2), (1, 2), (1, 1))
"""From one match to the next, and the extra between piles. The airiest comes first."""


def _slots(playthrough: Playthrough) -> tuple[int, ...]:
    """The places of each pile, so that the picture stays still as matches go."""
    game = playthrough.game
    assert isinstance(game, PileGame)
    return tuple(playthrough.position.sizes) if game.splits_piles else game.start.sizes


def small_matches(playthrough: Playthrough, width: int, height: int) -> list[Line]:
    """Standing side by side if they fit so, and else a line for each pile."""
    sizes, slots = playthrough.position.sizes, _slots(playthrough)
    for pitch, between in _SPACINGS:
        if pitch * sum(slots) + between * (len(slots) - 1) <= width + pitch - 1:
            return _standing(sizes, slots, pitch, between)
    if len(sizes) == 1 and slots[0] <= width * (height // 2):
        return _wrapped(sizes[0], slots[0], width)
    if len(sizes) <= height:
        return _lying(sizes, slots, width)
    half, across = ceil(len(sizes) / 2), (width - 1) // 2
    if half > height:
        return []
    left = _lying(sizes[:half], slots[:half], across, max(slots))
    return beside(left, _lying(sizes[half:], slots[half:], across, max(slots)), 1)


def _standing(
    sizes: tuple[int, ...], slots: tuple[int, ...], pitch: int, between: int
) -> list[Line]:
    starts = [pitch * sum(slots[:pile]) + between * pile for pile in range(len(slots))]
    piles = [_pile(size, room, pitch) for size, room in zip(sizes, slots, strict=True)]
    return [at_columns(zip(starts, row, strict=True)) for row in zip(*piles, strict=True)]


def _pile(size: int, slots: int, pitch: int = 1) -> list[Line]:
    """Its heads, two lines of sticks, and its count."""
    heads, sticks, gone = ("●".ljust(pitch), "┃".ljust(pitch), "·".ljust(pitch))
    return [
        [Span(heads * size, "head")],
        [Span(sticks * size, "wood")],
        [Span(sticks * size, "wood"), Span(gone * (slots - size), "faint")],
        [Span(str(size), "text bold" if size else "soft")],
    ]


def _wrapped(size: int, slots: int, width: int) -> list[Line]:
    each = ceil(slots / ceil(slots / width))
    rows = (
        _pile(max(min(size - first, each), 0), min(slots - first, each))[::2]
        for first in range(0, slots, each)
    )
    return [*stack(rows, 0), [Span(str(size), "text bold")]]


def _lying(
    sizes: tuple[int, ...], slots: tuple[int, ...], width: int, largest: int = 0
) -> list[Line]:
    """Where the largest pile is too long for its line, all are drawn to scale."""
    largest = largest or max(slots)
    digits = len(str(largest))
    scale = min((width - digits - 1) / largest, 1)
    lines: list[Line] = []
    for size, room in zip(sizes, slots, strict=True):
        left, whole = ceil(size * scale - 1e-9), ceil(room * scale - 1e-9)
        count = Span(f"{size:>{digits}} ", "text bold" if size else "soft")
        lines.append([count, Span("╿" * left, "wood"), Span("·" * (whole - left), "faint")])
    return lines


def small_marbles(playthrough: Playthrough, width: int) -> list[Line]:
    sizes, slots = playthrough.position.sizes, _slots(playthrough)
    lines = _lying(sizes, slots, width)
    return stack(
        [[count, Span(sign * len(left.text), ink), gone]]
        for (count, left, gone), sign, ink in zip(lines, "●◆", ("red", "blue"), strict=True)
    )
