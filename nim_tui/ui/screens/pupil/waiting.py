"""A pupil who has nothing to do, and the curtain that covers a screen during a pause."""

from __future__ import annotations

from collections.abc import Sequence

from nim_tui.hosting.classroom.activity import Waiting
from nim_tui.hosting.classroom.pupil import Pupil
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, Span, centred
from nim_tui.ui.screens.base import AppScreen, Navigator
from nim_tui.ui.screens.pupil.poster import poster

_LONGEST_LINE = 64


class WaitingScreen(AppScreen):
    def __init__(self, nim: Navigator, pupil: Pupil, waiting: Waiting) -> None:
        super().__init__(nim)
        self._pupil, self.waiting = pupil, waiting

    def heading(self) -> Heading:
        return Heading("Class", aside=self._pupil.name)

    def commands(self) -> list[Command]:
        nim = self.nim
        return [Command("?", "the rules", nim.show_instructions), Command("q", "quit", nim.quit)]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        return _with_words(*self.waiting, width, height, self.appearance)


def curtain(appearance: Appearance, width: int, height: int) -> Sequence[Line]:
    return _with_words("Paused", "Eyes on the board, please.", width, height, appearance)


def _with_words(
    headline: str, words: str, width: int, height: int, appearance: Appearance
) -> list[Line]:
    below = centred([Span(words, "soft")], width, min(width - 2, _LONGEST_LINE))
    return poster(headline, below, width, height, appearance)
