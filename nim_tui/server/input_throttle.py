"""One visitor's input, let through at a pace that leaves time for everybody else."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextvars import copy_context

from textual import events
from textual.message import Message

from nim_tui.hosting.token_bucket import TokenBucket
from nim_tui.server.limits import KEYS_A_SECOND, SCREENS_A_SECOND, SCREENS_AT_ONCE, WAITING_KEYS
from nim_tui.terminal.key_reader import KeyReader

_CTRL_C = b"\x03"
_PIECE = 256
_FLOOD_ENDS = 0.5
"""The seconds of silence after which a flood counts as over."""


class InputThrottle:
    """More keys than anyone types are a paste or a flood: all of it is dropped, unread."""

    def __init__(
        self,
        deliver: Callable[[Message], None],
        interrupt: Callable[[], None],
        overflow: Callable[[], None],
    ) -> None:
        self._deliver, self._interrupt, self._overflow = deliver, interrupt, overflow
        self._loop, self._context = asyncio.get_running_loop(), copy_context()
        self._keys = KeyReader(self._queue)
        self._waiting: deque[Message] = deque()
        self._next: asyncio.Handle | None = None
        self._screens = TokenBucket(SCREENS_AT_ONCE, SCREENS_A_SECOND)
        self._due = self._deaf_until = 0.0

    def receive(self, data: bytes) -> None:
        for start in range(0, len(data), _PIECE):
            if time.monotonic() < self._deaf_until:
                if _CTRL_C in data:
                    self._interrupt()
                self._deaf_until = time.monotonic() + _FLOOD_ENDS
                return
            self._keys.feed(data[start : start + _PIECE])

    def note_screen(self) -> None:
        self._screens.spend(1)

    def drop_everything(self) -> None:
        self._waiting.clear()
        self._keys.reset()
        if self._next:
            self._next.cancel()
            self._next = None

    def _queue(self, messages: list[Message]) -> None:
        waiting = self._waiting
        for message in messages:
            if isinstance(message, events.Key) and message.key == "ctrl+c":
                self._interrupt()
                return
            if waiting and type(message) is type(waiting[-1]) is events.MouseMove:
                waiting.pop()  # Only where the mouse ends up matters.
            waiting.append(message)
        if len(waiting) > WAITING_KEYS:
            self.drop_everything()
            self._deaf_until = time.monotonic() + _FLOOD_ENDS
            self._overflow()
            return
        self._schedule()

    def _schedule(self) -> None:
        if self._waiting and not self._next:
            self._next = self._loop.call_at(self._due, self._let_one_in, context=self._context)

    def _let_one_in(self) -> None:
        pause = max(1 / KEYS_A_SECOND, -self._screens.left / SCREENS_A_SECOND)
        self._next, self._due = None, self._loop.time() + pause
        self._deliver(self._waiting.popleft())
        self._schedule()
