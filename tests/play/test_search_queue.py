"""Who searches next and for how long, on a clock that the test turns."""

import asyncio
from types import SimpleNamespace

import pytest

from nim_tui.play.search_queue import SHORTEST_SECONDS, Purpose, SearchQueue

REPLY, VERDICT, REVIEW = Purpose


@pytest.fixture
def run(monkeypatch):
    """All ask at once, behind a search that is ending. Gives each one's turn and when it ended."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("nim_tui.play.search_queue.time", clock)

    async def run(wishes, *, shortens=True):
        queue, served = SearchQueue(1, shortens=shortens), {}

        async def search(index, purpose, wanted):
            async with queue.turn(purpose, wanted) as turn:
                clock.now += turn.seconds
                served[index] = (turn, clock.now)

        async with queue.turn(REPLY, 1):
            tasks = [asyncio.create_task(search(at, *wish)) for at, wish in enumerate(wishes)]
            await asyncio.sleep(0)
        await asyncio.gather(*tasks)
        return served

    return run


async def test_replies_come_before_verdicts_and_reviews_and_a_quick_one_first(run):
    served = await run([(REVIEW, 0.25), (VERDICT, 0.25), (REPLY, 0.85), (REPLY, 0.1)])
    assert list(served) == [3, 2, 1, 0]
    assert [served[reply][0].seconds for reply in (2, 3)] == [0.85, 0.1]


@pytest.mark.parametrize("crowd", [1, 2, 5, 30])
async def test_a_crowd_shares_the_time_so_that_nobody_waits_over_a_second_more(run, crowd):
    served = (await run([(REPLY, 0.85)] * crowd)).values()
    assert max(ended for _, ended in served) == pytest.approx(min(0.85 * crowd, 1.85))
    assert {turn.was_hurried for turn, _ in served} == {crowd > 2}


async def test_no_search_is_too_short_to_find_a_move(run):
    served = await run([(REPLY, 0.85)] * 200)
    assert {turn.seconds for turn, _ in served.values()} == {SHORTEST_SECONDS}


async def test_a_queue_of_ones_own_shortens_nothing(run):
    served = await run([(REPLY, 0.85)] * 30, shortens=False)
    assert {turn.seconds for turn, _ in served.values()} == {0.85}


async def test_a_review_gets_on_in_a_busy_hour(run):
    assert 5 < list(await run([(REVIEW, 0.25), *[(REPLY, 0.85)] * 30])).index(0) < 10


async def test_one_who_gives_up_waiting_or_searching_holds_nobody_up():
    queue = SearchQueue(1, shortens=True)

    async def search_for_ever():
        async with queue.turn(REPLY, 1):
            await asyncio.Event().wait()

    tasks = [asyncio.create_task(search_for_ever()) for _ in range(3)]
    await asyncio.sleep(0)
    for task in tasks:
        task.cancel()
    async with asyncio.timeout(30), queue.turn(REVIEW, 0.25) as turn:
        assert turn.seconds == 0.25
