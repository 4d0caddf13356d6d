"""The last lesson: beating the expert with no help, on fresh deals of growing size."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from nim_tui import strategy
from nim_tui.game import GameError, Limits
from nim_tui.games.nim.formula import must_build
from nim_tui.study.drill import Phrase, State, Tone
from nim_tui.study.exercise import MoveExercise
from nim_tui.study.lessons import GRADUATION, LESSONS
from nim_tui.study.move_drill import MoveDrill
from nim_tui.study.practice import Practice
from nim_tui.study.progress import Progress
from nim_tui.study.topic import PUZZLES, Topic

_UNAIDED = "The graduation is played with no hints and no coach."


class Round(NamedTuple):
    piles: range
    """The sizes that a pile may have."""
    matches: range
    """How many there may be in all, so that each game is larger than the last."""
    bundle: int
    """The largest that is sure to be in it."""


ROUNDS = (
    Round(range(2, 8), range(9, 19), 4),
    Round(range(3, 16), range(22, 33), 8),
    Round(range(5, 25), range(36, 49), 16),
)


def deal(game: Round, rng: Random) -> tuple[int, ...]:
    """One that the learner can win, but only with a first move that needs every step."""
    while True:
        sizes = tuple(rng.sample(game.piles, 3))
        if sum(sizes) in game.matches and max(sizes) >= game.bundle and must_build(sizes):
            return sizes


class ExpertGame(MoveDrill):
    def stall(self) -> str:
        return strategy.reply(self.game, self.position, "expert", Limits(), None).move

    def answer(self, text: str) -> None:
        before, move = self.position, self._safe_moves()[0]
        super().answer(text)
        if self.state is State.WRONG:  # There is no second try, so the answer is given.
            self.feedback.append(Phrase(self.game.working(before, move), Tone.STRONG))


class Graduation(Practice):
    """A game that is lost is dealt again. Those that are won stay won, from one day to the next."""

    has_hints = False
    retry_words = "New piles"

    def __init__(self, progress: Progress, rng: Random) -> None:
        self._progress, self._rng = progress, rng
        self.title = GRADUATION.title
        won = progress.games_won()
        self._round = won if 0 <= won < len(ROUNDS) else 0
        self._deal()

    def _deal(self) -> None:
        game = ROUNDS[self._round]
        prompt = (
            f"Beat the expert {len(ROUNDS)} times, with no hints and no coach. These piles are new,"
            " and you can win. The last match wins, and there is no limit."
        )
        piles = " ".join(map(str, deal(game, self._rng)))
        self.drill = ExpertGame(MoveExercise(piles, prompt, again="Your move."))

    @property
    def _is_at_the_last(self) -> bool:
        return self._round == len(ROUNDS) - 1

    @property
    def place(self) -> str:
        return f"Lesson {len(LESSONS)}, game {self._round + 1} of {len(ROUNDS)}"

    def note_answer(self) -> None:
        if self.drill.state is State.DONE:
            self._progress.set_games_won((self._round + 1) % len(ROUNDS))
            if self._is_at_the_last:
                self._progress.finish(GRADUATION)

    def closing(self) -> str:
        if self._is_at_the_last:
            return GRADUATION.moral
        return f"You beat the expert! {len(ROUNDS) - self._round - 1} more to go."

    @property
    def onward_words(self) -> str:
        return "Puzzles" if self._is_at_the_last else "Larger piles"

    @property
    def sequel(self) -> Topic | None:
        return PUZZLES if self._is_at_the_last and self.drill.state is State.DONE else None

    def advance(self) -> None:
        self._round += 1
        self._deal()

    def retry(self) -> None:
        self._deal()

    def hint(self) -> tuple[str, str | None]:
        raise GameError(_UNAIDED)

    def consult_coach(self) -> None:
        raise GameError(_UNAIDED)
