"""Keeps a class's journal and its results file in step, so that no row is lost or written twice.

A row goes into the journal together with the move that earned it. Only then is it written, and
after that it is deleted from the journal.
"""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from contextvars import Context
from pathlib import Path

from nim_tui.classroom.journal import FORMAT, Journal
from nim_tui.classroom.results import ResultRow, ResultsFile
from nim_tui.classroom.stored_class import StoredClass
from nim_tui.game import GameError

RETRY_SECONDS = 2.0


class ClassRecorder:
    def __init__(self, folder: Path, results: ResultsFile, changed: Callable[[], None]) -> None:
        """`changed` is called when the trouble with the disk may have come or gone."""
        self.journal, self.results = Journal(folder), results
        self.activity_number = 0
        """Each activity has its own keys, so none can meet what an earlier one left."""
        self.defers_to_earlier = False
        """An earlier class of the same day stays the latest, until a pupil joins this one."""
        self._changed = changed
        self._retry: asyncio.Handle | None = None
        self._is_closed = False

    def open(self, port: int) -> None:
        """Store the first entries of a new class, which is listening on this port."""
        self.keep({"format": FORMAT, "port": port, "opened_at": time.time()})
        self.write_results_to(self.results)
        if not self.defers_to_earlier:
            self.become_the_latest()

    def go_on_from(self, stored: StoredClass, results: ResultsFile) -> None:
        self.journal.id, self.activity_number = stored.id, stored.activity_number
        self.keep(stored.migration)
        self.become_the_latest()
        results.take_over(stored.rows)
        self.write_results_to(results)

    def rescue_rows(self, stored: StoredClass) -> None:
        """Write an earlier class's unwritten rows to its own file, or else to this class's."""
        if not stored.rows:
            return
        rows = stored.rows
        with suppress(GameError):
            own = ResultsFile(stored.results)
            own.take_over(rows)
            own.write()
            rows = own.waiting
        self.results.waiting += rows
        self.keep({"rows": self.results.waiting})
        self.journal.store.put(f"{stored.id}/rows", [])
        stored.rows = []
        self._write_results()

    def become_the_latest(self) -> None:
        self.defers_to_earlier = False
        self.journal.become_the_latest()

    def write_results_to(self, results: ResultsFile) -> None:
        """Write to this file from now on, beginning with the rows that are waiting."""
        if results is not self.results:
            results.waiting[:0], self.results = self.results.waiting, results
        self.keep({"results": str(results.path), "rows": results.waiting})
        self._write_results()

    def begin_activity(self, name: str, entries: Mapping[str, object]) -> None:
        self.activity_number += 1
        self.keep({"activity": [self.activity_number, name], **self._for_activity(entries)})

    def _for_activity(self, entries: Mapping[str, object]) -> dict[str, object]:
        return {f"{self.activity_number}/{key}": value for key, value in entries.items()}

    def keep_for_activity(self, entries: Mapping[str, object], rows: Sequence[ResultRow]) -> None:
        entries = self._for_activity(entries)
        if rows and not self._is_closed:
            self.results.waiting += [row.line() for row in rows]
            self.keep({**entries, "rows": self.results.waiting})
            self._write_results()
        else:
            self.keep(entries)

    def keep(self, entries: Mapping[str, object]) -> None:
        if not self._is_closed:
            self.journal.write(entries)
            self._retry_if_needed()

    def _write_results(self) -> None:
        had_rows = bool(self.results.waiting)
        if self.results.write() and had_rows:
            self.journal.write({"rows": []})
        self._retry_if_needed()
        self._changed()

    def _retry_if_needed(self) -> None:
        is_behind = self.results.trouble or not self.journal.store.is_all_on_disk
        if is_behind and not (self._retry or self._is_closed):
            loop = asyncio.get_running_loop()
            self._retry = loop.call_later(RETRY_SECONDS, self._catch_up, context=Context())
            self._changed()

    def _catch_up(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = None
        self.journal.store.catch_up()
        self._write_results()

    def close(self) -> None:
        self._is_closed = True
        self._catch_up()
        self.journal.store.close()
