"""A KeyStream with its timer, which tells a lone Esc from the start of a sequence."""

import asyncio
from collections.abc import Callable

from textual.message import Message

from nim_tui.terminal.keystream import TICK, KeyStream

_LATEST = 1.5
"""Seconds after which an O is no longer taken for the rest of a sequence."""


class KeyReader:
    def __init__(self, deliver: Callable[[list[Message]], None]) -> None:
        self._deliver = deliver
        self._loop = asyncio.get_running_loop()
        self._keys = KeyStream()
        self._timer: asyncio.Handle | None = None
        self._fed_at = 0.0

    def feed(self, data: bytes) -> None:
        if self._loop.time() - self._fed_at > _LATEST:
            self._keys.stop_waiting()
        self._fed_at = self._loop.time()
        self._pass_on(self._keys.feed(data))

    def reset(self) -> None:
        """Forget a sequence that was half read."""
        self._stop_timer()
        self._keys = KeyStream()

    def _pass_on(self, messages: list[Message]) -> None:
        self._stop_timer()
        self._deliver(messages)
        if self._keys.pending:
            self._timer = self._loop.call_later(TICK, lambda: self._pass_on(self._keys.tick()))

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
