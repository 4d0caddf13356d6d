"""One class's SQLite file. Whatever goes wrong raises RecordError, and changes nothing."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from nim_tui.classroom.record import schema
from nim_tui.classroom.record.rows import TABLES, GameRow, Row
from nim_tui.classroom.record.trouble import Damaged, RecordError, explained
from nim_tui.store import files
from nim_tui.text import harmless

R = TypeVar("R", bound=Row)

OWNER_ONLY = 0o600
_READING_WAIT, _WRITING_WAIT = 2.0, 0.05
"""Seconds to wait for a lock. While a write waits, every pupil does."""


class Changes:
    """What one transaction is to write. A later change to a row replaces an earlier one."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.emptied: set[type[Row]] = set()
        self.rows: dict[tuple[type[Row], Row], Row | None] = {}
        """Each row by its table and key, or None for one that is to be deleted."""
        for row in rows:
            self.put(row)

    def __bool__(self) -> bool:
        return bool(self.emptied or self.rows)

    def put(self, row: Row) -> None:
        self.rows[type(row), row[: TABLES[type(row)].key_columns]] = row

    def delete(self, kind: type[Row], *key: object) -> None:
        self.rows[kind, key] = None

    def empty(self, kinds: Iterable[type[Row]]) -> None:
        kinds = set(kinds)
        self.emptied |= kinds
        self.rows = {place: row for place, row in self.rows.items() if place[0] not in kinds}


class ClassDatabase:
    def __init__(self, path: Path, *, only_reads: bool = False) -> None:
        """One that `only_reads` sees the class as it is now, whatever is written later."""
        self.path = path
        with explained(path):
            self._identity = files.identity(path)
            if self._identity is None:
                raise RecordError(harmless(f"{path} is missing."))
            try:
                self._connect("mode=rw", only_reads)
            except sqlite3.OperationalError:
                if not only_reads or files.has_log(path):
                    raise
                self._connect("immutable=1", only_reads)  # This needs no room on the disk.

    def _connect(self, manner: str, only_reads: bool) -> None:
        uri = f"{files.address(self.path)}?{manner}"
        connection = sqlite3.connect(uri, timeout=_READING_WAIT, isolation_level=None, uri=True)
        self._connection = connection
        try:
            if only_reads:
                connection.execute("BEGIN")
            (found,) = connection.execute("PRAGMA user_version").fetchone()
            if found > schema.FORMAT:
                raise RecordError(harmless(f"{self.path} is from a newer version of nim-tui."))
            if found != schema.FORMAT:
                raise Damaged(self.path)
            connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain sync is not one.
            if not only_reads:
                connection.execute(f"PRAGMA busy_timeout = {round(1000 * _WRITING_WAIT)}")
        except BaseException:
            connection.close()
            raise

    @classmethod
    def create(cls, path: Path, rows: Iterable[Row]) -> ClassDatabase:
        """Make a store with these rows, in place of any file of that name."""
        with explained(path):
            path.unlink(missing_ok=True)
            files.remove_side_files(path)
            path.touch(OWNER_ONLY)  # SQLite gives its side files the same mode.
            with closing(sqlite3.connect(path, isolation_level=None)) as connection:
                connection.executescript(
                    f"PRAGMA journal_mode = WAL; BEGIN; {schema.TABLES}"
                    f"PRAGMA user_version = {schema.FORMAT};"
                )
                _apply(Changes(rows), connection)
                connection.execute("COMMIT")
        return cls(path)

    def close(self) -> None:
        with suppress(sqlite3.Error):
            self._connection.close()

    def check(self) -> None:
        """Look for damage throughout the file, so that nothing is written on top of it."""
        if self.ask("PRAGMA quick_check(1)") != [("ok",)]:
            raise Damaged(self.path)

    def ask(self, sql: str, *values: object) -> list[Any]:
        with explained(self.path):
            return self._connection.execute(sql, values).fetchall()

    def read(self, kind: type[R], clause: str = "", *values: object) -> Iterator[R]:
        """The rows of a table that the clause chooses, each checked against its class's types."""
        sql = f"SELECT {', '.join(_columns(kind))} FROM {TABLES[kind].name} {clause}"
        types = _columns(kind).values()
        make: Callable[..., R] = kind
        with explained(self.path):
            for found in self._connection.execute(sql, values):
                yield make(*map(self._checked, found, types))

    def one(self, kind: type[R], clause: str = "", *values: object) -> R:
        """A row that must be there."""
        rows = list(self.read(kind, clause, *values))
        if not rows:
            raise Damaged(self.path)
        return rows[0]

    def game(self, work: int | None) -> GameRow:
        return self.one(GameRow, "WHERE work = ?", work)

    def _checked(self, value: object, wanted: Any) -> object:
        if wanted is bool and value in (0, 1):
            return bool(value)
        if not isinstance(value, wanted):
            raise Damaged(self.path)
        return harmless(value) if isinstance(value, str) else value

    def write(self, changes: Changes, *, synced: bool) -> None:
        """A `synced` write waits for the disk. Any other outlives a crash, but not a power cut."""
        with explained(self.path), self._connection as connection:
            if files.identity(self.path) != self._identity:
                raise RecordError(harmless(f"{self.path} has been moved or deleted."))
            connection.execute(f"PRAGMA synchronous = {'FULL' if synced else 'NORMAL'}")
            connection.execute("BEGIN IMMEDIATE")
            _apply(changes, connection)


def _apply(changes: Changes, connection: sqlite3.Connection) -> None:
    for kind in changes.emptied:
        connection.execute(f"DELETE FROM {TABLES[kind].name}")
    for (kind, key), row in changes.rows.items():
        connection.execute(_deletion(kind) if row is None else _insertion(kind), row or key)


@cache
def _columns(kind: type[Row]) -> dict[str, Any]:
    """The name and the type of each column."""
    return get_type_hints(kind)


@cache
def _insertion(kind: type[Row]) -> str:
    table, names = TABLES[kind], list(_columns(kind))
    values = ["?"] * len(names)
    if not table.key_columns:
        names, values = ["rowid", *names], ["1", *values]
    return f"REPLACE INTO {table.name} ({', '.join(names)}) VALUES ({', '.join(values)})"


def _deletion(kind: type[Row]) -> str:
    table = TABLES[kind]
    key: Sequence[str] = list(_columns(kind))[: table.key_columns]
    return f"DELETE FROM {table.name} WHERE {' AND '.join(f'{name} = ?' for name in key)}"


def for_the_owner(path: str, flags: int) -> int:
    """An opener for `open`, whose new files nobody else can read."""
    return os.open(path, flags, OWNER_ONLY)
