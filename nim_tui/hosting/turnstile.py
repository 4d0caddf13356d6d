"""One at a time, through work that would stall everyone if a whole class did it at once."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

LONGEST_TURN = 0.25
"""Seconds, after which the next goes ahead anyway."""


class Turnstile:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        await self._lock.acquire()
        is_ours = True

        def let_the_next_in() -> None:
            nonlocal is_ours
            if is_ours:
                is_ours = False
                self._lock.release()

        timer = asyncio.get_running_loop().call_later(LONGEST_TURN, let_the_next_in)
        try:
            yield
        finally:
            timer.cancel()
            let_the_next_in()
