"""What every activity does for a class. Under the base class itself, the pupils only wait."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar, Protocol

from nim_tui.classroom.overview import Poll, Standing, Step
from nim_tui.classroom.places import Place, Waiting
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.recorder import ClassRecorder
from nim_tui.classroom.record.rows import ActivityRow, Row
from nim_tui.classroom.register import Register
from nim_tui.classroom.report import Mood, Report
from nim_tui.game import AnyGame
from nim_tui.hosting.lobby import Lobby
from nim_tui.play.search_pool import SearchPool
from nim_tui.study.exercise import Lesson
from nim_tui.text import count


class ClassroomView(Protocol):
    """The classroom, as its activity sees it."""

    pool: SearchPool
    lobby: Lobby
    recorder: ClassRecorder
    register: Register
    activity: Activity

    @property
    def pupils(self) -> dict[int, Pupil]: ...

    @property
    def attending(self) -> list[Pupil]: ...

    @property
    def helps(self) -> bool: ...

    @property
    def present(self) -> list[Pupil]: ...

    def shown_name(self, pupil: Pupil) -> str: ...

    def note(self, *pupils: Pupil) -> None:
        """Tell the console that these pupils' reports have changed."""

    def refresh_screens(self, *pupils: Pupil) -> None:
        """Tell the console, and these pupils' screens, that their places or words have changed."""


class Activity:
    name: ClassVar[str] = "waiting"
    """The activity's name in the record."""
    title: ClassVar[str] = "Waiting to begin"
    mood_words: ClassVar[Mapping[Mood, str]] = {}
    """The moods that the console counts, each with its word, as in "12 won"."""
    seats_pairs: ClassVar[bool] = False
    """Whether the console gives a tile to each table, in place of each pupil."""

    def __init__(self, classroom: ClassroomView) -> None:
        self.classroom = classroom

    @classmethod
    def restored(cls, classroom: ClassroomView, row: ActivityRow) -> Activity:
        """Rebuild the activity from the record. It stores nothing until `begin`."""
        return cls(classroom)

    def own_rows(self) -> list[Row]:
        """The rows to store when the activity begins, without which it cannot be restored."""
        return [ActivityRow(self.name)]

    @property
    def is_current(self) -> bool:
        """False once another activity has begun. A pupil's last key may come after that."""
        return self.classroom.activity is self

    def keep_work(self) -> None:
        """Store how every pupil's work stands."""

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
        """This pupil was removed or merged, and is no longer in `classroom.pupils`."""

    def is_awaited(self, pupil: Pupil) -> bool:
        """Whether another pupil has a game to finish with this one."""
        return False

    def note_stuck(self, pupil: Pupil) -> None:
        """This pupil's work may end here while they are stuck. It counts even with no move."""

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
        """The console's heading."""
        return self.title

    @property
    def seating_number(self) -> int:
        """It changes when everyone is seated afresh, and the console then rearranges its tiles."""
        return 0

    @property
    def subject(self) -> str:
        """The game or the lesson, in words."""
        return ""

    @property
    def work_in_words(self) -> str:
        """How many pupils are in the middle of the activity. Empty if none is."""
        pupils = len(self.classroom.recorder.pupils_at_work)
        in_the_middle = f"{count(pupils, 'pupil is', 'pupils are')} in the middle of this activity."
        return in_the_middle if pupils else ""

    def ending_warnings(self) -> list[str]:
        """What would be cut short if another activity began now."""
        words = self.work_in_words
        return [words, "Their work will be recorded as unfinished."] if words else []

    def next_step(self) -> Step | None:
        """What the activity is waiting for the teacher to do."""
        return None

    def steps_about(self, pupil: Pupil) -> list[Step]:
        """The extra things that this activity lets the teacher do about one pupil."""
        return []

    def lessons(self) -> list[Lesson]:
        """The lessons that the teacher has set, for the console's grid."""
        return []

    def standings(self) -> list[Standing] | None:
        return None

    def poll(self) -> Poll | None:
        return None

    def groups(self) -> list[tuple[Pupil, ...]]:
        """Every pupil who has come, alone or with their opponent."""
        return [(pupil,) for pupil in self.classroom.attending]

    def report(self, pupil: Pupil) -> Report:
        return Report("ready")
