"""One pupil's lesson or run of puzzles: counted for the teacher, and stored step by step."""

from __future__ import annotations

import time
from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.journal import Entries
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.report import STUCK_TRIES, Mood, Report
from nim_tui.classroom.results import ResultRow
from nim_tui.classroom.stored_topic import has_changed, read_topic, topic_data
from nim_tui.game import GameError
from nim_tui.play.record import Record
from nim_tui.store import Store
from nim_tui.store.settings import HELP_IS_OFF
from nim_tui.study import course
from nim_tui.study.drill import State
from nim_tui.study.practice import Practice, Score
from nim_tui.study.progress import Progress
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


class Study(Practice):
    """A wrapper around the real practice. It is restored by taking its stored steps again."""

    def __init__(
        self,
        activity: Activity,
        pupil: Pupil,
        topic: Topic,
        seed: int,
        *,
        is_set: bool,
        first_found: dict[str, Any] | None = None,
    ) -> None:
        """`is_set` means that the teacher set the topic, which then leads on to no other."""
        self._activity, self._pupil, self._seed, self._is_set = activity, pupil, seed, is_set
        self.topic = topic
        self._notebook = _Notebook(pupil.store, first_found or {})
        self._practice = practice = course.begin(topic, Progress(self._notebook), Random(seed))
        self.title, self.steps_shown = practice.title, practice.steps_shown
        self.drill = practice.drill
        self.has_hints, self.has_coach = practice.has_hints, practice.has_coach
        self.is_against_the_expert = practice.is_against_the_expert
        self.is_left = False
        """Whether the pupil has gone on from the end of the lesson."""
        self._steps = self._solved = self._wrong_here = 0
        self._answers = self._wrong = 0
        self._was_helped = False
        self._acted_at = time.monotonic()

    @classmethod
    def restored(
        cls, activity: Activity, pupil: Pupil, entries: Entries, *, is_set: bool
    ) -> Study | None:
        """The pupil's study, if one is stored. A lesson that has changed since starts again."""
        key = f"study/{pupil.number}"
        if not (data := entries.get(key)):
            return None
        topic, seed = read_topic(data["topic"]), int(data["seed"])
        if has_changed(data["topic"]):
            return cls(activity, pupil, topic, seed, is_set=is_set)
        found = dict(data["first_found"])
        study = cls(activity, pupil, topic, seed, is_set=is_set, first_found=found)
        steps: dict[str, Callable[..., object]] = {
            "answer": study.answer,
            "retry": study.retry,
            "reply": study.show_reply,
            "hint": study.hint,
            "coach": study.consult_coach,
            "advance": study.advance,
            "end": study.end_the_run,
        }
        study._notebook.is_replaying = True
        for number in range(1, int(data["steps"]) + 1):
            name, *arguments = entries[f"{key}/{number}"]
            steps[name](*arguments)
        study._notebook.is_replaying = False
        return study

    def keep(self, *step: str, row: ResultRow | None = None) -> None:
        """Store the study, with the step that was just taken."""
        self.drill, self._acted_at = self._practice.drill, time.monotonic()
        key, entries = f"study/{self._pupil.number}", dict[str, object]()
        if step:
            self._steps += 1
            entries[f"{key}/{self._steps}"] = step
        entries[key] = {
            "topic": topic_data(self.topic),
            "seed": self._seed,
            "first_found": self._notebook.first_found,
            "steps": self._steps,
        }
        if not self._notebook.is_replaying:
            self._activity.keep(entries, [row] if row else [])
            self._activity.classroom.refresh_screens(self._pupil)

    # What the pupil does

    def answer(self, text: str) -> None:
        if self.drill.state is not State.ASKING:
            return
        self._practice.answer(text)
        state = self._practice.drill.state
        self._answers += 1
        if state is State.WRONG:
            self._wrong, self._wrong_here = self._wrong + 1, self._wrong_here + 1
        elif state is State.DONE:
            self._solved, self._wrong_here = self._solved + 1, 0
        self.keep("answer", text, row=self._row() if self.is_done else None)

    def note_answer(self) -> None:
        """Do nothing, since the real practice has noted the answer."""

    def retry(self) -> None:
        self._practice.retry()
        self.keep("retry")

    def show_reply(self) -> None:
        self._practice.show_reply()
        self.keep("reply")

    def advance(self) -> None:
        if self.is_done:
            self.is_left = True
        else:
            self._practice.advance()
        self.keep("advance")

    def hint(self) -> tuple[str, str | None]:
        self._require_help()
        hint = self._practice.hint()
        self._was_helped = True
        self.keep("hint")
        return hint

    def consult_coach(self) -> None:
        self._require_help()
        self._practice.consult_coach()
        self._was_helped = self._was_helped or self.drill.state is State.ASKING
        self.keep("coach")

    def _require_help(self) -> None:
        if not (self._activity.classroom.helps or self._notebook.is_replaying):
            raise GameError(HELP_IS_OFF)

    def end_the_run(self) -> None:
        """Write the row for a run of puzzles, which has no end of its own, and start a new run."""
        if self.topic.puzzles and self._answers:
            row = self._row()
            self._answers, self._wrong, self._solved, self._was_helped = 0, 0, 0, False
            self.keep("end", row=row)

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
        return "Finish" if self._is_set and self.is_done else self._practice.onward_words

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
        return None if self._is_set else self._practice.sequel

    def _row(self) -> ResultRow:
        lesson = self.topic.lesson
        return ResultRow(
            pupil=self._pupil.name,
            activity="lesson" if lesson else "puzzles",
            round=None,
            game=self.drill.game.name if lesson else self.topic.game,
            position=f"lesson {lesson}" if lesson else self.topic.day,
            opponent="",
            result="done",
            moves=self._answers,
            chances=self._answers,
            safe_moves=self._answers - self._wrong,
            helped=self._was_helped,
        )

    def report(self) -> Report:
        wrong = f"{self._wrong} wrong"
        task = " ".join(phrase.text for phrase in self.drill.task())
        if self.is_done:
            return Report(f"done, {wrong}", Mood.DONE, self.drill.playthrough, headline="Done")
        if self.topic.puzzles:
            step = f"{self._solved} solved"
        else:
            step = self.place.rpartition(", ")[2].lower().replace(" of ", "/")
        mood = Mood.STUCK if self._wrong_here >= STUCK_TRIES else Mood.BUSY
        playthrough, since = self.drill.playthrough, self._acted_at
        return Report(f"{step}, {wrong}", mood, playthrough, since, is_due=True, task=task)
