"""The latest class, as it is read from the journal."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nim_tui.classroom.activity import Activity, ClassroomView
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.free_play import FreePlay
from nim_tui.classroom.journal import DAMAGE, FORMAT, Journal, under
from nim_tui.classroom.lesson import LessonActivity
from nim_tui.classroom.migration import changes_to
from nim_tui.classroom.pupil import Pupil, read_name
from nim_tui.classroom.switches import Switches
from nim_tui.classroom.tournament import Tournament
from nim_tui.classroom.vote import Vote
from nim_tui.game import GameError
from nim_tui.text import count, harmless

_KINDS = {
    kind.name: kind for kind in (Activity, Challenge, Tournament, Vote, LessonActivity, FreePlay)
}


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except DAMAGE:
        raise GameError(
            "The latest class is damaged, and cannot be resumed. Its results file is untouched."
        ) from None


class StoredClass:
    def __init__(self, journal: Journal) -> None:
        """Raises GameError if there is no class that can be read."""
        self.id = journal.latest
        if not self.id:
            trouble = journal.store.take_notices()
            raise GameError(" ".join(["There is no class to resume.", *trouble]))
        with _reading():
            entries = journal.read(self.id)
            is_newer = entries["format"] > FORMAT
        if is_newer:
            raise GameError("The latest class is from a newer version of nim-tui.")
        with _reading():
            self.migration = changes_to(entries)
            """What must be written before the class goes on, if it has an older format."""
            self._entries = {**entries, **self.migration}
            self.port = range(65536)[entries["port"]]
            self.results = Path(entries["results"])
            self._opened_at = time.localtime(entries["opened_at"])
            self.rows = [f"{harmless(line.rstrip())}\r\n" for line in entries["rows"]]
            names = {int(number): name for number, name in under("pupil", entries).items()}
            self.last_number = max(names, default=0)
            self._names = {each: read_name(names[each]) for each in sorted(names) if names[each]}
            number, name = entries["activity"]
            self.activity_number, self._kind = int(number), _KINDS[name]
            stored = Switches(**entries["switches"])
            self.switches = stored._replace(address=harmless(stored.address))

    @property
    def is_worth_offering(self) -> bool:
        """Whether the class began today, and had pupils."""
        return self._opened_at[:3] == time.localtime()[:3] and bool(self._names)

    @property
    def words(self) -> str:
        began = time.strftime("%H:%M on %d %b", self._opened_at)
        return f"{self._kind.title}, with {count(len(self._names), 'pupil')}, from {began}."

    def pupils(self, journal: Journal) -> dict[int, Pupil]:
        return {
            number: Pupil(number, name, journal.store_of(number, self.id))
            for number, name in self._names.items()
        }

    def activity(self, classroom: ClassroomView) -> Activity:
        """Restore the activity. The classroom must already hold this class's pupils."""
        with _reading():
            return self._kind.restored(classroom, under(str(self.activity_number), self._entries))
