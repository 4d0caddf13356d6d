"""Waiting for the event loop to have a moment to spare.

A key takes many turns of the loop. If costly work ran side by side, each turn would be long.
"""

import asyncio
import time

_GLANCE_SECONDS = 0.004


async def until_at_rest(longest: float) -> None:
    """Wait until the loop is idle, but at most `longest` seconds: a busy one may never be."""
    deadline = time.monotonic() + longest
    while time.monotonic() < deadline:
        worked = time.thread_time()
        await asyncio.sleep(_GLANCE_SECONDS)
        if time.thread_time() - worked < _GLANCE_SECONDS / 2:
            return
