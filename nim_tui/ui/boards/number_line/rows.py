"""Drawing the number line, in as many rows as it needs."""

from functools import lru_cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, aimed, blank, gap, indent

_PITCHES = (10, 8, 6, 5, 4, 3)
_EDGES = 2
_LINES_FOR_THE_TOTAL = 3
_SPACE, _AXIS = Span(" "), Span("─", "faint")
BARE, WITH_HOPS, AIRY, GRAND = 2, 3, 4, 6
"""The lines of a row. To the axis and its numbers come hops, an empty line, and large figures."""


class LineFit(NamedTuple):
    pitch: int
    per_row: int
    """The numbers in a row. The first row also has 0, in a cell that the others leave empty."""
    row_height: int
    rows_in_view: int

    @property
    def lines(self) -> int:
        return self.rows_in_view * self.row_height

    def row_of(self, number: int) -> int:
        return max(number - 1, 0) // self.per_row

    def numbers_in(self, row: int, target: int) -> range:
        first = row * self.per_row + 1
        return range(first if row else 0, min(first + self.per_row, target + 1))


class Hop(NamedTuple):
    start: int
    end: int
    ink: str


class Tick(NamedTuple):
    """How one number looks."""

    number: int
    ink: str
    sign: Span | None = None
    """What stands on the axis in place of a plain tick."""


@lru_cache(64)
def fit_line(target: int, may_be_large: bool, width: int, height: int) -> LineFit:
    """The whole line, as large as it can be, or else as many of its rows as fit."""

    def laid_out(pitch: int, row_height: int) -> LineFit:
        most = max((width - _EDGES) // pitch - 1, 1)
        in_fives = most // 5 * 5 if most >= 5 else most
        per_row = target if target <= most else in_fives
        return LineFit(pitch, per_row, row_height, ceil(target / per_row))

    def drawbacks(fit: LineFit) -> tuple[bool, bool, bool]:
        return fit.row_height == BARE, fit.rows_in_view > 1, fit.per_row % 10 > 0

    grand = laid_out(_PITCHES[0], GRAND)
    if may_be_large and target < 100 and grand.lines + _LINES_FOR_THE_TOTAL <= height:
        return grand
    pitches = [pitch for pitch in _PITCHES if pitch > len(str(target - 1))]
    choices = [laid_out(pitch, lines) for lines in (AIRY, WITH_HOPS, BARE) for pitch in pitches]
    if whole := [fit for fit in choices if fit.lines <= height]:
        return min(whole, key=drawbacks)
    row_height = WITH_HOPS if height >= 3 * WITH_HOPS else BARE
    return choices[-1]._replace(row_height=row_height, rows_in_view=max(height // row_height, 1))


@lru_cache(128)
def draw_row(
    ticks: tuple[Tick, ...], hops: tuple[Hop, ...], target: int, fit: LineFit
) -> list[Line]:
    """`hops` are those that touch this row. A click anywhere above a number is on that number."""
    spots = [Spot(0, target - tick.number) for tick in ticks]
    lines = [
        _in_cells(chars, spots, fit.pitch)
        for chars in _hops_and_axis(ticks, hops, target, fit.pitch)
    ]
    figures = [
        large(str(tick.number)) if fit.row_height == GRAND else [str(tick.number)] for tick in ticks
    ]
    for texts in zip(*figures, strict=True):
        cells = zip(texts, ticks, spots, strict=True)
        lines.append(
            [
                span
                for text, tick, spot in cells
                for span in aimed(_label(text, tick.ink, fit.pitch), spot)
            ]
        )
    return [*blank(), *indent(lines, fit.pitch if ticks[0].number else 0)][-fit.row_height :]


def _label(text: str, ink: str, pitch: int) -> Line:
    """A number beneath its tick. Its colour stops short of the next, or two would run together."""
    under_the_tick = text.rjust((pitch + len(text)) // 2).ljust(pitch - 1)
    return [Span(under_the_tick, ink), gap(pitch - len(under_the_tick))]


def _hops_and_axis(
    ticks: tuple[Tick, ...], hops: tuple[Hop, ...], target: int, pitch: int
) -> tuple[list[Span], list[Span]]:
    """Two lines, with a span for each character."""
    middle, first, width = (pitch - 1) // 2, ticks[0].number, len(ticks) * pitch
    above, axis = [_SPACE] * width, [_AXIS] * width
    under_a_hop: set[int] = set()
    for start, end, ink in hops:
        length, left = (end - start) * pitch, (start - first) * pitch + middle + 1
        words = f"+{end - start}" if length > len(str(end - start)) + 3 else ""
        arc = f"╭{words:─^{length - 2}}╮"
        for x in range(max(left, 0), min(left + length, width)):
            above[x], axis[x] = Span(arc[x - left], ink), Span("━", ink)
            under_a_hop.add(x)
    for x, tick in zip(range(middle, width, pitch), ticks, strict=True):
        if tick.sign:
            axis[x] = tick.sign
        elif x not in under_a_hop:
            axis[x] = Span("┼", "faint")
    if first == 0:
        axis[:middle] = [_SPACE] * middle
    if ticks[-1].number == target:
        beyond = pitch - middle - 1
        axis[-beyond:] = [Span("►", "head"), *[_SPACE] * (beyond - 1)]
    return above, axis


def _in_cells(chars: list[Span], spots: list[Spot], pitch: int) -> Line:
    """Join the characters into runs of one ink, each of which belongs to one number."""
    return [
        Span("".join(char.text for char in run), ink, spot)
        for at, spot in enumerate(spots)
        for ink, run in groupby(chars[at * pitch : (at + 1) * pitch], key=lambda char: char.ink)
    ]
