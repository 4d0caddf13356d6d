"""A lesson and its steps. Each is a position, and something to do with it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import cast

from nim_tui import games
from nim_tui.game import Coached
from nim_tui.games.piles import PileGame, Piles
from nim_tui.study.picture import ROWS, Picture

TaughtGame = Coached[Piles]
"""What a game must be, to have lessons and puzzles."""


class Terms(Enum):
    """What a learner knows by now, and so the terms in which a move is explained."""

    GROUPS = auto()
    PILES = auto()
    PARTNERS = auto()
    STEPS = auto()
    WON_OR_LOST = auto()
    """Whether one pile is won or lost, before values have been taught."""
    TWINS = auto()
    """Pieces of a row that pair off in equal sizes."""
    COACH = auto()
    """Whatever the game's own coach says. All the other terms need a game of piles."""


@dataclass(frozen=True)
class Exercise:
    piles: str
    prompt: str
    picture: Picture = ROWS
    step: int = 0
    """The one step of the method that the exercise practises, from 1; or 0."""
    last: str = "wins"
    limit: str = ""
    notice: str = ""
    """A change of rule, which must not be missed."""
    name: str = ""
    """The game's name. Empty for Nim or take-away as the first course plays them."""
    options: tuple[tuple[str, str], ...] = ()
    """Further options of the named game."""

    def game(self) -> TaughtGame:
        is_take_away = self.limit and " " not in self.piles
        kind = games.load(self.name or ("take-away" if is_take_away else "nim"))
        options = {"last": self.last, "max_take": self.limit, **dict(self.options)}
        game = kind.create(options | kind.position_options(self.piles), any_size=True)
        return cast(TaughtGame, game)

    def pile_game(self) -> PileGame:
        """The game of an exercise that is about taking from piles."""
        game = self.game()
        assert isinstance(game, PileGame)
        return game


@dataclass(frozen=True)
class MoveExercise(Exercise):
    """An exercise in which the learner is to make a safe move."""

    terms: Terms = Terms.STEPS
    again: str = ""
    """What to do on each later turn. With it, the game goes on after a safe move."""
    turns: int = 0
    """How many safe moves solve such an exercise. With 0, the game must be won."""
    may_be_lost: bool = False
    """Whether the answer may be that no move is safe."""


@dataclass(frozen=True)
class Lesson:
    key: str
    """The store knows a finished lesson by this key, so it must never change."""
    title: str
    exercises: tuple[Exercise, ...]
    moral: str
    steps_shown: int = 0
    """How many of the method's steps stand on its screen as a reminder."""
    edition: int = 1
    """Raise this when the parts change. A stored class cannot replay another edition's steps."""
    teaches_alone: str = ""
    """The game that it teaches with no need of an earlier lesson, if there is one."""
    is_extra: bool = False
    """Whether it comes after the graduation, which does not need it."""
