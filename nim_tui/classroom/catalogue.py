"""The classes on this machine. Each has a folder of its own, so that none can harm another."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock

from nim_tui.classroom.migration import migrate
from nim_tui.classroom.migration.format_1 import OldClass, OldClasses
from nim_tui.classroom.pupil import LONGEST_NAME
from nim_tui.classroom.record.database import OWNER_ONLY, ClassDatabase
from nim_tui.classroom.record.rows import ActivityRow, ClassRow, FileRow, Switches
from nim_tui.classroom.record.stored_class import StoredClass, Summary
from nim_tui.classroom.record.trouble import RecordError, explained
from nim_tui.game import GameError
from nim_tui.names import legible, look_alike
from nim_tui.text import listing, quote

DEFAULT_PORT = 2323
_LOCK_WAIT = 10
_MOST_NAMED = 8


def read_class_name(text: str) -> str:
    name = legible(text[:1000])
    if not name:
        raise GameError("A class needs a name, such as 7B.")
    if len(name) > LONGEST_NAME:
        raise GameError(f"A class's name has at most {LONGEST_NAME} characters.")
    if name.startswith("-"):
        raise GameError("A class's name cannot begin with a dash, as an option does.")
    return name


class Catalogue:
    """A method that cannot do what is asked raises GameError with the reason."""

    def __init__(self, data_folder: Path) -> None:
        """Any class that is still in format 1 is migrated now."""
        self.folder = Path(os.path.abspath(data_folder)) / "classes"
        self.notice = ""
        """Why the classes of an earlier release cannot be read, if they cannot."""
        self._old_file = self.folder / "classes.db"
        self._unmigrated: dict[str, str] = {}
        try:
            self._migrate_all(OldClasses(self._old_file))
        except RecordError as error:
            self.notice = f"The classes of an earlier release cannot be read. {error}"

    def _migrate_all(self, old_classes: OldClasses) -> None:
        for old in old_classes.classes:
            stored = StoredClass(self.folder / old.id)
            try:
                if not stored.exists:
                    self._migrate(old_classes, old, stored)
            except RecordError as error:
                self._unmigrated[old.id] = str(error)

    def _migrate(self, old_classes: OldClasses, old: OldClass, stored: StoredClass) -> None:
        with self._to_ourselves():
            if not stored.exists:  # Another command may have been quicker.
                migrate(old_classes, old, stored)
                stored.write_name(self._free_name(old.opened_at))

    @contextmanager
    def _to_ourselves(self) -> Iterator[None]:
        """Keep other commands from making, renaming or deleting a class meanwhile."""
        with explained(self.folder):
            for folder in (self.folder.parent, self.folder):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self.folder / "lock", _LOCK_WAIT, OWNER_ONLY):
                yield

    # Finding a class

    def classes(self) -> list[StoredClass]:
        ids = set(self._unmigrated)
        with explained(self.folder), suppress(FileNotFoundError):
            ids.update(os.listdir(self.folder))
        found = [StoredClass(self.folder / id) for id in sorted(ids)]
        for stored in found:
            stored.why_not_migrated = self._unmigrated.get(stored.folder.name, "")
        return [each for each in found if each.exists or each.why_not_migrated]

    def latest_first(self) -> list[tuple[StoredClass, Summary]]:
        summaries = [(each, each.summary()) for each in self.classes()]
        return sorted(summaries, key=lambda pair: (pair[1].held_at, pair[1].made_at), reverse=True)

    def find(self, name: str) -> StoredClass | None:
        return next((each for each in self.classes() if look_alike(each.name, name)), None)

    def meant_by(self, name: str | None, purpose: str) -> StoredClass:
        """The class of this name, or with None the latest. `purpose` is such as "to resume"."""
        if name and (found := self.find(name)):
            return found
        if not self.classes():
            raise GameError(f"There is no class {purpose}. {self.notice}".strip())
        if name is None:
            stored, _ = self.latest_first()[0]
            return stored
        latest = self.latest_in_words()
        raise GameError(f"There is no class called {quote(name, 60)}. This machine has {latest}.")

    def latest_in_words(self) -> str:
        """The names of the latest few classes. Empty if there is none."""
        titles = [each.title for each, _ in self.latest_first()[:_MOST_NAMED]]
        return listing(titles) if titles else ""

    # Changes

    def find_or_make(self, name: str | None) -> StoredClass:
        """With no name, a new class is named by its date and time."""
        with self._to_ourselves():
            if name and (found := self.find(name)):
                return found
            now, id = time.time(), f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"
            stored = StoredClass(self.folder / id)
            rows = [
                ClassRow(now, 0.0, DEFAULT_PORT),
                Switches(),
                FileRow(b""),
                ActivityRow("waiting"),
            ]
            stored.folder.mkdir(mode=0o700)
            try:
                ClassDatabase.create(stored.path, rows).close()
                stored.write_name(name or self._free_name(now))
            except RecordError:
                shutil.rmtree(stored.folder, ignore_errors=True)
                raise
            return stored

    def _free_name(self, seconds: float) -> str:
        stem = time.strftime("%Y-%m-%d-%H:%M", time.localtime(seconds))
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        taken = {each.name for each in self.classes()}
        return next(name for name in names if name not in taken)

    def rename(self, stored: StoredClass, text: str) -> None:
        name = read_class_name(text)
        if stored.why_not_migrated:
            raise GameError(stored.why_not_migrated)
        with self._to_ourselves():
            other = self.find(name)
            if other and other.folder != stored.folder:
                raise GameError(f"There is a class called {other.title} already.")
            stored.write_name(name)

    def delete(self, stored: StoredClass) -> None:
        """Delete a class with its pupils and its record. Its results file stays."""
        with self._to_ourselves():
            stored.require_not_running()
            if not self.notice:
                OldClasses(self._old_file).forget(stored.folder.name)
            self._unmigrated.pop(stored.folder.name, None)
            stored.delete()
