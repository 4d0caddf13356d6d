"""All that the server knows of a way in, such as SSH."""

from __future__ import annotations

from typing import Protocol


class Listener(Protocol):
    """It makes a `Link` for each visitor, and gives that to `Server.admit`."""

    port: int
    """The one to listen on. If it is 0, `listen` sets it to the one that the system chose."""

    async def listen(self, address: str) -> None:
        """Raises OSError if it cannot."""

    def stop_listening(self) -> None:
        """Those who are connected stay."""

    def join_command(self, address: str) -> str:
        """What a visitor types to come in by this address."""

    @property
    def key_words(self) -> str:
        """How a visitor can tell that this is the right server."""

    def turn_away_all(self, reason: str) -> None:
        """Close each connection that has no session yet."""

    @property
    def has_connections(self) -> bool: ...
