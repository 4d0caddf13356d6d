"""One table's use of the search pool: a single task, which can be stopped at any moment."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import TypeVar

from nim_tui.game import Limits
from nim_tui.game.analysis import DEFAULT_SECONDS
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.search_queue import Purpose

T = TypeVar("T")


class Thinking:
    def __init__(self, pool: SearchPool) -> None:
        self._pool = pool
        self._task: asyncio.Task[None] | None = None
        self._queued_for: Purpose | None = None
        self.was_hurried = False
        """Whether the queue cut the last search short."""

    def capped(self, limits: Limits) -> Limits:
        """The limits, cut down to the longest time that the pool allows."""
        longest = self._pool.longest
        if longest and (limits.depth or limits.seconds):
            return replace(limits, seconds=min(limits.seconds or longest, longest))
        return limits

    def start(self, work: Callable[[], Coroutine[None, None, None]]) -> None:
        """Start the task, unless it is running already."""
        if self._task is None or self._task.done():
            self._task = asyncio.get_running_loop().create_task(work())
            self._task.add_done_callback(_report_failure)

    def stop(self) -> None:
        """A cancelled search never answers, so no late move can follow an undo."""
        if self._task:
            self._task.cancel()
            self._task = self._queued_for = None

    def forgo_a_queued_verdict(self) -> None:
        """Drop a queued verdict, which would hold up the reply. A running one is soon over."""
        if self._queued_for is Purpose.VERDICT:
            self.stop()

    async def finished(self) -> None:
        while self._task and not self._task.done():
            await asyncio.wait([self._task])

    async def ask(
        self, purpose: Purpose, search: Callable[[Limits], T], limits: Limits, seconds: float | None
    ) -> T:
        """The answer from a child process, or SearchStopped if that dies.

        `seconds` is the longest that the search takes within those limits.
        """
        self._queued_for, self.was_hurried = purpose, False
        async with self._pool.queue.turn(purpose, seconds or DEFAULT_SECONDS) as turn:
            self._queued_for = None
            if turn.seconds < turn.wanted:
                limits = replace(limits, seconds=turn.seconds)
            answer = await self._pool.run(search, limits)
        self.was_hurried = turn.was_hurried
        return answer


def _report_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and task.exception():
        context = {"message": "The computer's turn failed", "exception": task.exception()}
        task.get_loop().call_exception_handler(context)
