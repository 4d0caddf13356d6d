"""How a game ended, what is known of a position, and the limits of a search."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

Result = Literal["win", "loss", "draw", "unknown"]

DEFAULT_SECONDS = 0.85


@dataclass(frozen=True)
class Outcome:
    winner: int | None
    """Player 1 or 2, or None for a draw."""
    reason: str
    """A lower-case phrase with no names in it, such as "checkmate"."""
    score: int | None = None
    """What the winner scores, in a game that is played for points."""


@dataclass(frozen=True)
class Limits:
    """Bounds on one search. With both `depth` and `seconds`, the first one reached ends it."""

    depth: int | None = None
    seconds: float | None = None
    noise: int = 0
    """How far a weak player may misjudge a move, in the units of `Analysis.estimate`."""
    seed: int | None = None
    """Varies the choice among moves that are about equal. None always makes the same choice."""

    def bounded(self) -> Limits:
        """These limits, or the expert's usual time if they would let a search run for ever."""
        unbounded = self.depth is None and self.seconds is None
        return replace(self, seconds=DEFAULT_SECONDS) if unbounded else self


@dataclass(frozen=True)
class Analysis:
    """What is known of a position, for the player to move."""

    result: Result
    """The result with best play. Anything but "unknown" is proved."""
    best: str | None
    safe: tuple[str, ...] = ()
    """Moves proved to win: all of them in a solved game."""
    score: int | None = None
    """The exact score, in a game that is played for points."""
    estimate: int | None = None
    """A search's guess, in hundredths of the game's unit: a pawn, a stone."""
    depth: int = 0
    nodes: int = 0
