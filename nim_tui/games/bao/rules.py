"""Bao behind the interface that all games share.

Every launch reads its description, so whatever needs its tables is imported where it is used.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING, ClassVar

from nim_tui.game import (
    Analysis,
    Estimated,
    IllegalMove,
    Limits,
    OptionError,
    Outcome,
    Section,
    other,
)
from nim_tui.game.gloss import read_with_gloss
from nim_tui.games.bao.instructions import INSTRUCTIONS
from nim_tui.games.typed import match_move
from nim_tui.text import count, listing, quote

if TYPE_CHECKING:
    from nim_tui.games.bao.position import BaoPosition, Step

DIRECTIONS = {"1": "clockwise", "2": "anticlockwise"}

_DIRECTION_WORDS = {
    **dict.fromkeys(("1", "c", "cw", "clockwise"), "1"),
    **dict.fromkeys(("2", "a", "acw", "ccw", "anticlockwise", "counterclockwise"), "2"),
}
# Each phrase holds from its size upward, in the hundredths that the search counts in.
_LEADS = ((2000, "far"), (800, "clearly"), (250, "slightly"))
_SWINGS = ((1600, "looks like a blunder"), (800, "looks like a mistake"), (0, "gives up a little"))
_TYPED_MOVE = (
    r"(?:(?:i |you )?sow(?:s|ed)? )?(?:from )?(?:(?:outer )?pit ?)?"
    r"([0-9])[ :,-]*([0-9]|(?:anti|counter)[ -]clockwise|[a-z]*)"
)


class Bao(Estimated["BaoPosition"]):
    name = "bao"
    title = "Bao"
    board = "pits"
    notation = "Type a pit, then 1 for clockwise or 2 for anticlockwise."
    pitch = "Sow stones round your two rows, and capture from the row opposite."
    tagline = "Sow stones and capture"
    emblem = """
        ...........
        WWWWWWWWWWW
        WhW.WhWhW.W
        WWWWWWWWWWW
        W.WsWsW.WsW
        WWWWWWWWWWW
    """
    ascii_emblem = ("(2) (0) (3)", "-----------", "(1) (4) (2)")
    told_by_side = True
    expert_alias = "impossible"
    big_swing = 800
    handicaps: ClassVar[Mapping[str, Limits]] = {
        "easy": Limits(depth=1, seconds=0.1, noise=200_000),
        "medium": Limits(depth=2, seconds=0.2, noise=1200),
        "hard": Limits(depth=4, seconds=0.4, noise=300),
    }

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        from nim_tui.games.bao.position import BaoPosition

        self.start = BaoPosition()
        self.options = {}
        self.rule = "empty the other inner row"

    @classmethod
    def position_options(cls, text: str) -> dict[str, str]:
        way = 'Give the moves that lead to it instead, as in --moves "12 21"'
        raise OptionError("position", f"Bao takes no position, but got {quote(text)}. {way}.")

    def moves(self, position: BaoPosition) -> list[str]:
        return [] if self.outcome(position) else position.sowings()

    def read_move(self, position: BaoPosition, text: str) -> str:
        legal = self.moves(position)
        if not legal:
            raise IllegalMove("The game is over.")
        return read_with_gloss(text, partial(self._checked, position, legal))

    def spells_a_move(self, text: str) -> bool:
        typed = _pit_and_way(text)
        return typed is not None and typed[1] in _DIRECTION_WORDS

    def _checked(self, position: BaoPosition, legal: list[str], text: str) -> str:
        typed = _pit_and_way(text)
        if not typed:
            raise IllegalMove(f"{quote(text)} is not a move. {self.how_to_type(position)}")
        pit, way = typed
        if not 1 <= int(pit) <= 8:
            raise IllegalMove(f"There is no pit {pit}: they run from 1 to 8.")
        if pit + "1" not in legal:
            stones = position.outer_row(position.to_move)[int(pit) - 1]
            choices = listing([move[0] for move in legal[::2]], "or")
            raise IllegalMove(
                f"Outer pit {pit} {'has one stone' if stones else 'is empty'}, "
                f"and a move needs two or more. Choose pit {choices}."
            )
        if way not in _DIRECTION_WORDS:
            fault = f"{quote(way)} is not a direction" if way else "Add a direction"
            raise IllegalMove(f"{fault}: {pit}1 is clockwise and {pit}2 is anticlockwise.")
        return pit + _DIRECTION_WORDS[way]

    def play(self, position: BaoPosition, move: str) -> BaoPosition:
        return position.after(move)

    @staticmethod
    def sowing(position: BaoPosition, move: str) -> Iterator[Step]:
        """Each lift, drop and capture of a legal move. The last step has the rows of `play`."""
        from nim_tui.games.bao.position import sowing

        return sowing(position, move)

    def outcome(self, position: BaoPosition) -> Outcome | None:
        # In this order, the player who just moved wins when both are beaten.
        for player in position.to_move, other(position.to_move):
            if not any(position.inner_row(player)):
                return Outcome(other(player), "the other side's inner row is empty")
            if max(position.outer_row(player)) < 2:
                return Outcome(other(player), "the other side has no outer pit with two stones")
        if position.earlier.count(position.state) >= 2:
            return Outcome(None, "the same position came up three times")
        return None

    def analyse(self, position: BaoPosition, limits: Limits) -> Analysis:
        return self.search(position, replace(limits, noise=0))

    def search(self, position: BaoPosition, limits: Limits) -> Analysis:
        from nim_tui.games.bao.opponent import think

        return think(position, limits)

    def move_words(self, position: BaoPosition, move: str, *, past: bool = False) -> str:
        return f"{'sowed' if past else 'sow'} pit {move[0]} {DIRECTIONS[move[1]]}"

    def example_move(self, position: BaoPosition) -> str:
        return min(self.moves(position), key=lambda move: abs(int(move) - 31))

    def move_brief(self, position: BaoPosition, move: str) -> str:
        return f"{move[0]} {DIRECTIONS[move[1]]}"

    def estimate_words(self, estimate: int) -> str:
        """The estimate weighs more than stones, so it is never given as a number of them."""
        degree = next((words for least, words in _LEADS if abs(estimate) >= least), None)
        if degree is None:
            return "about level"
        return f"{degree} {'better' if estimate > 0 else 'worse'} placed"

    def swing_words(self, loss: int) -> str:
        return next(words for least, words in _SWINGS if max(loss, 0) >= least)

    def position_words(self, position: BaoPosition) -> list[str]:
        names = ("Player 2 outer", "Player 2 inner", "Player 1 inner", "Player 1 outer")
        return [
            *(
                f"{name} row, pits 1 to 8: {', '.join(map(str, row))}."
                for name, row in zip(names, position.rows, strict=True)
            ),
            f"Player 1 has {count(position.total(1), 'stone')} "
            f"and player 2 has {position.total(2)}.",
        ]

    def position_data(self, position: BaoPosition) -> list[list[int]]:
        return [list(row) for row in position.rows]

    def instructions(self) -> list[Section]:
        return list(INSTRUCTIONS)


def _pit_and_way(text: str) -> tuple[str, str] | None:
    found = match_move([_TYPED_MOVE], text)
    return (found[1], re.sub("[ -]", "", found[2])) if found else None
