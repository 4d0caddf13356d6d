"""One player who makes trouble, beside 200 who do not."""

import asyncio
from itertools import cycle

from benchmarks.ssh_load import report
from benchmarks.ssh_load.crowd import Player, crowd
from benchmarks.ssh_load.waits import delays_of


async def pastes(host):
    while True:
        player = await Player.arrive(host)
        for _ in range(20):
            player.channel.write(b"hjkl" * 5000)
            await asyncio.sleep(0.05)
        await player.leave()


async def opens_screens(host):
    player = await Player.arrive(host)
    for burst in cycle((b"m\r\r", b"?m\r\r")):
        player.channel.write(burst)
        await asyncio.sleep(0.02)


async def drags_a_huge_window(host):
    player = await Player.arrive(host)
    for size in cycle((10_000, 90, 299)):
        player.channel.change_terminal_size(size, size)
        await asyncio.sleep(0.02)


async def stops_reading(host):
    player = await Player.arrive(host)
    player.channel.pause_reading()
    for key in cycle((b"c", b"j")):
        player.channel.write(key)
        await asyncio.sleep(0.01)


async def nuisance(host, seconds):
    players = await crowd(host, 200)
    for trouble in (pastes, opens_screens, drags_a_huge_window, stops_reading):
        delays = await delays_of(players, asyncio.sleep(seconds), [trouble(host)])
        title = f"Worst wait while one player {trouble.__name__.replace('_', ' ')}"
        report.figure(title, max(delays), 100, "ms", f"in {host.megabytes:.0f} MB")
