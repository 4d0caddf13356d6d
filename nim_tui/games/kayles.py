"""Kayles: take one match, or two neighbours, from anywhere in a row. It is the octal game 0.77."""

from collections.abc import Mapping
from random import Random

from nim_tui.games.deals import SMALL_DEAL
from nim_tui.games.octal import ROWS, Octal
from nim_tui.games.sums.splitting import LAST_MOVE_WINS


class Kayles(Octal):
    name = "kayles"
    title = noun = "Kayles"
    fields = (SMALL_DEAL, ROWS, LAST_MOVE_WINS)
    pitch = "Knock one match, or two neighbours, out of a row. The gap never closes."
    tagline = "Knock gaps in a row"
    emblem = """
        ....s.s....
        h.h.s.s.h.h
        h.h.#.#.h.h
        w.w.#.#.w.w
        w.w.....w.w
        w.w.-.-.w.w
    """
    ascii_emblem = ("    o o", "o o | | o o", "| | . . | |")
    position_help = "rows such as 7 5 (default a small deal)"
    position_example = "kayles 7 5"

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        self.use_code("0.77", options, rng, any_size=any_size)

    def move_rules(self) -> str:
        return "Take one match, or two neighbours, from anywhere in a row. Gaps never close."
