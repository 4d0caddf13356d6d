"""How far a learner has come, as the store keeps it."""

from nim_tui.game import Vocabulary
from nim_tui.games import DEFAULT
from nim_tui.study.exercise import Lesson
from nim_tui.study.notes import Notes
from nim_tui.study.syllabus import LESSONS
from nim_tui.study.vocabulary import done_key, vocabulary_of

_BEST_STREAK = "puzzles.best"
_PUZZLE_LEVEL = "puzzles.level"
_GAMES_WON = "graduation.won"
_GAME = "graduation.piles"


class Progress:
    def __init__(self, notes: Notes) -> None:
        self.notes = notes

    def is_done(self, lesson: Lesson) -> bool:
        return self.notes.get(done_key(lesson.key), False)

    def finish(self, lesson: Lesson) -> None:
        self.notes.put(done_key(lesson.key), True)

    def next_lesson(self) -> int | None:
        """The number of the first lesson that is not done."""
        return next((at for at, each in enumerate(LESSONS, 1) if not self.is_done(each)), None)

    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.notes)

    # The graduation

    def games_won(self) -> int:
        """The games won so far in the graduation that is under way."""
        return self.notes.get(_GAMES_WON, 0)

    def set_games_won(self, games: int) -> None:
        self.notes.put(_GAMES_WON, games)

    def game_under_way(self) -> tuple[str, list[str]]:
        """The unfinished game's piles as they would be typed, and the moves made from them."""
        piles, *moves = self.notes.get(_GAME, "").split(",")
        return piles, moves

    def set_game_under_way(self, piles: str, moves: list[str]) -> None:
        self.notes.put(_GAME, ",".join([piles, *moves]))

    # The puzzles of each game have their own streak and level.

    def best_streak(self, game: str = DEFAULT) -> int:
        return self.notes.get(_of(game, _BEST_STREAK), 0)

    def set_best_streak(self, streak: int, game: str = DEFAULT) -> None:
        self.notes.put(_of(game, _BEST_STREAK), streak)

    def puzzle_level(self, game: str = DEFAULT) -> int:
        return self.notes.get(_of(game, _PUZZLE_LEVEL), 0)

    def set_puzzle_level(self, level: int, game: str = DEFAULT) -> None:
        self.notes.put(_of(game, _PUZZLE_LEVEL), level)


def _of(game: str, key: str) -> str:
    return key if game == DEFAULT else f"{key}.{game}"
