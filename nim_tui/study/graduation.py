"""The last lesson: beating the expert with no help, on fresh deals of growing size."""

import re
from random import Random
from typing import NamedTuple

from nim_tui import strategy
from nim_tui.game import GameError, Limits
from nim_tui.games.formula import must_build, nim_sum
from nim_tui.games.nim import Nim
from nim_tui.play.playthrough import Playthrough
from nim_tui.study.drill import Phrase, State, Tone
from nim_tui.study.exercise import MoveExercise
from nim_tui.study.lessons import GRADUATION, NIM_LESSONS
from nim_tui.study.move_drill import MoveDrill
from nim_tui.study.practice import Practice
from nim_tui.study.progress import Progress
from nim_tui.study.topic import PUZZLES, Topic

_UNAIDED = "The graduation is played with no hints and no coach."


class Round(NamedTuple):
    piles: range
    """The sizes that a pile may have."""
    matches: range
    """How many matches there may be in all, so that each game is larger than the last."""
    bundle: int
    """The largest bundle that the deal is sure to have."""
    turns: int
    """The most turns to win. A losing expert takes one match at a time, so many deals drag."""


ROUNDS = (
    Round(range(1, 8), range(7, 19), bundle=4, turns=6),
    Round(range(2, 16), range(20, 33), bundle=8, turns=9),
    Round(range(3, 25), range(34, 49), bundle=16, turns=13),
)


def deal(game: Round, rng: Random, earlier: tuple[int, ...] = ()) -> tuple[int, ...]:
    """Piles that the learner can win, but only with a first move that needs every step."""
    while True:
        sizes = tuple(rng.sample(game.piles, 3))
        fits = sum(sizes) in game.matches and max(sizes) >= game.bundle
        is_new = sorted(sizes) != sorted(earlier)
        if fits and is_new and must_build(sizes) and _turns(sizes) <= game.turns:
            return sizes


def _turns(sizes: tuple[int, ...]) -> int:
    """How many turns the winner needs against the expert, in one line of best play."""
    playthrough = Playthrough(Nim({"position": " ".join(map(str, sizes))}))
    while not playthrough.outcome:
        playthrough.play(_expert_move(playthrough))
    return (playthrough.ply + 1) // 2


def _expert_move(playthrough: Playthrough) -> str:
    return strategy.reply(playthrough.game, playthrough.position, "expert", Limits(), None).move


def _can_be_won(piles: str) -> bool:
    """Whether saved piles are well formed and can be won. The store's text is not trusted."""
    if not re.fullmatch(r"[12]?[0-9]( [12]?[0-9]){2}", piles):
        return False
    return nim_sum(map(int, piles.split())) != 0


class ExpertGame(MoveDrill):
    def stall(self) -> str:
        return _expert_move(self.playthrough)

    def answer(self, text: str) -> None:
        before, safe = self.position, self._safe_moves()
        super().answer(text)
        if self.state is State.WRONG:  # There is no second try, so the answer is given.
            pile = self.game.take(self.playthrough.moves[self.playthrough.ply - 1])[0]
            move = next((move for move in safe if self.game.take(move)[0] == pile), safe[0])
            self.feedback.append(Phrase(self.game.working(before, move), Tone.STRONG))


class Graduation(Practice):
    """The games against the expert. A lost game is dealt again; an unfinished one is resumed."""

    has_hints = False
    is_against_the_expert = True
    retry_words = "New piles"

    def __init__(self, progress: Progress, rng: Random) -> None:
        self._progress, self._rng = progress, rng
        self.title = GRADUATION.title
        won = progress.games_won()
        self._round = won if 0 <= won < len(ROUNDS) else 0
        if _can_be_won(piles := progress.piles_left()):
            self._lay(piles, "Your game against the expert goes on where you left it.")
        else:
            self._deal()

    def _lay(self, piles: str, prompt: str) -> None:
        self.drill = ExpertGame(MoveExercise(piles, prompt, again="Your move."))

    def _deal(self, earlier: tuple[int, ...] = ()) -> None:
        prompt = (
            f"Beat the expert {len(ROUNDS)} times, with no hints and no coach. These piles are new,"
            " and you can win. The last match wins, and there is no limit."
        )
        self._lay(" ".join(map(str, deal(ROUNDS[self._round], self._rng, earlier))), prompt)

    @property
    def _is_at_the_last(self) -> bool:
        return self._round == len(ROUNDS) - 1

    @property
    def place(self) -> str:
        return f"Lesson {len(NIM_LESSONS)}, game {self._round + 1} of {len(ROUNDS)}"

    def note_answer(self) -> None:
        left = self.drill.playthrough.position.sizes if self.drill.state is State.ASKING else ()
        self._progress.set_piles_left(" ".join(map(str, left)))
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
        self._deal(self.drill.game.start.sizes)

    def hint(self) -> tuple[str, str | None]:
        raise GameError(_UNAIDED)

    def consult_coach(self) -> None:
        raise GameError(_UNAIDED)
