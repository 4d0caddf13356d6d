"""Who a visitor is, and where they are."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from nim_tui.hosting.doing import Doing
from nim_tui.names import legible, look_alike
from nim_tui.play.setup import NAME_LENGTH
from nim_tui.store import Store
from nim_tui.table import Aids, Chair, Table
from nim_tui.table.seating import Seats


@dataclass(eq=False)
class Player:
    name: str
    """The name to show. It proves nothing, since anyone can claim any name."""
    key: str | None
    """The fingerprint of the key that they signed in with. A guest has none."""
    address: str
    store: Store
    user: str = ""
    """The name that they signed in with. It tells friends who share a key apart."""
    doing: Doing = Doing.ARRIVING
    table: Table | None = None
    """The table that the player plays at or watches, shared or their own."""
    chair: PlayerChair | None = None
    gone: bool = False
    dropped: bool = False
    """Whether the player has gone, and not by choice."""
    heard_at: float = field(default_factory=time.monotonic)
    """When the player last pressed a key or used the mouse."""
    tell: Callable[[str], None] | None = None
    """Shows a notice on whatever screen the player is at."""

    def get_up(self) -> None:
        if self.chair:
            self.chair.leave()

    def fate_of_games(self) -> str:
        """Try once more to save, and say what is kept for a player who is being sent away."""
        is_safe, has_a_game = self.store.catch_up(), bool(self.chair and self.chair.has_a_game)
        if self.key is None:
            return "A guest's game is not kept." if has_a_game else ""
        if has_a_game:
            return "Your game is saved." if is_safe else "Your latest moves could not be saved."
        return "" if is_safe else "Your latest play could not be saved."


class PlayerChair(Chair):
    """A chair that the host knows of, for as long as the player sits in it."""

    def __init__(
        self, table: Table, player: Player, aids: Aids, seats: Seats | None = None
    ) -> None:
        super().__init__(table, aids, seats)
        self.player = player
        player.chair, player.table = self, table

    @property
    def has_a_game(self) -> bool:
        return bool(self.seats)

    @property
    def attentive_until(self) -> float:
        """The last moment at which the player had a reason to send nothing, as a watcher has."""
        return 0.0

    def leave(self) -> None:
        super().leave()
        if self.player.chair is self:
            self.player.chair = self.player.table = None


def shown_name(text: str) -> str:
    """A name that fits, and that the words at a table cannot mistake for someone else."""
    name = legible(text[:200])[:NAME_LENGTH].strip()
    return "Player" if any(look_alike(name, each) for each in ("", "you", "computer")) else name
