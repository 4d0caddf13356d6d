"""How fast moves are being made on a whole host."""

import time
from collections import deque

from nim_tui.hosting.limits import ANIMATED_MOVES, ANIMATED_SECONDS


class Pace:
    def __init__(self) -> None:
        self._latest: deque[float] = deque(maxlen=ANIMATED_MOVES + 1)

    def note_move(self) -> None:
        """Note that one screen is about to show a move."""
        self._latest.append(time.monotonic())

    @property
    def leaves_time_to_animate(self) -> bool:
        latest = self._latest
        return len(latest) != latest.maxlen or time.monotonic() - latest[0] >= ANIMATED_SECONDS
