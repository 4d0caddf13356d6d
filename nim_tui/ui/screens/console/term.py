"""Every pupil by every lesson, over the whole term."""

from collections.abc import Sequence

from nim_tui.classroom.pupil import Pupil
from nim_tui.study.syllabus import LESSONS
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, centred, exactly, indent, middle
from nim_tui.ui.screens.console.base import ConsolePage
from nim_tui.ui.screens.console.lesson_grid import LessonGrid
from nim_tui.ui.screens.console.pupil_actions import ask_about
from nim_tui.ui.screens.console.roster import Roster
from nim_tui.ui.screens.console.teacher import Teacher


class TermScreen(ConsolePage):
    def __init__(self, navigator: Teacher) -> None:
        super().__init__(navigator)
        self._roster = Roster(self.classroom, self._ask_about, lists_everyone=True)

    def follow(self) -> None:
        self._roster.follow()

    def _ask_about(self, pupil: Pupil | None = None) -> None:
        if pupil := pupil or self._roster.cursor:
            self._roster.cursor = pupil
            ask_about(pupil, self.teacher, self.dialogs)

    def use_key(self, key: Key) -> bool:
        return self._roster.press(key)

    def scroll_by(self, lines: int) -> None:
        self._roster.move_down(lines)

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", "choose"),
            Command("e", "this pupil", self._ask_about, 3),
            Command("enter", "this pupil", self._ask_about, shown=False),
            Command("f", "back", self.navigator.back, shown=False),
            Command("escape", "back", self.navigator.back, 1),
            *super().commands(),
        ]

    def heading(self) -> Heading:
        return Heading(self.classroom.stored.name, "lessons so far", ", ".join(self.switch_words))

    def paint(self, width: int, height: int) -> Sequence[Line]:
        if not self._roster.cursor:
            return middle(
                centred([Span("Nobody has joined this class yet.", "soft")], width), height
            )
        grid = LessonGrid(LESSONS, self.appearance, shows_states=False)
        lines = exactly(height - 1, self._roster.grid_lines(grid, width - 2, height - 1))
        return indent([*lines, [self.message]], 1)
