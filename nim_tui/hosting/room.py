"""A table that visitors share: its two seats, its watchers, and seats that are held."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextvars import Context
from enum import Enum

from nim_tui.game import GameError
from nim_tui.hosting.claims import Claims
from nim_tui.hosting.limits import WATCHERS, ServerLimits
from nim_tui.hosting.player import Player, PlayerChair
from nim_tui.hosting.refusal import Refused
from nim_tui.hosting.seat import Seat
from nim_tui.hosting.ways_in import WaysIn
from nim_tui.names import look_alike
from nim_tui.play.setup import NAME_LENGTH
from nim_tui.table import Change, Table
from nim_tui.text import duration


class Stage(Enum):
    WAITING = "waiting"
    UNDER_WAY = "under way"
    OVER = "over"


class Room:
    """Play stops while a seat is empty. Once a seat is given up, nobody else comes in."""

    def __init__(
        self,
        code: str,
        table: Table,
        *,
        listed: bool,
        ways_in: WaysIn,
        limits: ServerLimits,
        changed: Callable[[Room], None],
    ) -> None:
        self.code, self.table, self.listed = code, table, listed
        self.seats: list[Seat] = []
        self.watchers: set[PlayerChair] = set()
        self.askers: list[PlayerChair] = []
        """Watchers who have asked for the seat of a player who has gone, the earliest first."""
        self.claims = Claims(limits.claim_seconds, self._settle_claim)
        self.closed = False
        self.changed_at = time.monotonic()
        self.ways_in, self._hold_seconds, self._changed = ways_in, limits.hold_seconds, changed
        table.add_listener(self._hear)

    # What can be seen

    @property
    def title(self) -> str:
        return self.table.game.title

    @property
    def names(self) -> tuple[str, str]:
        return self.table.setup.names

    @property
    def waiting(self) -> bool:
        return len(self.seats) < 2

    @property
    def stage(self) -> Stage:
        if self.waiting:
            return Stage.WAITING
        return Stage.OVER if self.table.championship().decided else Stage.UNDER_WAY

    @property
    def position(self) -> str:
        """The position in a few characters. Empty at the start of a game with no such words."""
        playthrough = self.table.playthrough
        move = f"at move {playthrough.move_number(playthrough.ply)}" if playthrough.ply else ""
        return playthrough.game.position_brief(playthrough.position) or move

    @property
    def rules(self) -> str:
        table = self.table
        contest = [f"best of {table.setup.best_of}"] if table.setup.best_of > 1 else []
        hints = ["with hints"] if table.coaching else []
        return ", ".join([table.game.rule, *contest, *hints])

    @property
    def awaited_seat(self) -> Seat | None:
        """The seat that is held while the other player waits at the table."""
        held = [seat for seat in self.seats if seat.hold]
        return held[0] if len(held) == 1 and not self.waiting else None

    @property
    def seat_to_give(self) -> Seat | None:
        """The awaited seat, if its player has left the server and not merely stepped away."""
        seat = self.awaited_seat
        return seat if seat and seat.player.gone else None

    def rejoin_code(self, seat: Seat) -> str:
        return f"{self.code}-{seat.secret}"

    def own_seat(self, player: Player) -> Seat | None:
        """The seat that this player means by coming to the table, if that can be told."""
        own = [seat for seat in self.seats if seat.surely_belongs_to(player)]
        if not (own or self.waiting):
            own = [seat for seat in self.seats if seat.belongs_to(player)]
        empty = [seat for seat in own if seat.chair is None]
        return (empty or own)[0] if empty or len(own) == 1 else None

    # Sitting down

    def sit(self, chair: PlayerChair) -> None:
        """Take the free seat."""
        seat = Seat(len(self.seats), chair.player)
        self.seats.append(seat)
        self._name_after_its_player(seat)
        self._occupy(seat, chair)
        if not self.waiting:
            for each in self.seats:
                if each.chair or each.player.key:
                    self.table.save_in(each.player.store)
            self.table.open()
        self._announce("" if self.waiting else f"{' and '.join(self.names)} are both here.")

    def sit_again(self, seat: Seat, chair: PlayerChair) -> None:
        """Put a player back in their seat. An old connection, perhaps silent, is left to watch."""
        news = f"{self._name(seat)} is back."
        if seat.chair:
            seat.chair.take_seats(())
            self.watchers.add(seat.chair)
            news = f"{self._name(seat)} now plays from another connection."
        if seat.player.store is not chair.player.store and not seat.player.key:
            self.table.stop_saving_in(seat.player.store)
        self._occupy(seat, chair)
        if not self.waiting:
            self.table.save_in(chair.player.store)
        self._announce(news)

    def require_a_place_to_watch(self) -> None:
        if len(self.watchers) >= WATCHERS:
            words = f"That table already has {WATCHERS} watchers, the most allowed."
            raise Refused(words, "too many watchers")

    def _occupy(self, seat: Seat, chair: PlayerChair) -> None:
        seat.end_hold()
        seat.player, seat.chair, seat.displaced = chair.player, chair, None
        self.watchers.discard(chair)
        chair.take_seats((seat.number,))

    def rename(self, seat: Seat, name: str) -> None:
        seat.player.name = name
        self._name_after_its_player(seat)
        self._announce()

    def _name_after_its_player(self, seat: Seat) -> None:
        name = seat.player.name
        other = "a friend" if self.waiting else self.names[1 - seat.number]
        if not self.waiting and look_alike(name, other):
            twins = (f"{name[: NAME_LENGTH - 2]} {number}" for number in (2, 3))
            name = next(twin for twin in twins if not look_alike(twin, other))
        self.table.name_seats(*((other, name) if seat.number else (name, other)))

    # A rejoin code. It is good for one use, since others may have seen it by then.

    def use_code(self, seat: Seat, chair: PlayerChair) -> None:
        """Take the seat if its holder has gone, and otherwise watch while they are asked."""
        if seat.player.gone or seat.belongs_to(chair.player):
            self._settle_claim(seat, chair, True)
        else:
            self.watchers.add(chair)
            self.claims.make(seat, chair)
            self.table.announce("")

    def _settle_claim(self, seat: Seat, chair: PlayerChair, is_granted: bool) -> None:
        seat.change_secret()
        if is_granted:
            self.sit_again(seat, chair)
        else:
            self.table.announce(f"{self._name(seat)} keeps the seat. Its rejoin code has changed.")

    def take_back(self, seat: Seat, chair: PlayerChair) -> None:
        """Return a seat to the holder who was too slow to refuse a claim."""
        self._settle_claim(seat, chair, True)

    # The seat of a player who has gone

    def ask_for_seat(self, chair: PlayerChair) -> None:
        if self.seat_to_give is None or chair not in self.watchers:
            raise GameError("There is no seat to ask for.")
        if chair not in self.askers:
            self.askers.append(chair)
            self.table.announce("")

    def answer_asker(self, chair: PlayerChair, *, yes: bool) -> None:
        old = self.seat_to_give
        if old is None or chair not in self.askers:
            raise GameError("Nobody is asking for the seat any more.")
        self.askers.remove(chair)
        if not yes:
            self.table.announce("")
            return
        old.end_hold()
        if claim := self.claims.open.get(old):
            self.claims.withdraw(claim.chair)
        if old.player.store is not self.seats[1 - old.number].player.store:
            self.table.stop_saving_in(old.player.store)
        seat = self.seats[old.number] = Seat(old.number, chair.player)  # With a new rejoin code.
        self._name_after_its_player(seat)
        self._occupy(seat, chair)
        self.table.save_in(chair.player.store)
        self._announce(f"{self._name(seat)} has been given the seat.")

    def end_the_wait(self) -> None:
        seat = self.awaited_seat
        if seat is None:
            raise GameError("There is nobody to wait for.")
        self.close(f"The wait for {self._name(seat)} was ended, so this table is closed.")

    # Getting up

    def get_up(self, chair: PlayerChair) -> None:
        self.watchers.discard(chair)
        if chair in self.askers or self.claims.is_made_by(chair):
            self.askers = [each for each in self.askers if each is not chair]
            self.claims.withdraw(chair)
            self.table.announce("")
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
        return player.dropped or self.stage is not Stage.OVER

    def note_departure(self) -> None:
        """A player whose seat is held has left the server, so the seat can be asked for."""
        self._announce()

    def give_up(self, seat: Seat) -> None:
        self.close(f"{self._name(seat)} has left, so this table is closed.")

    def close(self, reason: str) -> None:
        self.closed, self.askers = True, []
        self.claims.withdraw()
        for seat in self.seats:
            seat.end_hold()
        self.table.abandon(reason)
        self.table.remove_listener(self._hear)

    # Telling

    def _hear(self, change: Change) -> None:
        if change is not Change.NEWS:
            self.changed_at = time.monotonic()
            self._changed(self)

    def _announce(self, news: str = "") -> None:
        if self.seat_to_give is None:
            self.askers = []
        self.table.announce(news)
        if reason := self._reason_to_pause():
            self.table.pause(reason)
        else:
            self.table.go_on()

    def _reason_to_pause(self) -> str:
        if away := next((seat for seat in self.seats if seat.chair is None), None):
            what = "has lost the connection" if away.player.dropped else "has stepped away"
            held = duration(self._hold_seconds)
            return f"{self._name(away)} {what}. The seat is held for {held}."
        if self.waiting:
            return f"Code: {self.code}. {self.ways_in.invitation_to(self.code)}"
        return ""

    def _name(self, seat: Seat) -> str:
        return self.names[seat.number]
