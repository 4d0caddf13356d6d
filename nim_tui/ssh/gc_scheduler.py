"""Collects garbage in short steps, and in full only when it must or nobody is playing.

Every closed screen is a knot of cycles, and a full collection stops all players for a time that
grows with their number. So once enough has survived the steps it is frozen, and later steps look
only at what is newer. Garbage among the frozen waits for a full collection.
"""

from __future__ import annotations

import asyncio
import gc
import sys
import time
from collections.abc import Sized
from contextvars import Context

_STEP, _SCREEN = 30, 10
"""The keys between two steps, and how many of them a new screen counts for."""
_MOST_SURVIVORS = 5000
_QUIET_SECONDS = 3
_BLOCKS_A_PLAYER = 12_000
"""Over twice what one needs. Past this, even a server that is never quiet collects in full."""


class GcScheduler:
    def __init__(self, players: Sized) -> None:
        self._active_at = 0.0
        self._players = players
        self._in_charge = False
        self._work = self._departures = self._peak = self._blocks = 0
        self._timer: asyncio.Handle | None = None

    def take_over(self) -> None:
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, 2**31 - 1)
        self._in_charge = True
        self._collect_in_full()

    def note_input(self) -> None:
        """Keys free as much as they make, so Python would let their work pile up unexamined."""
        self._note_work(1)

    def note_screen(self) -> None:
        self._peak = max(self._peak, len(self._players))
        self._note_work(_SCREEN)

    def _note_work(self, amount: int) -> None:
        self._work += amount
        self._active_at = time.monotonic()
        if self._in_charge and self._work >= _STEP:
            self._work = 0
            asyncio.get_running_loop().call_soon(self._step, context=Context())

    def note_departure(self) -> None:
        self._departures += 1
        self._active_at = time.monotonic()
        worth_it = 10 * self._departures > len(self._players)
        if self._in_charge and worth_it and not self._timer:
            self._wait_for_quiet()

    def _step(self) -> None:
        gc.collect()
        if sys.getallocatedblocks() > self._blocks + _BLOCKS_A_PLAYER * (self._peak + 5):
            self._collect_in_full()
        elif len(gc.get_objects()) > _MOST_SURVIVORS:
            gc.freeze()

    def _wait_for_quiet(self) -> None:
        self._timer = None
        left = self._active_at + _QUIET_SECONDS - time.monotonic()
        if left > 0:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(left, self._wait_for_quiet, context=Context())
        elif self._departures:
            self._collect_in_full()

    def _collect_in_full(self) -> None:
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._departures, self._peak = 0, len(self._players)
        self._blocks = sys.getallocatedblocks()
