"""A pupil who has nothing to do, and the curtain that covers a screen during a pause."""

from collections.abc import Sequence

from nim_tui.classroom.places import Waiting
from nim_tui.classroom.pupil import Pupil
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, middle
from nim_tui.ui.screens.base import AppScreen, Navigator
from nim_tui.ui.screens.pupil.poster import headlined, under_the_logo


class WaitingScreen(AppScreen):
    def __init__(self, navigator: Navigator, pupil: Pupil, waiting: Waiting) -> None:
        super().__init__(navigator)
        self._pupil, self.waiting = pupil, waiting

    def heading(self) -> Heading:
        has_a_name_tag = self.appearance.terminal.browser
        return Heading("Class", aside="" if has_a_name_tag else self._pupil.name)

    def commands(self) -> list[Command]:
        return [
            Command("?", "the rules", self.navigator.show_instructions),
            Command("q", "quit", self.navigator.quit),
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        lines = headlined(*self.waiting, width, height, self.appearance)
        return under_the_logo(lines, width, height, self.appearance)


def curtain(appearance: Appearance, width: int, height: int) -> Sequence[Line]:
    lines = headlined("Paused", "Eyes on the board, please.", width, height, appearance)
    return middle(lines, height)
