"""The board for Wythoff's game: two piles, and the same position as a queen on a grid."""

from collections.abc import Sequence
from functools import cached_property

from nim_tui.games.wythoff import BOTH
from nim_tui.ui.boards.coached import PictureArea
from nim_tui.ui.boards.pair.choosing import PairChooser
from nim_tui.ui.boards.pair.grid import (
    AXIS_LINES,
    LEAST_WIDTH,
    Grid,
    GridPoint,
    draw_grid,
    in_view,
    narrowest,
)
from nim_tui.ui.boards.piles.board import MatchesBoard
from nim_tui.ui.boards.piles.fitting import fit
from nim_tui.ui.boards.piles.labels import margins
from nim_tui.ui.boards.piles.rows import draw_pile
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
    stack,
)
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH

_ROWS_OF_A_SMALL_GRID = 11
_LEAST_GRID_HEIGHT = 7
_MARGINS_OF_A_PILE = 12
_WIDEST_MARGIN = 12
_HEIGHT_FOR_ONE_ABOVE_THE_OTHER, _LEAST_LINES_FOR_A_FINGER = 32, 14


class PairBoard(MatchesBoard):
    key_help = (
        ("↑ ↓", "Choose a pile, or both. WASD and hjkl work as arrows."),
        MatchesBoard.key_help[1],
        ("digits", "The pile, then the amount. 3, or b, stands for both."),
        ("mouse", "Click one to mark it and those beyond, and as many in the other pile for both."),
        (
            "grid",
            "The queen stands on the two sizes. Click a dot, and again to move her there.",
        ),
    )

    coach_regroups = False

    @cached_property
    def chooser(self) -> PairChooser:
        return PairChooser(self)

    def _piles_in(self, stock: int) -> tuple[int, ...]:
        return (0, 1) if stock == BOTH else (stock,)

    @property
    def thing_to_tap(self) -> str:
        return "dot" if self.coach else super().thing_to_tap

    @property
    def takes_taps(self) -> bool:
        """A lesson's question is answered beneath the grid, which then has small squares."""
        return super().takes_taps and (self.active or not self.coach)

    def picture_key(self) -> str:
        return "The queen stands on the piles' sizes. A safe move takes her to a green square."

    # Drawing

    def wanted_height(self, width: int, height: int) -> int:
        if self.coach:
            return height
        return max(super().wanted_height(width, height), self._corner.up + 1 + AXIS_LINES)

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
        chip = [
            Span(arrow, f"{self.mover_ink} bold"),
            Span(self.appearance.worded(" 3  Both piles ", " Both piles "), ink),
        ]
        told = [*chip, Span("  the same number from each", "soft")]
        line = first_to_fit(width - 2, told) or chip
        return [centre(aimed(line, self.chooser.toggle_both), width)]

    @property
    def _corner(self) -> GridPoint:
        """The grid's upper right square, where the queen starts."""
        return GridPoint(*self.game.start.sizes)

    @property
    def _width_for_piles(self) -> int:
        """The least width of the piles: a column for each match, and a gap after every five."""
        longest = max(self._corner)
        return longest + (longest - 1) // 5 + _MARGINS_OF_A_PILE

    def draw_position(self, width: int, height: int) -> Sequence[Line]:
        """Without the coach, the grid lights no square, and gives way to the piles if it must."""
        has_room = width >= self._width_for_piles + LEAST_WIDTH and height >= _LEAST_GRID_HEIGHT
        if self.appearance.touch and height >= _HEIGHT_FOR_ONE_ABOVE_THE_OTHER and not self.coach:
            return self._piles_above_the_grid(width, height)
        if self.coach or self.preview or self.appearance.touch or not has_room:
            return super().draw_position(width, height)
        return self._piles_and_grid(width, height, known=0)

    def coach_picture(self, room: PictureArea) -> list[Line]:
        width, known, asked = room.width, self.coach_parts.known, self.coach_parts.asked
        height = room.lines_for(min(self._corner.up + 1, _ROWS_OF_A_SMALL_GRID) + AXIS_LINES)
        if self.appearance.touch:  # Each move can be tapped on the grid, which then needs the room.
            height = room.lines_for(_LEAST_LINES_FOR_A_FINGER)
        elif asked is None and self._width_for_piles + narrowest(self._corner) <= width:
            return self._piles_and_grid(width, height, known)
        grid = self._grid(width, height, known, asked)
        return centre_block(draw_grid(grid, self.appearance)[:height], width)

    def _piles_above_the_grid(self, width: int, height: int) -> list[Line]:
        grid = draw_grid(self._grid(width, height * 2 // 3, 0, None), self.appearance)
        room = height - len(grid)
        return [*exactly(room, self._draw_piles(width, room)), *centre_block(grid, width)]

    def _piles_and_grid(self, width: int, height: int, known: int | None) -> list[Line]:
        across = min(max(width * 3 // 5, narrowest(self._corner)), width - self._width_for_piles)
        grid = self._grid(across, height, known, asked=None)
        lines = draw_grid(grid, self.appearance)[:height]
        left = width - grid.width - min((across - grid.width) // 4, _WIDEST_MARGIN)
        piles = exactly(height, [[], *self._piles_beside_the_grid(left, height - 2)])
        return beside([fill(line, left) for line in piles], middle(lines, height), 0)

    def _piles_beside_the_grid(self, width: int, height: int) -> list[Line]:
        """The piles keep room for "9 → 7", which a board as narrow as this would give up."""
        usual, narrow = (margins(1, max(self.slots), each, False) for each in (MEDIUM_WIDTH, width))
        extra = usual[1] - narrow[1]
        beneath, sprites = self._beneath(width, height), self.sprites(0)
        fitted = fit(sprites, self.slots, 1, False, width - extra, height - len(beneath) - 1)
        if fitted is None:
            return self._draw_piles(width, height)
        fitted, sprite = fitted._replace(right=fitted.right + extra), sprites[fitted.scale]
        piles = (draw_pile(view, sprite, fitted, self.appearance) for view in self._views())
        return middle([*centre_block(stack(piles, fitted.spacing), width), [], *beneath], height)

    def _grid(self, width: int, height: int, known: int | None, asked: int | None) -> Grid:
        start = GridPoint(*self.position.sizes)
        queen = GridPoint(*self.chooser.position_after.sizes)
        keep = (start, queen) if asked is None else (GridPoint(asked, 0),) * 2
        view = in_view(
            self._corner, *keep, width, height, touch=self.appearance.touch and self.takes_taps
        )
        return Grid(*view, start, queen, self.game.last_wins, known, asked, self.mover_ink, width)
