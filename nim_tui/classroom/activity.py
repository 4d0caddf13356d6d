"""What every activity does for a class. Under the base class itself, the pupils only wait."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar, Protocol

from nim_tui.classroom.journal import Entries
from nim_tui.classroom.overview import Poll, Standing, Step
from nim_tui.classroom.places import Place, Waiting
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.report import Mood, Report
from nim_tui.classroom.results import ResultRow
from nim_tui.game import AnyGame
from nim_tui.hosting.lobby import Lobby
from nim_tui.play.search_pool import SearchPool
from nim_tui.text import count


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

    def shown_name(self, pupil: Pupil) -> str: ...

    def keep(self, entries: Mapping[str, object], rows: Sequence[ResultRow] = ()) -> None:
        """Store these together, and then write the rows."""

    def note(self, *pupils: Pupil) -> None:
        """Tell the console that these pupils' reports have changed."""

    def refresh_screens(self, *pupils: Pupil) -> None:
        """Tell the console, and these pupils' screens, that their places or words have changed."""


class Activity:
    name: ClassVar[str] = "waiting"
    """As it is stored, and as the results give it."""
    title: ClassVar[str] = "Waiting to begin"
    mood_words: ClassVar[Mapping[Mood, str]] = {}
    """The moods that the console counts, each with its word, as in "12 won"."""
    seats_pairs: ClassVar[bool] = False
    """Whether the console gives a tile to each table, in place of each pupil."""

    def __init__(self, classroom: ClassroomView) -> None:
        self.classroom = classroom

    @classmethod
    def restored(cls, classroom: ClassroomView, entries: Entries) -> Activity:
        """Make it again from the entries that it stored. It stores nothing more until `begin`."""
        return cls(classroom)

    def own_entries(self) -> dict[str, object]:
        """The entries to store as it begins, without which it could not be restored."""
        return {}

    def keep(self, entries: Mapping[str, object], rows: Sequence[ResultRow] = ()) -> None:
        """A pupil's last key may come just after another activity has begun. It is not kept."""
        if self.classroom.activity is self:
            self.classroom.keep(entries, rows)

    def begin(self) -> None:
        """Called when it becomes the class's activity, whether it is new or resumed."""
        for pupil in self.classroom.present:
            self.arrive(pupil)

    def close(self) -> None:
        """Called when another activity replaces it, or the class ends."""

    # Pupils

    def arrive(self, pupil: Pupil) -> None:
        """A pupil has joined the class, or has come back to it."""

    def depart(self, pupil: Pupil) -> None:
        """A pupil has quit or dropped. Their place is kept for them."""

    def remove(self, pupil: Pupil) -> None:
        """The teacher has removed this pupil, who is no longer in `classroom.pupils`."""

    def note_name(self, pupil: Pupil) -> None:
        """The teacher has renamed this pupil."""

    def note_help(self) -> None:
        """The teacher has turned help on or off."""

    def place_of(self, pupil: Pupil) -> Place:
        return Waiting("You are in", "The teacher will choose what to play.")

    @property
    def rules(self) -> AnyGame | None:
        """The game whose instructions a pupil is shown, if everybody plays the same one."""
        return None

    # For the console

    @property
    def is_waiting(self) -> bool:
        return self.name == Activity.name

    @property
    def heading(self) -> str:
        """When it changes, as with a new round, the console arranges its tiles afresh."""
        return self.title

    @property
    def subject(self) -> str:
        """The game or the lesson."""
        return ""

    @property
    def unfinished(self) -> int:
        """How many games would be cut short if it ended now."""
        return 0

    def ending_warnings(self) -> list[str]:
        """What would be lost if another activity began now."""
        games = self.unfinished
        return [f"{count(games, 'game')} under way will end with no result."] if games else []

    def next_step(self) -> Step | None:
        """What it is waiting for the teacher to do."""
        return None

    def steps_about(self, pupil: Pupil) -> list[Step]:
        """What it adds to the things that the teacher can do about one pupil."""
        return []

    def standings(self) -> list[Standing] | None:
        return None

    def poll(self) -> Poll | None:
        return None

    def groups(self) -> list[tuple[Pupil, ...]]:
        """Every pupil, alone or with their opponent."""
        return [(pupil,) for pupil in self.classroom.pupils.values()]

    def report(self, pupil: Pupil) -> Report:
        return Report("ready")
