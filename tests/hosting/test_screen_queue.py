import asyncio

from nim_tui.hosting.screen_queue import ScreenQueue


async def test_work_that_takes_many_turns_of_the_loop_is_done_one_at_a_time(monkeypatch):
    monkeypatch.setattr("nim_tui.hosting.screen_queue.LONGEST_TURN", 60)
    screen_queue, steps = ScreenQueue(), []

    async def work(name):
        async with screen_queue.turn():
            for _ in range(2):
                steps.append(name)
                await asyncio.sleep(0)

    await asyncio.gather(*map(work, "abc"))
    assert "".join(steps) == "aabbcc"


async def test_only_one_who_had_to_queue_waits_for_the_loop_to_rest(monkeypatch):
    screen_queue, steps = ScreenQueue(), []

    async def rest(_):
        steps.append("rest")

    async def work(name):
        async with screen_queue.turn():
            await asyncio.sleep(0)
            steps.append(name)

    monkeypatch.setattr("nim_tui.hosting.screen_queue.until_at_rest", rest)
    second = asyncio.create_task(work("b"))
    await work("a")
    await work("c")  # It comes just as the turn passes to the second.
    await second
    await work("d")
    assert steps == ["a", "rest", "b", "rest", "c", "d"]


async def test_one_who_never_finishes_stops_nobody(monkeypatch):
    monkeypatch.setattr("nim_tui.hosting.screen_queue.LONGEST_TURN", 0)
    screen_queue = ScreenQueue()
    async with asyncio.timeout(30), screen_queue.turn(), screen_queue.turn(), screen_queue.turn():
        pass
    assert not screen_queue._lock.locked()
