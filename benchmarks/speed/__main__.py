"""The game beside the smallest Textual app, in turn on a pseudo-terminal. Linux only.

Run `python -m benchmarks.speed`, or name measures: `python -m benchmarks.speed launch keys`.
It exits 1 if a target is missed. docs/measurements.md gives the method.
"""

import argparse
import os
import re
import shlex
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from math import inf
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from benchmarks.speed.clock import Clocked, cpu_seconds
from benchmarks.store.growth import fill
from nim_tui.store import Store
from nim_tui.store.files import FILE_NAME
from tests.support.pseudo_terminal import COMMAND, DOWN, ENTER, LEFT, RIGHT, UP, bytecode_in

EMPTY = [sys.executable, str(Path(__file__).with_name("empty_app.py"))]
SIX_PILES = [COMMAND, "play", "nim", *["30"] * 6]
LONG_SEARCH = [COMMAND, "play", "chess", "--level", "expert", "--first", "computer"]
LONG_SEARCH += ["--time", "60", "--moves", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 h3 Bd6"]
# Each changes the screen. With an amount marked, a change of pile repaints two piles.
NIM_KEYS = [RIGHT, RIGHT, RIGHT, DOWN, RIGHT, DOWN, LEFT, UP, LEFT, UP, LEFT, DOWN]
END = "\x1b[F"
ALONG_A_ROW = [*[RIGHT] * 20, DOWN]
# The largest start of each board that has a coach of its own, and keys that each change it.
COACHED_BOARDS = {
    "take-away's ruler": ("take-away 998 --take 1,3,4,9", [END, LEFT, LEFT, LEFT, RIGHT, RIGHT]),
    "Nim's ruler": ("nim 30 29 28 27 26 24 --take 1,3,4,9", [END, LEFT, DOWN, LEFT, LEFT, DOWN]),
    "Wythoff's game": ("wythoff 30 29", [END, *[LEFT] * 19, DOWN]),
    "Kayles": ("kayles 30 29 28 27 26 24", ALONG_A_ROW),
    "a small Kayles": ("kayles 9 7", ALONG_A_ROW),
    "0.77777777": ("octal 30 29 28 27 26 24 --code 0.77777777", ALONG_A_ROW),
    "Grundy's game": ("grundy 30", [RIGHT]),
}
THERE_AND_BACK = [*[RIGHT] * 5, *[LEFT] * 5]
BACK_AND_THERE = THERE_AND_BACK[::-1]
# The same for the later boards, with the keys that mark a first move. A large start of each board,
# and of the strip a usual one too, whose coins are drawn larger.
LATER_BOARDS = {
    "the race to 100": ("take-away 100 --count-up --max-take 10", "1", THERE_AND_BACK),
    "a race to 999": ("take-away 999 --count-up --max-take 99", "1", THERE_AND_BACK),
    "no repeats": ("take-away 999 --no-repeat --max-take 9", "1", THERE_AND_BACK),
    "Fibonacci Nim": ("fibonacci 999", "1", THERE_AND_BACK),
    "Nimble": ("nimble 3 7 12 18 21 25 28 30", "30:29", BACK_AND_THERE),
    "a small Nimble": ("nimble 3 4 9", "9:8", BACK_AND_THERE),
    "Silver Dollar": ("silver-dollar 1 4 6 9 13 17 20 30", "30:29", BACK_AND_THERE),
    "the staircase": ("staircase 9 7 8 6 7 8 8 7", "71", THERE_AND_BACK),
    "Turning Turtles": ("turtles THTTHTHTTTHTHTTHTHTH", "20:19", BACK_AND_THERE),
    "Chomp": ("chomp 8x10", "8:10", [UP, LEFT] * 5 + [DOWN, RIGHT] * 5),
}
CHESS_KEYS = [UP, UP, RIGHT, DOWN, DOWN, LEFT]
# What to play, the keys that lead up to the last Enter, and words of the ending that it brings.
ENDINGS = {
    "a win": ("nim 1 1 --moves 1:1 --level easy", ["21"], "1 of 1 safe move"),
    "a win over the expert": ("nim 1 2", ["21\r", "21"], "unaided"),
    "a loss": ("nim 1 1 --moves 1:1 --misere", ["21"], "Computer wins"),
    "a championship": (
        "nim 1 1 --vs human --best-of 3",
        ["11\r21\r", "ga", "11\r21\r", "ga", "11\r21"],
        "Champion",
    ),
    "red-blue": ("red-blue 1 4 --last wins", ["11"], "Score: 12"),
    "checkmate": ("chess --level expert --moves 'e4 e5 Bc4 Nc6 Qh5 Nf6'", ["/Qxf7"], "unaided"),
}
IGNORING_SIGHUP = ["sh", "-c", 'trap "" HUP; exec "$0" "$@"']
IDLE_SECONDS = 10
PRESSES = 126
"""Not more with more rounds: NIM_KEYS would mark a whole pile, and then change nothing."""


class Row(NamedTuple):
    measure: str
    value: float
    most: float
    detail: str = ""

    def __str__(self) -> str:
        value = f"{self.value:,}" if isinstance(self.value, int) else f"{self.value:.2f}"
        verdict = "ok" if self.value <= self.most else "MISSED"
        target = f"{self.most:>8,g}  {verdict}" if self.most < inf else ""
        return f"{self.measure:<48}{value:>7}{target:<17}{self.detail}".rstrip()


def ratio(measure: str, ours: list[float], baseline: list[float], most: float) -> Row:
    over, under = median(ours), median(baseline)
    return Row(measure, over / under, most, f"{over * 1e3:.2f} / {under * 1e3:.2f} ms")


def most_bytes(measure: str, sent: list[float]) -> Row:
    return Row(measure, max(sent), 1500, f"median {median(sent):.0f}")


def six_piles_from(checkout: Path) -> list[str]:
    code = "import sys; sys.path[0] = sys.argv.pop(1); from nim_tui.cli import main; main()"
    return [sys.executable, "-c", code, str(checkout), *SIX_PILES[1:]]


def shows_empty(text: str) -> bool:
    return "Keys: 0" in text


def shows_board(text: str) -> bool:
    return text.count(" 30") == 6 and "Your turn" in text and "m menu" in text


def shows_menu(text: str) -> bool:
    return "Play the computer" in text and "q quit" in text


class Bench:
    def __init__(self, folder: Path, rounds: int, beside: Path | None = None) -> None:
        self.folder, self.rounds, self.beside = folder, rounds, beside

    def start(self, command: list[str], home: str = "") -> Clocked:
        """With a new data folder unless one is given."""
        home = home or mkdtemp(dir=self.folder)
        return Clocked(command, {**bytecode_in(self.folder / "bytecode"), "NIM_TUI_HOME": home})

    def first_paint(
        self, command: list[str], shows: Callable[[str], bool], home: str = ""
    ) -> float:
        with self.start(command, home) as program:
            return program.until(shows)

    def whole_run(self, *words: str, says: str) -> float:
        with self.start([COMMAND, *words]) as program:
            status = program.process.wait()
            taken = time.perf_counter() - program.started
            program.wait_for_exit()
            assert status == 0 and says.encode() in program.output, program.text
            return taken

    def in_turn(self, *runs: Callable[[], float], times: int = 1) -> list[list[float]]:
        """The seconds of each run. An untimed round compiles, and the order then rotates."""
        taken: list[list[float]] = [[] for _ in runs]
        for turn in range(self.rounds * times + 1):
            for place in range(len(runs)):
                which = (turn + place) % len(runs)
                taken[which].append(runs[which]())
        return [each[1:] for each in taken]

    def keys_in_turn(self, ours: Clocked, keys: list[str]) -> tuple[list[float], ...]:
        """Our seconds, our bytes, and the empty app's seconds."""
        with self.start(EMPTY) as empty:
            empty.until(shows_empty)
            empty.settle()
            ours.settle()
            presses = islice(cycle(keys), PRESSES)
            answers = [(*ours.press(key), empty.press(key)[0]) for key in presses]
        return tuple(map(list, zip(*answers, strict=True)))

    # The measures

    def launch(self) -> Iterator[Row]:
        empty, board, menu = self.in_turn(
            partial(self.first_paint, EMPTY, shows_empty),
            partial(self.first_paint, SIX_PILES, shows_board),
            partial(self.first_paint, [COMMAND], shows_menu),
        )
        yield ratio("Launch to the board / empty app", board, empty, 1.3)
        yield ratio("Launch to the menu / empty app", menu, empty, 1.3)
        if self.beside:
            commands = map(six_piles_from, (Path(__file__).parents[2], self.beside))
            ours, theirs = self.in_turn(
                *(partial(self.first_paint, each, shows_board) for each in commands)
            )
            yield ratio("Launch to the board / the other checkout's", ours, theirs, 1)

    def keys(self) -> Iterator[Row]:
        with self.start(SIX_PILES) as game:
            game.until(shows_board)
            ours, sent, empty = self.keys_in_turn(game, NIM_KEYS)
            game.send("c")
            game.wait("partner")
            game.settle()
            coached = [game.press(key)[1] for key in 2 * NIM_KEYS]
        yield ratio("Cursor key to paint / empty app", ours, empty, 1)
        yield most_bytes("Most bytes for a cursor key", sent)
        yield most_bytes("The same with the coach on", coached)

    def family_keys(self) -> Iterator[Row]:
        for name, (arguments, keys) in COACHED_BOARDS.items():
            with self.start([COMMAND, "play", *arguments.split()]) as game:
                game.wait("? help")
                game.send("c")
                game.wait(lambda: "value" in game.text or "lost pair" in game.text)
                ours, sent, empty = self.keys_in_turn(game, keys)
            row = ratio(f"Coached key, {name} / empty app", ours, empty, 2)
            yield row._replace(detail=f"{row.detail}; median {median(sent):.0f} bytes")

    def later_keys(self) -> Iterator[Row]:
        for name, (arguments, first_move, keys) in LATER_BOARDS.items():
            with self.start([COMMAND, "play", *arguments.split(), "--first", "human"]) as game:
                game.wait("? help")
                game.send(f"c{first_move}")
                game.wait("This would")
                ours, sent, empty = self.keys_in_turn(game, keys)
            row = ratio(f"Coached key, {name} / empty app", ours, empty, 2)
            yield row._replace(detail=f"{row.detail}; median {median(sent):.0f} bytes")

    def family_solving(self) -> Iterator[Row]:
        huge, fibonacci, small = self.in_turn(
            partial(self.whole_run, "solve", "kayles", str(10**18), says="has the value 1"),
            partial(self.whole_run, "solve", "fibonacci", str(10**18 - 11), says="Safe move"),
            partial(self.whole_run, "solve", "nim", "3", "4", "5", says="nim-sum"),
        )
        yield ratio("solve kayles 10^18 / solve nim 3 4 5", huge, small, 1.3)
        yield ratio("solve fibonacci near 10^18 / solve nim 3 4 5", fibonacci, small, 1.3)

    def thinking(self) -> Iterator[Row]:
        with self.start(LONG_SEARCH) as game:
            game.until(lambda text: "thinking" in text)
            game.wait(game.descendants)
            [search], began = game.descendants(), time.perf_counter()
            ours, sent, empty = self.keys_in_turn(game, CHESS_KEYS)
            share = cpu_seconds(search) / (time.perf_counter() - began)
            assert "thinking" in game.text, game.text
        row = ratio("Cursor key while chess thinks / empty app", ours, empty, 3)
        yield row._replace(detail=f"{row.detail}; the search had {share:.0%} of a core")
        yield most_bytes("Most bytes for a cursor key in chess", sent)

    def endings(self) -> Iterator[Row]:
        seconds, sent = {}, {}
        for name, (arguments, keys, words) in ENDINGS.items():
            with self.start([COMMAND, "play", *shlex.split(arguments)]) as game:
                game.wait("? help")
                for each in keys:
                    game.send(each)
                    game.settle(1.5)
                seconds[name], sent[name] = game.press(ENTER, quiet=1.5)
                assert words in game.text and "Play again" in game.text, game.text
        longest, largest = max(seconds, key=seconds.get), max(sent, key=sent.get)
        yield Row("Most seconds for an ending", seconds[longest], 2, longest)
        yield Row("Most bytes for an ending", sent[largest], 60_000, largest)

    def commands(self) -> Iterator[Row]:
        empty, usage, solve = self.in_turn(
            partial(self.first_paint, EMPTY, shows_empty),
            partial(self.whole_run, "--help", says="usage"),
            partial(self.whole_run, "solve", "nim", "3", "4", "5", says="nim-sum"),
        )
        yield ratio("--help / empty app's first paint", usage, empty, 0.4)
        yield ratio("solve nim 3 4 5 / empty app's first paint", solve, empty, 0.4)

    def idle(self) -> Iterator[Row]:
        with self.start(SIX_PILES) as game:
            game.until(shows_board)
            game.send("11" + ENTER)
            game.wait("Computer took")
            game.settle(1)
            sent, used, began = len(game.output), game.cpu_seconds(), time.perf_counter()
            while time.perf_counter() < began + IDLE_SECONDS:
                game.read(1)
            share = (game.cpu_seconds() - used) / (time.perf_counter() - began)
            yield Row("Idle: bytes sent", len(game.output) - sent, 0, f"in {IDLE_SECONDS} s")
            yield Row("Idle: percent of a core", 100 * share, 1)

    def leaving(self) -> Iterator[Row]:
        def leave(command: list[str], how: Callable[[Clocked], None]) -> float:
            with self.start(command) as game:
                game.wait(lambda: "thinking" in game.text and game.descendants())
                game.wait(lambda: cpu_seconds(game.descendants()[0]) > 0.2)
                asked = time.perf_counter()
                how(game)
                game.process.wait()
                return time.perf_counter() - asked

        quits, hang_ups = self.in_turn(
            partial(leave, LONG_SEARCH, lambda game: game.send("q")),
            partial(leave, [*IGNORING_SIGHUP, *LONG_SEARCH], Clocked.hang_up),
        )
        for measure, taken, most in (
            ("Most seconds to quit while chess thinks", quits, 0.5),
            ("The same when the terminal goes, under nohup", hang_ups, 2),
        ):
            yield Row(measure, max(taken), most, f"median {median(taken):.2f}")

    def memory(self) -> Iterator[Row]:
        from_menu = [(ENTER, "Level"), (ENTER, "Your turn")]
        # Through the game's own menu, since a result ignores Enter for a second.
        again = [("g", "This game"), ("a", "Your turn")]
        ways = {"Play again": again, "the menu": [("m", "Exit"), *from_menu]}
        for way, keys in ways.items():
            home, resident = mkdtemp(dir=self.folder), {}
            self.first_paint([COMMAND], shows_menu)  # Compiling would swell the first figure.
            with self.start([COMMAND, "--no-animation"], home) as game:
                game.until(shows_menu)
                for number in range(1, 1001):
                    play_a_game(game, keys if number > 1 else from_menu)
                    resident[number] = game.resident_bytes() / 1e6
                    game.output = b""
            with closing(Store(Path(home, FILE_NAME))) as store:
                assert store.count() == 1000 and store.unfinished() is None
            detail = f"{resident[1000]:.1f} / {resident[100]:.1f} MB"
            measure = f"Memory after 1,000 / 100 games, by {way}"
            yield Row(measure, resident[1000] / resident[100], 1.1, detail)

    def stored(self) -> Iterator[Row]:
        homes = {games: mkdtemp(dir=self.folder) for games in (1_000, 10_000, 100_000)}
        for games, home in homes.items():
            fill(Path(home, FILE_NAME), games)

        def offers_a_game(text: str) -> bool:
            return shows_menu(text) and "Continue" in text

        none, many = self.in_turn(
            partial(self.first_paint, [COMMAND], shows_menu),
            partial(self.first_paint, [COMMAND], offers_a_game, homes[100_000]),
        )
        yield ratio("Menu with 100,000 stored games / with none", many, none, 1.1)

        def stats(games: int) -> float:
            with closing(Store(Path(homes[games], FILE_NAME))) as store:
                assert store.count() == games
                # CPU time: on a busy machine, a short run would escape the waits of a long one.
                began = time.process_time()
                store.stats()
                return time.process_time() - began

        taken = dict(zip(homes, self.in_turn(*(partial(stats, n) for n in homes)), strict=True))
        for games in (10_000, 100_000):
            measure = f"Stats of {games:,} games / of {games // 10:,}"
            yield ratio(measure, taken[games], taken[games // 10], 10)


def play_a_game(game: Clocked, way: list[tuple[str, str]]) -> None:
    """Takes a whole pile at each turn, and waits for every screen to be drawn."""

    def is_marked() -> bool:
        return re.search(r"Take \d", game.text) is not None

    for key, shown in way:
        game.send(key)
        game.wait(shown)
    game.wait(lambda: "Play again" not in game.text)
    while "Play again" not in game.text:
        game.send(END)
        game.wait(is_marked)
        game.send(ENTER)
        game.wait(lambda: "Play again" in game.text or not is_marked())


MEASURES = (
    "launch",
    "keys",
    "family_keys",
    "later_keys",
    "family_solving",
    "thinking",
    "endings",
    "commands",
    "idle",
    "leaving",
    "memory",
    "stored",
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--rounds", type=int, default=21, help="runs of each program (21)")
    parser.add_argument("--beside", type=Path, help="another checkout, to compare launches with")
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - set(MEASURES):
        parser.error(f"unknown measure {min(unknown)!r}; choose from {', '.join(MEASURES)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    print(f"{'':<48}{'result':>7}{'at most':>8}")
    missed = False
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), arguments.rounds, arguments.beside)
        for name in arguments.measures or MEASURES:
            for row in getattr(bench, name)():
                print(row, flush=True)
                missed |= row.value > row.most
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
