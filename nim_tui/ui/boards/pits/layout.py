"""Bao's four rows of pits in an area, with each player's stones and the goal named beside them."""

from collections.abc import Sequence
from typing import NamedTuple

from nim_tui.text import count
from nim_tui.ui.boards.pits.rows import PitView, draw_pit
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.cards import rim
from nim_tui.ui.kit.lines import Line, Span, beside, blank, centre_block, fill, row, spread

_SIZES = ((16, 8), (14, 7), (12, 6), (10, 5), (8, 4), (8, 3), (5, 1), (4, 1))
"""The columns and rows of one pit, largest first."""
_SIZES_FOR_TOUCH = (*_SIZES[:-2], (6, 3), (5, 3), *_SIZES[-2:])
"""A phone has room for round pits only if they are narrow."""
_PANEL, _WIDEST_PANEL = 12, 18
_USUAL_PIT_WIDTH = 8
_RIMS = 2
SMALLEST_HEIGHT = 5


class Side(NamedTuple):
    name: str
    ink: str
    stones: int


class PitsScene(NamedTuple):
    pits: Sequence[Sequence[PitView]]
    sides: tuple[Side, Side] | None
    """The upper player and the lower one. None draws the pits alone."""
    hand: Line
    """The words about the stones in hand, during a sowing."""
    appearance: Appearance

    def draw(self, width: int, height: int) -> list[Line]:
        for across, down in _SIZES_FOR_TOUCH if self.appearance.touch else _SIZES:
            rows, span = 4 * down + 1, 8 * across + (_RIMS if down > 1 else 0)
            if span > width or rows > height:
                continue
            if self.sides is None:
                return centre_block(self._board(across, down, height), width, height)
            if span + _PANEL + 2 <= width and down > 1:
                panel = self._panel(self.sides, down, min(width - span - 2, _WIDEST_PANEL))
                board = self._board(across, down, height)
                return centre_block(beside(board, panel, 1), width, height)
            if rows + 2 <= height:
                far, near = self.sides
                top = spread(_total(far), self._goal_words(across, down), span)
                board = self._board(across, down, height - 2)
                foot = spread(_total(near), self.hand or self._lap_words(down), span)
                return centre_block([top, *board, foot], width, height)
        fits = height >= SMALLEST_HEIGHT
        return centre_block(self._board(*_SIZES[-1], height), width, height) if fits else []

    def _board(self, across: int, down: int, height: int) -> list[Line]:
        is_wooden = self.appearance.blocky and down > 1
        lines: list[Line] = []
        for at, views in enumerate(self.pits):
            if at == 2:
                numbers = "".join(f"{column:^{across - 1}} " for column in range(1, 9))
                ink = "black on timber bold" if is_wooden else "soft"
                lines.append([Span(f" {numbers} " if down > 1 else numbers, ink)])
            pits = [draw_pit(view, across, down, self.appearance) for view in views]
            edge = f"black on {views[0].wood} bold" if is_wooden else "bad bold"
            for y in range(down):
                line = [span for pit in pits for span in pit[y]]
                if down > 1:
                    left, right = "›‹" if views[0].is_goal and y == self._level(down) else "  "
                    line = [Span(left, edge), *line, Span(right, edge)]
                lines.append(line)
        if is_wooden and len(lines) < height:
            lines.append(rim(8 * across + _RIMS, "timber", self.appearance, top=False))
        return lines

    def _level(self, down: int) -> int:
        """The line, within a row of pits, on which the goal's marks stand."""
        return (down - 1) // 2 if self.appearance.terminal.ascii else down // 2

    @property
    def _goal_row(self) -> int | None:
        return next((at for at, views in enumerate(self.pits) if views[0].is_goal), None)

    def _goal_words(self, across: int, down: int) -> Line:
        if self._goal_row is None:
            return []
        where = "the › marked ‹ row to win" if down > 1 else f"row {self._goal_row + 1}"
        if down > 1 and across < _USUAL_PIT_WIDTH:
            where = "the › row ‹"
        return [Span(f"Empty {where}", "bad")]

    def _lap_words(self, down: int) -> Line:
        """The key to the smallest pits' sign for the end of a lap. Larger pits have a word."""
        has_a_lap = any(view.is_last for views in self.pits for view in views)
        return [Span("* last stone", "gold")] if has_a_lap and down == 1 else []

    def _panel(self, sides: tuple[Side, Side], down: int, width: int) -> list[Line]:
        lines = blank(4 * down + 1)
        for side, top in zip(sides, (1, 4 * down - 1), strict=True):
            name = Span(side.name, f"{side.ink} bold")
            lines[top : top + 2] = [name], [Span(count(side.stones, "stone"), "soft")]
        if (goal := self._goal_row) is not None:
            top = goal * down + goal // 2 + self._level(down)
            lines[top : top + 2] = [Span("Empty this", "bad bold")], [Span("row to win", "bad")]
        if self.hand:
            lines[2 * down] = self.hand
        return [fill(line, width) for line in lines]


def _total(side: Side) -> Line:
    return row([Span(side.name, f"{side.ink} bold")], [Span(count(side.stones, "stone"), "soft")])
