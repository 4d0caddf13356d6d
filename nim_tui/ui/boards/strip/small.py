"""Miniatures of the strip, for a tile of the teacher's console."""

from collections.abc import Sequence
from math import ceil

from nim_tui.ui.kit.lines import Line, Span, at_columns

_NUMBERED_EVERY = 5


def small_strip(places: Sequence[Span], first: int, width: int, height: int) -> list[Line]:
    """A sign for each place, in one row or more, with a number beneath every fifth."""
    pitch = 2 if 2 * len(places) <= (width - 1) * (height // 2) else 1
    per_row = ceil(len(places) / ceil(len(places) * pitch / (width - 1)))
    lines: list[Line] = []
    for start in range(0, len(places), per_row):
        own = places[start : start + per_row]
        numbers = enumerate(range(first + start, first + start + len(own)))
        lines.append(at_columns((at * pitch, [sign]) for at, sign in enumerate(own)))
        lines.append(
            at_columns(
                (at * pitch, [Span(str(number), "soft")])
                for at, number in numbers
                if number % _NUMBERED_EVERY == 0
            )
        )
    return lines if len(lines) <= height else []


def small_stairs(heaps: Sequence[int], width: int, height: int) -> list[Line]:
    """Each step with its count on it, rising as far as the tile allows."""
    pitch = min(width // len(heaps), 4)
    if pitch < 2 or height < 2:
        return []
    rises = min(height - 2, len(heaps) - 1)
    levels = [at * rises // max(len(heaps) - 1, 1) for at in range(len(heaps))]

    def part(coins: int, level: int, y: int) -> Span:
        if y == level + 1:
            return Span(f"{coins or '':^{pitch}}", "gold bold")
        return Span(("█" if y <= level else " ") * pitch, "wood_shade")

    steps = list(zip(heaps, levels, strict=True))
    return [[part(*step, y) for step in steps] for y in reversed(range(rises + 2))]
