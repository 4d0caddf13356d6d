"""Stores what happens in a class, and keeps its results file in step.

What the disk refuses waits here, and is tried again. A result is open for as long as its work can
be finished. Once closed it never changes, and it goes to the results file only after it is stored.
"""

import asyncio
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from pathlib import Path

from nim_tui.classroom.record.database import Changes, ClassDatabase
from nim_tui.classroom.record.results_file import ResultsFile, free_path, require_fit_for_results
from nim_tui.classroom.record.rows import UNFINISHED, FileRow, Result, Row
from nim_tui.classroom.record.trouble import Damaged, RecordError

RETRY_SECONDS = 2.0

_LAST_NUMBERS = """
SELECT (SELECT ifnull(max(line), 0) FROM results WHERE line IS NOT NULL), ifnull(max(work), 0) FROM
(SELECT max(work) AS work FROM games UNION SELECT max(work) FROM results
 UNION SELECT max(work) FROM studies)
"""


def time_of_a_result(seconds: float | None = None) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.localtime(seconds))


class ClassRecorder:
    def __init__(self, database: ClassDatabase, data_folder: Path) -> None:
        self.database, self._data_folder = database, data_folder
        self.file = ResultsFile(data_folder, database.one(FileRow))
        self.trouble = ""
        """Why the latest changes are not stored, if they are not."""
        self.changed: Callable[[], None] = lambda: None
        """A function to call when trouble with the store or the file has come or gone."""
        self.open_results = {
            (each.work, each.pupil): each for each in database.read(Result, "WHERE line IS NULL")
        }
        self.unstored_results: list[Result] = []
        """The closed results that the disk has not taken yet."""
        ((line, work),) = database.ask(_LAST_NUMBERS)
        if not (isinstance(line, int) and isinstance(work, int)):
            raise Damaged(database.path)
        self._last_line, self._last_work = line, work
        self._closed: set[tuple[int, int]] = set()
        self._changes, self._depth = Changes(), 0
        self._retry: asyncio.Handle | None = None
        self._writes_the_file = self._has_ended = False

    def new_work(self) -> int:
        self._last_work += 1
        return self._last_work

    # Changes

    @contextmanager
    def together(self) -> Iterator[None]:
        """Store all that changes meanwhile in one transaction, when the outermost of these ends."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if not (self._depth or self.trouble):
                self._store()

    def keep(self, *rows: Row) -> None:
        with self.together():
            for row in rows:
                self._changes.put(row)

    def forget(self, kind: type[Row], *key: object) -> None:
        with self.together():
            self._changes.delete(kind, *key)

    def forget_all(self, *kinds: type[Row]) -> None:
        with self.together():
            self._changes.empty(kinds)

    def keep_result(self, result: Result, *, closes: bool) -> None:
        """Store how a piece of work stands, and when it last changed. It can close only once."""
        key = (result.work, result.pupil)
        old = self.open_results.get(key)
        if key in self._closed or self._has_ended:
            return
        is_unchanged = old is not None and old == result._replace(time=old.time)
        result = old if old and is_unchanged else result._replace(time=time_of_a_result())
        if closes:
            self._close(result)
        elif not is_unchanged:
            self.open_results[key] = result
            self.keep(result)

    def close_results(self, which: Callable[[Result], bool] = lambda _: True) -> None:
        """Close these open results as they stand, since their work cannot be finished now."""
        with self.together():
            for result in sorted(filter(which, self.open_results.values())):
                self._close(result)

    def _close(self, result: Result) -> None:
        self._last_line += 1
        self._closed.add(key := (result.work, result.pupil))
        self.open_results.pop(key, None)
        self.unstored_results.append(result := result._replace(line=self._last_line))
        self.keep(result)

    def rename_in_open_results(self, pupil: int, name: str) -> None:
        for key, result in self.open_results.items():
            if result.pupil == pupil:
                self.open_results[key] = result._replace(name=name)
                self.keep(self.open_results[key])

    @property
    def pupils_at_work(self) -> set[int]:
        """The numbers of the pupils who have begun something, and not finished it."""
        return {each.pupil for each in self.open_results.values() if each.result == UNFINISHED}

    # The results file

    def start_the_file(self, class_name: str, path: Path | None = None) -> None:
        """Bring the results file up to date, and keep it so. With a path, that becomes the file."""
        row = self.file.row
        if path and path != self.file.path:
            require_fit_for_results(path)
            row = FileRow(os.fsencode(path))
        elif not row.path or (row.named_after not in ("", class_name) and not path):
            row = self._named_after(class_name)
        self.file, self._writes_the_file = ResultsFile(self._data_folder, row), True
        self._changes.put(row)
        self.catch_up()

    def _named_after(self, class_name: str) -> FileRow:
        """Give the results file the class's name, unless it cannot be moved."""
        row, path = self.file.row, free_path(self._data_folder, class_name, ".csv")
        with suppress(OSError):
            if row.path and self.file.path.exists():
                self.file.path.rename(path)
            row = row._replace(path=os.fsencode(path.name), named_after=class_name)
        return row

    # The disk

    def catch_up(self) -> None:
        """Try at once to write whatever the store or the file lacks."""
        if self._retry:
            self._retry.cancel()
        self._retry = None
        self._store(with_the_file=True)

    def _store(self, *, with_the_file: bool = False) -> None:
        if self._has_ended:
            return
        before, has_results = (self.trouble, self.file.trouble), bool(self.unstored_results)
        try:
            self._write(synced=has_results)
            if self._writes_the_file and (has_results or with_the_file):
                row = self.file.row
                self.file.catch_up(self.database)
                if self.file.row != row:
                    self._changes.put(self.file.row)
                    self._write(synced=False)
            self.trouble = ""
        except RecordError as error:
            self.trouble = str(error)
        if self._writes_the_file and (self.trouble or self.file.trouble) and not self._retry:
            loop = asyncio.get_running_loop()
            self._retry = loop.call_later(RETRY_SECONDS, self.catch_up, context=Context())
        if before != (self.trouble, self.file.trouble):
            self.changed()

    def _write(self, *, synced: bool) -> None:
        if self._changes:
            self.database.write(self._changes, synced=synced)
            self._changes, self.unstored_results = Changes(), []

    def end(self) -> None:
        """Try the disk once more, and store nothing after that."""
        self.catch_up()
        self.abandon()

    def abandon(self) -> None:
        """Store nothing more, not even what waits."""
        self._has_ended = True
        if self._retry:
            self._retry.cancel()
        self.database.close()
