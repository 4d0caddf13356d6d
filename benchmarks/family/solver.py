"""The solver beside a plain double loop, and `solve` on 20,000 and on 200,000 piles. Linux only.

Run `python -m benchmarks.family.solver`. It exits 1 if a target is missed. docs/measurements.md
gives the method.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from subprocess import PIPE
from tempfile import TemporaryFile

from nim_tui.games.sums import rule
from nim_tui.games.sums.values import Values
from tests.support.pseudo_terminal import COMMAND

LARGEST = 10_000
ROUNDS = 3
FEW, MANY = 20_000, 200_000
SOLVED = ("nim", "nim --take 1,3,4", "kayles")


def least_missing(reached: set[int]) -> int:
    value = 0
    while value in reached:
        value += 1
    return value


def plain_grundy() -> list[int]:
    values: list[int] = []
    for size in range(LARGEST + 1):
        reached = set()
        for part in range(1, (size + 1) // 2):
            reached.add(values[part] ^ values[size - part])
        values.append(least_missing(reached))
    return values


def plain_0_6() -> list[int]:
    values: list[int] = []
    for size in range(LARGEST + 1):
        reached = set()
        for part in range((size + 1) // 2 if size > 1 else 0):
            reached.add(values[part] ^ values[size - 1 - part])
        values.append(least_missing(reached))
    return values


def ours(of_the_game: rule.Rule) -> list[int]:
    values = Values(of_the_game)
    values.of(LARGEST)
    return list(map(values.of, range(LARGEST + 1)))


def timed(work: Callable[[], list[int]]) -> tuple[float, list[int]]:
    began = time.process_time()
    values = work()
    return time.process_time() - began, values


def values() -> Iterator[tuple[str, bool]]:
    for name, plain, own in (
        ("Grundy's game", plain_grundy, rule.Rule(leaving_two=(0,), unequal=True)),
        ("0.6", plain_0_6, rule.octal("6")),
    ):
        slow, quick = [], []
        for _ in range(ROUNDS):
            (theirs, expected), (mine, found) = timed(plain), timed(lambda own=own: ours(own))
            assert found == expected
            slow.append(theirs)
            quick.append(mine)
        times = median(slow) / median(quick)
        detail = f"{median(slow):.2f} / {median(quick):.3f} s"
        yield f"Values to {LARGEST:,} in {name}: {times:.1f} times as fast ({detail})", times >= 15


def solve(words: str, piles: int) -> tuple[float, float]:
    """The seconds and the peak megabytes of the whole command."""
    rng = Random(piles)
    with TemporaryFile() as line, TemporaryFile() as answer:
        line.write(" ".join(str(rng.randint(1, 10**18)) for _ in range(piles)).encode())
        line.seek(0)
        began = time.perf_counter()
        # Through `time`, since a child's own count of its memory starts at its parent's size.
        command = ["/usr/bin/time", "-f", "%M", COMMAND, "solve", *words.split(), "--batch"]
        done = subprocess.run(command, stdin=line, stdout=answer, stderr=PIPE, check=True)
        taken = time.perf_counter() - began
        answer.seek(0)
        assert len(json.load(answer)["position"]) == piles
    return taken, int(done.stderr) / 1000


def many_piles() -> Iterator[tuple[str, bool]]:
    for words in SOLVED:
        runs = [(solve(words, MANY), solve(words, FEW)) for _ in range(ROUNDS)]
        for at, (what, unit) in enumerate((("time", "s"), ("memory", "MB"))):
            many, few = (median(run[which][at] for run in runs) for which in (0, 1))
            figures = f"{many / few:.1f} ({many:.2f} / {few:.2f} {unit})"
            yield f"{MANY:,} / {FEW:,} piles of {words}, in {what}: {figures}", many / few <= 12


def main() -> int:
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    missed = False
    for measure in (values, many_piles):
        for words, is_met in measure():
            print(words if is_met else f"{words}  MISSED", flush=True)
            missed |= not is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
