"""What every activity does for a class. By itself it is none: the pupils wait."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple, Protocol

from nim_tui.classroom.journal import Entries
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.report import Report
from nim_tui.classroom.results import ResultRow
from nim_tui.hosting.lobby import Lobby
from nim_tui.play.search_pool import SearchPool


class ClassroomView(Protocol):
    """The classroom, as its activity sees it."""

    pool: SearchPool
    lobby: Lobby
    pupils: dict[int, Pupil]
    activity: Activity

    @property
    def helps(self) -> bool: ...

    @property
    def present(self) -> list[Pupil]: ...

    def keep(self, entries: Mapping[str, object], rows: Sequence[ResultRow] = ()) -> None:
        """Store these together, and then write the rows."""

    def note(self, *pupils: Pupil) -> None:
        """Their reports have changed."""

    def refresh_screens(self, *pupils: Pupil) -> None:
        """So have their places, or the words on their screens."""


class Waiting(NamedTuple):
    """The place of a pupil who has nothing to do."""

    headline: str
    words: str


class Activity:
    name: ClassVar[str] = "waiting"
    """As it is stored, and as the results give it."""
    title: ClassVar[str] = "Waiting to begin"

    def __init__(self, classroom: ClassroomView) -> None:
        self.classroom = classroom

    @classmethod
    def restored(cls, classroom: ClassroomView, entries: Entries) -> Activity:
        """From what it kept. It keeps nothing more until `begin`."""
        return cls(classroom)

    def own_entries(self) -> dict[str, object]:
        """What `restored` cannot do without."""
        return {}

    def keep(self, entries: Mapping[str, object], rows: Sequence[ResultRow] = ()) -> None:
        """A pupil's last key may come just after another activity has begun. It is not kept."""
        if self.classroom.activity is self:
            self.classroom.keep(entries, rows)

    def begin(self) -> None:
        """It is now the class's activity, whether it is new or resumed."""
        for pupil in self.classroom.present:
            self.arrive(pupil)

    def close(self) -> None:
        """It gives way to another, or the class ends."""

    # Pupils

    def arrive(self, pupil: Pupil) -> None:
        """For the first time, or again."""

    def depart(self, pupil: Pupil) -> None:
        """Their place is kept."""

    def remove(self, pupil: Pupil) -> None:
        """They are no longer among the classroom's pupils."""

    def note_name(self, pupil: Pupil) -> None:
        """They have a new one."""

    def note_help(self) -> None:
        """It has been turned on or off."""

    def place_of(self, pupil: Pupil) -> object:
        """What their screen shows: a Waiting, a game, a study, or the activity itself."""
        return Waiting("You are in", "The teacher will choose what to play.")

    # For the console

    @property
    def subject(self) -> str:
        """The game or the lesson."""
        return ""

    @property
    def unfinished(self) -> int:
        """How many games would be cut short if it ended now."""
        return 0

    def groups(self) -> list[tuple[Pupil, ...]]:
        """Every pupil, alone or with their opponent."""
        return [(pupil,) for pupil in self.classroom.pupils.values()]

    def report(self, pupil: Pupil) -> Report:
        return Report("ready")
