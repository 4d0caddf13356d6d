"""A take set as people type it, and as the rule in force words it."""

import re
from collections.abc import Sequence
from itertools import groupby

from nim_tui.game import OptionError, whole_number
from nim_tui.games.nim.rules import TAKE_SET
from nim_tui.text import listing, numbers, plain_punctuation, quote

MOST_AMOUNTS, LARGEST_AMOUNT = 100, 999
MOST_NAMED = 7
"""A longer set is worded with ranges."""

_EXAMPLES = "Type a list such as 1,3,4, or a range such as 1-3."
_TRIMMINGS = r"\b(?:take|exactly|match(?:es)?)\b|\bs ?(?:=|(?=[({\[]))|[(){}\[\]]|(?<!\.)\.$"
"""What may stand round the amounts, as in "take 1, 3 or 4." and "S = {1, 3, 4}"."""
_THROUGH = r"(?<=\d)(?: - | ?(?:\.\.\.?|to|through) ?)(?=\d)"
_BETWEEN = r" ?[,;] ?(?:(?:or|and) )?| (?:(?:or|and) )?"


def read_amounts(text: str) -> tuple[int, ...]:
    """The amounts of a list, in which 1-3, 1..3 and 1 to 3 are ranges, and 1-3-4 is three."""
    bare = " ".join(re.sub(_TRIMMINGS, " ", plain_punctuation(text).lower()).split())
    if re.match(r"\d+ ?, ?\d+ ?\.\.", bare):  # 1,3..9 may go up in twos.
        raise _refusal(f"{quote(text)} leaves amounts to be guessed.")
    amounts: set[int] = set()
    for item in re.split(_BETWEEN, re.sub(_THROUGH, "-", bare.rstrip(",; "))):
        if not item:
            raise _refusal(f"An amount is missing in {quote(text)}.")
        if ".." in item:
            raise _refusal(f"{quote(text)} leaves amounts to be guessed.")
        amounts.update(_amounts_of(item))
        if len(amounts) > MOST_AMOUNTS:
            raise _refusal(f"{quote(text)} is over {MOST_AMOUNTS} amounts.")
    return tuple(sorted(amounts))


def _amounts_of(item: str) -> Sequence[int]:
    named = []
    for word in item.split("-"):
        amount = whole_number(word)
        if amount is None or not 1 <= amount <= LARGEST_AMOUNT or re.fullmatch(r"0\d\d", word):
            raise _refusal(f"{quote(item)} is not an amount of 1 to {LARGEST_AMOUNT}.")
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


def amounts_in_words(amounts: Sequence[int]) -> str:
    """Words that `read_amounts` reads back: "1, 3 or 4", and for a long set "1 to 8 or 12"."""
    if len(amounts) <= MOST_NAMED:
        return numbers(amounts, "or")
    items = []
    # Neighbouring amounts are equally far ahead of their places in the list.
    for _, places in groupby(range(len(amounts)), lambda at: amounts[at] - at):
        run = [str(amounts[at]) for at in places]
        items += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listing(items, "or")
