"""The choice of a game, in a file that holds several."""

from __future__ import annotations

from functools import partial

from nim_tui.study.review import Shelf
from nim_tui.text import count
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.picker import Entry, LazyEntries, Picker
from nim_tui.ui.screens.list_screen import ListScreen


def open_shelf(nim: NimApp, shelf: Shelf) -> None:
    if len(shelf) == 1:
        nim.show_review(shelf.review(0))
    else:
        nim.go(ShelfScreen(nim, shelf))


class ShelfScreen(ListScreen):
    introduction = "Choose a game to step through."
    widest = 110

    def __init__(self, nim: NimApp, shelf: Shelf) -> None:
        super().__init__(nim)
        self.shelf = shelf
        self.picker = Picker(LazyEntries(len(shelf), self._entry))

    def _entry(self, index: int) -> Entry:
        return Entry(f"{index + 1}. {self.shelf.title(index)}", partial(self._open, index))

    def _open(self, index: int) -> None:
        self.nim.show_review(self.shelf.review(index))

    def heading(self) -> tuple[str, str, str]:
        return "Review", self.shelf.name, count(len(self.shelf), "game")
