"""Nimble: slide a coin to the left, past or onto any others."""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from nim_tui.game import OptionError
from nim_tui.games.coins.game import MOST_NAMED, CoinGame, HiddenPile, coin_fields
from nim_tui.games.piles import BOARD_PILE, LARGEST_PILE, Piles, read_piles
from nim_tui.games.two_part import FIRST, SECOND
from nim_tui.text import count, numbers, quote

MOST_COINS = 8
_SQUARE = "(?:square )?"


class Nimble(CoinGame):
    """A position is the squares of the coins, in rising order."""

    name = "nimble"
    title = noun = "Nimble"
    fields = coin_fields(
        "Squares",
        f"Type the squares of 1 to {MOST_COINS} coins, from 0 to {BOARD_PILE}, such as 3 4 5.",
    )
    notation = "Type the coin's square and its new one."
    pitch = "Slide a coin to the left, past or onto any others."
    tagline = "Slide a coin leftward"
    emblem = """
        ...........
        .ff.....ss.
        ffff...ssss
        ffff.s.ssss
        .ff.....ss.
        wWWwwWWwwWW
    """
    ascii_emblem = (" <--.", "_ O _ O _", "0 1 2 3 4")
    position_help = "the coins' squares, such as 3 4 5 (default a small deal)"
    position_example = "nimble 3 4 5"
    wordings = (
        rf"(?:(?:i |you )?(?:move[ds]?|slides?|slid) )?(?:(?:a |the )?coin )?(?:from |on )?"
        rf"{_SQUARE}{FIRST}(?: to | ?-?> ?| ?→ ?){_SQUARE}{SECOND}",
    )
    questions = ("Which coin?", "From {} to which square?")
    place_noun = "square"
    move_rules = "Slide one coin to the left, as far as you like. It may pass or join other coins."
    disguise = "Each coin is a pile as large as its square's number"
    why_it_is_nim = "To slide a coin three squares is to take three matches from its pile."
    example_start = "3 4 5"
    deals: ClassVar[Mapping[str, tuple[int, int]]] = {
        "small": (3, 7),
        "medium": (4, 14),
        "large": (6, 24),
    }
    """For each size of deal: how many coins it has, and the last square that one may be on."""

    def read_start(self, text: str, *, any_size: bool) -> tuple[int, ...]:
        squares = read_piles(text, 0, LARGEST_PILE if any_size else BOARD_PILE, noun="a square")
        if len(squares) > MOST_COINS and not any_size:
            found = f"{quote(text)} is {len(squares)} coins"
            raise OptionError("position", f"{found}: give 1 to {MOST_COINS}.")
        return tuple(sorted(squares))

    def deal(self, size: str, rng: Random) -> tuple[int, ...]:
        coins, last = self.deals[size]
        return tuple(sorted(rng.sample(range(1, last + 1), coins)))

    @property
    def places(self) -> range:
        return range(self.start.sizes[-1] + 1)

    def coins_on(self, position: Piles) -> Mapping[int, int]:
        return Counter(position.sizes)

    def piles(self, position: Piles) -> list[HiddenPile]:
        return [HiddenPile(square, square) for square in position.sizes]

    # Moves

    def index_of(self, position: Piles, square: int) -> int | None:
        """How many coins lie to the left of this square, if it has a coin itself."""
        at = bisect_left(position.sizes, square)
        return at if at < len(position.sizes) and position.sizes[at] == square else None

    def firsts(self, position: Piles) -> Sequence[int]:
        return [square for square in dict.fromkeys(position.sizes) if square]

    def seconds(self, position: Piles, first: int) -> range:
        return range(0 if self.index_of(position, first) is None else first)

    def change(self, sizes: list[int], move: str) -> None:
        first, second = self.parts(move)
        del sizes[bisect_left(sizes, first)]
        insort(sizes, second)

    def why_not_first(self, position: Piles, first: int) -> str:
        if self.index_of(position, first) is None:
            return f"There is no coin on square {first}."
        return f"The coin on {first} has no room to move left."

    def why_not_second(self, position: Piles, first: int, second: int) -> str:
        return f"A coin moves only to the left: from {first}, to a square below {first}."

    # In words

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        return f"{'moved' if past else 'move'} a coin from {self.move_brief(position, move)}"

    def move_brief(self, position: Piles, move: str) -> str:
        return "{} to {}".format(*self.parts(move))

    def position_phrase(self, position: Piles) -> str:
        squares = position.sizes
        if len(squares) > MOST_NAMED:
            return count(len(squares), "coin")
        return (
            f"{'a coin on square' if len(squares) == 1 else 'coins on squares'} {numbers(squares)}"
        )

    def position_words(self, position: Piles) -> list[str]:
        return [f"The strip has {self.position_phrase(position)}."]
