"""A table that visitors share: its two seats, its watchers, and seats that are held."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable
from contextvars import Context
from dataclasses import dataclass, field

from nim_tui.game import GameError
from nim_tui.hosting.limits import WATCHERS
from nim_tui.hosting.player import Player, PlayerChair
from nim_tui.play.setup import NAME_LENGTH
from nim_tui.table import Aids, Table
from nim_tui.table.seating import Seats
from nim_tui.text import duration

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


class RoomChair(PlayerChair):
    def __init__(self, room: Room, player: Player, aids: Aids, seats: Seats) -> None:
        super().__init__(room.table, player, aids, seats)
        self._room = room

    @property
    def code(self) -> str:
        """The table's code, until it closes."""
        return "" if self._room.closed else self._room.code

    @property
    def rejoin_code(self) -> str:
        """For a player who has no key to be known by, once the game has begun."""
        if not self.seats or self.player.key or self._room.waiting:
            return ""
        return self._room.rejoin_code(self._room.seats[self.seats[0]])

    def leave(self) -> None:
        super().leave()
        self._room.get_up(self)


class Room:
    """Play stops while a seat is empty. Once a seat is given up, nobody else comes in."""

    def __init__(
        self,
        code: str,
        table: Table,
        *,
        listed: bool,
        way_in: str,
        hold_seconds: float,
        changed: Callable[[Room], None],
    ) -> None:
        """`way_in` is the command that brings a friend to this host."""
        self.code, self.table, self.listed = code, table, listed
        self.seats: list[Seat] = []
        self.watchers: set[RoomChair] = set()
        self.closed = False
        self._way_in, self._hold_seconds, self._changed = way_in, hold_seconds, changed

    @property
    def title(self) -> str:
        return self.table.game.title

    @property
    def names(self) -> tuple[str, str]:
        return self.table.setup.names

    @property
    def waiting(self) -> bool:
        return len(self.seats) < 2

    def rejoin_code(self, seat: Seat) -> str:
        return f"{self.code}-{seat.secret}"

    def empty_seat_of(self, player: Player) -> Seat | None:
        empty = (seat for seat in self.seats if seat.chair is None)
        return next((seat for seat in empty if seat.belongs_to(player)), None)

    def sit(self, player: Player, aids: Aids) -> RoomChair:
        """Take the free seat."""
        table, seat = self.table, Seat(len(self.seats), player)
        self.seats.append(seat)
        if self.waiting:
            table.name_seats(player.name, "a friend")
        else:
            opener, name = self.names[0], player.name
            is_twin = name.casefold() == opener.casefold()
            table.name_seats(opener, f"{name[: NAME_LENGTH - 2]} 2" if is_twin else name)
        seat.chair = RoomChair(self, player, aids, (seat.number,))
        if not self.waiting:
            for each in self.seats:
                if each.chair or each.player.key:
                    table.save_in(each.player.store)
            table.open()
        self._announce("" if self.waiting else f"{' and '.join(self.names)} are both here.")
        return seat.chair

    def sit_again(self, seat: Seat, player: Player, aids: Aids) -> RoomChair:
        """A connection that still has the seat may have gone silent. It is left to watch."""
        news = f"{self._name(seat)} is back."
        if seat.hold:
            seat.hold.cancel()
        if seat.chair:
            seat.chair.become_watcher()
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
        self.table.abandon(f"{self._name(seat)} has left, so this table is closed.")
        self._changed(self)

    def _announce(self, news: str = "") -> None:
        self.table.announce(news)
        if reason := self._reason_to_pause():
            self.table.pause(reason)
        else:
            self.table.go_on()
        self._changed(self)

    def _reason_to_pause(self) -> str:
        if away := next((seat for seat in self.seats if seat.chair is None), None):
            what = "has lost the connection" if away.player.dropped else "has stepped away"
            held = duration(self._hold_seconds)
            return f"{self._name(away)} {what}. The seat is held for {held}."
        if self.waiting:
            return f"Code: {self.code}. A friend types: {self._way_in} join {self.code}"
        return ""

    def _name(self, seat: Seat) -> str:
        return self.names[seat.number]
