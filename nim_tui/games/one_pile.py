"""The notation of a game with a single pile, in which a move is just its amount."""

import re

from nim_tui.game import OptionError
from nim_tui.games.many_piles import ManyPiles
from nim_tui.games.piles import THOUSANDS, Piles, split_piles
from nim_tui.games.typed import AMOUNT, TAKES, match_move
from nim_tui.text import quote

MOST_MATCHES = 999
FROM_ONE_PILE = rf"{TAKES}?{AMOUNT}(?: match(?:es)?)?(?: from (?:the pile|pile 1))?"


class OnePile(ManyPiles):
    notation = "Type the amount."
    largest_on_a_board = MOST_MATCHES

    @classmethod
    def position_options(cls, text: str) -> dict[str, str]:
        if re.fullmatch(THOUSANDS, text):  # There is one pile, so these commas part no piles.
            text = text.replace(",", "")
        sizes = split_piles(text)
        if len(sizes) != 1:
            raise OptionError("position", f"{quote(text)} is {len(sizes)} piles: give one.")
        return {"position": sizes[0]}

    def spell(self, pile: int, amount: int) -> str:
        return str(amount)

    def split(self, text: str) -> tuple[int, int] | None:
        found = match_move([FROM_ONE_PILE], text)
        return (0, int(found["amount"])) if found else None

    def pile_name(self, pile: int) -> str:
        return "the pile"

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        return f"{'took' if past else 'take'} {move}"

    def example_words(self, position: Piles, move: str) -> str:
        return f"{move} takes {self.things(int(move))}."
