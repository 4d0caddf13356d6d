"""The end of the day's puzzles: a match for each, the run of days, and a line to share."""

from collections.abc import Sequence
from functools import partial

from nim_tui.hosting.doing import Doing
from nim_tui.study.practice import Score
from nim_tui.study.topic import PUZZLES
from nim_tui.ui.kit.banner import FRAME_SECONDS, LAST_FRAME, Banner, Fanfare
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, Span, centre, centred, row
from nim_tui.ui.kit.motion import Frames
from nim_tui.ui.kit.palette import SEATS
from nim_tui.ui.screens.base import AppScreen, Navigator


class ScoreScreen(AppScreen):
    doing = Doing.PUZZLES

    def __init__(self, navigator: Navigator, score: Score) -> None:
        super().__init__(navigator)
        self._score, self._frame = score, LAST_FRAME
        marks = tuple(score.marks)
        ink, fanfare = ("gold", Fanfare.SPARKLING) if all(marks) else (SEATS[0], Fanfare.LIT)
        self._banner = Banner(f"{sum(marks)} of {len(marks)}", ink, fanfare, lit=marks)
        navigator.line_to_share = score.line_to_share

    def on_mount(self) -> None:
        if self.navigator.animated:
            self.flourish.start(self._lighting())

    def _lighting(self) -> Frames:
        for frame in range(LAST_FRAME):
            self._frame = frame
            yield FRAME_SECONDS
        self._frame = LAST_FRAME

    def heading(self) -> Heading:
        return Heading("Daily puzzles", "your score")

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._score.line_to_share)
        if not self.appearance.terminal.browser:  # The page speaks for itself.
            self.say("Copied, if your terminal allows it. The line is also printed when you quit.")

    def commands(self) -> list[Command]:
        navigator = self.navigator
        return [
            Command("c", "copy", self._copy, on_touch=False),
            Command("p", "more puzzles", partial(navigator.study, PUZZLES), on_touch=False),
            Command("escape", "back", navigator.show_menu, shown=False),
            Command("m", "menu", navigator.show_menu, 1, on_touch=False),
            Command("q", "quit", navigator.quit, 2),
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        navigator, shared = self.navigator, self._score.line_to_share
        framed = card([[Span(shared, "text bold")]], len(shared) + CARD_EDGES, "To share")
        words = self.message if self.message.text else Span(self._score.words, "marked")
        buttons = row(
            button("Copy", self._copy, key="c"),
            button("More puzzles", partial(navigator.study, PUZZLES), key="p"),
            button("Menu", navigator.show_menu, key="m"),
        )
        below = [
            *(centre(line, width) for line in framed),
            *centred([words], width),
            [],
            centre(buttons, width),
            [],
        ]
        above = self._banner.lines(self._frame, width, height - len(below), self.appearance)
        return [*above, *below]
