"""The choice of a game, in a file that holds several."""

from functools import partial

from nim_tui.study.game_file import GameFile
from nim_tui.text import count
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.picker import Entry, LazyEntries, Picker
from nim_tui.ui.kit.sizes import LARGE_WIDTH
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.list_screen import ListScreen


def open_game_file(navigator: Navigator, game_file: GameFile) -> None:
    if len(game_file) == 1:
        navigator.show_review(game_file.review(0))
    else:
        navigator.go(GameFileScreen(navigator, game_file))


class GameFileScreen(ListScreen):
    introduction = "Choose a game to step through."
    widest = LARGE_WIDTH

    def __init__(self, navigator: Navigator, game_file: GameFile) -> None:
        super().__init__(navigator)
        self.game_file = game_file
        self.picker = Picker(LazyEntries(len(game_file), self._entry))

    def _entry(self, index: int) -> Entry:
        return Entry(f"{index + 1}. {self.game_file.title(index)}", partial(self._open, index))

    def _open(self, index: int) -> None:
        self.navigator.show_review(self.game_file.review(index))

    def heading(self) -> Heading:
        return Heading("Review", self.game_file.name, count(len(self.game_file), "game"))
