"""How long seated players wait from a key to its paint."""

import asyncio
import gc
from contextlib import suppress
from random import Random
from statistics import median

from benchmarks.ssh_load import report
from benchmarks.ssh_load.crowd import PACE, crowd

_LONGEST_ALONE = 40
"""Seconds."""


async def timed_delays(players, during, beside=()):
    """Each key's time and its wait in milliseconds, until the coroutine `during` ends.

    The coroutines `beside` run too, and are stopped then.
    """
    gc.disable()  # A pause in this process would be counted against the server.
    delays, rng, stop = [], Random(1), asyncio.Event()
    work = [player.move_the_cursor(delays, rng.uniform(0, PACE), stop) for player in players]
    keys, others = asyncio.gather(*work), [asyncio.create_task(each) for each in beside]
    await during
    stop.set()
    await asyncio.wait_for(keys, 60)  # A key that is still waiting counts too.
    for task in others:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    gc.enable()
    return delays


async def delays_of(players, during, beside=()):
    return [delay for _, delay in await timed_delays(players, during, beside)]


async def one_alone(host, seconds):
    """The first player, and their median wait on a server that has nobody else."""
    players = await crowd(host, 1)
    alone = median(await delays_of(players, asyncio.sleep(min(seconds, _LONGEST_ALONE))))
    report.note(f"One player: median {alone:.2f} ms")
    return players, alone
