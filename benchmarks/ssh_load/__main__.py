"""What a crowd costs one `nim-tui serve`. Each measure starts a server of its own.

python -m benchmarks.ssh_load [MEASURE ...] [--seconds 60]

It exits 1 if a target is missed.
"""

import argparse
import asyncio
import resource

from benchmarks.ssh_load import report
from benchmarks.ssh_load.crowd import hosting
from benchmarks.ssh_load.long_review import long_review
from benchmarks.ssh_load.nuisance import nuisance
from benchmarks.ssh_load.searches import replies, reviews
from benchmarks.ssh_load.seated import capacity, keys, thousand
from benchmarks.ssh_load.visits import visits_to_30, visits_to_200

MEASURES = (
    keys,
    thousand,
    visits_to_30,
    visits_to_200,
    replies,
    reviews,
    long_review,
    nuisance,
    capacity,
)


def main():
    measures = {each.__name__: each for each in MEASURES}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measures", nargs="*", help=", ".join(measures))
    parser.add_argument("--seconds", type=float, default=60, help="for each set of keys")
    args = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in args.measures or measures:
        print(f"{name}:", flush=True)
        with hosting() as host:
            asyncio.run(measures[name](host, args.seconds))
    raise SystemExit(1 if report.missed else 0)


if __name__ == "__main__":
    main()
