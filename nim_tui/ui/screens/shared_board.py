"""The board at a table that visitors share."""

from __future__ import annotations

from nim_tui.hosting.room import RoomChair
from nim_tui.table import Change
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.lines import Span, cells
from nim_tui.ui.screens.board import BoardScreen
from nim_tui.ui.screens.lobby import Visitor


class SharedBoardScreen(BoardScreen):
    chair: RoomChair

    def __init__(self, nim: Visitor, chair: RoomChair) -> None:
        self.visitor = nim
        super().__init__(nim, chair)
        self._last_heard = self._state_of_play()

    def _state_of_play(self) -> object:
        return self.chair.revision, self.chair.pending, self.chair.pause_reason

    def hear(self, change: Change) -> None:
        """The answer to an old key must not hide what the other player has done since."""
        if self._last_heard != self._state_of_play():
            self._last_heard, self.message = self._state_of_play(), Span("")
        super().hear(change)

    def go_back(self) -> None:
        if self.chair.seats:
            super().go_back()
        else:
            self.visitor.show_lobby()

    def heading(self) -> Heading:
        """A rejoin code is always in view: by the time it is needed, the link has gone."""
        heading, chair = super().heading(), self.chair
        if not chair.code:
            return heading
        if chair.rejoin_code:
            where = f"rejoin code {chair.rejoin_code}"
        else:
            where = f"table {chair.code}" if chair.seats else f"watching {chair.code}"
        both = f"{heading.aside}, {where}" if heading.aside else where
        return heading._replace(aside=both if cells(both) < self.nim.size.width else where)
