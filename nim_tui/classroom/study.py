"""One pupil's lesson or run of puzzles: counted for the teacher, and stored step by step."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeVar

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.rows import UNFINISHED, Result, StepRow, StudyRow, lesson_mark
from nim_tui.classroom.report import STUCK_TRIES, Mood, Report
from nim_tui.game import GameError
from nim_tui.play.record import Record
from nim_tui.store import Store
from nim_tui.store.settings import HELP_IS_OFF
from nim_tui.study import course
from nim_tui.study.drill import State
from nim_tui.study.practice import Practice, Score
from nim_tui.study.progress import Progress
from nim_tui.study.puzzles import edition_of
from nim_tui.study.syllabus import LESSONS, number_of
from nim_tui.study.topic import Topic

T = TypeVar("T")


class _Notebook:
    """The pupil's progress. It keeps the first value read of each key, which a replay needs."""

    def __init__(self, store: Store, first_found: dict[str, Any]) -> None:
        self._store, self.first_found, self._now = store, first_found, dict(first_found)
        self.is_replaying = False
        """While stored steps are taken again, a game that they end is saved already."""

    def get(self, key: str, default: T) -> T:
        if key not in self._now:
            self._now[key] = self.first_found[key] = self._store.get(key, default)
        value: T = self._now[key]
        return value

    def put(self, key: str, value: object) -> None:
        self._now[key] = value
        self._store.put(key, value)

    def add_game(self, record: Record) -> None:
        if not self.is_replaying:
            self._store.add_game(record)


@dataclass
class _Effort:
    """What a pupil has done in one lesson, or in one run of puzzles."""

    answers: list[str] = field(default_factory=list)
    wrong: int = 0
    given: int = 0
    """The right answers that a hint had named."""
    solved: int = 0
    hints: int = 0
    was_helped: bool = False


class Onward(NamedTuple):
    """Where a lesson that the teacher has set leads to."""

    words: str
    go: Callable[[], None]


def topic_of(row: StudyRow) -> Topic:
    if row.lesson:
        return Topic(number_of(row.lesson))
    return Topic(None, True, row.puzzles, row.day, row.is_practice)


def _edition(topic: Topic) -> int:
    return LESSONS[topic.lesson - 1].edition if topic.lesson else edition_of(topic.game)


