"""How far a Bao search overruns its time, and how much memory a long one takes."""

import resource
import sys
from argparse import ArgumentParser
from statistics import median
from time import perf_counter

from benchmarks.bao.arena import GAME, sample_positions
from nim_tui.game import Limits


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--long", type=float, default=120, help="seconds for the long search")
    args = parser.parse_args()
    runs = [(0.01, sample_positions(100, 1)), (0.05, sample_positions(100, 2))]
    runs += [(0.2, sample_positions(30, 3)), (0.85, sample_positions(20, 4))]
    for seconds, positions in [*runs, (args.long, [GAME.start])]:
        overruns, depths = [], []
        for position in positions:
            start = perf_counter()
            analysis = GAME.analyse(position, Limits(seconds=seconds))
            overruns.append(perf_counter() - start - seconds)
            if analysis.result == "unknown":
                depths.append(analysis.depth)
        print(
            f"{seconds} s: worst overrun {1000 * max(overruns):.1f} ms in {len(positions)} searches"
            f" (allowed {1000 * max(0.02, seconds / 10):.0f} ms), median depth {median(depths)}",
            flush=True,
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    print(f"peak memory of the process: {peak / megabyte:.0f} MB")


if __name__ == "__main__":
    main()
