"""Choosing the game or the lesson of an activity."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.lesson import LessonActivity, lessons_typed, topics
from nim_tui.classroom.start import Start
from nim_tui.classroom.tournament import Tournament
from nim_tui.classroom.vote import Vote
from nim_tui.game import AnyGame, Field
from nim_tui.play.setup import LEVEL, Setup, default_level
from nim_tui.study.topic import Topic
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Span
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.screens.console.teacher import Teacher
from nim_tui.ui.screens.home.setup import SetupScreen
from nim_tui.ui.screens.list_screen import ListScreen

_POSITION = "position"
_OPENER = Field(
    "opener",
    "Who starts",
    "winner",
    "With the side that can win, the class starts unless the start is lost.",
    choices={"winner": "the side that can win", "class": "the class", "computer": "computer"},
)


class LessonsScreen(ListScreen):
    widest, note_lines = 56, 2

    def __init__(self, navigator: Teacher) -> None:
        super().__init__(navigator)
        self._teacher = navigator
        self._topics, self._digits = list(topics()), ""
        self.picker = Picker(
            [Entry(title, partial(self._choose, each)) for each, title in topics().items()]
        )

    def _choose(self, *chosen: Topic) -> None:
        self._teacher.set_activity(LessonActivity(self._teacher.classroom, *chosen))

    def _ask_for_a_run(self) -> None:
        first = self._topics[self.picker.index].lesson or 1
        words = "The first and the last, as in 5-9. Each pupil skips those that they have finished."
        self.dialogs.prompt(
            "A run of lessons", lambda text: self._choose(*lessons_typed(text)), words, f"{first}-"
        )

    def heading(self) -> Heading:
        return Heading("Choose a lesson")

    def note(self) -> Sequence[Span]:
        run = button("A run of lessons", self._ask_for_a_run, key="-")
        return [*run, Span(" or type it, as in 5-9.", "soft")]

    def commands(self) -> list[Command]:
        return [*super().commands(), Command("-", "a run of lessons", self._ask_for_a_run, 2)]

    def use_key(self, key: Key) -> bool:
        """Typing a lesson's number moves the cursor to that lesson."""
        earlier, self._digits = self._digits, ""
        if not key.typed.isdecimal():
            return super().use_key(key)
        for digits in (earlier + key.typed, key.typed):
            if (topic := Topic(int(digits))) in self._topics:
                self._digits, self.picker.index = digits, self._topics.index(topic)
                break
        return True


class ClassSetupScreen(SetupScreen):
    vs = "computer"

    def __init__(self, navigator: Teacher) -> None:
        self.teacher, self._digits = navigator, ""
        super().__init__(navigator)

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        return [replace(LEVEL, default=default_level(kind.name))]

    def main_keys(self, kind: type[AnyGame]) -> tuple[str, ...]:
        return (_POSITION, LEVEL.key) if kind.solved else (LEVEL.key,)

    def use_key(self, key: Key) -> bool:
        """Typing 3 4 6 at a row of choices gives those piles, so its space starts nothing."""
        digits, self._digits = self._digits, ""
        takes_a_list = any(each.key == _POSITION and not each.span for each in self.form.fields)
        if key.typed == " " and digits and takes_a_list:
            self.form.choose(_POSITION, f"{digits} ")
            self.show_field(_POSITION)
            return True
        if key.typed.isdecimal() and self.form.field.choices:
            self._digits = digits + key.typed
        return super().use_key(key)

    def way_out(self) -> Command:
        return Command("escape", "back", self.navigator.back, 2)


class ChallengeSetupScreen(ClassSetupScreen):
    caption = "A challenge for the class"

    def begin(self, setup: Setup) -> None:
        self.teacher.set_activity(Challenge(self.teacher.classroom, Start.playable(setup)))


class TournamentSetupScreen(ClassSetupScreen):
    vs = "human"
    caption = "A tournament"

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        (level,) = super().player_fields(kind)
        return [replace(level, help="Of the computer, which plays a pupil who is left over.")]

    def begin(self, setup: Setup) -> None:
        self.teacher.set_activity(Tournament(self.teacher.classroom, Start.playable(setup)))


class VoteSetupScreen(ClassSetupScreen):
    caption = "The class against the computer"

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        sides = {"class": "the class", "computer": "computer"}
        opener = _OPENER
        may_tell_who_wins = kind.solved and self.navigator.has_help
        if not may_tell_who_wins:
            opener = replace(_OPENER, default="class", help="", choices=sides)
        return [*super().player_fields(kind), opener]

    def begin(self, setup: Setup) -> None:
        field = next(each for each in self.form.fields if each.key == _OPENER.key)
        start, opener = Start.playable(setup), self.form.value(field)
        class_starts = not start.is_lost if opener == "winner" else opener == "class"
        self.teacher.set_activity(Vote(self.teacher.classroom, start, class_starts=class_starts))
