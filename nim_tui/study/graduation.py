"""The graduation: beating the expert with no help, on fresh deals of growing size."""

import re
from random import Random
from typing import NamedTuple

from nim_tui import strategy
from nim_tui.game import GameError
from nim_tui.games.formula import must_build, nim_sum
from nim_tui.games.nim import Nim
from nim_tui.play.playthrough import Playthrough
from nim_tui.play.record import Record
from nim_tui.play.setup import Setup
from nim_tui.study.drill import State
from nim_tui.study.exercise import MoveExercise
from nim_tui.study.lessons import GRADUATION
from nim_tui.study.move_drill import MoveDrill, expert_move, play_out
from nim_tui.study.practice import OneTry
from nim_tui.study.progress import Progress
from nim_tui.study.syllabus import number_of
from nim_tui.study.topic import Topic
from nim_tui.text import count


class Round(NamedTuple):
    piles: range
    """The sizes that a pile may have."""
    matches: range
    """How many matches there may be in all, so that each game is larger than the last."""
    bundle: int
    """The largest bundle that the deal is sure to have."""
    moves: int
    """How many moves it takes until the win can be claimed. Left to chance, many deals drag."""


ROUNDS = (
    Round(range(1, 8), range(7, 19), bundle=4, moves=3),
    Round(range(2, 16), range(20, 33), bundle=8, moves=4),
    Round(range(3, 25), range(34, 49), bundle=16, moves=5),
)

GRADUATED = f"You beat the expert {len(ROUNDS)} times, all by yourself"


def deal(game: Round, rng: Random, earlier: tuple[int, ...] = ()) -> tuple[int, ...]:
    """Piles that the learner can win, but only with a first move that needs every step."""
    while True:
        sizes = tuple(rng.sample(game.piles, 3))
        fits = sum(sizes) in game.matches and max(sizes) >= game.bundle
        is_new = sorted(sizes) != sorted(earlier)
        if fits and is_new and must_build(sizes) and _moves_to_win(sizes) == game.moves:
            return sizes


def _moves_to_win(sizes: tuple[int, ...]) -> int:
    """How many moves the winner makes against the expert before a claim, in one line of play."""
    playthrough = Playthrough(Nim({"position": " ".join(map(str, sizes))}))
    while not playthrough.outcome:
        if strategy.offers_claim(playthrough.game, playthrough.positions):
            break
        playthrough.play(expert_move(playthrough))
    return (playthrough.ply + 1) // 2


class ExpertGame(MoveDrill):
    def __init__(self, piles: str, prompt: str) -> None:
        super().__init__(MoveExercise(piles, prompt, again="Leave every column even."))

    def stall(self) -> str:
        return expert_move(self.playthrough)

    @property
    def own_moves(self) -> list[str]:
        return self.playthrough.moves[: self.playthrough.unskipped : 2]

    def record(self) -> Record:
        """The game once it is decided. After a bad move, it is skipped to the end."""
        playthrough, is_won = self.playthrough.copy(), self.state is State.DONE
        if not playthrough.outcome:
            play_out(playthrough)
        chances, options = len(self.own_moves), self.game.options
        return Record(
            Setup(self.game.name, options, level="expert"),
            options,
            tuple(playthrough.moves),
            playthrough.ply,
            lead=0,
            skipped_from=playthrough.skipped_from,
            over=True,
            winner=0 if is_won else 1,
            chances=chances,
            found=chances if is_won else chances - 1,
        )


def _resumed(piles: str, moves: list[str]) -> ExpertGame | None:
    """A stored game, if it is well formed and can still be won. The store's text is not trusted."""
    if not re.fullmatch(r"[12]?[0-9]( [12]?[0-9]){2}", piles):
        return None
    if nim_sum(map(int, piles.split())) == 0:
        return None
    game = ExpertGame(piles, "Your game against the expert goes on where you left it.")
    for move in moves:
        try:
            game.answer(move)
        except GameError:
            return None
        if game.state is not State.ASKING:
            return None
    return game


class Graduation(OneTry):
    """The games against the expert. A lost game is dealt again; an unfinished one is resumed."""

    is_against_the_expert = True
    drill: ExpertGame

    def __init__(self, progress: Progress, rng: Random) -> None:
        self._progress, self._rng = progress, rng
        self.title = GRADUATION.title
        won = progress.games_won()
        self._round = won if 0 <= won < len(ROUNDS) else 0
        self.drill = _resumed(*progress.game_under_way()) or self._dealt()

    def _dealt(self, earlier: tuple[int, ...] = ()) -> ExpertGame:
        prompt = f"Beat the expert {len(ROUNDS)} times, with no help. One bad move loses a game."
        if self._round:
            prompt = "You can win these too."
        return ExpertGame(" ".join(map(str, deal(ROUNDS[self._round], self._rng, earlier))), prompt)

    @property
    def _games_to_come(self) -> int:
        return len(ROUNDS) - self._round - 1

    @property
    def place(self) -> str:
        return f"Lesson {number_of(GRADUATION.key)}, game {self._round + 1} of {len(ROUNDS)}"

    def note_answer(self) -> None:
        game, progress = self.drill, self._progress
        if game.state is State.ASKING:
            progress.set_game_under_way(game.exercise.piles, game.own_moves)
            return
        progress.set_game_under_way("", [])
        if all(game.game.start.sizes):  # A stored position may have an empty pile; a save may not.
            progress.notes.add_game(game.record())
        if game.state is State.DONE:
            progress.set_games_won((self._round + 1) % len(ROUNDS))
        if self.has_graduated:
            progress.finish(GRADUATION)

    @property
    def has_graduated(self) -> bool:
        return self.drill.state is State.DONE and not self._games_to_come

    def closing(self) -> str:
        if self.has_graduated:
            return GRADUATION.moral
        return f"{count(self._games_to_come, 'game')} to go."

    @property
    def onward_words(self) -> str:
        return "Daily puzzles" if self.has_graduated else "Larger piles"

    @property
    def sequel(self) -> Topic | None:
        return Topic.daily() if self.has_graduated else None

    def advance(self) -> None:
        self._round += 1
        self.drill = self._dealt()

    @property
    def words_after_a_miss(self) -> str:
        return "New piles"

    def go_on_after_a_miss(self) -> None:
        self.drill = self._dealt(self.drill.game.start.sizes)
