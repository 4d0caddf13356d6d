"""A table whose searches wait in a busy server's queue."""

import asyncio

from nim_tui.play import search_queue
from nim_tui.play.search_queue import Purpose, SearchQueue


async def test_a_player_is_told_of_a_reply_that_had_less_time_and_only_of_that(
    sit, pool, monkeypatch
):
    pool.queue = SearchQueue(1, shortens=True)
    monkeypatch.setitem(search_queue._PATIENCE, Purpose.REPLY, -60)  # As if it had waited long.
    chair = sit("chess", level="expert", first="computer", moves="a3 h6 b3 g6")
    await chair.settled()
    assert chair.playthrough.ply == 5 and "had less time" in chair.words.haste()
    chair.resign()
    assert not chair.words.haste()
    chair.leave()


async def test_a_verdict_that_is_still_queued_does_not_hold_up_the_reply(sit, pool, monkeypatch):
    run, searched = pool.run, []

    async def noted(search, limits):
        searched.append(search.func.__name__)
        return await run(search, limits)

    monkeypatch.setattr(pool, "run", noted)
    async with pool.queue.turn(Purpose.REPLY, 1):
        chair = sit("chess", depth="1")
        await asyncio.sleep(0)
        chair.play("e4")
    await chair.settled()
    assert searched[0] == "reply" and not chair.words.haste()
