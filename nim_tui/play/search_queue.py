"""Who searches next, and for how long, when more want to than there are processes."""

import asyncio
import time
from bisect import insort
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import Enum, auto


class Purpose(Enum):
    REPLY = auto()
    VERDICT = auto()
    """The search for a verdict, which also gives the hint."""
    REVIEW = auto()


_PATIENCE = {Purpose.REPLY: 1.0, Purpose.VERDICT: 3.0, Purpose.REVIEW: 1.0}
"""The seconds by which the queue may delay an answer, before searches are shortened."""
SHORTEST_SECONDS = 0.04
_TURNS_FOR_ONE_REVIEW = 10
"""Play comes first, but in a busy hour a review must still get on."""
_NOTICEABLE = 0.8
"""A search that got more of its time than this is not said to be shortened."""


@dataclass(eq=False)
class Turn:
    wanted: float
    deadline: float
    seconds: float = 0.0
    """The seconds that the search was granted."""
    took: float = 0.0
    come: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def was_hurried(self) -> bool:
        """Whether a finished search was cut short. One that ended by itself had time enough."""
        return self.seconds < _NOTICEABLE * self.wanted and self.took >= _NOTICEABLE * self.seconds


class SearchQueue:
    """The earliest deadline goes first. With `shortens`, searches are cut to meet the deadlines."""

    def __init__(self, size: int, *, shortens: bool) -> None:
        self._size, self._free, self._shortens = size, size, shortens
        self._play: list[Turn] = []
        self._reviews: list[Turn] = []
        self._turns_since_a_review = 0

    @asynccontextmanager
    async def turn(self, purpose: Purpose, wanted: float) -> AsyncIterator[Turn]:
        """Wait for a process, for a search that would like so many seconds."""
        waiting = self._reviews if purpose is Purpose.REVIEW else self._play
        turn = Turn(wanted, time.monotonic() + wanted + _PATIENCE[purpose])
        insort(waiting, turn, key=lambda each: each.deadline)
        try:
            self._call_the_next()
            await turn.come.wait()
            started = time.monotonic()
            yield turn
            turn.took = time.monotonic() - started
        finally:
            if turn.come.is_set():
                self._free += 1
                self._call_the_next()
            else:
                waiting.remove(turn)

    def _call_the_next(self) -> None:
        while self._free and (self._play or self._reviews):
            self._turns_since_a_review += 1
            review_is_due = self._turns_since_a_review >= _TURNS_FOR_ONE_REVIEW
            waiting = self._play
            if self._reviews and (review_is_due or not self._play):
                waiting, self._turns_since_a_review = self._reviews, 0
            share = min(self._share(waiting), self._share(self._play))
            turn = waiting.pop(0)
            turn.seconds = max(share * turn.wanted, min(SHORTEST_SECONDS, turn.wanted))
            self._free -= 1
            turn.come.set()

    def _share(self, waiting: list[Turn]) -> float:
        """The share of its time that each search can have, if all are to meet their deadlines."""
        share, ahead, now = 1.0, 0.0, time.monotonic()
        for turn in waiting if self._shortens else ():
            share = min(share, (turn.deadline - now) / (ahead / self._size + turn.wanted))
            ahead += turn.wanted
        return share
