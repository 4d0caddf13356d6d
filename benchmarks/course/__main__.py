"""How long Learn takes, from its first lesson to a won graduation: `python -m benchmarks.course`.

A learner who makes no mistake is walked through the real screens at 80x24. They read 150 words a
minute, and take 8 seconds over each move.
"""

import argparse
import asyncio
import os
import sys
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.course.walk import Count, walk

TARGET_MINUTES = 12
WORDS_A_MINUTE, SECONDS_A_MOVE = 150, 8


def minutes(words, moves):
    return words / WORDS_A_MINUTE + moves * SECONDS_A_MOVE / 60


def counted(seed):
    with (
        TemporaryDirectory() as home,
        patch.dict(os.environ, NIM_TUI_HOME=home),
        patch("tests.ui.player._seeded", lambda: Random(seed)),
    ):
        return asyncio.run(walk())


def line(name, count):
    taken = minutes(count.words, count.moves)
    return f"{name:22}{count.parts:6}{count.words:7}{count.moves:7}{taken:9.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--walks", type=int, default=10, help="each has other graduation deals")
    walks = [counted(seed) for seed in range(parser.parse_args().walks)]
    totals = [sum(lessons.values(), Count()) for lessons in walks]
    times = [minutes(total.words, total.moves) for total in totals]
    longest = times.index(max(times))
    total = totals[longest]

    print(f"{'The longest walk':22} Parts  Words  Moves  Minutes")
    for title, count in walks[longest].items():
        print(line(title, count))
    print(line("In all", total))
    print(f"\nThe shortest of {len(walks)} walks: {min(times):.1f} minutes.")
    with_reports = minutes(total.words + total.words_about_moves, total.moves)
    print(f"With the reports of moves read as well: {with_reports:.1f} minutes.")
    is_met = max(times) <= TARGET_MINUTES
    print(f"Target: {TARGET_MINUTES} minutes. {'Met' if is_met else 'MISSED'}.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
