"""One visitor's place at a shared table: in a seat, or watching."""

import time

from nim_tui.game import GameError
from nim_tui.hosting.player import Player, PlayerChair
from nim_tui.hosting.room import Room
from nim_tui.hosting.seat import Seat
from nim_tui.table import Aids


class RoomChair(PlayerChair):
    """A chair that only watches until its room gives it a seat."""

    def __init__(self, room: Room, player: Player, aids: Aids) -> None:
        super().__init__(room.table, player, aids, ())
        self.room = room
        self._has_asked_about: object = None

    def leave(self) -> None:
        super().leave()
        self.room.get_up(self)

    @property
    def code(self) -> str:
        """The table's code, until it closes."""
        return "" if self.room.closed else self.room.code

    @property
    def rejoin_code(self) -> str:
        """The code that brings a guest back to this seat. Empty until the game has begun."""
        if not self.seats or self.player.key or self.room.waiting:
            return ""
        return self.room.rejoin_code(self.room.seats[self.seats[0]])

    @property
    def has_a_game(self) -> bool:
        return super().has_a_game and not self.room.waiting

    @property
    def attentive_until(self) -> float:
        waits_for_a_move = not (self.paused or self.playthrough.outcome or self.has_turn)
        return time.monotonic() if waits_for_a_move else self.room.changed_at

    # A rejoin code that is used while its seat is occupied

    @property
    def claimant(self) -> PlayerChair | None:
        """The watcher who has typed this chair's rejoin code, and waits for its answer."""
        claim = self.room.claims.open.get(self.room.seats[self.seats[0]]) if self.seats else None
        return claim.chair if claim else None

    def answer_claimant(self, yes: bool) -> None:
        self.room.claims.answer(self.room.seats[self.seats[0]], yes=yes)

    @property
    def is_claiming(self) -> bool:
        return self.room.claims.is_made_by(self)

    @property
    def lost_seat(self) -> Seat | None:
        """The seat that a claim took from this chair because no answer came."""
        seats = () if self.room.closed else self.room.seats
        return next((seat for seat in seats if seat.displaced is self), None)

    def take_the_seat_back(self) -> None:
        if (seat := self.lost_seat) is None:
            raise GameError("There is no seat to take back.")
        self.room.take_back(seat, self)

    # A watcher's ways to a seat

    @property
    def sees_a_free_seat(self) -> bool:
        return not (self.seats or self.room.closed) and self.room.waiting

    @property
    def is_asking(self) -> bool:
        return self in self.room.askers

    @property
    def was_refused(self) -> bool:
        """Whether this watcher was refused the seat. Each may ask once each time a player goes."""
        seat = self.room.seat_to_give
        return seat is not None and seat.player is self._has_asked_about and not self.is_asking

    @property
    def can_ask_for_seat(self) -> bool:
        may_ask = not (self.seats or self.is_asking or self.was_refused)
        return may_ask and self.room.seat_to_give is not None

    def ask_for_seat(self) -> None:
        seat = self.room.seat_to_give
        if seat is None or not self.can_ask_for_seat:
            raise GameError("There is no seat to ask for.")
        self._has_asked_about = seat.player
        self.room.ask_for_seat(self)

    # What the player who is left can do

    @property
    def asker(self) -> PlayerChair | None:
        """The watcher whose wish for the other seat waits for this chair's answer."""
        return self.room.askers[0] if self.seats and self.room.askers else None

    @property
    def can_end_the_wait(self) -> bool:
        return bool(self.seats and self.room.awaited_seat)

    def end_the_wait(self) -> None:
        if not self.can_end_the_wait:
            raise GameError("There is nobody to wait for.")
        self.room.end_the_wait()
