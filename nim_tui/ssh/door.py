"""Lets visitors in one by one, so that a class that arrives together does not stall the rest."""

from __future__ import annotations

import asyncio
import time

from nim_tui.ssh.limits import ARRIVALS_A_SECOND

_SHORTEST_GAP = 1 / ARRIVALS_A_SECOND
_GLANCE_SECONDS = 0.004
_LONGEST_WAIT = 0.25
"""Seconds. A server that is never at rest still lets people in."""


class Door:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._opened_at = 0.0

    async def wait_for_turn(self) -> None:
        """Until the event loop has a moment to spare, so the visitor before is on the screen.

        A key takes many turns of the loop. If apps started side by side, each turn would be long.
        """
        async with self._queue:
            await asyncio.sleep(self._opened_at + _SHORTEST_GAP - time.monotonic())
            deadline = time.monotonic() + _LONGEST_WAIT
            while time.monotonic() < deadline and not await _is_at_rest():
                pass
            self._opened_at = time.monotonic()


async def _is_at_rest() -> bool:
    worked = time.thread_time()
    await asyncio.sleep(_GLANCE_SECONDS)
    return time.thread_time() - worked < _GLANCE_SECONDS / 2
