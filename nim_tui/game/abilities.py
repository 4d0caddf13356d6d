"""Abilities that only some games have. A game inherits its own; callers ask by `isinstance`."""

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
    """A further remark, such as how an option will change the method later on."""
    table: tuple[str, ...] = ()
    """A table that supports the facts, as lines for a fixed-width font."""
    look: str = ""
    """The first step of a hint: where to look."""
    move: str | None = None
    """The recommended move: always a safe one, and None when there is none."""
    why: str = ""
    """What the recommended move achieves."""
    gist: str = ""
    """Words in place of `facts`, for a position that a bad move left. Empty if `facts` will do."""


class Vocabulary(NamedTuple):
    """The terms that a reader has met in the lessons."""

    columns: bool = True
    """The method's terms: columns of bundles that are odd or even, and untying a bundle."""
    binary: bool = True
    nim_sum: bool = True


EVERY_TERM = Vocabulary()
NO_TERMS = Vocabulary(columns=False, binary=False, nim_sum=False)


class Coached(Game[P]):
    """A solved game with a method to teach."""

    working_names_the_move: ClassVar[bool] = True
    """Whether `working` opens with the move in words, so that a hint need not say it first."""

    @abstractmethod
    def explain(self, position: P) -> Explanation:
        """Why the position is won or lost. The game must not be over."""

    def explain_to(self, position: P, vocabulary: Vocabulary) -> Explanation:
        """The same, for a reader who knows only these terms."""
        return self.explain(position)

    def working(self, position: P, move: str) -> str:
        """How a safe move is found, on one line. Whatever explains a move shows this."""
        explanation = self.explain(position)
        why = explanation.why if move == explanation.move else ""
        return f"{sentence(self.move_words(position, move))}. {why}".strip()

    def working_for(self, position: P, move: str, vocabulary: Vocabulary) -> str:
        """The same, for a reader who knows only these terms."""
        return self.working(position, move)

    def picture_words(self, position: P) -> str:
        """What the coach's picture adds to the position, if this game has a picture of its own."""
        return ""


class Puzzled(Coached[P]):
    """A game that can set puzzles: random positions in which to find a safe move."""

    @classmethod
    @abstractmethod
    def puzzle_options(cls, difficulty: float, rng: Random) -> dict[str, str]:
        """Options at random, for a difficulty from 0 to 1. The start may be left to a deal."""

    def rule_in_brief(self) -> str:
        """All that someone solving a puzzle must know of the rules, in a sentence or two."""
        return f"{self.title}: {self.rule}."

    def crib(self, position: P) -> str:
        """Facts that a puzzle gives away, since nobody could work them out in their head."""
        return ""


class Tabulation(NamedTuple):
    """What `solve --table` gives."""

    words: Sequence[str]
    """The table as lines for people to read, cut short if it is long."""
    lost: Sequence[object]
    values: Sequence[int] | None = None
    preperiod: int | None = None
    period: int | None = None


class Tabulated(Game[P]):
    """A game whose lost positions can be listed by size."""

    @abstractmethod
    def tabulate(self, largest: int) -> Tabulation:
        """The table for piles from 0 to `largest`, or GameError if that is too large."""


class Dealt(Game[P]):
    """A game whose random deals come in several sizes."""

    larger_deal_words: ClassVar[str] = "Bigger piles"
    """The label of the button that deals the next size up."""

    @classmethod
    @abstractmethod
    def larger_deal(cls, options: Mapping[str, str]) -> dict[str, str]:
        """The change to these options that deals the next size up. Empty if there is none."""


class Claimable(Game[P]):
    """A solved game in which a player may claim a win that has become routine."""

    @abstractmethod
    def is_routine(self, position: P) -> bool:
        """Whether someone who has won by leaving this position needs no more thought."""


class Searchable(Game[P]):
    """A game that the computer can play by looking ahead, up to a depth or a time."""

    @abstractmethod
    def search(self, position: P, limits: Limits) -> Analysis:
        """The choice of a bounded search, which may be wrong."""


class Estimated(Searchable[P]):
    """A game with no formula. What a search cannot prove, it estimates."""

    solved = False
    handicaps: ClassVar[Mapping[str, Limits]]
    """How the easy, medium and hard levels search."""
    big_swing: ClassVar[int]
    """How far a move must lower the estimate for a review to call it a mistake."""

    @abstractmethod
    def estimate_words(self, estimate: int) -> str:
        """How a player stands by this estimate: "about level", "about two pawns ahead"."""

    @abstractmethod
    def swing_words(self, loss: int) -> str:
        """What a move did that lowered the estimate by `loss`: "drops a knight"."""


class AgreedDraws(Game[P]):
    """A game whose rules let two players agree to a draw."""


@dataclass(frozen=True)
class Transcript:
    """One game as it is read from a file, or written to one."""

    options: Mapping[str, str]
    moves: tuple[str, ...]
    names: tuple[str, str] = ("", "")
    outcome: Outcome | None = None
    caption: str = ""
    """The event and the date, where the file gives them."""


class FileFormat(Game[P]):
    """A game with a file format, such as PGN, in which played games are read and written."""

    file_format: ClassVar[str]
    """The format's name. In lower case it is also the option that names a file."""
    file_suffix: ClassVar[str]

    @classmethod
    @abstractmethod
    def read_file(cls, path: str) -> Sequence[Transcript]:
        """The games in a file, at least one. Indexing a faulty game may raise GameError."""

    @classmethod
    @abstractmethod
    def write_file(cls, transcript: Transcript) -> str: ...


class Engines(Game[P]):
    """A game in which an outside program can take the computer's seat."""

    engine_protocol: ClassVar[str]

    @classmethod
    @abstractmethod
    def check_engine(cls, command: str) -> None:
        """Raise GameError at once if the program cannot be found."""

    @abstractmethod
    def ask_engine(self, command: str, position: P, limits: Limits) -> str:
        """The program's move, or GameError if it is missing, dies or plays an illegal move."""
