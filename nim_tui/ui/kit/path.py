"""Stops along a path, as on a railway map: down one column, and on from the top of the next."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from nim_tui.ui.kit.lines import Action, Line, Span, aimed, fill, side_by_side

_GUTTER = 4


class Stop(NamedTuple):
    label: str
    action: Action
    reached: bool
    chosen: bool

    def line(self, width: int) -> Line:
        mark = Span("● ", "green") if self.reached else Span("○ ", "soft")
        arrow, ink = ("›", "accent reverse bold") if self.chosen else (" ", "text")
        words = fill([Span(f"{arrow} {self.label}", ink)], width - 2, ink)
        return aimed([mark, *words], self.action)


def path_height(stops: int, columns: int, between: int) -> int:
    return (ceil(stops / columns) - 1) * (between + 1) + 3


def path(stops: Sequence[Stop], columns: int, width: int, between: int) -> list[Line]:
    """Each column is `width` wide, and has `between` lines of track from one stop to the next."""
    each, blocks = ceil(len(stops) / columns), []
    for first in range(0, len(stops), each):
        own = stops[first : first + each]
        lines: list[Line] = [[Span("┆", _track(stops[first - 1]))] if first else []]
        for stop in own:
            lines.append(stop.line(width - _GUTTER))
            if stop is not own[-1]:
                lines += [[Span("│", _track(stop))]] * between
        lines.append([Span("┆", _track(own[-1]))] if first + each < len(stops) else [])
        blocks.append([fill(line, width) for line in lines])
    return side_by_side(blocks)


def _track(after: Stop) -> str:
    return "green" if after.reached else "faint"
