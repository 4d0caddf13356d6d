"""The board for Wythoff's game. Besides the two piles, the cursor can be on both."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nim_tui.games.wythoff import BOTH
from nim_tui.ui.boards.pair.grid import AXIS_LINES, Grid, GridPoint, draw_grid, in_view, narrowest
from nim_tui.ui.boards.piles.board import MatchesBoard
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.kit.keys import Key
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

if TYPE_CHECKING:
    from nim_tui.ui.boards.piles.coached import PictureArea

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

    def _piles_in(self, stock: int) -> tuple[int, ...]:
        return (0, 1) if stock == BOTH else (stock,)

    def clear(self) -> bool:
        """Both piles are a selection too, or a later click would mark two unasked."""
        had_both = self.cursor == BOTH
        if had_both:
            self.cursor = 0
        return super().clear() or had_both

    def picture_key(self) -> str:
        return "The queen is the position. A safe move takes her to a green square."

    def press(self, key: Key) -> bool:
        if key.name != "b":
            return super().press(key)
        self._type_pile(BOTH + 1)
        return True

    def _toggle_both(self) -> None:
        """What is marked stays marked, as far as it can."""
        if self.active:
            pile, marked = 0 if self.cursor == BOTH else BOTH, self._marked
            self.game.require_pile(self.position, pile)
            self._point_at(pile)
            self._mark_up_to(marked)
            if not marked:
                self._ask_how_many()

    def pick_place(self, target: object) -> None:
        if isinstance(target, GridPoint):
            self._pick_square(target)
            return
        assert isinstance(target, Spot)
        amount = 0 if target.match is None else self.position.sizes[target.pile] - target.match
        is_as_many = target.pile != self.cursor and amount == self._marked
        if not (0 < amount <= self._stocks[BOTH] and (self.cursor == BOTH or is_as_many)):
            super().pick_place(target)
        elif self.cursor == BOTH and self._confirms_both(target):
            self._confirm()
        else:
            self._point_at(BOTH)
            self.amount, self.from_left = amount, False

    def _confirms_both(self, spot: Spot) -> bool:
        assert spot.match is not None
        if self.from_left:
            return spot.match < self._marked
        return self.position.sizes[spot.pile] - spot.match == self._marked

    def _pick_square(self, square: GridPoint) -> None:
        start = GridPoint(*self.position.sizes)
        if not start.reaches(square):
            self.owner.say("The queen moves left, down, or along the diagonal to the lower left.")
        elif square == self._position_after.sizes:
            self._confirm()
        else:
            left, down = start.across - square.across, start.up - square.up
            pile = 0 if left else 1
            self._point_at(BOTH if left == down else pile)
            self.amount = max(left, down)

    # Drawing

    def wanted_height(self, width: int, height: int) -> int:
        return height if self.coach else super().wanted_height(width, height)

    def least_height(self, width: int, height: int) -> int:
        extra = AXIS_LINES + 1 if self.coach else 1  # Or the line for both piles.
        return min(super().least_height(width, height) + extra, height)

    def _beneath(self, width: int, height: int) -> list[Line]:
        """The third thing to choose."""
        if self.preview or self.over:
            return []
        is_chosen = self.cursor == BOTH and (self.active or self._marked)
        ink = "text on field bold" if self._stocks[BOTH] else "soft on panel"
        arrow = Span("›" if is_chosen else " ", f"{self.mover_ink} bold")
        chip = [
            arrow,
            Span(" 3  Both piles ", f"{self.mover_ink} reverse bold" if is_chosen else ink),
        ]
        told = [*chip, Span("  the same number from each", "soft")]
        return [centre(aimed(first_to_fit(width - 2, told) or chip, self._toggle_both), width)]

    def coach_picture(self, room: PictureArea) -> list[Line]:
        corner, width, parts = GridPoint(*self.game.start.sizes), room.width, self.coach_parts
        height = room.lines_for(min(corner.up + 1, _ROWS_OF_A_SMALL_GRID) + AXIS_LINES)
        start, queen = GridPoint(*self.position.sizes), GridPoint(*self._position_after.sizes)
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