class Study(Practice):
    """A wrapper around the real practice. It is restored by taking its stored steps again."""

    def __init__(
        self,
        activity: Activity,
        pupil: Pupil,
        topic: Topic,
        seed: int,
        first_found: dict[str, Any] | None = None,
    ) -> None:
        self._activity, self._pupil, self._seed = activity, pupil, seed
        self._recorder = activity.classroom.recorder
        self.topic, self.lesson = topic, LESSONS[topic.lesson - 1] if topic.lesson else None
        self.onward: Onward | None = None
        """None if the pupil chose the topic, which then leads on as it does outside a class."""
        self._notebook = _Notebook(pupil.store, first_found or {})
        self._practice = practice = course.begin(topic, Progress(self._notebook), Random(seed))
        self.title, self.steps_shown = practice.title, practice.steps_shown
        self.drill = practice.drill
        self.has_hints, self.has_coach = practice.has_hints, practice.has_coach
        self.is_against_the_expert = practice.is_against_the_expert
        self.is_left = False
        """Whether the pupil has gone on to something else. A late key then changes nothing."""
        self._work, self._effort = self._recorder.new_work(), _Effort()
        self._steps = self._wrong_here = 0
        self._has_been_named = False
        self._acted_at = time.monotonic()

    @classmethod
    def restored(cls, activity: Activity, pupil: Pupil, row: StudyRow) -> Study:
        """The pupil's study. One whose exercises have changed since it was stored starts again."""
        topic = topic_of(row)
        if _edition(topic) != row.edition:
            return cls(activity, pupil, topic, row.seed)
        study = cls(activity, pupil, topic, row.seed, dict(json.loads(row.progress)))
        steps: dict[str, Callable[[], object]] = {
            "retry": study.retry,
            "reply": study.show_reply,
            "hint": study.hint,
            "coach": study.consult_coach,
            "advance": study.advance,
            "end": study.end_the_run,
        }
        study._notebook.is_replaying = True
        clause = "WHERE pupil = ? AND number <= ? ORDER BY number"
        for step in list(study._recorder.database.read(StepRow, clause, pupil.number, row.steps)):
            if step.step == "answer":
                study.answer(step.answer)
            else:
                steps[step.step]()
        study._notebook.is_replaying, study._work = False, row.work
        return study

    # The record

    @property
    def _is_recorded(self) -> bool:
        return self._activity.is_current and not (self._notebook.is_replaying or self.is_left)

    def keep(self, *, is_begun: bool = False) -> None:
        """Store the study, and its open result if the pupil has begun."""
        if self._is_recorded:
            with self._recorder.together():
                self._recorder.keep(self._row())
                effort = self._effort
                if not self.is_done and (effort.answers or effort.hints or is_begun):
                    self._keep_result()

    def _keep_result(self) -> None:
        self._recorder.keep_result(result := self._result(), closes=self.is_done)
        self._pupil.has_work = True
        if self.lesson:
            self._activity.classroom.register.mark(
                self._pupil, self.lesson.key, lesson_mark(result)
            )

    def _note_step(self, step: str, answer: str = "") -> None:
        self.drill, self._acted_at = self._practice.drill, time.monotonic()
        self._steps += 1
        if self._is_recorded:
            with self._recorder.together():
                self._recorder.keep(StepRow(self._pupil.number, self._steps, step, answer))
                self.keep()
                if step == "answer" and self.is_done:
                    self._keep_result()
            self._activity.classroom.refresh_screens(self._pupil)

    def _row(self) -> StudyRow:
        progress, topic = json.dumps(self._notebook.first_found), self.topic
        row = StudyRow(self._pupil.number, self._work, self._seed, self._steps, progress)
        row = row._replace(edition=_edition(topic))
        if self.lesson:
            return row._replace(lesson=self.lesson.key)
        return row._replace(puzzles=topic.game, day=topic.day, is_practice=topic.is_practice)

    def _result(self) -> Result:
        """Puzzles have no end, so a run of them is never unfinished."""
        effort, lesson = self._effort, self.lesson
        chances = len(effort.answers) - effort.given
        return Result(
            work=self._work,
            pupil=self._pupil.number,
            time="",
            name=self._pupil.name,
            activity="lesson" if lesson else "puzzles",
            round=None,
            game=self.drill.game.name if lesson else self.topic.game,
            position=f"lesson {self.topic.lesson}" if lesson else self.topic.day,
            opponent="",
            result=UNFINISHED if lesson and not self.is_done else "done",
            moves=len(effort.answers),
            chances=chances,
            safe_moves=chances - effort.wrong,
            helped=effort.was_helped,
            hints=effort.hints,
            lesson=lesson.key if lesson else "",
            move_list=", ".join(effort.answers),
        )

    def end_the_run(self) -> None:
        """Close the result of a run of puzzles, and start a new run."""
        if self.topic.puzzles and (self._effort.answers or self._effort.hints):
            with self._recorder.together():
                if self._is_recorded:
                    self._recorder.close_results(lambda result: result.work == self._work)
                self._work, self._effort = self._recorder.new_work(), _Effort()
                self._note_step("end")

    def leave(self) -> None:
        """The pupil goes on to something else. A lesson that is not over is cut short."""
        self._recorder.close_results(lambda result: result.work == self._work)
        self.is_left = True

    # What the pupil does

    def answer(self, text: str) -> None:
        if self.drill.state is not State.ASKING:
            return
        self._practice.answer(text)
        state, effort = self._practice.drill.state, self._effort
        effort.answers.append(text)
        if state is State.WRONG:
            effort.wrong, self._wrong_here = effort.wrong + 1, self._wrong_here + 1
        elif self._has_been_named:
            effort.given, self._has_been_named = effort.given + 1, False
        if state is State.DONE:
            effort.solved, self._wrong_here = effort.solved + 1, 0
        self._note_step("answer", text)

    def note_answer(self) -> None:
        """Do nothing, since the real practice has noted the answer."""

    def retry(self) -> None:
        self._practice.retry()
        self._note_step("retry")

    def show_reply(self) -> None:
        self._practice.show_reply()
        self._note_step("reply")

    def advance(self) -> None:
        if not self.is_done:
            self._practice.advance()
            self._note_step("advance")
        elif self.onward and self._is_recorded:
            self.onward.go()

    def hint(self) -> tuple[str, str | None]:
        self._require_help()
        words, move = self._practice.hint()
        self._effort.hints += 1
        self._effort.was_helped = True
        self._has_been_named |= move is not None
        self._note_step("hint")
        return words, move

    def consult_coach(self) -> None:
        self._require_help()
        self._practice.consult_coach()
        self._effort.was_helped |= self.drill.state is State.ASKING
        self._note_step("coach")

    def _require_help(self) -> None:
        if not (self._activity.classroom.helps or self._notebook.is_replaying):
            raise GameError(HELP_IS_OFF)

    # What can be seen

    @property
    def is_done(self) -> bool:
        return self._practice.sequel is not None

    @property
    def place(self) -> str:
        return self._practice.place

    def closing(self) -> str:
        return self._practice.closing()

    @property
    def onward_words(self) -> str:
        return self.onward.words if self.onward and self.is_done else self._practice.onward_words

    @property
    def retry_words(self) -> str:
        return self._practice.retry_words

    @property
    def has_graduated(self) -> bool:
        return self._practice.has_graduated

    @property
    def score(self) -> Score | None:
        return self._practice.score

    @property
    def sequel(self) -> Topic | None:
        return None if self.onward else self._practice.sequel

    @property
    def puzzles_solved(self) -> int:
        return self._effort.solved

    def report(self) -> Report:
        wrong = f"{self._effort.wrong} wrong"
        task = " ".join(phrase.text for phrase in self.drill.task())
        if self.is_done:
            return Report(f"done, {wrong}", Mood.DONE, self.drill.playthrough, headline="Done")
        if self.topic.puzzles:
            step = f"{self.puzzles_solved} solved"
        else:
            step = self.place.rpartition(", ")[2].lower().replace(" of ", "/")
        mood = Mood.STUCK if self._wrong_here >= STUCK_TRIES else Mood.BUSY
        playthrough, since = self.drill.playthrough, self._acted_at
        report = Report(f"{step}, {wrong}", mood, playthrough, since, is_due=True, task=task)
        return report._replace(lesson=self.lesson.key if self.lesson else "")
