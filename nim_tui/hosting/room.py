"""A table that players share over SSH: its two seats, its watchers, and seats that are held."""

from __future__ import annotations

import asyncio
import secrets
from contextvars import Context
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from nim_tui.game import GameError
from nim_tui.hosting.limits import WATCHERS, duration
from nim_tui.hosting.player import Player
from nim_tui.play.setup import NAME_LENGTH
from nim_tui.table import Aids, Chair, Change, Table

if TYPE_CHECKING:
    from nim_tui.hosting.lobby import Lobby

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""No I or O, which pass for digits."""


def letters(number: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(number))


@dataclass(eq=False)
class Seat:
    number: int
    player: Player
    """Whoever sat here last."""
    secret: str = field(default_factory=lambda: letters(6))
    chair: RoomChair | None = None
    hold: asyncio.Handle | None = None

    def belongs_to(self, player: Player) -> bool:
        return player is self.player or (player.key is not None and player.key == self.player.key)


class RoomChair(Chair):
    def __init__(self, room: Room, player: Player, aids: Aids, seats: tuple[int, ...]) -> None:
        super().__init__(room.table, aids, seats)
        self.room, self.player = room, player
        player.chair = self

    @property
    def rejoin_code(self) -> str:
        """For a seated player who has no key to be known by."""
        if not self.seats or self.player.key:
            return ""
        return self.room.rejoin_code(self.room.seats[self.seats[0]])

    def leave(self) -> None:
        if self.player.chair is self:
            self.player.chair = None
        self.room.get_up(self)


class Room:
    """Play stops while a seat is empty. Once a seat is given up, nobody else comes in."""

    def __init__(self, lobby: Lobby, code: str, table: Table, listed: bool) -> None:
        self.code, self.table, self.listed = code, table, listed
        self.seats: list[Seat] = []
        self.watchers: set[RoomChair] = set()
        self.closed = False
        self._lobby, self._hold_seconds = lobby, lobby.limits.hold_seconds

    @property
    def waiting(self) -> bool:
        return len(self.seats) < 2

    def rejoin_code(self, seat: Seat) -> str:
        return f"{self.code}-{seat.secret}"

    def sit(self, player: Player, aids: Aids) -> RoomChair:
        """Take the free seat."""
        table, seat = self.table, Seat(len(self.seats), player)
        self.seats.append(seat)
        names = (player.name, "a friend")
        if not self.waiting:
            opener, name = table.setup.names[0], player.name
            twin = name.casefold() == opener.casefold()
            names = (opener, f"{name[: NAME_LENGTH - 2]} 2" if twin else name)
        table.setup = replace(table.setup, names=names)
        seat.chair = RoomChair(self, player, aids, (seat.number,))
        if not self.waiting:
            for each in self.seats:
                if each.chair or each.player.key:
                    table.save_in(each.player.store)
            table.open()
        self._announce("" if self.waiting else f"{names[0]} and {names[1]} are both here.")
        return seat.chair

    def sit_again(self, seat: Seat, player: Player, aids: Aids) -> RoomChair:
        """A connection that still has the seat may have gone silent. It is left to watch."""
        news = f"{self._name(seat)} is back."
        if seat.hold:
            seat.hold.cancel()
        if seat.chair:
            seat.chair.seats = ()
            self.watchers.add(seat.chair)
            news = f"{self._name(seat)} now plays from another connection."
        if seat.player.store is not player.store and not seat.player.key:
            self.table.stop_saving_in(seat.player.store)
        seat.player, seat.hold = player, None
        seat.chair = RoomChair(self, player, aids, (seat.number,))
        if not self.waiting:
            self.table.save_in(player.store)
        self._announce(news)
        return seat.chair

    def watch(self, player: Player, aids: Aids) -> RoomChair:
        if len(self.watchers) >= WATCHERS:
            raise GameError(f"That table already has {WATCHERS} watchers, the most allowed.")
        chair = RoomChair(self, player, aids, ())
        self.watchers.add(chair)
        return chair

    def get_up(self, chair: RoomChair) -> None:
        self.watchers.discard(chair)
        seat = next((seat for seat in self.seats if seat.chair is chair), None)
        if seat is None:
            return
        seat.chair = None
        if self.closed:
            return
        if not self._may_return(chair.player):
            self.give_up(seat)
            return
        # An empty context, or the timer would keep the player's whole app alive.
        loop = asyncio.get_running_loop()
        seat.hold = loop.call_later(self._hold_seconds, self.give_up, seat, context=Context())
        self._announce()

    def _may_return(self, player: Player) -> bool:
        if self.waiting:  # A guest has seen no rejoin code yet.
            return not player.gone or (player.dropped and player.key is not None)
        return player.dropped or not self.table.championship().decided

    def give_up(self, seat: Seat) -> None:
        self.closed = True
        for each in self.seats:
            if each.hold:
                each.hold.cancel()
                each.hold = None
        self.table.stop_thinking()
        self._pause(f"{self._name(seat)} has left, so this table is closed.")

    def _announce(self, news: str = "") -> None:
        self.table.news = news
        away = next((seat for seat in self.seats if seat.chair is None), None)
        if away:
            what = "has lost the connection" if away.player.dropped else "has stepped away"
            held = duration(self._hold_seconds)
            self._pause(f"{self._name(away)} {what}. The seat is held for {held}.")
        elif self.waiting:
            self._pause(f"Code: {self.code}. A friend types: {self._lobby.way_in} join {self.code}")
        else:
            self._pause("")

    def _pause(self, reason: str) -> None:
        """With no reason, play goes on."""
        table = self.table
        table.paused, table.banner, table.request = bool(reason), reason, None
        table.tell(Change.JUMPED)
        self._lobby.note_change(self)

    def _name(self, seat: Seat) -> str:
        return self.table.setup.names[seat.number]
