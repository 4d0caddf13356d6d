"""Games whose move is two numbers, such as 5:2: a place on the board, and what is done there."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from nim_tui.game import IllegalMove, Outcome, Puzzled
from nim_tui.game.gloss import read_with_gloss
from nim_tui.games.endings import by_the_last_move
from nim_tui.games.many_piles import ChangedInPlace
from nim_tui.games.piles import Piles
from nim_tui.games.typed import BETWEEN, match_move
from nim_tui.text import quote

FIRST, SECOND = r"(?P<first>\d{1,20})", r"(?P<second>\d{1,20})"
_BARE = (f"{FIRST}:{SECOND}", f"{FIRST}{BETWEEN}{SECOND}")


class TwoPartGame(ChangedInPlace, Puzzled[Piles]):
    """The last move wins. A position's `sizes` are its numbers, as POSITION gives them."""

    family = "Nim"
    wordings: ClassVar[tuple[str, ...]]
    """Patterns for a move in words, each with FIRST and usually SECOND. A missing second is 0."""
    questions: ClassVar[tuple[str, str]]
    """How the board asks for each of the two numbers. In the second, {} stands for the first."""

    @abstractmethod
    def firsts(self, position: Piles) -> Sequence[int]:
        """The first numbers of the legal moves, in rising order."""

    @abstractmethod
    def seconds(self, position: Piles, first: int) -> range:
        """The numbers that may follow this one, which need not be among the `firsts`."""

    @abstractmethod
    def why_not_first(self, position: Piles, first: int) -> str:
        """The refusal of a first number that no move has."""

    @abstractmethod
    def why_not_second(self, position: Piles, first: int, second: int) -> str: ...

    def spell(self, first: int, second: int) -> str:
        return f"{first}:{second}"

    def parts(self, move: str) -> tuple[int, int]:
        """The two numbers of a move in its usual spelling."""
        first, _, second = move.partition(":")
        return int(first), int(second or 0)

    def moves(self, position: Piles) -> list[str]:
        return [
            self.spell(first, second)
            for first in self.firsts(position)
            for second in self.seconds(position, first)
        ]

    def count_moves(self, position: Piles) -> int:
        return sum(len(self.seconds(position, first)) for first in self.firsts(position))

    def outcome(self, position: Piles) -> Outcome | None:
        return None if self.firsts(position) else by_the_last_move(position)

    # Reading a move

    def _typed_parts(self, text: str) -> tuple[int, int] | None:
        found = match_move((*_BARE, *self.wordings), text)
        return (int(found["first"]), int(found.groupdict().get("second") or 0)) if found else None

    def spells_a_move(self, text: str) -> bool:
        return self._typed_parts(text) is not None

    def read_move(self, position: Piles, text: str) -> str:
        if self.outcome(position):
            raise IllegalMove("The game is over.")
        return read_with_gloss(text, partial(self._checked, position))

    def _checked(self, position: Piles, text: str) -> str:
        if not (parts := self._typed_parts(text)):
            raise IllegalMove(f"{quote(text)} is not a move. {self.how_to_type(position)}")
        self.require(position, *parts)
        return self.spell(*parts)

    def require(self, position: Piles, first: int, second: int | None = None) -> None:
        """Raise IllegalMove unless a move begins with these numbers."""
        if not (seconds := self.seconds(position, first)):
            raise IllegalMove(self.why_not_first(position, first))
        if second is not None and second not in seconds:
            raise IllegalMove(self.why_not_second(position, first, second))

    # In words

    def example_move(self, position: Piles) -> str:
        first = self.firsts(position)[-1]
        seconds = self.seconds(position, first)
        return self.spell(first, seconds[len(seconds) // 2])

    def finish_words(self, position: Piles) -> str:
        return "Last move"

    def position_data(self, position: Piles) -> object:
        return list(position.sizes)

    def position_brief(self, position: Piles) -> str:
        return " ".join(map(str, position.sizes))
