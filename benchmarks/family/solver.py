"""The solvers beside plain searches, and how `solve` grows with its input. Linux only.

Run `python -m benchmarks.family.solver`. It exits 1 if a target is missed. docs/measurements.md
gives the method.
"""

import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import inf
from random import Random
from statistics import median
from subprocess import PIPE
from tempfile import TemporaryFile

from nim_tui.game import Limits
from nim_tui.games.chomp import Chomp, sieve
from nim_tui.games.sums import rule
from nim_tui.games.sums.values import Values
from tests.support.pseudo_terminal import COMMAND

LARGEST = 10_000
ROUNDS = 3
FEW, MANY = 20_000, 200_000
FEW_MOVES = 2000
MEMORY_CAP = 256 * 2**20
MOVED = {"nim": "{}:9", "nim --take 1,3,9": "{}:9", "kayles": "{}:1@5", "grundy": "{}:4"}
"""A move for each game, in a pile of 9. It empties the pile or splits it, which costs the most."""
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


def timed(work: Callable[[], list]) -> tuple[float, list]:
    began = time.process_time()
    values = work()
    return time.process_time() - began, values


def times_as_fast(
    title: str, plain: Callable[[], list], own: Callable[[], list], least: float
) -> tuple[str, bool]:
    slow, quick = [], []
    for _ in range(ROUNDS):
        (theirs, expected), (mine, found) = timed(plain), timed(own)
        assert found == expected
        slow.append(theirs)
        quick.append(mine)
    times = median(slow) / median(quick)
    detail = f"{median(slow):.2f} / {median(quick):.3f} s"
    return f"{title}: {times:.1f} times as fast ({detail})", times >= least


def values() -> Iterator[tuple[str, bool]]:
    for name, plain, own in (
        ("Grundy's game", plain_grundy, rule.Rule(leaving_two=(0,), unequal=True)),
        ("0.6", plain_0_6, rule.octal("0.6")),
    ):
        yield times_as_fast(f"Values to {LARGEST:,} in {name}", plain, partial(ours, own), 15)


def chomp() -> Iterator[tuple[str, bool]]:
    for words, stops in (("tries every bite", False), ("stops at a win", True)):
        plain = partial(plain_chomp, stops_at_a_win=stops)
        yield times_as_fast(f"Chomp 8x10, beside a search that {words}", plain, our_chomp, 20)


def plain_chomp(*, stops_at_a_win: bool) -> list[str]:
    """The safe bites of the largest bar, by a memoised search over tuples."""

    def bites(rows: tuple[int, ...]) -> Iterator[tuple[str, tuple[int, ...]]]:
        for row, length in enumerate(rows):
            for kept in range(0 if row else 1, length):
                left = rows[:row] + tuple(min(each, kept) for each in rows[row:] if kept)
                yield f"{row + 1}:{kept + 1}", left

    @cache
    def is_won(rows: tuple[int, ...]) -> bool:
        replies = (is_won(left) for _, left in bites(rows))
        return not all(replies if stops_at_a_win else list(replies))

    return [move for move, left in bites((10,) * 8) if not is_won(left)]


def our_chomp() -> list[str]:
    sieve._lost_outlines.cache_clear()
    sieve._stretches.cache_clear()
    game = Chomp({"position": "8x10"})
    return list(game.analyse(game.start, Limits()).safe)


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def solve(words: str, case: str) -> tuple[float, float]:
    """The seconds and the peak megabytes of the whole command, which must answer the case."""
    with TemporaryFile() as line, TemporaryFile() as answer:
        line.write(case.encode())
        line.seek(0)
        began = time.perf_counter()
        # Through `time`, since a child's own count of its memory starts at its parent's size.
        command = ["/usr/bin/time", "-f", "%M", COMMAND, "solve", *words.split(), "--batch"]
        done = subprocess.run(
            command, stdin=line, stdout=answer, stderr=PIPE, check=True, preexec_fn=cap_memory
        )
        taken = time.perf_counter() - began
        answer.seek(0)
        assert json.load(answer)["result"] in ("win", "loss")
    return taken, int(done.stderr) / 1000


def growth(
    title: str, words: str, large: str, small: str, most: float = 12
) -> Iterator[tuple[str, bool]]:
    runs = [(solve(words, large), solve(words, small)) for _ in range(ROUNDS)]
    for at, (what, unit) in enumerate((("time", "s"), ("memory", "MB"))):
        many, few = (median(run[which][at] for run in runs) for which in (0, 1))
        figures = f"{many / few:.1f} ({many:.2f} / {few:.2f} {unit})"
        yield f"{title} of {words}, in {what}: {figures}", many / few <= most


def many_piles() -> Iterator[tuple[str, bool]]:
    def case(piles: int) -> str:
        rng = Random(piles)
        return " ".join(str(rng.randint(1, 10**18)) for _ in range(piles))

    for words in SOLVED:
        yield from growth(f"{MANY:,} / {FEW:,} piles", words, case(MANY), case(FEW))


def many_coins() -> Iterator[tuple[str, bool]]:
    def case(game: str, coins: int) -> str:
        rng = Random(coins)
        if game == "turtles":
            return "".join(rng.choices("HT", k=coins))
        return " ".join(map(str, rng.sample(range(10**18), coins)))

    for game in ("nimble", "silver-dollar", "staircase", "turtles"):
        yield from growth(f"{MANY:,} / {FEW:,} coins", game, case(game, MANY), case(game, FEW))


def many_moves() -> Iterator[tuple[str, bool]]:
    def case(words: str, size: int) -> str:
        """One move in each pile, from the first on. A split pushes the next pile one place on."""
        step = 2 if words in ("kayles", "grundy") else 1
        moves = " ".join(MOVED[words].format(1 + step * at) for at in range(size))
        return f"{'9 ' * size} --moves '{moves}'"

    # The second step has no target. It shows the cost of moving the later rows along at a split.
    for size, most in ((FEW_MOVES, 12), (10 * FEW_MOVES, inf)):
        for words in MOVED:
            title = f"{10 * size:,} / {size:,} piles and moves"
            yield from growth(title, words, case(words, 10 * size), case(words, size), most)


def main() -> int:
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    missed = False
    for measure in (values, chomp, many_piles, many_coins, many_moves):
        for words, is_met in measure():
            print(words if is_met else f"{words}  MISSED", flush=True)
            missed |= not is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
