"""The board for Wythoff's game. Its coach is a queen on a grid."""

from functools import cached_property

from nim_tui.games.wythoff import BOTH
from nim_tui.ui.boards.pair.choosing import PairChooser
from nim_tui.ui.boards.pair.grid import AXIS_LINES, Grid, GridPoint, draw_grid, in_view, narrowest
from nim_tui.ui.boards.piles.board import MatchesBoard
from nim_tui.ui.boards.piles.coached import PictureArea
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    aimed,
    beside,
    centre,
    centre_block,
    exactly,
    fill,
    first_to_fit,
    middle,
)

_ROWS_OF_A_SMALL_GRID = 11
_MARGINS_OF_A_PILE = 16


class PairBoard(MatchesBoard):
    key_help = (
        ("↑ ↓", "Choose a pile, or both. WASD and hjkl work as arrows."),
        MatchesBoard.key_help[1],
        ("digits", "The pile, then the amount. 3, or b, stands for both."),
        ("mouse", "Click one to mark it and those beyond, and as many in the other pile for both."),
    )

    coach_regroups = False

    @cached_property
    def chooser(self) -> PairChooser:
        return PairChooser(self)

    def _piles_in(self, stock: int) -> tuple[int, ...]:
        return (0, 1) if stock == BOTH else (stock,)

    def picture_key(self) -> str:
        return "The queen is the position. A safe move takes her to a green square."

    # Drawing

    def wanted_height(self, width: int, height: int) -> int:
        return height if self.coach else super().wanted_height(width, height)

    def least_height(self, width: int, height: int) -> int:
        extra = AXIS_LINES + 1 if self.coach else 1  # The 1 is the button for both piles.
        return min(super().least_height(width, height) + extra, height)

    def _beneath(self, width: int, height: int) -> list[Line]:
        """The button for both piles."""
        if self.preview or self.over:
            return []
        is_chosen = self.cursor == BOTH and (self.active or self.chooser.marked)
        if is_chosen:
            arrow, ink = "›", f"{self.mover_ink} reverse bold"
        else:
            arrow, ink = " ", "text on field bold" if self.chooser.stocks[BOTH] else "soft on panel"
        chip = [Span(arrow, f"{self.mover_ink} bold"), Span(" 3  Both piles ", ink)]
        told = [*chip, Span("  the same number from each", "soft")]
        line = first_to_fit(width - 2, told) or chip
        return [centre(aimed(line, self.chooser.toggle_both), width)]

    def coach_picture(self, room: PictureArea) -> list[Line]:
        corner, width, parts = GridPoint(*self.game.start.sizes), room.width, self.coach_parts
        height = room.lines_for(min(corner.up + 1, _ROWS_OF_A_SMALL_GRID) + AXIS_LINES)
        start = GridPoint(*self.position.sizes)
        queen = GridPoint(*self.chooser.position_after.sizes)
        for_piles, for_grid = max(corner) + _MARGINS_OF_A_PILE, narrowest(corner)
        has_piles = parts.asked is None and for_piles + for_grid <= width
        across = max(width - max(for_piles, width * 2 // 5), for_grid) if has_piles else width
        keep = queen if parts.asked is None else GridPoint(parts.asked, 0)
        grid = Grid(
            *in_view(corner, keep, across, height),
            start,
            queen,
            self.game.last_wins,
            parts.known,
            parts.asked,
            self.mover_ink,
        )
        lines = draw_grid(grid, self.appearance)[:height]
        if not has_piles:
            return centre_block(lines, width)
        left = width - grid.width - max((across - grid.width) // 2, 1)
        piles = exactly(height, [[], *self._draw_piles(left, height - 2)])
        return beside([fill(line, left) for line in piles], middle(lines, height), 0)
