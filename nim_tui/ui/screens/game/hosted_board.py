"""A board whose other player is at another screen, and may have a question for this one."""

from functools import partial

from nim_tui.table import Chair, Change
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, Span
from nim_tui.ui.screens.game.board import BoardScreen
from nim_tui.ui.screens.game.offers import with_buttons
from nim_tui.ui.screens.game.open_question import OpenQuestion, TableQuestion


class HostedBoardScreen(BoardScreen):
    def sit(self, chair: Chair) -> None:
        self._question = OpenQuestion()
        super().sit(chair)
        self._last_heard = self.state_of_play()
        self._question.follow(self.asked())

    def state_of_play(self) -> object:
        return self.chair.revision, self.chair.pending, self.chair.pause_reason

    def hear(self, change: Change) -> None:
        """Clear the answer to an old key, lest it hide what the other player has done since."""
        if self._last_heard != self.state_of_play():
            self._last_heard, self.message = self.state_of_play(), Span("")
        self._question.follow(self.asked())
        super().hear(change)

    def asked(self) -> TableQuestion | None:
        chair = self.chair
        if not chair.asked:
            return None
        return TableQuestion(chair.words.notice(), chair.revision, chair.answer)

    def commands(self) -> list[Command]:
        if not self._question.current:
            return super().commands()
        return [
            Command("y", "yes", partial(self._question.answer, True), shown=False),
            Command("n", "no", partial(self._question.answer, False), shown=False),
            *super().commands(),
        ]

    def table_notice(self, width: int) -> list[Line]:
        if not self._question.current:
            return self.standing_notice(width)
        yes = button("Yes", partial(self._question.answer, True), key="y")
        no = button("No", partial(self._question.answer, False), key="n")
        return with_buttons(self._question.words, [yes, no], width)

    def standing_notice(self, width: int) -> list[Line]:
        """The notice that shows while no question is open."""
        return super().table_notice(width)
