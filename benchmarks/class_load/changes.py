"""How long a new round or a new activity takes to reach the last of 200 pupils."""

import asyncio
import time
from statistics import median

from benchmarks.class_load.room import Pupil, holding_a_class
from benchmarks.ssh_load import report

PUPILS, REPEATS = 200, 3
TARGET = 0.5
_PAUSE_SECONDS = 2
_QUICK_GAME = ["nim", "1", "1", "--vs", "human"]


async def changes(earlier):
    """`earlier` is the command of the release to compare with, if there is one."""
    ours = await _seconds_of_each_change()
    if earlier is None:
        for title, seconds in ours.items():
            report.note(f"{title}: {seconds:.2f} s")
        return
    theirs = await _seconds_of_each_change(earlier)
    for title, seconds in ours.items():
        report.ratio(f"{title}, over the earlier release", seconds, theirs[title], TARGET, "s")


async def _seconds_of_each_change(*command):
    async with holding_a_class(*command, game=_QUICK_GAME) as console:
        pupils = []
        for first in range(0, PUPILS, 20):
            joining = (Pupil.join(console, first + each, b"Round 1") for each in range(20))
            pupils += await asyncio.gather(*joining)

        async def reach_all(preparation, key, words):
            console.send(preparation)
            await asyncio.sleep(_PAUSE_SECONDS)
            painted, pressed = [pupil.expect(words) for pupil in pupils], time.perf_counter()
            console.send(key)
            return max(await asyncio.wait_for(asyncio.gather(*painted), 120)) - pressed

        rounds = (b"Round %d, game 1" % number for number in range(2, 100))
        from_a_board = [await reach_all("n", "y", next(rounds)) for _ in range(REPEATS)]
        from_waiting = []
        for _ in range(REPEATS):
            await _finish_the_round(pupils)
            from_waiting.append(await reach_all("", "n", next(rounds)))
        activities = []
        for _ in range(REPEATS):
            await reach_all("c4", "\r", b"Lesson 1")
            activities.append(await reach_all("c1", "\r", b"Challenge, try 1"))
    return {
        "The next round, to pupils at their boards": median(from_a_board),
        "The next round, to pupils who have finished and wait": median(from_waiting),
        "A challenge, to pupils in a lesson": median(activities),
    }


async def _finish_the_round(pupils):
    """Each tries both moves of the game and the way on from its result, until it is told so."""

    async def finish(pupil):
        done = pupil.expect(b"Your games went")
        while not done.done():
            pupil.channel.write(b"/1:1\r/2:1\r\r")
            await asyncio.wait([done], timeout=_PAUSE_SECONDS)

    await asyncio.wait_for(asyncio.gather(*map(finish, pupils)), 300)
