"""Arrivals wait for a moment that the event loop can spare."""

import asyncio
from types import SimpleNamespace

import pytest

from nim_tui.server.arrival_queue import ArrivalQueue
from nim_tui.server.limits import ARRIVALS_A_SECOND


@pytest.fixture
def clock(monkeypatch):
    """Sleeping turns it, and the loop works flat out until `busy_until`."""
    clock = SimpleNamespace(now=1.0, busy_until=0.0, monotonic=lambda: clock.now)
    clock.thread_time = lambda: min(clock.now, clock.busy_until)

    async def sleep(seconds):
        clock.now += max(seconds, 0)

    for module in ("nim_tui.server.arrival_queue", "nim_tui.hosting.rest"):
        monkeypatch.setattr(f"{module}.time", clock)
        monkeypatch.setattr(f"{module}.asyncio", SimpleNamespace(sleep=sleep, Lock=asyncio.Lock))
    return clock


@pytest.mark.parametrize(("work", "wait"), [(0, 0), (0.1, 0.1), (1000, 0.25)])
async def test_an_arrival_waits_for_the_work_in_hand_but_not_for_ever(clock, work, wait):
    clock.busy_until = clock.now + work
    await ArrivalQueue().wait_for_turn()
    assert clock.now - 1 == pytest.approx(wait, abs=0.01)


async def test_however_quick_the_machine_arrivals_have_a_top_speed(clock):
    door = ArrivalQueue()
    await asyncio.gather(*(door.wait_for_turn() for _ in range(ARRIVALS_A_SECOND + 1)))
    assert clock.now - 1 >= 1
