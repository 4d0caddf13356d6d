"""The board for take-away with no repeats. Its coach lays the pile along a table of sizes."""

from textual.reactive import reactive

from nim_tui.games.nim.barred import NONE
from nim_tui.games.nim.no_repeats import NoRepeats
from nim_tui.ui.boards.coached import PictureArea
from nim_tui.ui.boards.piles.board import MatchesBoard
from nim_tui.ui.boards.piles.ruler import (
    MARGIN,
    NARROWEST_CELL,
    RULER_LINES,
    fit_ruler,
    in_view,
    pile_along,
)
from nim_tui.ui.kit.lines import Line, Span, centre_block


class BarredBoard(MatchesBoard):
    coach_regroups = False

    game: reactive[NoRepeats]

    def picture_key(self) -> str:
        return "Beneath each size: L for lost, W for won, or the only amount that wins."

    def coach_picture(self, room: PictureArea) -> list[Line]:
        (view,), top = self._views(), max(self.slots)
        height, right = room.lines_for(RULER_LINES), len(str(top)) + 2
        least, across = max(NARROWEST_CELL, len(str(top)) + 1), room.width - MARGIN - right - 1
        # This ruler has one line less than that of values, which has its repeat too.
        scale = fit_ruler(self.sprites(0), 1, top, least, across, height + 1, half_blocks=False)
        left = view.size - view.marked
        sizes = in_view(top, scale.cells, (view.size, left))
        pile = pile_along(view._replace(from_left=False), sizes, scale, (), right, self.appearance)
        lines = [*pile, *self._table(sizes, left, scale.pitch)]
        return centre_block(lines[:height], room.width)

    def _table(self, sizes: range, left: int, pitch: int) -> list[Line]:
        """Each size, what wins from it, and the amount that would leave it."""
        game, size = self.game, self.position.sizes[0]
        reached = {size - amount: amount for amount in game.amounts(self.position, 0)}
        numbers, marks, takes = (
            [Span(name.ljust(MARGIN), "soft")] for name in ("size", "wins", "take")
        )
        for each in sizes:
            mark = game.mark(each)
            is_safe = game.table.is_lost(each, barred=reached.get(each, NONE))
            ink = (
                f"{'good' if is_safe else 'text'} on {'field' if each in reached else 'panel'} bold"
            )
            if each == left:
                ink = f"{self.mover_ink} reverse bold"
            numbers.append(Span(f"{each:^{pitch}}", "marked bold" if each in reached else "soft"))
            marks.append(Span(f"{mark:^{pitch}}", ink))
            takes.append(Span(f"{reached.get(each, ''):^{pitch}}", "marked bold"))
        return [numbers, marks, takes]
