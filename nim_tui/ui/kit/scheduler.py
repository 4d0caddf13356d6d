"""A page's timers."""

import asyncio
from collections.abc import Callable
from contextvars import copy_context


class Scheduler:
    """Calls back in the context that it was made in, until it is closed.

    A page can be told of a change from another player's task, where Textual would see their app.
    """

    def __init__(self, fail: Callable[[Exception], None]) -> None:
        self.closed = False
        self._fail = fail
        self._context = copy_context()

    def soon(self, callback: Callable[[], object], delay: float = 0) -> asyncio.Handle:
        def call() -> None:
            try:
                if not self.closed:
                    callback()
            except Exception as error:
                self._fail(error)

        loop = asyncio.get_running_loop()
        if delay:
            return loop.call_later(delay, call, context=self._context)
        return loop.call_soon(call, context=self._context)

    def close(self) -> None:
        self.closed = True
