"""What the games of piles share: the position, reading typed piles, and checking a take."""

from __future__ import annotations

import re
from abc import abstractmethod
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from nim_tui.game import Game, IllegalMove, OptionError, other, whole_number
from nim_tui.game.gloss import read_with_gloss
from nim_tui.text import bound, count, plain_width, quote

BOARD_PILE = 30
"""The largest pile that a Nim board takes."""
MOST_PILES = 1000
LARGEST_PILE = 10**18

_LOOK_ALIKES = str.maketrans("–−、", "--,")


@dataclass(frozen=True)
class Piles:
    sizes: tuple[int, ...]
    to_move: int = 1

    def less(self, pile: int, amount: int) -> Piles:
        sizes = list(self.sizes)
        sizes[pile] -= amount
        return Piles(tuple(sizes), other(self.to_move))


def split_piles(text: str) -> list[str]:
    """Piles as people type them: 3 4 5, 3,4,5, 3;4;5, 3-4-5, [3,4,5] or (3, 4, 5)."""
    inner = " ".join(plain_width(text).translate(_LOOK_ALIKES).split())
    if inner[:1] + inner[-1:] in ("[]", "()", "{}"):
        inner = inner[1:-1].strip()
    # Hyphens separate only when nothing else does, so that "3 -4" stays a negative number.
    dashed = re.fullmatch(r"\d+(-\d+)+|\d+( - \d+)+", inner)
    separator = r" ?- ?" if dashed else r" ?[,;] ?| "
    words = re.split(separator, inner.rstrip(",; "), maxsplit=2000)
    if len(words) > MOST_PILES:
        raise OptionError("position", f"Too many piles: the most is {MOST_PILES:,}.")
    if "" in words:
        raise OptionError("position", f"A pile is missing in {quote(text)}.")
    if re.search(r"\d,0\d\d\b", inner):
        raise OptionError("position", f"Write {quote(text)} without thousands commas.")
    return words


def read_piles(text: str, low: int, high: int) -> tuple[int, ...]:
    sizes = []
    for word in split_piles(text):
        size = whole_number(word)
        if size is None or not low <= size <= high:
            raise OptionError("position", f"{quote(word)} is not a pile of {low} to {bound(high)}.")
        sizes.append(size)
    return tuple(sizes)


class PileGame(Game[Piles]):
    """A move takes an amount from one pile. Piles count from 0 here, and from 1 in all words."""

    unit: ClassVar[tuple[str, str]] = ("match", "matches")
    coaches_in_bundles: ClassVar[bool] = False
    """The coach's picture ties the piles into bundles of 1, 2, 4, 8 and 16."""
    resizable_to: ClassVar[int] = 0
    """If a click in the setup screen's picture may size a pile: the largest size."""
    worths: ClassVar[tuple[int, ...]] = ()
    """In a game that is played for points: what each thing left in each pile scores."""
    worth_words: ClassVar[str] = ""

    limit: int | None
    """The most that any move may take, if there is a limit."""
    last_wins: bool

    @property
    def group(self) -> int | None:
        """The size of the groups that cancel out under a take limit."""
        return self.limit + 1 if self.limit else None

    def remainders(self, position: Piles) -> tuple[int, ...]:
        group = self.group
        return tuple(size % group for size in position.sizes) if group else position.sizes

    def is_misere_ending(self, position: Piles) -> bool:
        """Whether the last match loses and at most one pile is large: columns no longer decide."""
        large = [each for each in self.remainders(position) if each > 1]
        return not self.last_wins and len(large) <= 1

    @abstractmethod
    def spell(self, pile: int, amount: int) -> str:
        """A take in the game's notation."""

    @abstractmethod
    def split(self, text: str) -> tuple[int, int] | None:
        """The pile and the amount that the text names, legal or not."""

    def spells_a_move(self, text: str) -> bool:
        return self.split(text.lower()) is not None

    def take(self, move: str) -> tuple[int, int]:
        """The pile and the amount of a move."""
        take = self.split(move.strip().lower())
        if take is None:
            raise IllegalMove(f"{quote(move)} is not a move. {self.notation}")
        return take

    def pile_name(self, pile: int) -> str:
        return f"pile {pile + 1}"

    def things(self, number: int) -> str:
        return count(number, *self.unit)

    def most(self, position: Piles, pile: int) -> int:
        """The most that may be taken from this pile now. Any smaller amount may be too."""
        size = position.sizes[pile]
        return min(size, self.limit or size)

    def moves(self, position: Piles) -> list[str]:
        if self.outcome(position):
            return []
        return [
            self.spell(pile, amount)
            for pile in range(len(position.sizes))
            for amount in range(1, self.most(position, pile) + 1)
        ]

    def count_moves(self, position: Piles) -> int:
        if self.outcome(position):
            return 0
        return sum(self.most(position, pile) for pile in range(len(position.sizes)))

    def read_move(self, position: Piles, text: str) -> str:
        if self.outcome(position):
            raise IllegalMove("The game is over.")
        return read_with_gloss(text, partial(self._checked, position))

    def _checked(self, position: Piles, text: str) -> str:
        pile, amount = self.take(text)
        if not 0 <= pile < len(position.sizes):
            last = len(position.sizes)
            choice = f"Choose a pile from 1 to {last}." if last > 1 else "There is only pile 1."
            raise IllegalMove(f"There is no pile {pile + 1}. {choice}")
        size, name = position.sizes[pile], self.pile_name(pile).capitalize()
        if size == 0:
            raise IllegalMove(f"{name} is empty.")
        if amount == 0:
            raise IllegalMove(f"Take at least {self.things(1)}.")
        if self.limit and self.limit < min(amount, size):
            raise IllegalMove(f"You cannot take {amount}: the limit is {self.things(self.limit)}.")
        if amount > size:
            raise IllegalMove(f"You cannot take {amount}: {name.lower()} has only {size}.")
        if amount > (most := self.most(position, pile)):
            raise IllegalMove(f"You cannot take {amount}: the most from {name.lower()} is {most}.")
        return self.spell(pile, amount)

    def play(self, position: Piles, move: str) -> Piles:
        return position.less(*self.take(move))

    def complexity(self, position: Piles) -> int:
        return sum(position.sizes)

    def position_data(self, position: Piles) -> list[int]:
        return list(position.sizes)

    def position_brief(self, position: Piles) -> str:
        return " ".join(map(str, position.sizes))

    def position_words(self, position: Piles) -> list[str]:
        return [
            f"{self.pile_name(pile).capitalize()} has {self.things(size)}."
            for pile, size in enumerate(position.sizes)
        ]

    def tally(self, position: Piles) -> str:
        """The stake and how it adds up, if the game has one."""
        return ""
