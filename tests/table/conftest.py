import asyncio

import pytest

from nim_tui.play.search_queue import SearchQueue
from nim_tui.play.setup import Setup
from nim_tui.store import Store
from nim_tui.table import Aids, Chair, Table


class HeldPool:
    """Thinks in this process, and only while its gate is open."""

    longest = None

    def __init__(self):
        self.gate, self.asked, self.faults = asyncio.Event(), asyncio.Event(), []
        self.gate.set()
        self.queue = SearchQueue(1, shortens=False)

    async def run(self, function, *arguments):
        self.asked.set()
        await self.gate.wait()
        if self.faults:
            raise self.faults.pop()
        return function(*arguments)


@pytest.fixture
def pool():
    return HeldPool()


@pytest.fixture
def store():
    store = Store(None)
    yield store
    store.close()


@pytest.fixture
def sit(pool, store):
    """A chair at a new, open table."""

    def sit(game="nim", position="", seats=None, **values):
        values = {"game": game, "seed": "1", **values} | (
            {"position": position} if position else {}
        )
        table = Table(Setup.from_command(values), pool, [store])
        table.open()
        return Chair(table, Aids(), seats)

    return sit
