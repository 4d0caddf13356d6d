"""Drawing the number line, in as many rows as it needs."""

from functools import lru_cache
from itertools import groupby, product
from math import ceil
from typing import NamedTuple

from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.kit.lines import Line, Span, blank, indent

_PITCHES = (10, 8, 6, 5, 4, 3)
_EDGES = 2
BARE, WITH_HOPS, AIRY = 2, 3, 4
"""The lines of a row: the axis and its numbers, then the hops above, then an empty line."""


class LineFit(NamedTuple):
    pitch: int
    per_row: int
    """The numbers in a row. The first row also has 0, in a cell that the others leave empty."""
    row_height: int
    rows_in_view: int


class Hop(NamedTuple):
    start: int
    end: int
    ink: str


class Tick(NamedTuple):
    """How one number looks."""

    number: int
    sign: str
    """What stands on the axis, or nothing for a plain tick."""
    sign_ink: str
    ink: str


@lru_cache(64)
def fit_line(target: int, width: int, height: int) -> LineFit:
    """One row if that fits, or else all in rows of whole fives, or else as many rows as fit."""
    choices = []
    pitches = [pitch for pitch in _PITCHES if pitch > len(str(target - 1))]
    for row_height, pitch in product((AIRY, WITH_HOPS, BARE), pitches):
        most = max((width - _EDGES) // pitch - 1, 1)
        per_row = target if target <= most else most - most % 5 or most
        choices.append(LineFit(pitch, per_row, row_height, ceil(target / per_row)))
    whole = [fit for fit in choices if fit.rows_in_view * fit.row_height <= height]
    if whole:
        return min(
            whole,
            key=lambda fit: (fit.row_height == BARE, fit.rows_in_view > 1, fit.per_row % 10 > 0),
        )
    row_height = WITH_HOPS if height >= 3 * WITH_HOPS else BARE
    return choices[-1]._replace(row_height=row_height, rows_in_view=max(height // row_height, 1))


@lru_cache(128)
def draw_row(
    ticks: tuple[Tick, ...], hops: tuple[Hop, ...], target: int, fit: LineFit
) -> list[Line]:
    """`hops` are those that touch this row. A click anywhere above a number is on that number."""
    pitch, middle, first = fit.pitch, (fit.pitch - 1) // 2, ticks[0].number
    width = len(ticks) * pitch
    above, axis = [(" ", "text")] * width, [("─", "faint")] * width
    for start, end, ink in hops:
        length, left = (end - start) * pitch, (start - first) * pitch + middle + 1
        words = f"+{end - start}" if length > len(str(end - start)) + 3 else ""
        arc = f"╭{words:─^{length - 2}}╮"
        for x in range(max(left, 0), min(left + length, width)):
            above[x], axis[x] = (arc[x - left], ink), ("━", ink)
    for at, tick in enumerate(ticks):
        x = at * pitch + middle
        if tick.sign or axis[x][0] == "─":
            axis[x] = (tick.sign, tick.sign_ink) if tick.sign else ("┼", "faint")
    if first == 0:
        axis[:middle] = [(" ", "text")] * middle
    if ticks[-1].number == target:
        axis[width - pitch + middle + 1 :] = [
            ("►", "head"),
            *[(" ", "text")] * (pitch - middle - 2),
        ]

    spots = [Spot(0, target - tick.number) for tick in ticks]
    numbers = [
        Span(f"{tick.number:^{pitch}}", tick.ink, spot)
        for tick, spot in zip(ticks, spots, strict=True)
    ]
    lines = [_in_cells(above, spots, pitch), _in_cells(axis, spots, pitch), numbers]
    return [*blank(), *indent(lines, pitch if first else 0)][-fit.row_height :]


def _in_cells(chars: list[tuple[str, str]], spots: list[Spot], pitch: int) -> Line:
    """Characters with their inks, as spans that each belong to one number."""
    return [
        Span("".join(char for char, _ in run), ink, spot)
        for at, spot in enumerate(spots)
        for ink, run in groupby(chars[at * pitch :][:pitch], key=lambda char: char[1])
    ]
