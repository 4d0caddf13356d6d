"""What a game must provide. A game is pure rules: no screen, no seats, no storage."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from nim_tui.text import bound, listing, quote, suggestion

Result = Literal["win", "loss", "draw", "unknown"]

DEFAULT_SECONDS = 0.85


class GameError(ValueError):
    """Something that a player asked for cannot be done. The message is meant for them."""


class IllegalMove(GameError):
    pass


class OptionError(GameError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


@dataclass(frozen=True)
class Field:
    """One option. Its value is always text, as typed on the setup screen or the command line.

    It is a choice if it has `choices` (value: words), a whole number if it has `span`,
    and free text otherwise. `blank` names what an empty value means, where one is allowed.
    """

    key: str
    label: str
    default: str = ""
    help: str = ""
    choices: Mapping[str, str] | None = None
    span: tuple[int, int] | None = None
    blank: str = ""
    overrides: str = ""
    """The key of a field that has no effect while this one is filled in."""

    def read(self, options: Mapping[str, str]) -> str:
        """The checked value in its usual spelling."""
        text = options.get(self.key, self.default).strip()
        if not text and self.blank:
            return ""
        if self.choices is not None:
            if text.lower() not in self.choices:
                allowed = listing(list(self.choices), "or")
                guess = suggestion(text, self.choices)
                raise OptionError(self.key, f"{quote(text)} is not {allowed}.{guess}")
            return text.lower()
        if self.span is not None:
            low, high = self.span
            number = whole_number(text)
            if number is None or not low <= number <= high:
                allowed = f"from {low} to {bound(high)}"
                raise OptionError(self.key, f"{quote(text)} is not a number {allowed}.")
            return str(number)
        return text


def positive_number(text: str, most: float) -> float | None:
    """The value of a decimal above 0, up to `most`; otherwise None."""
    try:
        number = float(text)
    except ValueError:
        return None
    return number if 0 < number <= most else None


def whole_number(text: str) -> int | None:
    """The value of plain digits; None for signs, fractions and absurd lengths."""
    return int(text) if text.isdecimal() and len(text) <= 40 else None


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
    """Anything but "unknown" is proved."""
    best: str | None
    safe: tuple[str, ...] = ()
    """Moves proved to win: all of them in a solved game."""
    score: int | None = None
    """The exact score, in a game that is played for points."""
    estimate: int | None = None
    """A search's guess, in hundredths of the game's unit: a pawn, a stone."""
    depth: int = 0
    nodes: int = 0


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


@dataclass(frozen=True)
class Section:
    """Part of a game's instructions: paragraphs, then lines for a fixed-width font."""

    heading: str
    paragraphs: tuple[str, ...]
    table: tuple[str, ...] = ()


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


class Position(Protocol):
    """Immutable and picklable. Player 1 or 2 is to move."""

    @property
    def to_move(self) -> int: ...


P = TypeVar("P", bound=Position)


class Game(ABC, Generic[P]):
    """A game's rules under one set of options, with one start. Moves are strings."""

    name: ClassVar[str]
    title: ClassVar[str]
    board: ClassVar[str]
    """The kind of board that draws it."""
    fields: ClassVar[tuple[Field, ...]] = ()
    notation: ClassVar[str]
    """One line on how to type a move."""
    pitch: ClassVar[str] = ""
    """One line on the game, for someone who has never played it."""
    solved: ClassVar[bool] = False
    """A formula answers `analyse` at once, so that it needs no clock and no process."""
    sides: ClassVar[tuple[str, str]] = ("", "")
    """What players 1 and 2 are called, where the game has names for them."""
    agreed_draws: ClassVar[bool] = False
    handicaps: ClassVar[Mapping[str, Limits]] = {}
    """How the easy, medium and hard levels search, in a game that is not solved."""
    big_swing: ClassVar[int] = 150
    """The loss of estimate that a review calls a mistake."""
    searchable: ClassVar[bool] = False
    """A depth or a time makes the computer play by `search`."""
    file_suffix: ClassVar[str] = ""
    """Set by a game that has `read_file` and `write_file`."""
    takes_engines: ClassVar[bool] = False
    """Set by a game that has `ask_engine`."""

    start: P
    options: dict[str, str]
    """Checked options that give this same game again, with a dealt start written in."""
    rule: str
    """The rule in force, in a few lower-case words for the board's first line."""
    dealt: bool = False
    """The start was drawn at random."""

    @abstractmethod
    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        """Check the options or raise OptionError. `any_size` lifts the bounds of the board."""

    @classmethod
    def position_options(cls, text: str) -> dict[str, str]:
        """The options that the command line's POSITION stands for."""
        raise OptionError("position", f"{cls.title} takes no position, but got {quote(text)}.")

    @abstractmethod
    def moves(self, position: P) -> Sequence[str]:
        """Every legal move; none once the game is over."""

    def count_moves(self, position: P) -> int:
        return len(self.moves(position))

    @abstractmethod
    def read_move(self, position: P, text: str) -> str:
        """A typed move in its usual spelling, or IllegalMove saying why it cannot be played."""

    @abstractmethod
    def play(self, position: P, move: str) -> P:
        """The position after a move that came from `moves` or `read_move`."""

    @abstractmethod
    def outcome(self, position: P) -> Outcome | None: ...

    @abstractmethod
    def analyse(self, position: P, limits: Limits) -> Analysis:
        """Of a game that is not over. Exact if the game is solved, a search if it is not."""

    def search(self, position: P, limits: Limits) -> Analysis:
        """The choice of a bounded search, which in a solved game may be wrong."""
        return self.analyse(position, limits)

    def complexity(self, position: P) -> int:
        """Roughly how many things a person must keep in mind here. Low levels err as it grows."""
        return self.count_moves(position)

    def explain(self, position: P) -> Explanation | None:
        """None in a game that has no formula to teach."""
        return None

    @abstractmethod
    def move_words(self, position: P, move: str, *, past: bool = False) -> str:
        """A phrase that follows a name: "take 2 from pile 1", or "took 2 from pile 1"."""

    def move_label(self, position: P, move: str) -> str:
        """The move as a move list shows it."""
        return move

    def estimate_words(self, estimate: int) -> str:
        """How a player stands by this estimate: "about level", "about two pawns ahead"."""
        return ""

    def swing_words(self, loss: int) -> str:
        """What a move that cost this much of the estimate did: "drops a knight"."""
        return ""

    @abstractmethod
    def position_words(self, position: P) -> list[str]:
        """The position as ASCII lines that read well aloud."""

    @abstractmethod
    def position_data(self, position: P) -> object:
        """The position as `solve --json` gives it."""

    @abstractmethod
    def instructions(self) -> list[Section]:
        """The rules in force and how the computer plays."""

    @classmethod
    def read_file(cls, path: str) -> Sequence[Transcript]:
        """The games in a file, at least one. Taking one out may raise GameError for that game."""
        raise GameError(f"{cls.title} has no file format.")

    @classmethod
    def write_file(cls, transcript: Transcript) -> str:
        raise GameError(f"{cls.title} has no file format.")

    @classmethod
    def check_engine(cls, command: str) -> None:
        """GameError at once if the program cannot be found."""
        raise GameError(f"{cls.title} cannot seat an engine.")

    def ask_engine(self, command: str, position: P, limits: Limits) -> str:
        """The move of an outside program, or GameError if it is missing, dies or cheats."""
        raise GameError(f"{self.title} cannot seat an engine.")


AnyGame = Game[Any]


def other(player: int) -> int:
    return 3 - player
