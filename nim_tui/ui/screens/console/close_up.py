"""One pupil's board, large."""

from collections.abc import Sequence
from functools import partial

from nim_tui.classroom.report import Mood
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import Line, Span, centred, exactly, middle, row, spread, width_of
from nim_tui.ui.screens.console.base import ConsolePage
from nim_tui.ui.screens.console.live_board import LiveBoard
from nim_tui.ui.screens.console.pupil_actions import ask_about
from nim_tui.ui.screens.console.roster import Roster
from nim_tui.ui.screens.console.teacher import Teacher
from nim_tui.ui.screens.console.tiles import ALARMS, INKS, clock

_MARK_SECONDS = 0.3
_TASK_LINES = 3


class CloseUpScreen(ConsolePage):
    """The board of the pupil under the roster's cursor."""

    def __init__(self, navigator: Teacher, roster: Roster) -> None:
        super().__init__(navigator)
        self._roster, self._board = roster, LiveBoard(self, _MARK_SECONDS)
        self.follow()

    def follow(self) -> None:
        self._roster.follow()
        if pupil := self._roster.cursor:
            report = self.classroom.report(pupil)
            self._board.follow(report.playthrough, self.classroom.look_at(pupil), report.seat)
        else:
            self._board.follow(None, None)

    def _step(self, by: int) -> None:
        self._roster.step(by)
        self.follow()  # A key or a click does this by itself, but the wheel does not.

    def _ask_about(self) -> None:
        if pupil := self._roster.cursor:
            ask_about(pupil, self.teacher, self.dialogs)

    def use_key(self, key: Key) -> bool:
        if key.meaning in STEPS:
            self._step(sum(STEPS[key.meaning]))
        return key.meaning in STEPS

    def scroll_by(self, lines: int) -> None:
        self._step(lines)

    def commands(self) -> list[Command]:
        return [
            Command("←→", "next pupil", partial(self._step, 1), 3),
            Command("e", "this pupil", self._ask_about, 4),
            Command("enter", "back", self.navigator.back, shown=False),
            Command("escape", "back", self.navigator.back, 1),
            *super().commands(),
        ]

    def heading(self) -> Heading:
        pupil, pupils = self._roster.cursor, self._roster.pupils
        if pupil is None:
            return Heading("Nobody is here")
        playthrough = self.classroom.report(pupil).playthrough
        game = f"{playthrough.game.title}, {playthrough.game.rule}" if playthrough else ""
        place = ", ".join([f"{pupils.index(pupil) + 1} of {len(pupils)}", *self.switch_words])
        return Heading(self.classroom.shown_name(pupil), game, place)

    def paint(self, width: int, height: int) -> Sequence[Line]:
        pupil, classroom = self._roster.cursor, self.classroom
        if pupil is None:
            return []
        report, mood = classroom.report(pupil), classroom.mood(pupil)
        since = clock(classroom.silence(pupil))
        state = row(
            [badge(ALARMS[mood], INKS[mood])] if mood in ALARMS else [],
            [Span(report.state, "good bold" if mood is Mood.DONE else "text bold")],
            [Span(f"(last move: {since})", "soft")] if since else [],
        )
        buttons = row(
            button("‹", partial(self._step, -1)),
            button("›", partial(self._step, 1)),
            button("This pupil", self._ask_about, key="e"),
            button("Back", self.navigator.back, key="esc"),
        )
        words = [Span(" "), *([self.message] if self.message.text else state)]
        foot: list[Line] = [words, spread([], buttons, width)]
        if width_of(words) + width_of(buttons) + 2 < width:
            foot = [spread(words, buttons, width - 1)]
        if report.task:
            foot[:0] = exactly(_TASK_LINES, centred([Span(report.task)], width))
        room = height - len(foot)
        if report.playthrough is None:
            nothing = centred([Span("There is no board to show.", "soft")], width)
            return [*exactly(room, middle(nothing, room)), *foot]
        return [*self._board.lines(width, room), *foot]
