"""Turning Turtles: turn a head to a tail, and with it any one coin to its left."""

import re
from collections.abc import Sequence
from random import Random

from nim_tui.game import OptionError
from nim_tui.games.coins.game import MOST_NAMED, CoinGame, HiddenPile, coin_fields
from nim_tui.games.piles import MOST_PILES, Piles
from nim_tui.games.two_part import FIRST, SECOND
from nim_tui.text import count, numbers, plain_punctuation, quote

TAIL, HEAD = 0, 1
NO_OTHER = 0
"""The second number of a move that turns just one coin."""
_LETTERS = "TH"
_BOARD_COINS = range(2, 21)
_DEALS = {"small": (7, 3), "medium": (12, 4), "large": (18, 6)}
"""For each size of deal: its coins, and how many of them are heads."""
_TURN = "(?:(?:i |you )?(?:turn(?:s|ed)?|flip(?:s|ped)?)(?: over)? )?(?:coins? )?"


class Turtles(CoinGame):
    """A position has a HEAD or a TAIL for each coin, from the left."""

    name = "turtles"
    title = noun = "Turning Turtles"
    fields = coin_fields("Coins", "Type 2 to 20 coins, as H for a head and T for a tail: THHTH.")
    notation = "Type a head's number, and that of any second coin."
    pitch = "Turn a head to a tail, and if you like, any one coin to its left."
    tagline = "Turn heads to tails"
    emblem = """
        ...........
        .ff..s..--.
        ffff.s.----
        ffff.s.----
        .ff..s..--.
        wWWwwWWwwWW
    """
    ascii_emblem = ("", "(T)(H)(H)", " 1  2  3")
    position_help = "heads and tails, such as THHTH (default a small deal)"
    position_word = "[ht,;]+"
    position_example = "turtles THHTH"
    wordings = (rf"{_TURN}{FIRST}(?: alone|,? and (?:coin )?{SECOND})?",)
    questions = ("Which head?", "Which coin with {}? 0 for none.")
    board = "turning"
    place_noun = "coin"
    move_rules = "Turn one head to a tail. If you like, also turn over any one coin to its left."
    disguise = "Each head is a pile as large as its number"
    why_it_is_nim = (
        "To turn coins 5 and 2 is to make a pile of 5 into a pile of 2. If there was a pile of 2"
        " already, the two cancel out, which is why that head becomes a tail."
    )
    example_start = "THHTH"

    def read_start(self, text: str, *, any_size: bool) -> tuple[int, ...]:
        letters = re.sub(r"""[\s,;\[\]()"'-]""", "", plain_punctuation(text)).upper()
        if stray := re.search("[^HT]", letters):
            allowed = "Type H for a head and T for a tail, as in THHTH."
            raise OptionError(
                "position", f"{quote(stray[0])} in {quote(text)} is no coin. {allowed}"
            )
        allowed_coins = range(1, MOST_PILES + 1) if any_size else _BOARD_COINS
        if len(letters) not in allowed_coins:
            found = f"{quote(text)} is {count(len(letters), 'coin')}"
            raise OptionError(
                "position", f"{found}: give {allowed_coins[0]} to {allowed_coins[-1]:,}."
            )
        return tuple(map(_LETTERS.index, letters))

    def deal(self, size: str, rng: Random) -> tuple[int, ...]:
        coins, number_of_heads = _DEALS[size]
        heads = rng.sample(range(coins), number_of_heads)
        return tuple(HEAD if at in heads else TAIL for at in range(coins))

    def piles(self, position: Piles) -> list[HiddenPile]:
        return [HiddenPile(place, place) for place in self.firsts(position)]

    # Moves

    def spell(self, first: int, second: int) -> str:
        return str(first) if second == NO_OTHER else super().spell(first, second)

    def firsts(self, position: Piles) -> Sequence[int]:
        return [place for place, side in enumerate(position.sizes, 1) if side == HEAD]

    def seconds(self, position: Piles, first: int) -> range:
        is_a_head = 1 <= first <= len(position.sizes) and position.sizes[first - 1] == HEAD
        return range(NO_OTHER, first) if is_a_head else range(0)

    def change(self, sizes: list[int], move: str) -> None:
        for place in self.parts(move):
            if place != NO_OTHER:
                sizes[place - 1] = TAIL if sizes[place - 1] == HEAD else HEAD

    def why_not_first(self, position: Piles, first: int) -> str:
        if 1 <= first <= len(position.sizes):
            return f"Coin {first} is a tail. Name the head first, and then any coin to its left."
        return f"There is no coin {first}. They go from 1 to {len(position.sizes)}."

    def why_not_second(self, position: Piles, first: int, second: int) -> str:
        refusal = f"The second coin must be to the left of coin {first}, and {second} is not."
        may_be_swapped = first in self.seconds(position, second)
        return f"{refusal} Did you mean {second}:{first}?" if may_be_swapped else refusal

    # In words

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        return f"{'turned' if past else 'turn'} {self.move_brief(position, move)}"

    def move_brief(self, position: Piles, move: str) -> str:
        first, second = self.parts(move)
        return f"coin {first} alone" if second == NO_OTHER else f"coins {first} and {second}"

    def working(self, position: Piles, move: str) -> str:
        _, second = self.parts(move)
        if self.seconds(position, second):  # It is a head too.
            return f"{super().working(position, move)} Two piles of {second} cancel out."
        return super().working(position, move)

    def position_brief(self, position: Piles) -> str:
        return "".join(_LETTERS[side] for side in position.sizes)

    def position_data(self, position: Piles) -> str:
        return self.position_brief(position)

    def position_phrase(self, position: Piles) -> str:
        heads = self.firsts(position)
        if not 0 < len(heads) <= MOST_NAMED:
            return count(len(heads), "head") if heads else "no heads"
        return f"{'a head' if len(heads) == 1 else 'heads'} at {numbers(heads)}"

    def position_words(self, position: Piles) -> list[str]:
        coins = count(len(position.sizes), "coin")
        return [f"The row of {coins} has {self.position_phrase(position)}."]
