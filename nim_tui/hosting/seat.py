"""One of the two seats at a shared table."""

import asyncio
import secrets
from dataclasses import dataclass, field

from nim_tui.hosting import codes
from nim_tui.hosting.player import Player, PlayerChair


@dataclass(eq=False)
class Seat:
    number: int
    player: Player
    """Whoever sat here last."""
    secret: str = field(default_factory=lambda: codes.letters(codes.SEAT_LETTERS))
    chair: PlayerChair | None = None
    hold: asyncio.Handle | None = None
    displaced: PlayerChair | None = None
    """A holder who lost the seat by being silent. They may take it back while they watch."""

    def belongs_to(self, player: Player) -> bool:
        return player is self.player or (player.key is not None and player.key == self.player.key)

    def surely_belongs_to(self, player: Player) -> bool:
        """Two friends may share a key, and then only the user name tells them apart."""
        return self.belongs_to(player) and player.user == self.player.user

    def has_secret(self, typed: str) -> bool:
        return secrets.compare_digest(typed.encode(errors="replace"), self.secret.encode())

    def change_secret(self) -> None:
        self.secret = codes.letters(codes.SEAT_LETTERS)

    def end_hold(self) -> None:
        if self.hold:
            self.hold.cancel()
            self.hold = None
