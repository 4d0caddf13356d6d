"""What a crowd costs one `nim-tui serve`. Each measure starts a server of its own.

python -m benchmarks.ssh_load [keys] [visits] [nuisance] [capacity] [--seconds 60]
"""

import argparse
import asyncio
import gc
from contextlib import suppress
from itertools import count, cycle
from random import Random
from statistics import median, quantiles

from benchmarks.ssh_load.crowd import CHESS, PACE, Player, crowd, hosting

QUIET_SECONDS = 8
"""Long enough for the server to collect its garbage."""


async def delays_of(players, seconds, beside=()):
    """Key to paint, in milliseconds, while the coroutines `beside` run too."""
    gc.collect()
    gc.disable()  # A pause in this process would be counted against the server.
    delays, rng = [], Random(1)
    work = [player.move_the_cursor(delays, rng.uniform(0, PACE)) for player in players]
    tasks = [asyncio.create_task(each) for each in (*work, *beside)]
    await asyncio.sleep(seconds)
    for task in tasks:
        task.cancel()
    for task in tasks:
        with suppress(asyncio.CancelledError):
            await task
    gc.enable()
    await asyncio.sleep(0.5)
    return delays


def p99(delays):
    return quantiles(delays, n=100, method="inclusive")[98]


def compare(title, delays, alone, targets):
    middle, tail = median(delays), p99(delays)
    print(
        f"{title}: median {middle:.1f} ms, {middle / alone:.1f} times (target {targets[0]});"
        f" 99th percentile {tail:.1f} ms, {tail / alone:.1f} times (target {targets[1]});"
        f" {len(delays)} keys"
    )


async def keys(host, seconds):
    players = await crowd(host, 1)
    alone = median(await delays_of(players, seconds))
    print(f"One player: median {alone:.1f} ms")
    before = host.megabytes
    players += await crowd(host, 199)
    await asyncio.sleep(1)
    compare("200 players", await delays_of(players, seconds), alone, (3, 15))
    print(f"Memory for each player: {(host.megabytes - before) / 199:.2f} MB (target 1)")
    used = host.cpu_seconds
    await asyncio.sleep(seconds)
    print(f"200 idle players: {(host.cpu_seconds - used) / seconds:.2%} of a core (target 1%)")

    for _ in range(10):
        await players.pop().leave()
    chess = await crowd(host, 10, CHESS)
    games = [player.play_the_hints(PACE * at / 10) for at, player in enumerate(chess)]
    compare("With 10 playing chess", await delays_of(players, seconds, games), alone, (6, 30))
    print(f"The computer thought for {host.thinking_seconds:.0f} s of processor time")


async def visits(host, _):
    async def memory_after(number):
        for _ in range(number // 10):
            for player in await crowd(host, 10):
                await player.press(b"11\r")
                await player.leave()
        await asyncio.sleep(QUIET_SECONDS)
        return host.megabytes

    early, late = await memory_after(200), await memory_after(800)
    print(
        f"After 200 visits {early:.1f} MB, after 1,000 {late:.1f} MB:"
        f" {(late - early) * 1000 / 800:.1f} kB a visit (target 10)"
    )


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
        delays = await delays_of(players, seconds, [trouble(host)])
        print(
            f"One player {trouble.__name__.replace('_', ' ')}: 200 others wait"
            f" {median(delays):.1f} ms at the median, {max(delays):.0f} ms at worst (target 100);"
            f" the server has {host.megabytes:.0f} MB"
        )


async def capacity(host, seconds):
    players = []
    for number in count(250, 250):
        players += await crowd(host, number - len(players))
        await asyncio.sleep(1)
        delays = await delays_of(players, seconds / 2)
        print(f"{number} players: median {median(delays):.1f} ms, 99th {p99(delays):.1f} ms")
        if p99(delays) > 100:
            return


def main():
    measures = {each.__name__: each for each in (keys, visits, nuisance, capacity)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measures", nargs="*", help=", ".join(measures))
    parser.add_argument("--seconds", type=float, default=60, help="for each set of keys")
    args = parser.parse_args()
    for name in args.measures or measures:
        with hosting() as host:
            asyncio.run(measures[name](host, args.seconds))


if __name__ == "__main__":
    main()
