"""Who sits in which seat, and what each is called. Screens and hosts never ask who."""

from __future__ import annotations

from typing import NamedTuple

from nim_tui.play.record import Record
from nim_tui.play.setup import Setup

Seats = tuple[int, ...]
"""Some of the seats 0 and 1. Against the computer, seat 0 is the human's."""


class Name(NamedTuple):
    """What a player is called for one reader: "You", or their name."""

    text: str
    is_reader: bool = False

    def __str__(self) -> str:
        return self.text

    def does(self, verb: str) -> str:
        """The name with a verb that agrees with it, as in "You win" and "Ann wins"."""
        return f"{self.text} {verb}" if self.is_reader else f"{self.text} {verb}s"

    @property
    def possessive(self) -> str:
        return "Your" if self.is_reader else f"{self.text}'s"


class Seating(NamedTuple):
    setup: Setup
    lead: int
    """The seat of player 1."""

    @classmethod
    def of(cls, record: Record) -> Seating:
        return cls(record.setup, record.lead)

    @property
    def against_computer(self) -> bool:
        return self.setup.vs == "computer"

    @property
    def human_seats(self) -> Seats:
        return (0,) if self.against_computer else (0, 1)

    @property
    def counts_in_stats(self) -> bool:
        """Whether the game counts in the stats once it is over."""
        return self.against_computer

    @property
    def opponent(self) -> str:
        """The opponent in a word or two, for a list of games."""
        return self.setup.level if self.against_computer else "two players"

    def seat_of(self, player: int) -> int:
        return self.lead if player == 1 else 1 - self.lead

    def player_of(self, seat: int) -> int:
        return 1 if seat == self.lead else 2

    def name(self, seat: int, own_seats: Seats | None = None) -> Name:
        """A seat's name for the holder of `own_seats`: by default, whoever played and saved it."""
        if self._or_default(own_seats) == (seat,):
            return Name("You", is_reader=True)
        return Name(self.setup.seat_names[seat])

    def own_players(self, own_seats: Seats | None = None) -> list[int]:
        """The players that the holder of `own_seats` moves for."""
        return [self.player_of(seat) for seat in self._or_default(own_seats)]

    def facing(self, own_seats: Seats | None = None) -> int:
        """The player whose side of the board is nearest to the holder of `own_seats`."""
        players = self.own_players(own_seats)
        return players[0] if len(players) == 1 else 1

    def _or_default(self, own_seats: Seats | None) -> Seats:
        return self.human_seats if own_seats is None else own_seats
