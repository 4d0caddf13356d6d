"""The core that every game has: its rules, and its moves and positions in words."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from nim_tui.game.analysis import Analysis, Limits, Outcome
from nim_tui.game.description import Description
from nim_tui.game.errors import IllegalMove


@dataclass(frozen=True)
class Section:
    """Part of a game's instructions: paragraphs, then lines for a fixed-width font."""

    heading: str
    paragraphs: tuple[str, ...]
    table: tuple[str, ...] = ()
    about_strategy: bool = False
    """Whether the section tells how the computer plays, rather than the rules."""


class Position(Protocol):
    """A state of play, with player 1 or 2 to move. It must be immutable and picklable."""

    @property
    def to_move(self) -> int: ...


P = TypeVar("P", bound=Position)


class Game(Description, ABC, Generic[P]):
    """A game's rules under one set of options, with one start. Moves are strings."""

    solved: ClassVar[bool] = True
    """Whether `analyse` is exact and needs no clock. If it is not, inherit `Estimated`."""

    start: P
    options: dict[str, str]
    """Checked options that give this same game again, with a dealt start written in."""
    rule: str
    """The rule in force, in a few lower-case words for the board's first line."""
    dealt: bool = False
    """Whether the start was drawn at random."""

    @abstractmethod
    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        """Check the options or raise OptionError. `any_size` allows starts that fit no board."""

    @classmethod
    def create(
        cls, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> Game[P]:
        """Make a game; callers use this. Override it if some options need their own class."""
        return cls(options, rng, any_size=any_size)

    @abstractmethod
    def moves(self, position: P) -> Sequence[str]:
        """Every legal move; none once the game is over."""

    def count_moves(self, position: P) -> int:
        return len(self.moves(position))

    @abstractmethod
    def read_move(self, position: P, text: str) -> str:
        """A typed move in its usual spelling, or IllegalMove saying why it cannot be played."""

    def spells_a_move(self, text: str) -> bool:
        """Whether the text is one whole move, legal or not. Used to split a list of moves."""
        return len(text.split()) == 1

    def read_recorded_move(self, position: P, text: str) -> str:
        """`read_move` for a recorded game, which may hold a move that no player could make."""
        return self.read_move(position, text)

    @abstractmethod
    def play(self, position: P, move: str) -> P:
        """The position after a move that came from `moves` or `read_move`."""

    def position_after(self, moves: Sequence[str]) -> P:
        """Where these recorded moves lead from the start. No position on the way is kept."""
        position = self.start
        for ply, text in enumerate(moves):
            try:
                if self.outcome(position):
                    raise IllegalMove("The game is over.")
                position = self.play(position, self.read_recorded_move(position, text))
            except IllegalMove as error:
                raise error.in_a_list(self.move_name(position, ply), text) from None
        return position

    @abstractmethod
    def outcome(self, position: P) -> Outcome | None: ...

    @abstractmethod
    def analyse(self, position: P, limits: Limits) -> Analysis:
        """Analyse a game that is not over: exactly if it is solved, and otherwise by a search."""

    def complexity(self, position: P) -> int:
        """Roughly how many things a person must keep in mind here. Low levels err as it grows."""
        return self.count_moves(position)

    def value(self, position: P) -> int | None:
        """The size of the one pile of Nim that plays like this position, where that is known."""
        return None

    # In words

    @abstractmethod
    def move_words(self, position: P, move: str, *, past: bool = False) -> str:
        """A phrase that follows a name: "take 2 from pile 1", or "took 2 from pile 1"."""

    def move_brief(self, position: P, move: str) -> str:
        """A move that was made, in about 15 characters, for the list beside the board."""
        return self.move_words(position, move, past=True)

    def move_label(self, position: P, move: str) -> str:
        """The move as a move list shows it. `read_move` must accept this spelling."""
        return move

    def move_number(self, position: P, ply: int) -> int:
        """The number that players give to the move in this position, which is `ply` moves in."""
        return ply + 1

    def move_name(self, position: P, ply: int) -> str:
        """That number, with whose move it is if two share it: "3", or "3 for Black"."""
        return str(self.move_number(position, ply))

    def example_move(self, position: P) -> str:
        """A legal move that shows the notation well. The game must not be over."""
        return self.moves(position)[0]

    def example_words(self, position: P, move: str) -> str:
        """A move and what it does, as a sentence: "2:3 takes 3 from pile 2." """
        verb, _, rest = self.move_words(position, move).partition(" ")
        return f"{move} {verb}s {rest}."

    def how_to_type(self, position: P) -> str:
        """`notation`, with an example that can be played in this position."""
        if self.outcome(position):
            return self.notation
        return f"{self.notation} {self.example_words(position, self.example_move(position))}"

    def finish_words(self, position: P) -> str:
        """What the move that ended the game in this position is called, such as "Checkmate"."""
        outcome = self.outcome(position)
        if outcome is None or outcome.winner is None:
            return "Draw"
        return "Losing move" if outcome.winner == position.to_move else "Winning move"

    @abstractmethod
    def position_words(self, position: P) -> list[str]:
        """The position as ASCII lines that read well aloud."""

    def present_rule(self, position: P) -> str:
        """A rule that changes in play, as a sentence for the board, such as "Take at most 6." """
        return ""

    def position_brief(self, position: P) -> str:
        """The position in about 15 characters, for the lobby. Empty if it cannot be so short."""
        return ""

    def position_phrase(self, position: P) -> str:
        """The position in the middle of a sentence, as in "you left 3 and 5"."""
        return self.position_brief(position)

    @abstractmethod
    def position_data(self, position: P) -> object:
        """The position as `solve --json` gives it."""

    def present_rule_data(self, position: P) -> dict[str, object]:
        """The fields that `solve --json` adds for a rule that changes in play."""
        return {}

    def larger_start(self, rng: Random) -> dict[str, str]:
        """The options of this game from a larger start. Empty if its start has no size."""
        return {}

    def option_notes(self) -> dict[str, str]:
        """What each option's present value means, by key, where the setup screen should say so."""
        return {}

    @abstractmethod
    def instructions(self) -> list[Section]:
        """The rules in force, then how the computer plays."""


AnyGame = Game[Any]


def other(player: int) -> int:
    return 3 - player
