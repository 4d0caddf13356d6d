"""Who a visitor is, and where they are."""

from __future__ import annotations

from dataclasses import dataclass

from nim_tui.hosting.doing import Doing
from nim_tui.play.setup import NAME_LENGTH
from nim_tui.store import Store
from nim_tui.table import Aids, Chair, Table
from nim_tui.table.seating import Seats
from nim_tui.text import harmless


@dataclass(eq=False)
class Player:
    name: str
    """Only ever shown. Anyone can claim any name."""
    key: str | None
    """The fingerprint of the key that they signed in with. A guest has none."""
    address: str
    store: Store
    doing: Doing = Doing.ARRIVING
    table: Table | None = None
    """The one that they play at or watch, shared or their own."""
    chair: Chair | None = None
    gone: bool = False
    dropped: bool = False
    """Gone, and not by choice."""

    def get_up(self) -> None:
        if self.chair:
            self.chair.leave()


class PlayerChair(Chair):
    """A chair that the host knows of, for as long as the player sits in it."""

    def __init__(
        self, table: Table, player: Player, aids: Aids, seats: Seats | None = None
    ) -> None:
        super().__init__(table, aids, seats)
        self.player = player
        player.chair, player.table = self, table

    def leave(self) -> None:
        super().leave()
        if self.player.chair is self:
            self.player.chair = self.player.table = None


def shown_name(text: str) -> str:
    """A name that fits, and that the words at a table cannot mistake for someone else."""
    name = " ".join(harmless(text[:200]).split())[:NAME_LENGTH].strip()
    return "Player" if name.casefold() in ("", "you", "computer") else name
