"""Runs the computer's thinking between lines of input, and stops it on a signal."""

import asyncio
import signal
import threading
from collections.abc import Coroutine
from contextlib import ExitStack, suppress
from typing import Any, Self

from nim_tui.play.search_pool import SearchPool

_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Stopped(BaseException):
    def __init__(self, signal: int) -> None:
        self.signal = signal


class Loop:
    """A context where a stop signal raises Stopped: at once in a read, between steps in `run`."""

    def __init__(self, pool: SearchPool) -> None:
        self.pool = pool
        self._runner = asyncio.Runner()
        self._exits = ExitStack()
        self._task: asyncio.Task[None] | None = None
        self._stop: Stopped | None = None
        self._failure: BaseException | None = None
        self._closing = False

    def __enter__(self) -> Self:
        self._runner.get_loop().set_exception_handler(self._fail)
        if threading.current_thread() is threading.main_thread():
            for number in (getattr(signal, name) for name in _STOPS if hasattr(signal, name)):
                if signal.getsignal(number) not in (signal.SIG_IGN, None):
                    self._exits.callback(signal.signal, number, signal.signal(number, self._hear))
        self._exits.callback(self.pool.close)
        self._exits.callback(self._runner.close)
        return self

    def __exit__(self, *_: object) -> None:
        self._closing = True
        self._exits.close()

    def run(self, work: Coroutine[None, None, None]) -> None:
        loop = self._runner.get_loop()
        try:
            self._task = loop.create_task(work)
            with suppress(asyncio.CancelledError):
                loop.run_until_complete(self._task)
        finally:
            self._task = None
            if ending := self._stop or self._failure:
                raise ending

    def _hear(self, number: int, _: object) -> None:
        if self._stop or self._closing:
            return
        self._stop = Stopped(number)
        if self._task is None:
            raise self._stop
        self._task.get_loop().call_soon_threadsafe(self._task.cancel)

    def _fail(self, _: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Keep an error for `run` to raise, so that a bug does not leave the player waiting."""
        self._failure = context.get("exception") or RuntimeError(context["message"])
