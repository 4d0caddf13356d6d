"""Every shared table on the server, and the ways to a seat."""

from __future__ import annotations

import secrets
from collections.abc import Callable

from nim_tui.game import GameError
from nim_tui.hosting.limits import WRONG_CODES, WRONG_CODES_A_SECOND, ServerLimits
from nim_tui.hosting.player import Player
from nim_tui.hosting.room import Room, RoomChair, Seat, letters
from nim_tui.hosting.token_bucket import TokenBucket
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.setup import Setup
from nim_tui.table import Aids, Table
from nim_tui.text import quote

_CODE_LETTERS = 4


class Lobby:
    """Whatever cannot be done raises GameError with the reason."""

    def __init__(self, pool: SearchPool, limits: ServerLimits) -> None:
        self.rooms: dict[str, Room] = {}
        self.listeners: set[Callable[[], None]] = set()
        self.way_in = "ssh -t HOST"
        self.limits, self._pool = limits, pool
        self._guesses: dict[str, TokenBucket] = {}

    def listed(self) -> list[Room]:
        """Those with a free seat come first. One whose only player is away is left out."""
        rooms = [room for room in self.rooms.values() if room.listed]
        free = [room for room in rooms if room.waiting and room.seats[0].chair]
        return free + [room for room in rooms if not room.waiting]

    def own_seats(self, player: Player) -> list[tuple[Room, Seat]]:
        """Held seats first."""
        seats = [(room, seat) for room in self.rooms.values() for seat in room.seats]
        own = [(room, seat) for room, seat in seats if seat.belongs_to(player)]
        return sorted(own, key=lambda each: each[1].chair is not None)

    def holds_seat_for(self, player: Player) -> bool:
        return any(seat.hold for _, seat in self.own_seats(player))

    def seat_after_a_drop(self, player: Player) -> tuple[Room, Seat] | None:
        """A seat that is held because this player's last connection was lost."""
        seats = self.own_seats(player)
        return next(
            ((room, seat) for room, seat in seats if seat.hold and seat.player.dropped), None
        )

    def seat_in_game(self, player: Player, record: Record) -> tuple[Room, Seat] | None:
        """The player's seat, if this saved game is still at a table."""
        seats = self.own_seats(player)
        return next(((room, seat) for room, seat in seats if room.table.is_saved_as(record)), None)

    def open(
        self, setup: Setup, player: Player, aids: Aids, *, listed: bool, coaching: bool
    ) -> RoomChair:
        table = Table(setup, self._pool, coaching=coaching)
        self._give_up_held_seats(player)
        if len(self.rooms) >= self.limits.players:
            raise GameError("This server has no room for another table. Try again in a while.")
        while (code := letters(_CODE_LETTERS)) in self.rooms:
            pass
        room = self.rooms[code] = Room(
            code,
            table,
            listed=listed,
            way_in=self.way_in,
            hold_seconds=self.limits.hold_seconds,
            changed=self._note_change,
        )
        return room.sit(player, aids)

    def join(self, code: str, player: Player, aids: Aids) -> RoomChair:
        """By a table's code or a rejoin code."""
        room, seat = self.find(code, player.address)
        return room.sit_again(seat, player, aids) if seat else self.enter(room, player, aids)

    def enter(self, room: Room, player: Player, aids: Aids) -> RoomChair:
        """The player's own seat, or the free one, or else a place to watch from."""
        self._require_open(room)
        if empty := room.empty_seat_of(player):
            return room.sit_again(empty, player, aids)
        if room.waiting:
            self._give_up_held_seats(player)
            return room.sit(player, aids)
        own = [seat for seat in room.seats if seat.belongs_to(player)]
        # Two friends may share a key, and then it does not say which seat is meant.
        return room.sit_again(own[0], player, aids) if len(own) == 1 else room.watch(player, aids)

    def watch(self, room: Room, player: Player, aids: Aids) -> RoomChair:
        self._require_open(room)
        return room.watch(player, aids)

    def go_back(self, room: Room, seat: Seat, player: Player, aids: Aids) -> RoomChair:
        self._require_open(room)
        return room.sit_again(seat, player, aids)

    def find(self, code: str, address: str) -> tuple[Room, Seat | None]:
        """Wrong codes count against the address, since a new key or connection costs nothing."""
        guesses = self._guesses.get(address) or TokenBucket(WRONG_CODES, WRONG_CODES_A_SECOND)
        if guesses.left < 1:
            raise GameError("Too many wrong codes. Wait a minute, then try again.")
        typed = "".join(char for char in code.upper() if char.isalnum())
        room, secret = self.rooms.get(typed[:_CODE_LETTERS]), typed[_CODE_LETTERS:].encode()
        if room and not secret:
            return room, None
        for seat in room.seats if room else ():
            if room and secrets.compare_digest(secret, seat.secret.encode()):
                return room, seat
        guesses.spend(1)
        self._guesses = {at: left for at, left in self._guesses.items() if left.left < WRONG_CODES}
        self._guesses[address] = guesses
        raise GameError(f"No table has the code {quote(code)}. It may have closed.")

    def _require_open(self, room: Room) -> None:
        if room.closed:
            raise GameError("That table has just closed.")

    def _give_up_held_seats(self, player: Player) -> None:
        """Nobody should wait for a player who has gone on to another table."""
        for room, seat in self.own_seats(player):
            if seat.hold:
                room.give_up(seat)

    def _note_change(self, room: Room) -> None:
        if room.closed:
            del self.rooms[room.code]
        for listener in list(self.listeners):
            listener()
