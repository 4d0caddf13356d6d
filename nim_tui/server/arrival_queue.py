"""Lets visitors in one by one, so that a class that arrives together does not stall the rest."""

import asyncio
import time

from nim_tui.hosting.rest import until_at_rest
from nim_tui.server.limits import ARRIVALS_A_SECOND

_SHORTEST_GAP = 1 / ARRIVALS_A_SECOND
_LONGEST_WAIT_SECONDS = 0.25


class ArrivalQueue:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._opened_at = 0.0

    async def wait_for_turn(self) -> None:
        """Wait until the previous visitor's screen has been painted."""
        async with self._queue:
            await asyncio.sleep(self._opened_at + _SHORTEST_GAP - time.monotonic())
            await until_at_rest(_LONGEST_WAIT_SECONDS)
            self._opened_at = time.monotonic()
