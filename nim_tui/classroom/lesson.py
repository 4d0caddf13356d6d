"""The activity in which the whole class takes one lesson, or does the puzzles."""

from __future__ import annotations

from random import Random
from typing import ClassVar

from nim_tui.classroom.activity import Activity, ClassroomView
from nim_tui.classroom.journal import Entries
from nim_tui.classroom.places import Place, Studying, Waiting
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.report import Mood, Report
from nim_tui.classroom.stored_topic import read_topic, topic_data
from nim_tui.classroom.study import Study
from nim_tui.study.syllabus import COURSES
from nim_tui.study.topic import Topic


def topics() -> dict[Topic, str]:
    """Every topic that the teacher can set, with its title."""
    return {
        topic: f"{topic.lesson}. {title}" if topic.lesson else title
        for course in COURSES
        for title, topic in course.stops()
    }


class LessonActivity(Activity):
    name, title = "lesson", "Lesson"
    mood_words: ClassVar = {Mood.DONE: "done", Mood.BUSY: "at work"}

    def __init__(self, classroom: ClassroomView, topic: Topic, seed: int | None = None) -> None:
        """All pupils share the seed, so that everyone begins with the same puzzle."""
        super().__init__(classroom)
        self.topic, self._subject = topic, topics()[topic]
        self._seed = Random().getrandbits(32) if seed is None else seed
        self._studies: dict[Pupil, Study] = {}

    @classmethod
    def restored(cls, classroom: ClassroomView, entries: Entries) -> LessonActivity:
        lesson = cls(classroom, read_topic(entries["topic"]), int(entries["seed"]))
        for pupil in classroom.pupils.values():
            if study := Study.restored(lesson, pupil, entries, is_set=True):
                lesson._studies[pupil] = study
        return lesson

    def own_entries(self) -> dict[str, object]:
        return {"topic": topic_data(self.topic), "seed": self._seed}

    def close(self) -> None:
        for pupil in list(self._studies):
            self.remove(pupil)

    def arrive(self, pupil: Pupil) -> None:
        if pupil not in self._studies:
            self._studies[pupil] = Study(self, pupil, self.topic, self._seed, is_set=True)
            self._studies[pupil].keep()

    def remove(self, pupil: Pupil) -> None:
        if study := self._studies.pop(pupil, None):
            study.end_the_run()

    def place_of(self, pupil: Pupil) -> Place:
        study = self._studies[pupil]
        if study.is_left:
            return Waiting("Lesson done", study.closing())
        return Studying(study, self.topic)

    @property
    def subject(self) -> str:
        return self._subject

    def report(self, pupil: Pupil) -> Report:
        study = self._studies.get(pupil)
        return study.report() if study else Report("not begun")
