"""How far a learner has come, as the store keeps it."""

from typing import Protocol, TypeVar

from nim_tui.games import DEFAULT
from nim_tui.study.exercise import Lesson
from nim_tui.study.syllabus import LESSONS

_BEST_STREAK = "puzzles.best"
_PUZZLE_LEVEL = "puzzles.level"
_GAMES_WON = "graduation.won"
_PILES_LEFT = "graduation.piles"

T = TypeVar("T")


class Notes(Protocol):
    """The part of a store that progress is kept in."""

    def get(self, key: str, default: T) -> T: ...

    def put(self, key: str, value: object) -> None: ...


class Progress:
    def __init__(self, store: Notes) -> None:
        self._store = store

    def is_done(self, lesson: Lesson) -> bool:
        return self._store.get(f"lesson.{lesson.key}", False)

    def finish(self, lesson: Lesson) -> None:
        self._store.put(f"lesson.{lesson.key}", True)

    def next_lesson(self) -> int | None:
        """The number of the first lesson that is not done."""
        return next((at for at, each in enumerate(LESSONS, 1) if not self.is_done(each)), None)

    def games_won(self) -> int:
        """The games won so far in the graduation that is under way."""
        return self._store.get(_GAMES_WON, 0)

    def set_games_won(self, games: int) -> None:
        self._store.put(_GAMES_WON, games)

    def piles_left(self) -> str:
        """The piles of the graduation's unfinished game, as they would be typed."""
        return self._store.get(_PILES_LEFT, "")

    def set_piles_left(self, piles: str) -> None:
        self._store.put(_PILES_LEFT, piles)

    # The puzzles of each game have their own streak and level.

    def best_streak(self, game: str = DEFAULT) -> int:
        return self._store.get(_of(game, _BEST_STREAK), 0)

    def set_best_streak(self, streak: int, game: str = DEFAULT) -> None:
        self._store.put(_of(game, _BEST_STREAK), streak)

    def puzzle_level(self, game: str = DEFAULT) -> int:
        return self._store.get(_of(game, _PUZZLE_LEVEL), 0)

    def set_puzzle_level(self, level: int, game: str = DEFAULT) -> None:
        self._store.put(_of(game, _PUZZLE_LEVEL), level)


def _of(game: str, key: str) -> str:
    return key if game == DEFAULT else f"{key}.{game}"
