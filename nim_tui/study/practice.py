"""A run of exercises, such as a lesson. The full screen and plain mode both follow these."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from nim_tui.game import GameError
from nim_tui.study.drill import Drill, QuestionDrill, State
from nim_tui.study.exercise import MoveExercise
from nim_tui.study.lessons import GRADUATION
from nim_tui.study.move_drill import MoveDrill
from nim_tui.study.progress import Progress
from nim_tui.study.questions import Question
from nim_tui.study.syllabus import LESSONS
from nim_tui.study.topic import EVERY_GAME, Topic

_UNAIDED = "This is played with no hints and no coach."


class Score(NamedTuple):
    """How the day's puzzles went."""

    marks: list[bool]
    words: str
    """The run of days, or why these puzzles did not count."""
    line_to_share: str


class Practice(ABC):
    has_hints = True
    has_coach = False
    """Whether the learner may turn the coach's picture on. A lesson chooses its own."""
    is_against_the_expert = False

    title: str
    drill: Drill
    steps_shown = 0

    @property
    @abstractmethod
    def place(self) -> str:
        """How far the learner has come, such as "Lesson 3, part 1 of 2"."""

    @abstractmethod
    def note_answer(self) -> None:
        """Keep what the answer that was just given has earned or lost."""

    @abstractmethod
    def closing(self) -> str:
        """What to say once an exercise is solved."""

    @property
    @abstractmethod
    def onward_words(self) -> str:
        """The name of the button that leaves a solved exercise."""

    @property
    def retry_words(self) -> str:
        """The name of the button that leaves a wrong answer."""
        return "Try again"

    @property
    def has_graduated(self) -> bool:
        """Whether the answer that was just given has won the graduation."""
        return False

    @property
    def score(self) -> Score | None:
        """The result, once a practice that ends in one has no exercise left."""
        return None

    @property
    def sequel(self) -> Topic | None:
        """What follows, if the exercise that was just solved was the last."""
        return None

    @abstractmethod
    def advance(self) -> None:
        """Go on to the next exercise."""

    def answer(self, text: str) -> None:
        if self.drill.state is State.ASKING:
            self.drill.answer(text)
            self.note_answer()

    def retry(self) -> None:
        self.drill.retry()

    def show_reply(self) -> None:
        if isinstance(self.drill, MoveDrill):
            self.drill.show_reply()

    def hint(self) -> tuple[str, str | None]:
        return self.drill.hint()

    def consult_coach(self) -> None:
        raise GameError("A lesson shows the picture that it needs. Ask for a hint instead.")


class OneTry(Practice):
    """A practice with no help and no second try. After a miss it shows the answer, and goes on."""

    has_hints = False
    drill: MoveDrill

    @property
    @abstractmethod
    def words_after_a_miss(self) -> str:
        """The name of the button that leaves the answer."""

    @abstractmethod
    def go_on_after_a_miss(self) -> None: ...

    @property
    def retry_words(self) -> str:
        return self.words_after_a_miss if self.drill.state is State.CORRECTED else "See the answer"

    def retry(self) -> None:
        if self.drill.state is State.CORRECTED:
            self.go_on_after_a_miss()
        else:
            self.drill.show_answer()

    def hint(self) -> tuple[str, str | None]:
        raise GameError(_UNAIDED)

    def consult_coach(self) -> None:
        raise GameError(_UNAIDED)


class LessonPractice(Practice):
    def __init__(self, number: int, progress: Progress) -> None:
        self._number, self._lesson, self._progress = number, LESSONS[number - 1], progress
        self.title, self.steps_shown = self._lesson.title, self._lesson.steps_shown
        self._at = -1
        self.advance()

    @property
    def _is_at_the_last(self) -> bool:
        return self._at == len(self._lesson.exercises) - 1

    @property
    def place(self) -> str:
        parts = len(self._lesson.exercises)
        return f"Lesson {self._number}" + (f", part {self._at + 1} of {parts}" if parts > 1 else "")

    def note_answer(self) -> None:
        if self.sequel:
            self._progress.finish(self._lesson)

    def closing(self) -> str:
        return self._lesson.moral if self._is_at_the_last else ""

    @property
    def onward_words(self) -> str:
        if not self._is_at_the_last:
            return "Next"
        if self._number == len(LESSONS):
            return "Puzzles"
        return GRADUATION.title if LESSONS[self._number] is GRADUATION else "Next lesson"

    @property
    def sequel(self) -> Topic | None:
        if not (self._is_at_the_last and self.drill.state is State.DONE):
            return None
        if self._number < len(LESSONS):
            return Topic(self._number + 1)
        return Topic(puzzles=True, game=EVERY_GAME)

    def advance(self) -> None:
        self._at += 1
        exercise = self._lesson.exercises[self._at]
        if isinstance(exercise, Question):
            self.drill = QuestionDrill(exercise)
        else:
            assert isinstance(exercise, MoveExercise)
            self.drill = MoveDrill(exercise)
