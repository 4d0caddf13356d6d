"""One player's games and settings. No method raises for trouble with the storage."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from threading import RLock
from typing import TYPE_CHECKING, TypeVar

from nim_tui.play.record import Record
from nim_tui.store import queries, trouble
from nim_tui.store.database import WAIT, Database
from nim_tui.store.files import FILE_NAME, data_folder
from nim_tui.store.rows import Saved, Unreadable
from nim_tui.store.setting_values import read_setting

if TYPE_CHECKING:
    from nim_tui.store.stats import Stats

T = TypeVar("T")


class Slot:
    """Where one game is saved."""

    def __init__(self, store: Store, seen: Saved | None = None) -> None:
        self._store = store
        self._seen = seen
        self._reopened = seen.record if seen else None

    @property
    def id(self) -> int | None:
        """The game's id in its store, once it has been saved there."""
        return self._seen.id if self._seen else None

    def write(self, record: Record) -> None:
        """Save the game; as a new one if its row was changed or deleted from elsewhere."""
        if record == self._reopened:
            return  # Opening a game is not playing it, and must not take it from another terminal.
        self._reopened = None
        # Random, not counted: a row of a store that replaced this one can never match by chance.
        stamp = int.from_bytes(os.urandom(8), signed=True)
        self._store._write(self, Saved(self.id or 0, time.time(), record, stamp))

    def _save(self, connection: Connection, new: Saved) -> Saved:
        old = self._seen
        if old and old.record.series_open and new.record == replace(old.record, series_open=False):
            return replace(new, id=queries.close_series(connection, new, old))
        return replace(new, id=queries.save(connection, new, old))


