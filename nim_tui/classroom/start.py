"""The start that a whole class plays: dealt once, and then laid on many tables."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from nim_tui import strategy
from nim_tui.game import GameError, Limits
from nim_tui.play.playthrough import Playthrough
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.setup import Setup
from nim_tui.store.rows import as_data, from_data
from nim_tui.table import Table, deal


class Start:
    def __init__(self, setup: Setup) -> None:
        self.playthrough, _ = deal(setup, Random(setup.seed))
        self.game = game = self.playthrough.game
        self.setup = replace(setup, options=game.options, best_of=1)
        self.is_lost = (
            game.solved
            and strategy.analyse(game, self.playthrough.position, Limits()).result != "win"
        )
        """Whether the start is lost for whoever moves first."""

    @classmethod
    def playable(cls, setup: Setup) -> Start:
        """Deal a start, or raise GameError if it leaves nothing to play."""
        start = cls(setup)
        if start.playthrough.outcome:
            raise GameError("This game is over before it begins. Choose another start.")
        return start

    @classmethod
    def restored(cls, data: Sequence[object]) -> Start:
        return cls.playable(from_data(data).setup)

    def data(self) -> list[object]:
        moves = tuple(self.playthrough.moves)
        setup = replace(self.setup, opening=moves)
        return as_data(Record(setup, self.game.options, moves, len(moves), lead=0))

    @property
    def words(self) -> str:
        """The start in words, such as "Nim 3 4 5, last match wins"."""
        brief = self.game.position_brief(self.playthrough.position)
        return f"{f'{self.game.title} {brief}'.strip()}, {self.game.rule}"

    def for_one(self, pool: SearchPool, attempt: int, *, starts: bool) -> Table:
        """A table against the computer, whose seed is the same for all, and new each attempt."""
        seed = (self.setup.seed or 0) + attempt
        return Table(replace(self.setup, vs="computer", first=_first(starts), seed=seed), pool)

    def for_two(self, pool: SearchPool, names: tuple[str, str], *, first_starts: bool) -> Table:
        return Table(replace(self.setup, vs="human", first=_first(first_starts), names=names), pool)


def _first(seat_0_starts: bool) -> str:
    return "human" if seat_0_starts else "computer"


def start_in_words(playthrough: Playthrough) -> str:
    """The start as the results file gives it: the piles, or a chess position's FEN."""
    game, position = playthrough.game, playthrough.positions[playthrough.opening]
    data = game.position_data(position)
    return game.position_brief(position) or (data if isinstance(data, str) else "")
