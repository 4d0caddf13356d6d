"""What the `class` command asks for, and opening a class accordingly."""

from pathlib import Path
from typing import NamedTuple

from nim_tui.classroom import opening
from nim_tui.classroom.activity import Activity
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.lesson import LessonActivity
from nim_tui.classroom.record.stored_class import StoredClass
from nim_tui.classroom.start import Start
from nim_tui.classroom.tournament import Tournament
from nim_tui.game import GameError
from nim_tui.study.topic import Topic


class ClassRequest(NamedTuple):
    """None stands for an option that was not given."""

    name: str | None = None
    resumes: bool = False
    start: Start | None = None
    is_a_tournament: bool = False
    lessons: tuple[Topic, ...] = ()
    results: Path | None = None
    helps: bool = True
    approves_names: bool = False

    @property
    def has_an_activity(self) -> bool:
        return bool(self.start or self.lessons)

    def activity(self, classroom: Classroom) -> Activity:
        if self.start:
            return (Tournament if self.is_a_tournament else Challenge)(classroom, self.start)
        return LessonActivity(classroom, *self.lessons) if self.lessons else Activity(classroom)


class HeldClass:
    """A class that has been locked and read. Until `open`, nothing in it has changed."""

    def __init__(self, classroom: Classroom, stored: StoredClass, *, resumes: bool) -> None:
        """Raises GameError if the class is running elsewhere, or cannot be read."""
        self._classroom, self._stored, self._recorder = classroom, stored, stored.hold()
        try:
            opening.read_class(classroom, stored, self._recorder)
            self._resumed = opening.read_activity(classroom) if resumes else None
        except GameError:
            self.let_go()
            raise

    def let_go(self) -> None:
        self._recorder.abandon()
        for pupil in self._classroom.pupils.values():
            pupil.store.close()
        self._classroom.has_a_class = False
        self._stored.release()

    def open(self, request: ClassRequest, *, is_unnamed: bool = False) -> None:
        """Resume, or begin afresh. Options on the command line win over the stored ones."""
        classroom = self._classroom
        with classroom.recorder.together():
            if self._resumed:
                opening.resume(classroom, self._resumed)
            else:
                opening.begin_afresh(classroom, request.activity(classroom))
            helps = classroom.switches.helps and request.helps
            approves_names = classroom.switches.approves_names or request.approves_names
            classroom.switch(
                classroom.switches._replace(helps=helps, approves_names=approves_names)
            )
            if not is_unnamed:  # A new class with no name becomes the latest once a pupil joins it.
                classroom.note_as_held()
        classroom.recorder.start_the_file(self._stored.name, request.results)