class Store:
    """With no path, everything is kept in memory. The file is opened when it is first needed."""

    def __init__(self, path: Path | None, *, durable: bool = False) -> None:
        """A `durable` store survives a power cut whole. A server cannot wait so long for a disk."""
        self._database = Database(path, durable=durable)
        self._lock = RLock()
        # What the disk has not taken yet, oldest first. It goes along with the next write.
        self._waiting_games: dict[Slot, Saved] = {}
        self._waiting_settings: dict[str, str] = {}
        self._unplayable: set[tuple[int, int]] = set()
        self._was_given_something = False

    @classmethod
    def default(cls) -> Store:
        return cls(data_folder() / FILE_NAME, durable=True)

    def close(self) -> None:
        with self._lock:
            if self._waiting_games or self._waiting_settings:
                self._database.set_wait(WAIT)
                self._flush()
            self._database.close()

    @property
    def is_all_on_disk(self) -> bool:
        return self._database.has_a_file and not (self._waiting_games or self._waiting_settings)

    @property
    def has_unsaved_play(self) -> bool:
        """Whether something was played or chosen that is only in memory."""
        return self._was_given_something and not self.is_all_on_disk

    def catch_up(self) -> bool:
        """Try again to write what the disk has refused. True if all is on disk now."""
        with self._lock:
            if self._waiting_games or self._waiting_settings:
                self._flush()
            return self.is_all_on_disk

    def take_notices(self) -> list[str]:
        """Messages for the player that have not been taken yet."""
        with self._lock:
            notices, self._database.notices = self._database.notices, []
        return notices

    def slot(self) -> Slot:
        return Slot(self)

    def add_game(self, record: Record) -> None:
        """Save a game that will not be written again."""
        self.slot().write(record)

    def reopen(self, saved: Saved) -> Slot:
        with self._lock:
            waiting = (slot for slot, game in self._waiting_games.items() if game is saved)
            return next(waiting, None) or Slot(self, saved)

    def unfinished(self) -> Saved | None:
        """The latest game or championship that is not over, and whose moves can be replayed.

        A game with no move in it is taken only when there is no other.
        """
        return self._unfinished(check=True)

    def peek_unfinished(self) -> Saved | None:
        """Like `unfinished`, but without replaying the game, so without loading any rules."""
        return self._unfinished(check=False)

    def _unfinished(self, *, check: bool) -> Saved | None:
        begun = self._newest(queries.BEGUN, (), _is_begun, check=check)
        return begun or self._newest(queries.RESUMABLE, (), _is_resumable, check=check)

    def latest(self, game: str) -> Saved | None:
        """The latest game of this kind, over or not, whose moves can be replayed.

        A board that was only looked at hides no game that was played.
        """
        where = (queries.OF_GAME, (game,))
        played = self._newest(*where, lambda r: r.setup.game == game and bool(r.moves), check=True)
        return played or self._newest(*where, lambda r: r.setup.game == game, check=True)

    def count(self, *, listed: bool = False) -> int:
        """`listed` leaves out the unfinished games that have no move in them."""
        return self._read(queries.count_listed if listed else queries.count) or 0

    def page(self, offset: int, limit: int, *, listed: bool = False) -> list[Saved | Unreadable]:
        """A page of the saved games, newest first. They are not replayed."""
        return self._read(lambda each: queries.page(each, offset, limit, listed=listed)) or []

    def delete(self, id: int) -> None:
        with self._lock:
            self._waiting_games = {s: g for s, g in self._waiting_games.items() if g.id != id}
            self._database.write(lambda connection: queries.delete(connection, id))

    def get(self, key: str, default: T) -> T:
        """A setting, or the default unless it has the default's type. Collections hold text."""
        with self._lock:
            text = self._waiting_settings.get(key) or self._read(lambda c: queries.setting(c, key))
        return read_setting(text, default)

    def put(self, key: str, value: object) -> None:
        with self._lock:
            self._waiting_settings[key] = json.dumps(value)
            self._flush()

    def stats(self) -> Stats:
        # Imported late, to keep the launch short.
        from nim_tui.store.stats import Stats
        from nim_tui.store.tally import tally

        return self._read(tally) or Stats()

    def _read(self, work: Callable[[Connection], T]) -> T | None:
        with self._lock:
            return self._database.read(work)

    def _write(self, slot: Slot, saved: Saved) -> None:
        with self._lock:
            self._waiting_games.pop(slot, None)
            self._waiting_games[slot] = saved
            self._flush()

    def _flush(self) -> None:
        def work(connection: Connection) -> dict[Slot, Saved]:
            for key, value in self._waiting_settings.items():
                queries.put_setting(connection, key, value)
            return {slot: slot._save(connection, new) for slot, new in self._waiting_games.items()}

        self._was_given_something = True
        written = self._database.write(work)
        if written is not None:
            for slot, saved in written.items():
                slot._seen = saved
            self._waiting_games.clear()
            self._waiting_settings.clear()

    def _newest(
        self, where: str, values: tuple[str, ...], wanted: Callable[[Record], bool], *, check: bool
    ) -> Saved | None:
        """`where` narrows the rows down to those that may be `wanted`."""

        def accept(entry: Saved | Unreadable) -> bool:
            if entry.id in outdated or (isinstance(entry, Saved) and not wanted(entry.record)):
                return False
            if isinstance(entry, Saved) and self._is_playable(entry, check):
                return True
            if check:
                self._database.tell(trouble.SKIPPED)
            return False

        with self._lock:
            for saved in reversed(self._waiting_games.values()):
                if wanted(saved.record):
                    return saved
            outdated = {saved.id for saved in self._waiting_games.values()}
            return self._read(lambda connection: queries.newest(connection, where, values, accept))

    def _is_playable(self, saved: Saved, check: bool) -> bool:
        """Replay the game if `check`, and remember a failure so that the menu stops offering it."""
        if check:
            try:
                saved.record.replay()
            except Exception:  # Whatever the rules make of a spoiled game, it hides no other.
                self._unplayable.add((saved.id, saved.stamp))
        return (saved.id, saved.stamp) not in self._unplayable


def _is_resumable(record: Record) -> bool:
    return not record.over or record.series_open


def _is_begun(record: Record) -> bool:
    """Whether a game can be resumed and has had play: undone moves and earlier games count."""
    return _is_resumable(record) and bool(record.moves or record.earlier or record.over)
