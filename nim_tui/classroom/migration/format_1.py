"""Format 1: every class in one file, as JSON under keys that begin with the class's id."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any

from nim_tui.classroom.record.trouble import explained
from nim_tui.names import legible
from nim_tui.store import files

Entries = Mapping[str, Any]
"""Entries as they were read, unchecked. Using them may raise any exception in NONSENSE."""

_LESSONS = (
    *("playground", "one-pile", "equal-piles", "one-two-three", "bundles", "odd-columns"),
    *("right-pile", "drop-and-add", "difference", "in-your-head", "binary", "nim-sum"),
    *("last-loses", "take-limit", "graduation", "won-and-lost", "repeat", "values"),
    *("adding-piles", "splitting", "staircase"),
)
LESSON_KEYS = dict(enumerate(_LESSONS, 1))
"""Format 1 knew a lesson by its number."""


def under(prefix: str, entries: Entries) -> Entries:
    """The entries under `prefix/`, with that prefix taken off their keys."""
    found = (key for key in entries if key.startswith(f"{prefix}/"))
    return {key.removeprefix(f"{prefix}/"): entries[key] for key in found}


class OldClass:
    def __init__(self, id: str, path: Path) -> None:
        self.id, self._path = id, path

    @cached_property
    def entries(self) -> Entries:
        """An entry that is not JSON is left out, so that it spoils only what needs it."""
        entries = {}
        sql = "SELECT key, value FROM settings WHERE key GLOB ? AND json_valid(value)"
        for key, text in _ask(self._path, sql, f"{self.id}/*"):
            entries[key.removeprefix(f"{self.id}/")] = json.loads(text)
        if entries["format"] != 1:
            raise ValueError("not format 1")
        return entries

    @property
    def opened_at(self) -> float:
        return float(self.entries["opened_at"])

    @property
    def results(self) -> Path:
        return Path(self.entries["results"])

    @cached_property
    def names(self) -> dict[int, str | None]:
        """Each pupil's name by number, or None for one who was removed."""
        names = under("pupil", self.entries)
        return {int(number): name and legible(name) for number, name in names.items()}


class OldClasses:
    def __init__(self, path: Path) -> None:
        """Raises RecordError if the file cannot be read."""
        self.path = path
        sql = "SELECT key, value FROM settings WHERE key = 'latest' OR key GLOB '*/pupil/*'"
        found = dict(_ask(path, sql)) if path.exists() else {}
        self._latest = str(found.pop("latest", "")).strip('"')
        # Each start made a class. One that nobody joined is of use only if it is the latest.
        ids = {self._latest, *(str(key).partition("/")[0] for key in found)}
        self.classes = [OldClass(id, path) for id in sorted(ids) if id.replace("-", "").isalnum()]
        """The classes in the order of their ids, which begin with their date and time."""

    def is_the_latest(self, old: OldClass) -> bool:
        return old.id == self._latest

    def held_at(self, old: OldClass) -> float:
        """The latest class was held last, even if another was made after it."""
        if not self.is_the_latest(old):
            return old.opened_at
        sql = "SELECT max(CAST(value AS REAL)) FROM settings WHERE key GLOB '*/opened_at'"
        return float(_ask(self.path, sql)[0][0]) + 1

    def forget(self, id: str) -> None:
        """Delete a class from the old file too, or it would be migrated again."""
        if any(each.id == id for each in self.classes):
            sql = "DELETE FROM settings WHERE key GLOB ? OR (key = 'latest' AND value = ?)"
            _ask(self.path, sql, f"{id}/*", json.dumps(id))


def _ask(path: Path, sql: str, *values: object) -> list[Any]:
    uri = f"{files.address(path)}?mode=rw"
    with explained(path), closing(sqlite3.connect(uri, timeout=1, uri=True)) as connection:
        connection.text_factory = lambda data: data.decode(errors="replace")
        with connection:
            return connection.execute(sql, values).fetchall()
