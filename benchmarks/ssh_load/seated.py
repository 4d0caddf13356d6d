"""Many players who sit at their boards and move the cursor."""

import asyncio
import time
from itertools import count
from statistics import median

from benchmarks.ssh_load import report
from benchmarks.ssh_load.crowd import CHESS, PACE, crowd
from benchmarks.ssh_load.report import p99
from benchmarks.ssh_load.waits import delays_of, one_alone, timed_delays

FIRST_SECONDS = 10


def compare(title, delays, alone, targets):
    report.ratio(f"{title}, median", median(delays), alone, targets[0])
    report.ratio(f"{title}, 99th percentile", p99(delays), alone, targets[1])


async def keys(host, seconds):
    players, alone = await one_alone(host, seconds)
    before = host.megabytes
    players += await crowd(host, 199)
    compare("200 players", await delays_of(players, asyncio.sleep(seconds)), alone, (3, 15))
    report.figure("Memory for each player", (host.megabytes - before) / 199, 1, "MB")
    used = host.cpu_seconds
    await asyncio.sleep(seconds)
    report.figure("200 idle players", 100 * (host.cpu_seconds - used) / seconds, 1, "% of a core")

    for _ in range(10):
        await players.pop().leave()
    chess = await crowd(host, 10, CHESS)
    games = [player.play_the_hints(PACE * at / 10) for at, player in enumerate(chess)]
    delays = await delays_of(players, asyncio.sleep(seconds), games)
    compare("With 10 playing chess", delays, alone, (6, 30))
    report.note(f"The computer thought for {host.thinking_seconds:.0f} s of processor time")


async def _first_and_later(players, seconds):
    """The waits of the first seconds from now, and those of the `seconds` after them."""
    settled = time.perf_counter() + FIRST_SECONDS
    delays = await timed_delays(players, asyncio.sleep(FIRST_SECONDS + seconds))
    first = [delay for pressed, delay in delays if pressed < settled]
    return first, [delay for pressed, delay in delays if pressed >= settled]


async def thousand(host, seconds):
    players, alone = await one_alone(host, seconds)
    before = host.cpu_seconds
    players += await crowd(host, 999)
    arrived = host.cpu_seconds
    first, later = await _first_and_later(players, seconds)
    report.note(
        f"1,000 players: 99th percentile {p99(later):.1f} ms, {p99(later) / alone:.1f} times"
    )
    report.note(
        f"In the first {FIRST_SECONDS} s: 99th percentile {p99(first):.1f} ms,"
        f" {p99(first) / alone:.1f} times"
    )
    each_key = 1000 * (host.cpu_seconds - arrived) / (len(first) + len(later))
    each_arrival = 1000 * (arrived - before) / 999
    report.note(f"CPU: {each_arrival:.1f} ms for an arrival, {each_key:.2f} ms for a key")


async def capacity(host, seconds):
    players = []
    for number in count(1000, 250):
        players += await crowd(host, number - len(players))
        _, delays = await _first_and_later(players, seconds / 3)
        report.note(f"{number} players: median {median(delays):.1f} ms, 99th {p99(delays):.1f} ms")
        if p99(delays) > 100:
            return
