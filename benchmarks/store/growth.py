"""What the store costs as it grows. Run `python -m benchmarks.store.growth`."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from nim_tui.play.record import Record
from nim_tui.play.setup import LEVELS, Setup
from nim_tui.store import Saved, Store, queries

SIZES = (1_000, 10_000, 100_000)
WRITES = 2_000

# Short games that replay. Each is finished by a resignation.
STARTS = {
    "nim": ({"position": "3 4 5", "last": "wins", "max_take": ""}, ("1:2", "2:1", "3:3", "1:1")),
    "take-away": ({"position": "21", "max_take": "3", "last": "wins"}, ("1", "3", "1")),
    "red-blue": ({"red": "5", "blue": "8", "last": "loses", "max_take": "1"}, ("r1", "b1")),
    "bao": ({}, ("11",)),
    "chess": ({"fen": ""}, ("e2e4", "e7e5", "g1f3", "b8c6")),
}


def sample(rng: Random, *, over: bool) -> Record:
    name = rng.choice(list(STARTS))
    options, moves = STARTS[name]
    record = Record(Setup(name, options, level=rng.choice(LEVELS)), options, moves, len(moves), 0)
    if not over:
        return record
    winner, chances = rng.randrange(2), rng.randrange(8)
    return replace(
        record,
        moves=(*moves, f"resign{2 - winner}"),
        ply=len(moves) + 1,
        over=True,
        winner=winner,
        helped=rng.random() < 0.2,
        chances=chances,
        found=rng.randint(0, chances),
    )


def fill(path: Path, games: int) -> None:
    """Add games to the store in this file. Only the oldest is unfinished: the worst to find."""
    rng, store = Random(0), Store(path)
    store.put("benchmark", True)
    store.close()
    start = time.time() - 600 * games
    with closing(sqlite3.connect(path)) as connection, connection:
        for number in range(games):
            record = sample(rng, over=number > 0)
            queries.save(connection, Saved(0, start + 600 * number, record, number), None)


def seconds(work: Callable[[], object], times: int) -> list[float]:
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        taken.append(time.perf_counter() - start)
    return taken


def open_and_peek(path: Path) -> float:
    with closing(Store(path)) as store:
        return seconds(store.peek_unfinished, 1)[0]


def measure(path: Path, games: int) -> str:
    fill(path, games)
    opening = median(open_and_peek(path) for _ in range(21))
    with closing(Store(path, durable=True)) as store:
        stats = median(seconds(store.stats, 5))
        slot, record = store.slot(), sample(Random(0), over=False)
        writes = seconds(lambda: slot.write(record), WRITES)
        assert store.count() == games + 1 and not store.take_notices()
    return (
        f"{games:>8,}{stats * 1e3:>10.1f}{stats / games * 1e6:>10.2f}{opening * 1e3:>12.2f}"
        f"{median(writes) * 1e3:>10.3f}{quantiles(writes, n=100)[-1] * 1e3:>9.3f}"
        f"{max(writes) * 1e3:>9.1f}{path.stat().st_size / 1e6:>8.1f}"
    )


def main() -> None:
    print(f"{'':8}{'stats':>10}{'per game':>10}{'open, peek':>12}{'write ms':>10}{'file':>26}")
    print(
        f"{'games':>8}{'ms':>10}{'us':>10}{'ms':>12}{'median':>10}{'99%':>9}{'worst':>9}{'MB':>8}"
    )
    with TemporaryDirectory() as folder:
        for games in SIZES:
            print(measure(Path(folder, f"{games}.db"), games), flush=True)
        with closing(Store(Path(folder, "new.db"), durable=True)) as store:
            [first] = seconds(lambda: store.put("benchmark", True), 1)
        with closing(Store(Path(folder, "hosted.db"))) as store:
            slot, record = store.slot(), sample(Random(0), over=False)
            hosted = median(seconds(lambda: slot.write(record), WRITES))
        print(
            f"The median write on a server, which does not wait for the disk: {hosted * 1e3:.3f} ms"
        )
        print(f"The first write, which creates the store: {first * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
