"""Motion: a few frames on a timer, and then rest."""

import asyncio
import time
from collections.abc import Callable, Iterator

from nim_tui.ui.kit.scheduler import Scheduler

Frames = Iterator[float]
"""An animation: each step changes the picture, and yields the seconds to show it for."""


class Motion:
    """Runs one animation at a time, and has the page updated after each frame."""

    def __init__(self, scheduler: Scheduler, update: Callable[[], None]) -> None:
        self._scheduler, self._update = scheduler, update
        self._frames: Frames | None = None
        self._timer: asyncio.Handle | None = None
        self._due = 0.0

    @property
    def running(self) -> bool:
        return self._frames is not None

    def start(self, frames: Frames) -> None:
        self.stop()
        self._frames, self._due = frames, time.monotonic()
        self._next_frame()

    def stop(self) -> None:
        """Stop the animation, and leave the picture as it is."""
        if self._timer:
            self._timer.cancel()
        self._frames = self._timer = None

    def finish(self) -> None:
        """Go straight to the last frame."""
        frames = self._frames
        self.stop()
        for _ in frames or ():
            pass

    def _next_frame(self) -> None:
        seconds = next(self._frames, None) if self._frames else None
        if seconds is None:
            self._frames = self._timer = None
        else:
            # Frames are due by the clock, so that slow ones do not lengthen the animation.
            self._due += seconds
            delay = max(self._due - time.monotonic(), 0)
            self._timer = self._scheduler.soon(self._next_frame, delay)
        self._update()
