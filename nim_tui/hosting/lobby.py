"""Every shared table on the server, and the ways to a seat."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from nim_tui.game import GameError
from nim_tui.hosting import codes
from nim_tui.hosting.limits import ServerLimits
from nim_tui.hosting.player import Player
from nim_tui.hosting.refusal import Refused
from nim_tui.hosting.room import Room, Stage
from nim_tui.hosting.room_chair import RoomChair
from nim_tui.hosting.seat import Seat
from nim_tui.hosting.ways_in import WaysIn
from nim_tui.names import look_alike
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.setup import Setup
from nim_tui.table import Aids, Table


class GameIsHeld(GameError):
    """To sit at another table, the player must first agree to give this seat up."""

    def __init__(self, room: Room, seat: Seat) -> None:
        opponent = room.names[1 - seat.number]
        super().__init__(f"Your seat in {room.title} against {opponent} is still held for you.")
        self.room, self.seat = room, seat


class Lobby:
    """A method that cannot do what is asked raises GameError with the reason."""

    def __init__(self, pool: SearchPool, limits: ServerLimits) -> None:
        self.rooms: dict[str, Room] = {}
        self.listeners: set[Callable[[], None]] = set()
        """Functions to call when the list of tables may look different."""
        self.room_listeners: set[Callable[[Room], None]] = set()
        """Functions to call at each change in any room, listed or not."""
        self.ways_in = WaysIn()
        """How a friend comes straight to a table. A class has no such way."""
        self.limits, self._pool = limits, pool
        self._wrong_codes = codes.WrongCodes()

    # What can be seen

    def listed(self) -> list[Room]:
        """The listed rooms, those with a free seat first, except any whose only player is away."""
        rooms = [room for room in self.rooms.values() if room.listed]
        free = [room for room in rooms if room.waiting and room.seats[0].chair]
        return free + [room for room in rooms if not room.waiting]

    def own_seats(self, player: Player) -> list[tuple[Room, Seat]]:
        """The player's seats, held ones first.

        Friends may share a key, so if any seats are under this user name, only those count.
        """
        seats = [(room, seat) for room in self.rooms.values() for seat in room.seats]
        by_key = [(room, seat) for room, seat in seats if seat.belongs_to(player)]
        by_name = [(room, seat) for room, seat in by_key if seat.surely_belongs_to(player)]
        return sorted(by_name or by_key, key=lambda each: each[1].chair is not None)

    def seats_of(self, key: str) -> list[tuple[Room, Seat]]:
        seats = [(room, seat) for room in self.rooms.values() for seat in room.seats]
        return [(room, seat) for room, seat in seats if seat.player.key == key]

    def holds_seat_for(self, player: Player) -> bool:
        return any(seat.hold for _, seat in self.own_seats(player))

    def seat_after_a_drop(self, player: Player) -> tuple[Room, Seat] | None:
        """A seat that is held because this player's last connection was lost."""
        for room, seat in self.own_seats(player):
            if seat.hold and seat.player.dropped:
                return room, seat
        return None

    def seat_in_game(self, player: Player, record: Record) -> tuple[Room, Seat] | None:
        """The player's seat, if this saved game is still at a table."""
        seats = self.own_seats(player)
        return next(((room, seat) for room, seat in seats if room.table.is_saved_as(record)), None)

    def find(self, code: str, player: Player) -> tuple[Room, Seat | None]:
        """The room for a table's code, or the room and the seat for a rejoin code."""
        table_letters, seat_letters = codes.split(code)
        room = self.rooms.get(table_letters)
        if room and seat_letters:
            if seat := next((seat for seat in room.seats if seat.has_secret(seat_letters)), None):
                return room, seat
        elif room and (room.listed or any(seat.belongs_to(player) for seat in room.seats)):
            return room, None  # There is nothing to guess.
        self._wrong_codes.require_a_try(player, code)
        if room is None or seat_letters:
            raise self._wrong_codes.count(player, code)
        return room, None

    # Ways to a table

    def open(
        self, setup: Setup, player: Player, aids: Aids, *, listed: bool, coaching: bool
    ) -> RoomChair:
        """Open a table, or join someone who waits at a listed table for this same game.

        A setup with no seed will take any deal.
        """
        any_deal = setup.seed is None
        setup = replace(setup, seed=secrets.randbits(32)) if any_deal else setup
        table = Table(setup, self._pool, coaching=coaching)
        for room in self.listed() if listed else ():
            if room.waiting and _are_alike(room.table, table, any_deal=any_deal):
                return self.enter(room, player, aids)
        self._leave_other_tables(player)
        if len(self.rooms) >= self.limits.players:
            words = "This server has no room for another table. Try again in a while."
            raise Refused(words, "too many tables")
        room = self.add_room(table, listed=listed)
        room.sit(chair := RoomChair(room, player, aids))
        return chair

    def add_room(self, table: Table, *, listed: bool) -> Room:
        """Make a room with a new code. The caller must seat someone in it at once."""
        while (code := codes.letters(codes.TABLE_LETTERS)) in self.rooms:
            pass
        room = self.rooms[code] = Room(
            code,
            table,
            listed=listed,
            ways_in=self.ways_in,
            limits=self.limits,
            changed=self._note_change,
        )
        return room

    def join(self, code: str, player: Player, aids: Aids) -> RoomChair:
        room, seat = self.find(code, player)
        if seat is None:
            return self.enter(room, player, aids)
        room.claims.require_none_on(seat)
        room.use_code(seat, chair := RoomChair(room, player, aids))
        return chair

    def enter(self, room: Room, player: Player, aids: Aids) -> RoomChair:
        """Give the player their own seat, or the free one, or else a place to watch from."""
        self._require_open(room)
        if seat := room.own_seat(player):
            return self.go_back(room, seat, player, aids)
        if room.waiting:
            self._leave_other_tables(player, room)
            room.sit(chair := RoomChair(room, player, aids))
            return chair
        chair, seat = self.watch(room, player, aids), room.seat_to_give
        # Most likely a guest who has lost the rejoin code.
        if seat and look_alike(seat.player.user, player.user) and not self.holds_seat_for(player):
            chair.ask_for_seat()
        return chair

    def watch(self, room: Room, player: Player, aids: Aids) -> RoomChair:
        self._require_open(room)
        room.require_a_place_to_watch()
        room.watchers.add(chair := RoomChair(room, player, aids))
        return chair

    def go_back(self, room: Room, seat: Seat, player: Player, aids: Aids) -> RoomChair:
        self._require_open(room)
        if seat not in room.seats:
            raise GameError("Your seat has been given to someone else.")
        room.sit_again(seat, chair := RoomChair(room, player, aids))
        return chair

    def seek_a_seat(self, chair: RoomChair) -> None:
        """A watcher takes the free seat, or asks for that of a player who has gone."""
        if chair.sees_a_free_seat or chair.can_ask_for_seat:
            self._leave_other_tables(chair.player, chair.room)
        if chair.sees_a_free_seat:
            chair.room.sit(chair)
        else:
            chair.ask_for_seat()

    def _leave_other_tables(self, player: Player, target: Room | None = None) -> None:
        """Give up the player's other held seats, or raise GameIsHeld for a game under way."""
        seats = self.own_seats(player)
        held = [(room, seat) for room, seat in seats if seat.hold and room is not target]
        for room, seat in held:
            if room.stage is Stage.UNDER_WAY:
                raise GameIsHeld(room, seat)
        for room, seat in held:
            if not room.closed:
                room.give_up(seat)

    def _require_open(self, room: Room) -> None:
        if room.closed:
            raise GameError("That table has just closed.")

    def _note_change(self, room: Room) -> None:
        if room.closed:
            del self.rooms[room.code]
        for tell in list(self.room_listeners):
            tell(room)
        for listener in list(self.listeners) if room.listed or room.closed else ():
            listener()


def _are_alike(theirs: Table, ours: Table, *, any_deal: bool) -> bool:
    def terms(table: Table) -> object:
        setup, game, playthrough = table.setup, table.game, table.playthrough
        start = game.options
        if any_deal and game.dealt:
            start = {field.key: field.read(setup.options) for field in game.fields}
        return game.name, start, playthrough.moves, setup.first, setup.best_of, table.coaching

    return terms(theirs) == terms(ours)
