"""Whether the search keeps to its time (10% or 20 ms over, at most) and its memory (200 MB)."""

import argparse
import resource
import sys
import time

from benchmarks.chess.arena import GAME, OPENINGS
from nim_tui.game import Limits
from nim_tui.play.playthrough import Playthrough


def overrun(position, seconds):
    """In milliseconds. It includes freeing the tables."""
    started = time.perf_counter()
    analysis = GAME.analyse(position, Limits(seconds=seconds))
    return 1000 * (time.perf_counter() - started - seconds), analysis


def peak_megabytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--long", type=float, default=120, help="seconds for the one long search")
    args = parser.parse_args()
    late, _ = overrun(GAME.start, 0.001)
    print(f"the first search of a process, 0.001 s: {late:+.1f} ms")

    playthrough = Playthrough(GAME, OPENINGS[0].split())
    while not playthrough.outcome:
        playthrough.play(GAME.analyse(playthrough.position, Limits(depth=3)).best)
    positions = playthrough.positions[:-1]
    for seconds, count in ((0.001, 100), (0.02, 100), (0.2, 30), (0.85, 10)):
        sample = positions[:: max(len(positions) // count, 1)][:count]
        worst = max(overrun(position, seconds)[0] for position in sample)
        print(f"{len(sample)} searches of {seconds} s: at worst {worst:+.1f} ms")

    late, analysis = overrun(positions[20], args.long)
    print(
        f"one search of {args.long:g} s: {late:+.0f} ms, depth {analysis.depth},"
        f" {analysis.nodes:,} nodes; the whole process peaked at {peak_megabytes():.0f} MB"
    )


if __name__ == "__main__":
    main()
