"""A rejoin code that is used while its seat's holder is still connected."""

import asyncio
import time
from collections.abc import Callable
from contextvars import Context
from typing import NamedTuple

from nim_tui.game import GameError
from nim_tui.hosting.doing import Doing
from nim_tui.hosting.player import PlayerChair
from nim_tui.hosting.seat import Seat

_ASKED = "Someone has typed your rejoin code. Press any key to keep your seat."
_KEPT = "Someone typed your rejoin code. You keep your seat, and the code has changed."
LOST = "Someone with your rejoin code has taken your seat."


class Claim(NamedTuple):
    chair: PlayerChair
    """The claimant, who watches meanwhile."""
    timer: asyncio.Handle


class Claims:
    """A room's claims. The holder may agree or refuse, and only a silent one is passed over."""

    def __init__(self, seconds: float, settle: Callable[[Seat, PlayerChair, bool], None]) -> None:
        """`settle` is given the seat, the claimant, and whether the claimant gets the seat."""
        self.open: dict[Seat, Claim] = {}
        self._seconds, self._settle = seconds, settle

    def require_none_on(self, seat: Seat) -> None:
        if seat in self.open:
            raise GameError("Someone else is asking for that seat. Try again in a moment.")

    def make(self, seat: Seat, chair: PlayerChair) -> None:
        # An empty context, or the timer would keep the claimant's whole app alive.
        timer = asyncio.get_running_loop().call_later(
            self._seconds, self._run_out, seat, time.monotonic(), context=Context()
        )
        self.open[seat] = Claim(chair, timer)
        _tell_if_away(seat, _ASKED)

    def is_made_by(self, chair: PlayerChair) -> bool:
        return any(claim.chair is chair for claim in self.open.values())

    def answer(self, seat: Seat, *, yes: bool) -> None:
        if seat not in self.open:
            raise GameError("Nobody is asking for the seat any more.")
        chair, timer = self.open.pop(seat)
        timer.cancel()
        _tell_if_away(seat, LOST if yes else _KEPT)
        self._settle(seat, chair, yes)

    def _run_out(self, seat: Seat, made_at: float) -> None:
        """Any key since the claim shows that the holder is there, and counts as a no."""
        holder, silent_chair = seat.player, seat.chair
        gives_way = holder.gone or holder.heard_at < made_at
        self.answer(seat, yes=gives_way)
        if gives_way:
            seat.displaced = silent_chair

    def withdraw(self, chair: PlayerChair | None = None) -> None:
        """Drop this chair's claim, or with None every claim."""
        for seat, claim in list(self.open.items()):
            if chair in (None, claim.chair):
                self.open.pop(seat).timer.cancel()


def _tell_if_away(seat: Seat, words: str) -> None:
    """A holder who is looking at the table is told by its board instead."""
    holder = seat.player
    if holder.tell and (seat.chair is None or holder.doing is not Doing.TABLE):
        holder.tell(words)
