"""Runs full garbage collections when nobody is playing, since one stops every player."""

from __future__ import annotations

import asyncio
import gc
import time
from collections.abc import Sized
from contextvars import Context

_QUIET_SECONDS = 3
_SMALL_CROWD, _SOME_LITTER = 50, 100
"""With no more players and litter than this, nobody notices a collection."""
_MOST_LITTER = 5000
"""A full server that is never quiet must still collect, or run out of memory."""


class Sweeper:
    """Litter is counted in closed screens. Each is a knot of cycles that only a full one frees."""

    def __init__(self, players: Sized) -> None:
        self.active_at = 0.0
        self._players = players
        self._litter = 0
        self._timer: asyncio.Handle | None = None

    def take_over(self) -> None:
        """Call it once every module is imported: what exists by then is never looked at again."""
        gc.collect()
        gc.freeze()
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, 2**31 - 1)

    def note_litter(self, amount: int = 1) -> None:
        self._litter += amount
        self.active_at = time.monotonic()
        # A collection's cost grows with the players, so it waits until it is worth as much.
        if self._litter > len(self._players) and not self._timer:
            self._look_later()

    def _look_later(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(0.5, self._look, context=Context())

    def _look(self) -> None:
        most = _SOME_LITTER if len(self._players) <= _SMALL_CROWD else _MOST_LITTER
        if time.monotonic() - self.active_at >= _QUIET_SECONDS or self._litter > most:
            self._timer, self._litter = None, 0
            gc.collect()
        else:
            self._look_later()
