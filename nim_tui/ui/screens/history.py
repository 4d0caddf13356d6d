"""Past games, newest first: review one, go on with it, or delete it."""

from __future__ import annotations

import time
from functools import partial

from nim_tui import games
from nim_tui.game import GameError
from nim_tui.store import Saved, Unreadable
from nim_tui.study.review import Review
from nim_tui.table import Seating
from nim_tui.text import count
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.picker import Entry, LazyEntries, Picker
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.list_screen import ListScreen

_BATCH = 100
_WIDTH_FOR_DETAILS = 70


class HistoryScreen(ListScreen):
    def __init__(self, nim: Navigator) -> None:
        super().__init__(nim)
        self._load(0)

    def _load(self, index: int) -> None:
        number = self.nim.store.count(listed=True)
        self._batches: dict[int, list[Saved | Unreadable]] = {}
        entries = LazyEntries(number, self._entry)
        self.picker = Picker(entries, max(min(index, number - 1), 0), clicks=2)
        self.introduction = "" if number else "No games yet. Each one you play will be kept here."

    def _game(self, index: int) -> Saved | Unreadable | None:
        """None if another terminal has deleted games since they were counted."""
        batch, at = divmod(index, _BATCH)
        if batch not in self._batches:
            self._batches = dict(list(self._batches.items())[-2:])
            self._batches[batch] = self.nim.store.page(batch * _BATCH, _BATCH, listed=True)
        return self._batches[batch][at] if at < len(self._batches[batch]) else None

    def _entry(self, index: int) -> Entry:
        saved = self._game(index)
        if not isinstance(saved, Saved):
            return Entry("A game that cannot be read", self._delete)
        record, seating = saved.record, Seating.of(saved.record)
        title = games.load(record.setup.game).title
        if not record.over:
            state = "Unfinished"
        elif record.winner is None:
            state = "Draw"
        else:
            state = seating.name(record.winner).does("win")
        if self.nim.size.width < _WIDTH_FOR_DETAILS:
            return Entry(title, self._open, state)
        when = time.strftime("%d %b %H:%M", time.localtime(saved.played_at))
        title, moves = title.ljust(games.longest_title()), count(record.ply, "move")
        return Entry(f"{when}  {title}  {seating.opponent:<11} {moves:>9}", self._open, state)

    def _readable(self) -> Saved:
        saved = self._game(self.picker.index)
        try:
            if isinstance(saved, Saved):
                saved.record.replay()
                return saved
        except GameError as error:
            raise GameError(f"This game cannot be opened. {error}") from None
        raise GameError("This game cannot be read.")

    def _open(self) -> None:
        saved = self._readable()
        if saved.record.over:
            self._review()
        else:
            self.nim.resume(saved)

    def _review(self) -> None:
        record = self._readable().record
        if not record.over:
            raise GameError("The review opens when the game is over. Press Enter to go on with it.")
        self.nim.show_review(Review(record))

    def _delete(self) -> None:
        def delete(game: int) -> None:
            self.nim.store.delete(game)
            self._load(self.picker.index)

        if saved := self._game(self.picker.index):
            entry = Entry("Delete it", partial(delete, saved.id), key="y")
            self.dialogs.ask("Delete this game?", [entry], "It will no longer count in your stats.")

    def heading(self) -> Heading:
        return Heading("Past games", aside=count(len(self.picker.entries), "game"))

    def commands(self) -> list[Command]:
        *choosing, back = super().commands()
        if not self.picker.entries:
            return [back]
        return [
            *choosing,
            Command("v", "review", self._review, 4),
            Command("x", "delete", self._delete, 3),
            Command("delete", "delete", self._delete, shown=False),
            back,
        ]
