"""What the games of piles share: the position, reading typed piles, and checking a take."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from random import Random
from typing import ClassVar

from nim_tui.game import Game, IllegalMove, OptionError, other, whole_number
from nim_tui.game.gloss import read_with_gloss
from nim_tui.text import bound, count, numbers, plain_punctuation, quote, sentence, shorten

BOARD_PILE = 30
"""The largest pile that a Nim board takes."""
MOST_PILES = 200_000
LARGEST_PILE = 10**18

_MOST_DEAD_NAMED = 4
THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3})+"
"""A number with commas between its thousands."""


@dataclass(frozen=True)
class Piles:
    sizes: tuple[int, ...]
    to_move: int = 1
    last_move: str = field(default="", kw_only=True)
    """The move that led here. It is kept only where the rules or the coach depend on it."""

    def less(self, pile: int, amount: int) -> Piles:
        sizes = list(self.sizes)
        sizes[pile] -= amount
        return Piles(tuple(sizes), other(self.to_move))


def split_piles(
    text: str, key: str = "position", noun: str = "a pile", *, may_be_one: bool = False
) -> list[str]:
    """Piles as people type them: 3 4 5, 3,4,5, 3;4;5, 3-4-5, [3,4,5] or 3, 4 and 5.

    With `may_be_one`, a single large pile is a likely question, so 1,500 could mean that.
    """
    inner = " ".join(plain_punctuation(text).split())
    if inner[:1] + inner[-1:] in ("[]", "()", "{}"):
        inner = inner[1:-1].strip()
    # Hyphens separate only when nothing else does, so that "3 -4" stays a negative number.
    dashed = re.fullmatch(r"\d++(?:-\d++)++|\d++(?: - \d++)++", inner)
    separator = r" ?- ?" if dashed else r",? and | ?[,;] ?| "
    inner = inner.rstrip(",; ")
    words = re.split(separator, inner, maxsplit=MOST_PILES)
    if len(words) > MOST_PILES:
        raise OptionError(key, f"Too many piles: the most is {MOST_PILES:,}.")
    if "" in words:
        raise OptionError(key, f"{sentence(noun)} is missing in {quote(text)}.")
    if doubtful := _as_if_in_thousands(inner, may_be_one=may_be_one):
        parts = re.split("[, ]", doubtful)
        one, several = shorten("".join(parts)), shorten(" ".join(str(int(each)) for each in parts))
        ways = f"Type {one} for one number, with no thousands commas or spaces, or {several}"
        raise OptionError(key, f"{quote(doubtful)} can mean two things. {ways} for several.")
    return words


def _as_if_in_thousands(piles: str, *, may_be_one: bool) -> str:
    """The first part that may be one number written in groups, as in "1 000" or "1,500 2,300"."""
    doubtful = re.search(r"\b[1-9]\d{0,2}(?:[, ]\d{3}){0,5}[, ]0\d\d(?:[, ]\d{3})*\b", piles)
    if not doubtful and (may_be_one or re.search("[ ;]", piles)):
        doubtful = re.search(rf"(?<![^ ;]){THOUSANDS}(?!,?\d)", piles)
    return doubtful[0] if doubtful else ""


def read_piles(
    text: str,
    low: int,
    high: int,
    key: str = "position",
    noun: str = "a pile",
    *,
    may_be_one: bool = False,
) -> tuple[int, ...]:
    sizes = []
    for word in split_piles(text, key, noun, may_be_one=may_be_one):
        size = whole_number(word)
        if size is None or not low <= size <= high:
            raise OptionError(key, f"{quote(word)} is not {noun} of {low} to {bound(high)}.")
        sizes.append(size)
    return tuple(sizes)


class PileGame(Game[Piles]):
    """A move takes an amount from one pile. Piles count from 0 here, and from 1 in all words."""

    family = "Nim"
    unit: ClassVar[tuple[str, str]] = ("match", "matches")
    verb: ClassVar[str] = "take"
    """What a move does with its amount."""
    pile_noun: ClassVar[str] = "pile"
    splits_piles: ClassVar[bool] = False
    """Whether a move may leave two piles in place of one."""
    coaches_in_bundles: ClassVar[bool] = False
    """Whether the coach's picture ties the piles into bundles of 1, 2, 4, 8 and 16."""
    resizable_to: ClassVar[int] = 0
    """The largest size that a click in the setup screen's picture can give a pile; 0 for none."""
    largest_on_a_board: ClassVar[int] = BOARD_PILE
    """The largest pile that this game can be played with."""
    worths: ClassVar[tuple[int, ...]] = ()
    """In a game that is played for points: what each thing left in each pile scores."""

    limit: int | None = None
    """The most that any move may take, if there is a limit."""
    last_wins: bool

    @property
    def group(self) -> int | None:
        """The size of the groups that cancel out under a take limit."""
        return self.limit + 1 if self.limit else None

    def remainders(self, position: Piles) -> tuple[int, ...]:
        group = self.group
        return tuple(size % group for size in position.sizes) if group else position.sizes

    def counts(self, position: Piles) -> tuple[int, ...]:
        """The pile of plain Nim that each pile counts as."""
        return self.remainders(position)

    def is_misere_ending(self, position: Piles) -> bool:
        """Whether the last match loses and at most one pile is large: columns no longer decide."""
        large = [each for each in self.counts(position) if each > 1]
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
        """The pile and the amount of a move, or IllegalMove if the text names none."""
        take = self.split(move.strip().lower())
        if take is None:
            raise IllegalMove(self.why_no_move(move))
        return take

    def why_no_move(self, text: str) -> str:
        return f"{quote(text)} is not a move."

    def example_move(self, position: Piles) -> str:
        """2:3 where that is legal, since its numbers cannot be taken for each other."""
        pile = self._example_pile(position)
        return self.spell(pile, self.amounts(position, pile)[:3][-1])

    def _example_pile(self, position: Piles) -> int:
        piles = range(len(self.stocks(position)))
        return next(pile for pile in chain(piles[1:], [0]) if self.amounts(position, pile))

    def pile_name(self, pile: int) -> str:
        return f"{self.pile_noun} {pile + 1}"

    def things(self, number: int) -> str:
        return count(number, *self.unit)

    def stocks(self, position: Piles) -> tuple[int, ...]:
        """The size of each pile that a move may name. Wythoff's "both" counts as a pile."""
        return position.sizes

    def most(self, position: Piles, pile: int) -> int:
        """The most that may be taken from this pile now."""
        size = self.stocks(position)[pile]
        return min(size, self.limit or size)

    def amounts(self, position: Piles, pile: int) -> Sequence[int]:
        """Every amount that may be taken from this pile now, in rising order."""
        return range(1, self.most(position, pile) + 1)

    def allows(self, position: Piles, pile: int, amount: int) -> bool:
        return amount in self.amounts(position, pile)

    def moves_in(self, position: Piles, pile: int) -> Sequence[str]:
        return [self.spell(pile, amount) for amount in self.amounts(position, pile)]

    def moves(self, position: Piles) -> list[str]:
        if self.outcome(position):
            return []
        piles = range(len(self.stocks(position)))
        return [move for pile in piles for move in self.moves_in(position, pile)]

    def count_moves(self, position: Piles) -> int:
        if self.outcome(position):
            return 0
        return sum(self.most(position, pile) for pile in range(len(self.stocks(position))))

    @property
    def can_have_dead_piles(self) -> bool:
        return False

    def is_dead(self, size: int) -> bool:
        """Whether a pile of this size has no move, though it is not empty."""
        return False

    def why_dead(self, sizes: Sequence[int]) -> str:
        """The reason for dead piles of these sizes, as a phrase."""
        raise NotImplementedError

    def dead_words(self, position: Piles, piles: Sequence[int] = ()) -> str:
        """A sentence on which piles are dead and why, if any. `piles` limits it to those."""
        sizes = position.sizes
        dead = [pile for pile in piles or range(len(sizes)) if self.is_dead(sizes[pile])]
        if not dead:
            return ""
        if len(dead) == 1:
            who = f"{self.pile_name(dead[0])} is"
        elif len(dead) <= _MOST_DEAD_NAMED:
            who = f"{self.pile_noun}s {numbers(pile + 1 for pile in dead)} are"
        else:
            who = f"{count(len(dead), self.pile_noun)} are"
        return f"{sentence(who)} dead: {self.why_dead(sorted({sizes[pile] for pile in dead}))}."

    def read_move(self, position: Piles, text: str) -> str:
        if self.outcome(position):
            raise IllegalMove("The game is over.")
        return read_with_gloss(text, partial(self._checked, position))

    def _checked(self, position: Piles, text: str) -> str:
        try:
            pile, amount = self.take(text)
        except IllegalMove as error:
            raise IllegalMove(f"{error} {self.how_to_type(position)}") from None
        self.require_pile(position, pile)
        if not self.allows(position, pile, amount):
            raise IllegalMove(self.why_not(position, pile, amount))
        return self.spell(pile, amount)

    def require_pile(self, position: Piles, pile: int) -> None:
        """Raise IllegalMove unless there is such a pile, with a move in it."""
        stocks, noun = self.stocks(position), self.pile_noun
        if not 0 <= pile < len(stocks):
            last = len(stocks)
            choice = (
                f"Choose a {noun} from 1 to {last}." if last > 1 else f"There is only {noun} 1."
            )
            raise IllegalMove(f"There is no {noun} {pile + 1}. {choice}")
        if stocks[pile] == 0:
            raise IllegalMove(f"{sentence(self.pile_name(pile))} is empty.")
        if self.is_dead(stocks[pile]):
            raise IllegalMove(self.dead_words(position, [pile]))

    def why_not(self, position: Piles, pile: int, amount: int) -> str:
        """The refusal of an amount that is not allowed."""
        size, name = self.stocks(position)[pile], self.pile_name(pile)
        if amount == 0:
            return f"Take at least {self.things(1)}."
        if self.limit and self.limit < min(amount, size):
            return f"You cannot take {amount}: the limit is {self.things(self.limit)}."
        if amount > size:
            return f"You cannot take {amount}: {name} has only {size}."
        return f"You cannot take {amount}: the most from {name} is {self.most(position, pile)}."

    def play(self, position: Piles, move: str) -> Piles:
        return position.less(*self.take(move))

    def complexity(self, position: Piles) -> int:
        return sum(position.sizes)

    def larger_start(self, rng: Random) -> dict[str, str]:
        """Each pile grows by up to half, as far as the board has room."""
        top = self.largest_on_a_board
        limits = ((size, min(size + max(size // 2, 4), top)) for size in self.start.sizes)
        sizes = [rng.randint(size + 2 if size + 2 < most else size, most) for size, most in limits]
        return self.options | self.position_options(" ".join(map(str, sizes)))

    def position_data(self, position: Piles) -> list[int]:
        return list(position.sizes)

    def position_brief(self, position: Piles) -> str:
        return " ".join(map(str, position.sizes))

    def position_phrase(self, position: Piles) -> str:
        return numbers(size for size in position.sizes if size) or "nothing"

    def position_words(self, position: Piles) -> list[str]:
        words = [
            f"{sentence(self.pile_name(pile))} has {self.things(size)}."
            for pile, size in enumerate(position.sizes)
        ]
        return [*words, dead] if (dead := self.dead_words(position)) else words

    def tally(self, position: Piles) -> str:
        """The sum that gives the stake, if the game has one."""
        return ""
