"""Before a try at a challenge: the pupil looks at the start, and chooses who moves first."""

from collections.abc import Sequence
from functools import partial

from nim_tui.classroom.places import ChoosingSides
from nim_tui.classroom.pupil import Pupil
from nim_tui.ui.boards import board_for
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import Line, Span, blank, centre, centred, exactly, row
from nim_tui.ui.kit.sizes import ROOMY_BODY
from nim_tui.ui.screens.base import AppScreen, Navigator


class SidesScreen(AppScreen):
    def __init__(self, navigator: Navigator, place: ChoosingSides, pupil: Pupil) -> None:
        super().__init__(navigator)
        self._place, self._pupil = place, pupil
        self._game = place.start.game
        self._board = board_for(self._game)(self, place.start.playthrough, preview=True)
        self._starts = True

    def _choose(self, starts: bool) -> None:
        self._place.choose(self._pupil, starts)

    def use_key(self, key: Key) -> bool:
        if key.meaning in STEPS:
            self._starts = sum(STEPS[key.meaning]) < 0
        return key.meaning in STEPS

    def commands(self) -> list[Command]:
        return [
            Command("←→", "choose"),
            Command("enter", "play", partial(self._choose, self._starts)),
            Command("?", "the rules", partial(self.navigator.show_instructions, self._game)),
            Command("q", "quit", self.navigator.quit),
        ]

    def heading(self) -> Heading:
        return Heading(self._game.title, self._game.rule, self._place.caption)

    def paint(self, width: int, height: int) -> Sequence[Line]:
        air = blank(when=height >= ROOMY_BODY)
        buttons = [
            button(label, partial(self._choose, starts), main=starts == self._starts)
            for label, starts in (("I start", True), ("The computer starts", False))
        ]
        question = [Span("Who starts? ", "accent bold"), Span("Look first: it matters.", "soft")]
        foot = [*centred(question, width), *air, centre(row(*buttons, between=2), width), *air]
        room = height - len(foot)
        return [*exactly(room, self._board.draw(width, room)), *foot]
