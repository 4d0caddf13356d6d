"""One step of a lesson: a position, and something to do with it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from nim_tui.games.nim import Nim, TakeAway
from nim_tui.study.picture import ROWS, Picture


class Terms(Enum):
    """What a learner knows by now, and so the terms in which a move is explained."""

    GROUPS = auto()
    PILES = auto()
    PARTNERS = auto()
    STEPS = auto()


@dataclass(frozen=True)
class Exercise:
    piles: str
    prompt: str
    picture: Picture = ROWS
    step: int = 0
    """The step of the method that it practises alone, from 1."""
    last: str = "wins"
    limit: str = ""
    notice: str = ""
    """A change of rule, which must not be missed."""

    def game(self) -> Nim:
        kind = TakeAway if self.limit and " " not in self.piles else Nim
        options = {"position": self.piles, "last": self.last, "max_take": self.limit}
        return kind(options, any_size=True)


@dataclass(frozen=True)
class MoveExercise(Exercise):
    """The learner is to make a safe move."""

    terms: Terms = Terms.STEPS
    again: str = ""
    """What to do on each later turn. With it, the game goes on to the last match."""
    may_be_lost: bool = False
    """The answer may be that no move is safe."""
