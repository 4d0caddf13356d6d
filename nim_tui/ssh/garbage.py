"""Collects garbage in steps too short to notice.

A full collection stops every player, for over a second when there are 200. So screens, apps and
connections untie their own cycles as they close, and a step looks only at what is new.
"""

from __future__ import annotations

import asyncio
import gc
import logging
import sys
from collections.abc import Sized
from itertools import count

log = logging.getLogger(__name__)

_STEP_SECONDS = 0.1
_FEW_OBJECTS, _IDLE_SLOWING = 100, 3
"""With so few new objects the server is idle, and merely waking up would be most of its work."""
_STEPS_BETWEEN_CHECKS = 600
_BLOCKS_A_PLAYER, _SPARE_BLOCKS = 12_000, 1_000_000
"""Of memory. The first is over twice what a player needs, and the second about 100 MB."""


async def collect_in_steps(players: Sized) -> None:
    """In place of Python's own schedule, until it is cancelled.

    Python counts objects made less objects freed, so it would let a great many pile up unexamined.
    """
    gc.collect()
    gc.disable()
    allowed = sys.getallocatedblocks() + _SPARE_BLOCKS
    try:
        is_idle = False
        for step in count(1):
            await asyncio.sleep(_STEP_SECONDS * (_IDLE_SLOWING if is_idle else 1))
            is_idle = gc.get_count()[0] < _FEW_OBJECTS
            gc.collect(1)
            if step % _STEPS_BETWEEN_CHECKS == 0 and _blocks_beyond(players) > allowed:
                log.warning("memory had piled up, so play paused for a full garbage collection")
                gc.collect()
                allowed = max(allowed, _blocks_beyond(players) + _SPARE_BLOCKS)
    finally:
        gc.enable()


def _blocks_beyond(players: Sized) -> int:
    """What the players do not account for: a cycle that nothing unties would show here."""
    return sys.getallocatedblocks() - _BLOCKS_A_PLAYER * len(players)
