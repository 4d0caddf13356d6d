"""What a class costs one `nim-tui class`, with its console open at 160x48.

python -m benchmarks.class_load [MEASURE ...] [--earlier PROGRAM]

It exits 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import re
import resource
from functools import partial
from random import Random
from statistics import median

from benchmarks.class_load.changes import changes
from benchmarks.class_load.room import MOST_MOVES, PILE, PILES, Pupil, holding_a_class, waits_of
from benchmarks.class_load.term import term
from benchmarks.ssh_load import report
from benchmarks.ssh_load.crowd import PACE
from benchmarks.ssh_load.report import p99

IDLE_SECONDS = 60
ROW = re.compile(r"(p\d{3}) +(\d+) (\d+) (\d+) ")


async def arrivals():
    """Each joins as soon as they are asked for a name, so boards open while others arrive."""
    async with holding_a_class() as console:
        alone = []
        for _ in range(11):
            pupil = await Pupil.knock(console, 0)
            alone.append(pupil.waited)
            await pupil.leave()
            await asyncio.sleep(0.3)
        rng = Random(1)

        async def arrive(number):
            await asyncio.sleep(rng.uniform(0, 2))
            return await Pupil.join(console, number)

        pupils = await asyncio.gather(*map(arrive, range(30)))
        longest = max(pupil.waited for pupil in pupils)
        report.ratio("30 within 2 s, longest wait for a first screen", longest, median(alone), 10)


def _delays_to_the_console(console, pupils):
    """Of each move by a pupil whose row is in view, until that row shows fewer matches."""
    moves, shown, delays = {pupil.name: pupil.moves for pupil in pupils}, {}, []
    for at, lines in console.screens():
        for name, *piles in ROW.findall("\n".join(lines)):
            taken = PILES * PILE - sum(map(int, piles))
            made, seen = (taken + 1) // 2, shown.get(name, 0)
            delays += [1000 * (at - pressed) for pressed in moves[name][seen:made]]
            shown[name] = max(made, seen)
    assert set(shown.values()) == {MOST_MOVES}, "Some moves never reached the console"
    return delays


async def moves():
    async with holding_a_class() as console:
        alone = median(await waits_of([await Pupil.join(console, 0)]))
        report.note(f"One pupil: median {alone:.2f} ms")
    async with holding_a_class() as console:
        pupils = []
        for first in range(0, 200, 20):
            joining = (Pupil.join(console, number) for number in range(first, first + 20))
            pupils += await asyncio.gather(*joining)
        await asyncio.sleep(PACE)
        used = console.cpu_seconds
        waits = await waits_of(pupils)
        load = (console.cpu_seconds - used) / (MOST_MOVES * PACE)
        report.note(f"200 pupils: median {median(waits):.2f} ms, using {load:.0%} of a core")
        report.ratio("200 pupils, 99th percentile of key to paint", p99(waits), alone, 15)
        await asyncio.sleep(PACE)
        used = console.cpu_seconds
        await asyncio.sleep(IDLE_SECONDS)
        idle = 100 * (console.cpu_seconds - used) / IDLE_SECONDS
    delays = _delays_to_the_console(console, pupils)
    report.ratio(f"A move to the console, 99th percentile of {len(delays)}", p99(delays), alone, 60)
    report.figure("The console and 200 pupils, while nobody moves", idle, 1, "% of a core")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measures", nargs="*", help="arrivals, moves, changes, term")
    parser.add_argument("--earlier", metavar="PROGRAM", help="the nim-tui that `changes` is beside")
    arguments = parser.parse_args()
    measures = {
        "arrivals": arrivals,
        "moves": moves,
        "changes": partial(changes, arguments.earlier),
        "term": term,
    }
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # A pause in this process would be counted against the server.
    for name in arguments.measures or measures:
        print(f"{name}:", flush=True)
        asyncio.run(measures[name]())
    raise SystemExit(1 if report.missed else 0)


if __name__ == "__main__":
    main()
