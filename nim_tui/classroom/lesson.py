"""The activity in which each pupil takes the lessons that are set, and then does puzzles."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import ClassVar

from nim_tui.classroom.activity import Activity, ClassroomView
from nim_tui.classroom.places import Place, Studying
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.rows import ActivityRow, Row, SetLessonRow, StudyRow
from nim_tui.classroom.report import Mood, Report
from nim_tui.classroom.study import Onward, Study
from nim_tui.game import GameError
from nim_tui.study.exercise import Lesson
from nim_tui.study.syllabus import COURSES, LESSONS, lesson_typed, number_of
from nim_tui.study.topic import EVERY_GAME, PUZZLES, Topic
from nim_tui.text import plain_punctuation, quote


def topics() -> dict[Topic, str]:
    """Every topic that the teacher can set, with its title."""
    return {
        topic: f"{topic.lesson}. {title}" if topic.lesson else title
        for course in COURSES
        for title, topic in course.stops()
    }


def lessons_typed(text: str) -> list[Topic]:
    """One lesson or a run of them, typed as 5, 5-9 or 5 to 9."""
    ends = re.split(r"\s*(?:-|\.\.|to)\s*", plain_punctuation(text).strip().lower())
    if len(ends) > 2 or not all(map(str.isdecimal, ends)):
        raise GameError(f"{quote(text)} is not a lesson or a run of lessons, such as 5 or 5-9.")
    first, last = (lesson_typed(each).lesson or 0 for each in (ends[0], ends[-1]))
    if first > last:
        raise GameError(f"{quote(text)} runs backwards. Type {last}-{first}.")
    return [Topic(number) for number in range(first, last + 1)]


def _puzzles_after(lesson: int) -> Topic:
    is_about_nim = lesson < COURSES[1].first
    return PUZZLES if is_about_nim else Topic(puzzles=True, game=EVERY_GAME)


class LessonActivity(Activity):
    name, title = "lesson", "Lesson"
    mood_words: ClassVar = {Mood.DONE: "done", Mood.BUSY: "at work"}

    def __init__(self, classroom: ClassroomView, *chosen: Topic, seed: int | None = None) -> None:
        """Lessons in order, or one kind of puzzles. All pupils share the seed of the puzzles."""
        super().__init__(classroom)
        self.numbers: Sequence[int] = [each.lesson for each in chosen if each.lesson]
        self._puzzles = chosen[-1] if chosen[-1].puzzles else _puzzles_after(self.numbers[-1])
        self._subject = topics()[chosen[0]]
        if len(self.numbers) > 1:
            self._subject = f"{self.numbers[0]} to {self.numbers[-1]}, each at their own pace"
        self._seed = Random().getrandbits(32) if seed is None else seed
        self._studies: dict[Pupil, Study] = {}

    @classmethod
    def restored(cls, classroom: ClassroomView, row: ActivityRow) -> LessonActivity:
        database = classroom.recorder.database
        lessons = [Topic(number_of(each.lesson)) for each in database.read(SetLessonRow)]
        activity = cls(classroom, *lessons, Topic.puzzles_typed(row.puzzles), seed=row.seed)
        for own in list(database.read(StudyRow)):
            if pupil := classroom.pupils.get(own.pupil):
                activity._take_up(pupil, Study.restored(activity, pupil, own))
        return activity

    def own_rows(self) -> list[Row]:
        lessons = (SetLessonRow(place, each.key) for place, each in enumerate(self.lessons()))
        return [ActivityRow(self.name, seed=self._seed, puzzles=self._puzzles.game), *lessons]

    def keep_work(self) -> None:
        for study in self._studies.values():
            study.keep()

    def close(self) -> None:
        for study in self._studies.values():
            study.end_the_run()

    # One pupil's way through

    def arrive(self, pupil: Pupil) -> None:
        if pupil not in self._studies:
            self._begin_study(pupil, self._next_topic(pupil, after=0))

    def remove(self, pupil: Pupil) -> None:
        if study := self._studies.pop(pupil, None):
            study.leave()

    def note_stuck(self, pupil: Pupil) -> None:
        if self._studies[pupil].lesson:
            self._studies[pupil].keep(is_begun=True)

    def _next_topic(self, pupil: Pupil, after: int) -> Topic:
        """In a run, a pupil skips what they have finished. A single lesson is for everyone."""
        for number in self.numbers:
            is_skipped = len(self.numbers) > 1 and pupil.has_finished(LESSONS[number - 1].key)
            if number > after and not is_skipped:
                return Topic(number)
        return self._puzzles

    def _topic_after(self, study: Study, pupil: Pupil) -> Topic:
        return self._next_topic(pupil, after=study.topic.lesson or len(LESSONS))

    def _begin_study(self, pupil: Pupil, topic: Topic) -> None:
        self.remove(pupil)
        self._take_up(pupil, study := Study(self, pupil, topic, self._seed))
        study.keep()
        self.classroom.refresh_screens(pupil)

    def _take_up(self, pupil: Pupil, study: Study) -> None:
        self._studies[pupil] = study
        following = self._topic_after(study, pupil)
        words = "Next lesson" if following.lesson else "Puzzles"
        study.onward = Onward(words, partial(self._begin_study, pupil, following))

    def place_of(self, pupil: Pupil) -> Place:
        study = self._studies[pupil]
        return Studying(study, study.topic)

    # For the console

    @property
    def heading(self) -> str:
        return "Lessons" if len(self.numbers) > 1 else self.title

    @property
    def subject(self) -> str:
        return self._subject

    def lessons(self) -> list[Lesson]:
        return [LESSONS[number - 1] for number in self.numbers]

    def report(self, pupil: Pupil) -> Report:
        study = self._studies.get(pupil)
        if study is None:
            return Report("not begun")
        report = study.report()
        if self.numbers and study.topic.puzzles:
            state = f"puzzles, {study.puzzles_solved} solved"
            return report._replace(state=state, mood=Mood.DONE, is_due=False)
        if study.is_done and self._topic_after(study, pupil).lesson:
            return report._replace(mood=Mood.BUSY, headline="")
        return report
