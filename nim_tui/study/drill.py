"""An exercise being worked: it checks the learner's answer, and has the words for each moment."""

import re
from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import NamedTuple

from nim_tui.game import EVERY_TERM, GameError, Vocabulary
from nim_tui.play.playthrough import Playthrough
from nim_tui.study.exercise import Exercise
from nim_tui.study.picture import Picture
from nim_tui.study.questions import Part, Question
from nim_tui.text import listing, quote


class State(Enum):
    ASKING = auto()
    WRONG = auto()
    """The board shows what the learner's answer left."""
    PUNISHED = auto()
    """The board shows the computer's reply to a wrong answer."""
    CORRECTED = auto()
    """The board is as it was before a wrong answer, and shows the right one."""
    DONE = auto()


class Tone(Enum):
    PLAIN = auto()
    STRONG = auto()
    GOOD = auto()
    BAD = auto()


class Phrase(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    verdict: str = ""
    """The first words of `text`, if they are a verdict."""


class Drill(ABC):
    """One exercise in progress. The learner is player 1."""

    def __init__(self, exercise: Exercise, vocabulary: Vocabulary = EVERY_TERM) -> None:
        """A lesson needs no `vocabulary`, since its exercises choose their own words."""
        self.exercise, self.vocabulary = exercise, vocabulary
        self.game = exercise.game()
        self.playthrough = Playthrough(self.game)
        self.state = State.ASKING
        self.feedback: list[Phrase] = []
        """What is said about the last answer."""
        self.has_moved_on = False
        """Whether the last answer was right and there is a new task on the same board."""

    @abstractmethod
    def answer(self, text: str) -> None:
        """Judge an answer. A text that is no answer at all raises GameError and changes nothing."""

    @abstractmethod
    def hint(self) -> tuple[str, str | None]:
        """The words of a hint, and the move if they name it."""

    @property
    @abstractmethod
    def picture(self) -> Picture: ...

    @property
    @abstractmethod
    def marked_move(self) -> str | None:
        """A move that is to be shown on the board, though it is not made."""

    @property
    def pile_spoken_of(self) -> int | None:
        """The pile that the words on the screen are about, if there is one."""
        return None

    def task(self) -> list[Phrase]:
        """What the learner is asked to do now."""
        notice = [Phrase(self.exercise.notice, Tone.STRONG)] if self.exercise.notice else []
        return [*notice, Phrase(self.exercise.prompt)]

    def retry(self) -> None:
        self.state, self.feedback, self.has_moved_on = State.ASKING, [], False


class QuestionDrill(Drill):
    exercise: Question

    def __init__(self, exercise: Question) -> None:
        super().__init__(exercise)
        self.found: list[int] = []
        """The right numbers given so far, where the answer has several."""

    @property
    def picture(self) -> Picture:
        if self.state is State.ASKING:
            return self.exercise.picture
        return self.exercise.picture_after(is_right=self.state is State.DONE)

    @property
    def marked_move(self) -> str | None:
        return self.exercise.move_made_by(self.found)

    @property
    def pile_spoken_of(self) -> int | None:
        if self.exercise.points_at is Part.PILE and self.state is State.DONE:
            return self.found[0] - 1
        return self.exercise.pile_in_question

    def answer(self, text: str) -> None:
        question, numbers = self.exercise, self._numbers(text)
        right = question.right()
        if wrong := [number for number in numbers if number not in right]:
            self.state = State.WRONG
            given_as = question.answer_words[wrong[0]] if question.answer_words else wrong[0]
            verdict = Phrase(f"Not {given_as}.", Tone.BAD)
            self.feedback = [verdict, Phrase(question.why_wrong(wrong[0]))]
            return
        is_given_afresh = len(numbers) > 1 and set(self.found) <= set(numbers)
        given = numbers if is_given_afresh else [*self.found, *numbers]
        if len(set(given)) < len(given):
            raise GameError(question.why_once)
        question.check_order(given)
        self.found = [number for number in right if number in given]
        if question.several and self.found != right:
            self.feedback = [Phrase(question.so_far(self.found), Tone.GOOD)]
            return
        self.feedback = [Phrase("Right.", Tone.GOOD), Phrase(question.why_right(numbers[0]))]
        if following := question.following():
            self.exercise, self.found, self.has_moved_on = following, [], True
        else:
            self.state = State.DONE

    def _numbers(self, text: str) -> list[int]:
        """The numbers in an answer such as "4 + 2", "the 4s", "pile 3", or "42" for 4 and 2."""
        if allowed := self.exercise.answer_words:
            typed = text.strip(" .").lower()
            meant = [at for at, word in enumerate(allowed) if typed and word.startswith(typed)]
            if not meant:
                raise GameError(f"{quote(text)} is not an answer. Type {listing(allowed, 'or')}.")
            return meant
        words = re.findall(r"[0-9]+", text)
        if not words or re.search(r"[-−]|[.:][0-9]|[0-9]{9}", text):
            raise GameError(f"{quote(text)} is not an answer. Type a number.")
        if not self.exercise.several:
            is_spaced_binary = all(word in ("0", "1") for word in words) and len(words) < 9
            if len(words) > 1 and not is_spaced_binary:
                raise GameError("Type just one number.")
            return [int("".join(words))]
        if len(words) == 1 and (together := re.fullmatch(r"(16)?(8)?(4)?(2)?(1)?", words[0])):
            words = [size for size in together.groups() if size]
        return [int(word) for word in words]

    def retry(self) -> None:
        super().retry()
        self.found = []

    def hint(self) -> tuple[str, None]:
        return self.exercise.hint(), None
