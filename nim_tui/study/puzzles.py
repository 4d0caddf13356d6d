"""Puzzles without end: find a safe move, or see that there is none."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from nim_tui import games
from nim_tui.game import GameError, Limits, Puzzled, Vocabulary
from nim_tui.games.formula import must_build, safe_takes
from nim_tui.games.piles import BOARD_PILE, PileGame
from nim_tui.study.drill import State
from nim_tui.study.exercise import MoveExercise, Terms
from nim_tui.study.move_drill import MoveDrill
from nim_tui.study.practice import Practice
from nim_tui.study.progress import Progress
from nim_tui.study.topic import EVERY_GAME

TOP_LEVEL = 20
_STEP_DOWN = 2
_LEVEL_FOR_LAST_LOSES, _LEVEL_FOR_LIMITS = 8, 12
_SHARE_OF_EACH_RULE = 0.2
_SHARE_LOST, _SHARE_BUILDING = 0.2, 0.4
PROMPT = "Find a safe move, or say that there is none."

_Sizes = tuple[int, ...]


def puzzle(level: int, rng: Random) -> MoveExercise:
    """A puzzle of Nim. Piles grow with the level, and then the rules vary too."""
    number = 3 + level // 6
    smallest, largest = 1 + level // 3, min(7 + 3 * level // 2, BOARD_PILE)
    is_lost = rng.random() < _SHARE_LOST

    def find(wanted: Callable[[_Sizes], bool]) -> _Sizes:
        while True:
            sizes = tuple(rng.randint(smallest, largest) for _ in range(number))
            if wanted(sizes):
                return sizes

    rule, last, limit = rng.random(), "wins", None
    if level >= _LEVEL_FOR_LAST_LOSES and rule < _SHARE_OF_EACH_RULE:
        # This rule changes the answer only when at most one pile has more than one match.
        last, piles = "loses", [1] * rng.choice((3, 5) if is_lost else (2, 3, 4, 5))
        if not is_lost:
            piles.insert(rng.randrange(len(piles) + 1), rng.randint(smallest, largest))
        sizes = tuple(piles)
    elif level >= _LEVEL_FOR_LIMITS and rule > 1 - _SHARE_OF_EACH_RULE:
        limit = rng.randint(3, 7)
        sizes = find(
            lambda sizes: is_lost_position(sizes, limit) == is_lost and limit_matters(sizes, limit)
        )
    elif not is_lost and rng.random() < _SHARE_BUILDING / (1 - _SHARE_LOST):
        sizes = find(must_build)
    else:
        sizes = find(lambda sizes: is_lost_position(sizes, None) == is_lost)
    text = " ".join(map(str, sizes))
    return MoveExercise(text, PROMPT, last=last, limit=str(limit or ""), may_be_lost=True)


def is_lost_position(sizes: _Sizes, limit: int | None) -> bool:
    return not safe_takes(sizes, limit, last_wins=True)


def limit_matters(sizes: _Sizes, limit: int | None) -> bool:
    """Whether every answer that is right in plain Nim is wrong under the limit."""
    usual = set(safe_takes(sizes, None, last_wins=True))
    limited = set(safe_takes(sizes, limit, last_wins=True))
    is_lost_either_way = not usual and not limited
    return usual.isdisjoint(limited) and not is_lost_either_way


def _announcement(new: MoveExercise, old: MoveExercise | None) -> str:
    is_same = (new.last, new.limit) == ((old.last, old.limit) if old else ("wins", ""))
    opening = "The same rule again" if is_same else "New rule"
    if new.last == "loses":
        return f"{opening}: whoever takes the last match loses."
    if new.limit:
        return f"{opening}: take at most {new.limit}. The last match wins."
    return "" if is_same else "Back to the usual rules: no limit, and the last match wins."


def puzzle_from(name: str, level: int, rng: Random) -> MoveExercise:
    """A puzzle of any game that has them. It states its rules, since they change often."""
    kind = rng.choice(games.having(Puzzled)) if name == EVERY_GAME else games.load(name)
    assert issubclass(kind, Puzzled)
    is_lost = rng.random() < _SHARE_LOST
    while True:
        game = kind.create(kind.puzzle_options(level / TOP_LEVEL, rng), rng, any_size=True)
        assert isinstance(game, Puzzled)
        if game.outcome(game.start):
            continue
        safe = game.analyse(game.start, Limits()).safe
        # A position in which every move is safe is no puzzle.
        if not safe if is_lost else 0 < len(safe) < game.count_moves(game.start):
            break
    return MoveExercise(
        game.position_brief(game.start),
        f"{PROMPT} {game.crib(game.start)}".strip(),
        notice=game.rule_in_brief(),
        name=kind.name,
        options=tuple(game.options.items()),
        terms=Terms.COACH,
        may_be_lost=True,
    )


def edition_of(name: str) -> int:
    """The edition of a game's puzzles, since a stored class replays answers from a seed.

    Raise it when that seed comes to give other puzzles. A new game does that to EVERY_GAME.
    """
    return 1 if name in (EVERY_GAME, "take-away") else 0


def puzzle_drill(exercise: MoveExercise, vocabulary: Vocabulary) -> MoveDrill:
    """Someone who has not learned the four steps gets the coach's words, which need no lesson."""
    terms = exercise.terms if vocabulary.columns else Terms.COACH
    return MoveDrill(replace(exercise, terms=terms), vocabulary)


class Puzzles(Practice):
    """A puzzle adds to the streak and the level only if it is solved at the first try, unaided."""

    has_coach = True
    title = "Puzzles"

    def __init__(self, progress: Progress, rng: Random, game: str = games.DEFAULT) -> None:
        self._progress, self._rng, self._game = progress, rng, game
        self.streak, self._best = 0, progress.best_streak(game)
        self.level = max(0, min(progress.puzzle_level(game), TOP_LEVEL))
        self._posed: MoveExercise | None = None
        self.advance()

    @property
    def place(self) -> str:
        return f"Level {self.level + 1}. Streak {self.streak}, best {self._best}"

    def advance(self) -> None:
        if self._game == games.DEFAULT:
            exercise = puzzle(self.level, self._rng)
            self._posed = replace(exercise, notice=_announcement(exercise, self._posed))
        else:
            self._posed = puzzle_from(self._game, self.level, self._rng)
        self.drill = puzzle_drill(self._posed, self._progress.vocabulary())
        self._helped = self._missed = False

    def note_answer(self) -> None:
        if self.drill.state is State.WRONG:
            if not self._missed:
                self._set_level(self.level - _STEP_DOWN)
            self.streak, self._missed = 0, True
        elif not (self._helped or self._missed):
            self._set_level(self.level + 1)
            self.streak += 1
            if self.streak > self._best:
                self._best = self.streak
                self._progress.set_best_streak(self._best, self._game)

    def _set_level(self, level: int) -> None:
        self.level = max(0, min(level, TOP_LEVEL))
        self._progress.set_puzzle_level(self.level, self._game)

    def closing(self) -> str:
        if self._helped or self._missed:
            return "Solve one at the first try, unaided, to add to your streak."
        return ""

    @property
    def onward_words(self) -> str:
        return "Next puzzle"

    def hint(self) -> tuple[str, str | None]:
        self._helped = True
        return super().hint()

    def consult_coach(self) -> None:
        if self.drill.state is State.ASKING:
            self._helped = True
        game, position = self.drill.game, self.drill.playthrough.position
        if (
            isinstance(game, PileGame)
            and game.coaches_in_bundles
            and game.is_misere_ending(position)
        ):
            raise GameError("The last match loses, so count single matches here, not bundles.")
