"""A take set as people type it, and as the rule in force words it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress, groupby
from math import isqrt
from typing import NamedTuple

from nim_tui.game import OptionError, whole_number
from nim_tui.games.nim.rules import TAKE_SET
from nim_tui.games.sums.rule import FURTHEST_PILE
from nim_tui.text import listing, numbers, plain_punctuation, quote, suggestion

MOST_AMOUNTS, LARGEST_ON_A_BOARD = 100, 999
_MOST_NAMED = 7
"""A longer set is worded with ranges."""

_EXAMPLES = "Type a list such as 1,3,4, or a range such as 1-3."
_TRIMMINGS = r"\b(?:take|add|exactly|match(?:es)?)\b|\bs ?(?:=|(?=[({\[]))|[(){}\[\]]|(?<!\.)\.$"
"""What may stand round the amounts, as in "take 1, 3 or 4." and "S = {1, 3, 4}"."""
_THROUGH = r"(?<=\d)(?: - | ?(?:\.\.\.?|to|through) ?)(?=\d)"
_BETWEEN = r" ?[,;] ?(?:(?:or|and) )?| (?:(?:or|and) )?"


class TakeSet(NamedTuple):
    amounts: tuple[int, ...]
    """In rising order. Those of an endless set go as far as values are worked out."""
    words: str
    """What a move takes, in words that `read_take_set` reads back: "1, 3 or 4", "a prime"."""
    option: str
    is_endless: bool = False

    def why_not(self, amount: int, verb: str) -> str:
        """The refusal of an amount that is not in the set."""
        if len(self.amounts) <= _MOST_NAMED:
            return f"You cannot {verb} {amount}: a move {verb}s {self.words}."
        at = bisect_right(self.amounts, amount)
        nearest = numbers(self.amounts[max(at - 1, 0) : at + 1], "or")
        return f"You cannot {verb} {amount}: the nearest that you may {verb} is {nearest}."


def _squares() -> tuple[int, ...]:
    return tuple(root * root for root in range(1, isqrt(FURTHEST_PILE) + 1))


@cache
def _primes() -> tuple[int, ...]:
    sizes = range(FURTHEST_PILE + 1)
    is_prime = bytearray([True]) * len(sizes)
    is_prime[0] = is_prime[1] = False
    for factor in range(2, isqrt(FURTHEST_PILE) + 1):
        is_prime[factor * factor :: factor] = bytes(len(sizes[factor * factor :: factor]))
    return tuple(compress(sizes, is_prime))


def _powers_of_2() -> tuple[int, ...]:
    return tuple(1 << bit for bit in range(FURTHEST_PILE.bit_length()))


class _Named(NamedTuple):
    amounts: Callable[[], tuple[int, ...]]
    words: str
    pattern: str
    """The ways in which people type the name."""


_NAMED = {
    "squares": _Named(_squares, "a square", r"(?:perfect[ -])?square(?:[ -]number)?s?"),
    "primes": _Named(_primes, "a prime", r"prime(?:[ -]number)?s?"),
    "powers-of-2": _Named(_powers_of_2, "a power of 2", r"powers?[ _-]of[ _-](?:2|two)"),
}


def read_take_set(text: str, *, any_size: bool) -> TakeSet:
    bare = " ".join(re.sub(_TRIMMINGS, " ", plain_punctuation(text).lower()).split())
    for name, named in _NAMED.items():
        if re.fullmatch(f"(?:an? )?{named.pattern}", bare):
            return TakeSet(named.amounts(), named.words, name, is_endless=True)
    if bare[:1].isalpha():
        guess = suggestion(bare, _NAMED) or f" The sets with names are {listing(list(_NAMED))}."
        raise _refusal(f"{quote(text)} is not a set of amounts.{guess}")
    amounts = _read_list(text, bare, FURTHEST_PILE if any_size else LARGEST_ON_A_BOARD)
    return TakeSet(amounts, _in_words(amounts), ",".join(map(str, amounts)))


def _read_list(text: str, bare: str, largest: int) -> tuple[int, ...]:
    """The amounts of a list, in which 1-3, 1..3 and 1 to 3 are ranges, and 1-3-4 is three."""
    if re.match(r"\d+ ?, ?\d+ ?\.\.", bare):  # 1,3..9 may go up in twos.
        raise _left_to_guess(text)
    amounts: set[int] = set()
    for item in re.split(_BETWEEN, re.sub(_THROUGH, "-", bare.rstrip(",; "))):
        if not item:
            raise _refusal(f"An amount is missing in {quote(text)}.")
        if ".." in item:
            raise _left_to_guess(text)
        amounts.update(_amounts_of(item, largest))
        if len(amounts) > MOST_AMOUNTS:
            raise _refusal(f"{quote(text)} is over {MOST_AMOUNTS} amounts.")
    return tuple(sorted(amounts))


def _amounts_of(item: str, largest: int) -> Sequence[int]:
    named = []
    for word in item.split("-"):
        amount = whole_number(word)
        if amount is None or not 1 <= amount <= largest or re.fullmatch(r"0\d\d", word):
            raise _refusal(f"{quote(item)} is not an amount of 1 to {largest:,}.")
        named.append(amount)
    if len(named) != 2:
        return named
    first, last = named
    if first > last:
        ways = f"{last}-{first} for the range, or {last},{first} for just those two"
        raise OptionError(TAKE_SET.key, f"{quote(item)} runs backwards. Type {ways}.")
    return range(first, last + 1)


def _refusal(cause: str) -> OptionError:
    return OptionError(TAKE_SET.key, f"{cause} {_EXAMPLES}")


def _left_to_guess(text: str) -> OptionError:
    names = f"For a set with no end, give its name: {listing(list(_NAMED), 'or')}."
    return _refusal(f"{quote(text)} leaves amounts to be guessed. {names}")


def _in_words(amounts: Sequence[int]) -> str:
    """The amounts as "1, 3 or 4", and a long set as "1 to 8 or 12"."""
    if len(amounts) <= _MOST_NAMED:
        return numbers(amounts, "or")
    items = []
    # Neighbouring amounts are equally far ahead of their places in the list.
    for _, places in groupby(range(len(amounts)), lambda at: amounts[at] - at):
        run = [str(amounts[at]) for at in places]
        items += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listing(items, "or")
