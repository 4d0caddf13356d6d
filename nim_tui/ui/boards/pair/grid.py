"""The position as a queen that moves toward a grid's corner. The coach lights the lost squares."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from nim_tui.games.wythoff.staircase import partner
from nim_tui.ui.boards.squares.pieces import FEWEST_PICTURE_ROWS, FIGURES, picture
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, Span, at_columns

AXIS_WIDTH, AXIS_LINES = 4, 2
_AXES = "→ pile 1 {:<4} ↑ pile 2 {:<4}"
_CAPTION_WIDTH = len(_AXES.format("", ""))
_SHORT_AXES = "→ pile 1 ↑ pile 2"
_QUEEN_WIDTH = 5
LEAST_WIDTH = len(_SHORT_AXES)
_CELLS = ((7, 3), (5, 2), (3, 1), (2, 1))
"""The columns and lines of a square, largest first."""
_CELLS_FOR_TOUCH = (*_CELLS[:2], (4, 2), (3, 2))


class GridPoint(NamedTuple):
    """The sizes of pile 1, across, and of pile 2, up."""

    across: int
    up: int

    def reaches(self, other: GridPoint) -> bool:
        left, down = self.across - other.across, self.up - other.up
        return self != other and min(left, down) >= 0 and (left == down or 0 in (left, down))


class Grid(NamedTuple):
    """Everything that decides how the grid looks."""

    columns: range
    rows: range
    cell: tuple[int, int]
    start: GridPoint
    """The square of the present position."""
    queen: GridPoint
    """The square that the marked move leads to."""
    last_wins: bool
    known: int | None
    """Only the lost pairs whose smaller pile is below this are lit."""
    asked: int | None
    """The size of pile 1 that a question is about. The queen is then left off."""
    ink: str
    room: int
    """The width that the grid may take."""

    @property
    def width(self) -> int:
        return max(AXIS_WIDTH + len(self.columns) * self.cell[0], len(self.caption))

    @property
    def caption(self) -> str:
        if self.room < _CAPTION_WIDTH:
            return _SHORT_AXES
        return _AXES.format(*(f"({size})" if self.asked is None else "" for size in self.queen))


def narrowest(corner: GridPoint) -> int:
    """The width of a whole row of the smallest squares, with a small margin."""
    return max(AXIS_WIDTH + (corner.across + 2) * _CELLS[-1][0], _CAPTION_WIDTH)


def in_view(
    corner: GridPoint, start: GridPoint, queen: GridPoint, width: int, height: int, *, touch: bool
) -> tuple[range, range, tuple[int, int]]:
    """The squares up to `corner`, as large as they fit, or else those that are near the queen.

    The view stays at `start`, her square before the marked move, until she would leave it. It then
    jumps by half its size, since every square must be sent again whenever it moves.
    """
    width, height = width - AXIS_WIDTH, height - AXIS_LINES
    cells = _CELLS_FOR_TOUCH if touch else _CELLS
    fitting = (
        cell
        for cell in cells
        if (corner.across + 1) * cell[0] <= width
        and (cell[1] == cells[-1][1] or (corner.up + 1) * cell[1] <= height)
    )
    cell = next(fitting, cells[-1])

    def window(top: int, before: int, after: int, room: int) -> range:
        room = max(room, 1)
        first = before - room + 1
        while first > after:
            first -= max(room // 2, 1)
        first = max(first, 0)
        return range(first, min(first + room, top + 1))

    columns = window(corner.across, start.across, queen.across, width // cell[0])
    return columns, window(corner.up, start.up, queen.up, height // cell[1]), cell


def draw_grid(grid: Grid, appearance: Appearance) -> list[Line]:
    lines: list[Line] = []
    for up in reversed(grid.rows):
        # A row does not change with a queen that is elsewhere, so it is drawn once.
        own = grid if up == grid.queen.up else grid._replace(queen=GridPoint(-1, -1))
        lines += _row(own._replace(rows=range(0)), up, appearance)
    pitch = grid.cell[0]
    chosen = grid.queen.across if grid.asked is None else grid.asked
    # In narrow squares, every other number is left out, but never the chosen one.
    figures = (
        (AXIS_WIDTH + at * pitch + (pitch - 1) // 2, [_figure(grid, size, size == chosen)])
        for at, size in enumerate(grid.columns)
        if len(str(grid.columns[-1])) < pitch or (size - chosen) % 2 == 0
    )
    return [*lines, at_columns(figures), [Span(grid.caption, "soft")]]


def _figure(grid: Grid, size: int, is_chosen: bool) -> Span:
    return Span(str(size), f"{grid.ink} bold" if is_chosen else "soft")


@lru_cache(256)
def _row(grid: Grid, up: int, appearance: Appearance) -> list[Line]:
    (width, height), level = grid.cell, (grid.cell[1] - 1) // 2
    figure = _figure(grid, up, up == grid.queen.up and grid.asked is None)
    lines = [
        [figure._replace(text=f"{figure.text if y == level else '':>{AXIS_WIDTH - 1}} ")]
        for y in range(height)
    ]
    has_room = height >= FEWEST_PICTURE_ROWS and width >= _QUEEN_WIDTH
    can_draw_her = has_room and appearance.blocky and not appearance.letters
    has_picture = can_draw_her and grid.asked is None
    for square in (GridPoint(across, up) for across in grid.columns):
        sign, ink = _mark(grid, square, appearance)
        art = [sign if y == level else "" for y in range(height)]
        if has_picture and square == grid.queen:
            # On a lost square she is cut out of its green, and elsewhere she is in her own colour.
            art = picture("q", height)
            ink = ink if _is_lit(grid, square) else f"{grid.ink} on {_paper(square, appearance)}"
        for line, text in zip(lines, art, strict=True):
            line.append(Span(f"{text:^{width}}", ink, square))
    return list(lines)


def _is_lit(grid: Grid, square: GridPoint) -> bool:
    """Whether the square is lost, and may be shown to be."""
    is_known = grid.known is None or min(square) < grid.known
    return is_known and partner(square.up, grid.last_wins) == square.across


def _paper(square: GridPoint, appearance: Appearance) -> str:
    return ("panel", "field")[sum(square) % 2] if appearance.painted else "paper"


def _mark(grid: Grid, square: GridPoint, appearance: Appearance) -> tuple[str, str]:
    """The sign on a square, and its ink."""
    is_lost, paper = _is_lit(grid, square), _paper(square, appearance)
    if grid.asked is not None:
        is_in_play = square.across == grid.asked
    elif square == grid.queen:
        sign = FIGURES["q"] if appearance.fine and not appearance.letters else "Q"
        return sign, f"{'good' if is_lost else grid.ink} reverse bold"
    elif square == grid.start:
        return "○", f"{grid.ink} on {paper} bold"
    else:
        is_in_play = grid.start.reaches(square)
    if is_lost:
        dot = "#" if appearance.terminal.ascii else "●"  # An O would look like the Q.
        return "◆" if is_in_play else dot, "good reverse"
    if is_in_play:
        return "•", f"{grid.ink} on {paper}"
    return " " if appearance.painted else "·", f"faint on {paper}"
