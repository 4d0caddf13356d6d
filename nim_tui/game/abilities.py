"""What only some games can do. A game inherits each ability that it has, and callers ask which."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple

from nim_tui.game.analysis import Analysis, Limits, Outcome
from nim_tui.game.rules import Game, P
from nim_tui.text import sentence


@dataclass(frozen=True)
class Explanation:
    """Why a position is won or lost. The coach, the hint, plain mode and `solve` all show this."""

    facts: str
    """What can be seen in the position, whoever is to move."""
    advice: str
    """What follows for the player to move."""
    note: str = ""
    """How an option will change the rule later on."""
    table: tuple[str, ...] = ()
    """Lines for a fixed-width font."""
    look: str = ""
    """The first step of a hint: where to look."""
    move: str | None = None
    """The move that it recommends: always a safe one, and None when there is none."""
    why: str = ""
    """What that move achieves."""
    gist: str = ""
    """The facts in words for someone who has had no lesson, where they need other words."""


class Coached(Game[P]):
    """A solved game with a method to teach."""

    working_names_the_move: ClassVar[bool] = True
    """Its `working` opens with the move in words, so a hint need not say that first."""

    @abstractmethod
    def explain(self, position: P) -> Explanation:
        """Of a game that is not over."""

    def working(self, position: P, move: str) -> str:
        """How a safe move is found, on one line. Whatever explains a move shows this."""
        explanation = self.explain(position)
        why = explanation.why if move == explanation.move else ""
        return f"{sentence(self.move_words(position, move))}. {why}".strip()


class Puzzled(Coached[P]):
    """Puzzles can be drawn from it."""

    @classmethod
    @abstractmethod
    def puzzle_options(cls, difficulty: float, rng: Random) -> dict[str, str]:
        """Options at random, for a difficulty from 0 to 1. The start may be left to a deal."""

    def rule_in_brief(self) -> str:
        """All that a solver must know of the rules, in a sentence or two."""
        return f"{self.title}: {self.rule}."

    def crib(self, position: P) -> str:
        """Facts that a puzzle gives away, since nobody could work them out in their head."""
        return ""


class Tabulation(NamedTuple):
    """What `solve --table` gives."""

    words: Sequence[str]
    """For people, and cut short if it is long."""
    lost: Sequence[object]
    values: Sequence[int] | None = None
    preperiod: int | None = None
    period: int | None = None


class Tabulated(Game[P]):
    """Its lost positions can be listed by size."""

    @abstractmethod
    def tabulate(self, largest: int) -> Tabulation:
        """Of piles from 0 to `largest`, or GameError if that is out of reach."""

    def value(self, position: P) -> int | None:
        """The size of the one pile of Nim that plays like this position, where that is known."""
        return None


class Dealt(Game[P]):
    """Its random deals come in several sizes."""

    @classmethod
    @abstractmethod
    def larger_deal(cls, options: Mapping[str, str]) -> dict[str, str]:
        """The change to these options that deals the next size up. Empty if there is none."""


class Searchable(Game[P]):
    """The computer can play it by looking ahead, which a depth or a time then bounds."""

    @abstractmethod
    def search(self, position: P, limits: Limits) -> Analysis:
        """The choice of a bounded search, which may be wrong."""


class Estimated(Searchable[P]):
    """It has no formula. What a search cannot prove, it estimates."""

    solved = False
    handicaps: ClassVar[Mapping[str, Limits]]
    """How the easy, medium and hard levels search."""
    big_swing: ClassVar[int]
    """The loss of estimate that a review calls a mistake."""

    @abstractmethod
    def estimate_words(self, estimate: int) -> str:
        """How a player stands by this estimate: "about level", "about two pawns ahead"."""

    @abstractmethod
    def swing_words(self, loss: int) -> str:
        """What a move that cost this much of the estimate did: "drops a knight"."""


class AgreedDraws(Game[P]):
    """Its rules let two players agree to a draw."""


@dataclass(frozen=True)
class Transcript:
    """One game as it is read from a file, or written to one."""

    options: Mapping[str, str]
    moves: tuple[str, ...]
    names: tuple[str, str] = ("", "")
    """Of players 1 and 2."""
    outcome: Outcome | None = None
    caption: str = ""
    """The event and the date, where the file gives them."""


class FileFormat(Game[P]):
    """Its games can be read from a file, and written to one."""

    file_format: ClassVar[str]
    """The format's name. In lower case it is also the option that names a file."""
    file_suffix: ClassVar[str]

    @classmethod
    @abstractmethod
    def read_file(cls, path: str) -> Sequence[Transcript]:
        """The games in a file, at least one. Taking one out may raise GameError for that game."""

    @classmethod
    @abstractmethod
    def write_file(cls, transcript: Transcript) -> str: ...


class Engines(Game[P]):
    """An outside program can take the computer's seat."""

    engine_protocol: ClassVar[str]

    @classmethod
    @abstractmethod
    def check_engine(cls, command: str) -> None:
        """GameError at once if the program cannot be found."""

    @abstractmethod
    def ask_engine(self, command: str, position: P, limits: Limits) -> str:
        """The program's move, or GameError if it is missing, dies or cheats."""
