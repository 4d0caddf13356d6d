"""Silver Dollar: Nimble in which a coin may neither pass nor join another."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import ClassVar

from nim_tui.game import OptionError
from nim_tui.games.coins.game import Change, HiddenPile, coin_fields
from nim_tui.games.coins.nimble import MOST_COINS, Nimble
from nim_tui.games.piles import BOARD_PILE, Piles

_END = -1
"""The strip's end stops a coin just as a coin on this square would."""


class SilverDollar(Nimble):
    name = "silver-dollar"
    title = noun = "Silver Dollar"
    fields = coin_fields(
        "Squares",
        f"Type 1 to {MOST_COINS} different squares from 0 to {BOARD_PILE}, such as 2 5 7 11.",
    )
    pitch = "Slide a coin to the left, but never past or onto another."
    tagline = "Slide, but never pass"
    emblem = """
        ...........
        .##.....##.
        ####.h.####
        ####.w.####
        .##..w..##.
        wWWwwWWwwWW
    """
    ascii_emblem = ("    <--.", "O _ _ _ O", "0 1 2 3 4")
    position_help = "different squares, such as 2 5 7 11 (default a small deal)"
    position_example = "silver-dollar 2 5 7 11"
    keeps_last_move = piles_are_gaps = True
    pile_noun = "gap"
    move_rules = "Slide one coin to the left, but never onto or past another."
    disguise = "Pair the coins from the right, and each pair's gap is a pile"
    why_it_is_nim = (
        "A coin that is left over is paired with the strip's end. To move the right coin of a pair"
        " is to take matches from its pile."
    )
    on_growth = "If a gap grows because its left coin moves, move its right coin just as far."
    example_start = "2 5 7 11"
    deals: ClassVar[Mapping[str, tuple[int, int]]] = {
        "small": (4, 11),
        "medium": (5, 18),
        "large": (7, 25),
    }

    def read_start(self, text: str, *, any_size: bool) -> tuple[int, ...]:
        squares = super().read_start(text, any_size=any_size)
        for left, right in pairwise(squares):
            if left == right:
                raise OptionError("position", f"Two coins are on square {left}: give each its own.")
        return squares

    def complexity(self, position: Piles) -> int:
        return sum(square - at for at, square in enumerate(position.sizes))

    def piles(self, position: Piles) -> list[HiddenPile]:
        squares = (_END, *position.sizes) if len(position.sizes) % 2 else position.sizes
        pairs = zip(squares[::2], squares[1::2], strict=True)
        return [HiddenPile(right, right - left - 1) for left, right in pairs]

    def picture_words(self, position: Piles) -> str:
        end = " The first is from the end to the coin left over." if len(position.sizes) % 2 else ""
        return super().picture_words(position) + end

    def feeder(self, pile: HiddenPile) -> int:
        return pile.place - pile.size - 1

    def growth(self, position: Piles) -> Change | None:
        if not position.last_move:
            return None
        first, second = self.parts(position.last_move)
        on_its_right = position.sizes[position.sizes.index(second) + 1 :]
        return Change(on_its_right[0], first - second) if len(on_its_right) % 2 else None

    def firsts(self, position: Piles) -> Sequence[int]:
        return [right for left, right in pairwise((_END, *position.sizes)) if right > left + 1]

    def seconds(self, position: Piles, first: int) -> range:
        if (at := self.index_of(position, first)) is None:
            return range(0)
        return range((position.sizes[at - 1] if at else _END) + 1, first)

    def why_not_second(self, position: Piles, first: int, second: int) -> str:
        if second >= first:
            return super().why_not_second(position, first, second)
        blocker = self.seconds(position, first).start - 1
        deed = "join" if second == blocker else "pass"
        return f"The coin on {first} may not {deed} the one on {blocker}."
