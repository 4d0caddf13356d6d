"""The start that a whole class plays: dealt once, and then laid on many tables."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from random import Random

from nim_tui import strategy
from nim_tui.game import GameError, Limits
from nim_tui.play.playthrough import Playthrough
from nim_tui.play.record import Record
from nim_tui.play.setup import LEVELS, Setup
from nim_tui.table import deal

_DEALS_TRIED = 100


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

    def record(self) -> Record:
        moves = tuple(self.playthrough.moves)
        setup = replace(self.setup, opening=moves)
        return Record(setup, self.game.options, moves, len(moves), lead=0)

    @cached_property
    def larger(self) -> Start | None:
        """A larger deal that can be won, the same for every pupil. None if it cannot grow."""
        rng = Random(f"{self.setup.seed} {self.words}")
        for _ in range(_DEALS_TRIED):
            options = self.game.larger_start(rng)
            if not options:
                break
            with suppress(GameError):  # Some games limit a deal in more ways than by its piles.
                larger = Start.playable(replace(self.setup, options=options, opening=()))
                if not larger.is_lost and larger.words != self.words:
                    return larger
        return None

    @cached_property
    def stronger(self) -> Start | None:
        """The same start against the next level. None if this is the highest."""
        higher = LEVELS[LEVELS.index(self.setup.level) + 1 :]
        return Start(replace(self.setup, level=higher[0])) if higher else None

    @property
    def harder(self) -> Start:
        """What follows a win."""
        return self.larger or self.stronger or self

    @property
    def words(self) -> str:
        """The start in words, such as "Nim 3 4 5, last match wins"."""
        brief = self.game.position_brief(self.playthrough.position)
        return f"{f'{self.game.title} {brief}'.strip()}, {self.game.rule}"

    def for_one(self, whose_game: str, *, starts: bool) -> Setup:
        """A game against the computer. Its seed is its own, or pupils could copy each other."""
        seed = Random(f"{self.setup.seed} {whose_game}").getrandbits(32)
        return replace(self.setup, vs="computer", first=_first(starts), seed=seed)

    def for_two(self, names: tuple[str, str], *, first_starts: bool) -> Setup:
        return replace(self.setup, vs="human", first=_first(first_starts), names=names)


def _first(seat_0_starts: bool) -> str:
    return "human" if seat_0_starts else "computer"


def start_in_words(playthrough: Playthrough) -> str:
    """The start as the results file gives it: the piles, or a chess position's FEN."""
    game, position = playthrough.game, playthrough.positions[playthrough.opening]
    data = game.position_data(position)
    return game.position_brief(position) or (data if isinstance(data, str) else "")
