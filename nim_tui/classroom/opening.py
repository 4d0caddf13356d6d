"""Opening a stored class in a classroom: afresh, or where it stopped."""

from collections.abc import Iterator
from contextlib import contextmanager

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.free_play import FreePlay
from nim_tui.classroom.lesson import LessonActivity
from nim_tui.classroom.record.recorder import ClassRecorder
from nim_tui.classroom.record.rows import ActivityRow, ClassRow, Switches
from nim_tui.classroom.record.stored_class import StoredClass
from nim_tui.classroom.record.trouble import NONSENSE, Damaged, RecordError
from nim_tui.classroom.register import Register
from nim_tui.classroom.tournament import Tournament
from nim_tui.classroom.vote import Vote
from nim_tui.game import GameError

ACTIVITIES = {
    kind.name: kind for kind in (Activity, Challenge, Tournament, Vote, LessonActivity, FreePlay)
}


def read_class(classroom: Classroom, stored: StoredClass, recorder: ClassRecorder) -> None:
    """Give the classroom this class's pupils and switches. Nothing is written."""
    with _or_damaged(f"The class {stored.title} cannot be opened. {Damaged(stored.path)}"):
        classroom.register = Register(recorder, stored.store_of)
        classroom.switches = recorder.database.one(Switches)
        classroom.row = row = recorder.database.one(ClassRow)
        if any(port not in range(2**16) for port in row.ports):
            raise Damaged(stored.path)
    classroom.stored, classroom.recorder, classroom.has_a_class = stored, recorder, True
    recorder.changed = classroom.note


def read_activity(classroom: Classroom) -> Activity:
    """The activity as the class left it. Nothing is written until its `begin`."""
    way_on = "Its pupils and results are whole: open it without resuming."
    with _or_damaged(f"The activity of {classroom.stored.title} is damaged. {way_on}"):
        row = classroom.recorder.database.one(ActivityRow)
        return ACTIVITIES[row.kind].restored(classroom, row)


def resume(classroom: Classroom, activity: Activity) -> None:
    classroom.activity = activity
    with classroom.recorder.together():
        activity.begin()
    classroom.note()


def begin_afresh(classroom: Classroom, activity: Activity) -> None:
    """Work that was left open is cut short, and nobody has come yet."""
    switches = classroom.switches
    with classroom.recorder.together():
        classroom.switch(Switches(approves_names=switches.approves_names, address=switches.address))
        for pupil in classroom.pupils.values():
            classroom.register.note_attendance(pupil, is_attending=False)
        classroom.begin(activity)


@contextmanager
def _or_damaged(words: str) -> Iterator[None]:
    try:
        yield
    except (*NONSENSE, GameError) as error:
        if isinstance(error, RecordError) and not isinstance(error, Damaged):
            raise
        raise RecordError(words) from None
