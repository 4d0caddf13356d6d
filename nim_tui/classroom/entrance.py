"""All that the console knows of the server that pupils come in by."""

from __future__ import annotations

from typing import Protocol


class Entrance(Protocol):
    """What cannot be done raises GameError, and the server goes on listening as it did."""

    port: int
    is_local: bool
    """Only this machine can connect."""

    @property
    def fingerprint(self) -> str:
        """Of the host key."""

    def addresses(self) -> list[str]:
        """By which pupils may reach it, the likeliest first."""

    async def let_the_network_in(self) -> None: ...
