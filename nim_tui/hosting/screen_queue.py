"""Makes visitors take turns at work that would stall everyone if a whole class did it at once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from nim_tui.hosting.rest import until_at_rest

_LONGEST_REST_SECONDS = 0.1
LONGEST_TURN = 0.25
"""The seconds after which the next in the queue goes ahead anyway."""


class ScreenQueue:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._waiting = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        had_to_queue = await self._enter()
        is_ours = True

        def let_the_next_in() -> None:
            nonlocal is_ours
            if is_ours:
                is_ours = False
                self._lock.release()

        timer = asyncio.get_running_loop().call_later(LONGEST_TURN, let_the_next_in)
        try:
            if had_to_queue:  # What the one before set going, such as a first paint, comes first.
                await until_at_rest(_LONGEST_REST_SECONDS)
            yield
        finally:
            timer.cancel()
            let_the_next_in()

    async def _enter(self) -> bool:
        """Take the lock, and say whether anyone was ahead. It looks free while it changes hands."""
        is_behind = self._lock.locked() or self._waiting > 0
        self._waiting += 1
        try:
            await self._lock.acquire()
        finally:
            self._waiting -= 1
        return is_behind
