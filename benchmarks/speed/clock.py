"""Times a program on a pseudo-terminal. Bytes are stamped as they come, and drawn afterwards."""

import os
import select
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tests.support.pseudo_terminal import Terminal

QUIET = 0.06
"""Seconds of silence that end a paint."""
PATIENCE = 30


class Clocked(Terminal):
    def __init__(self, command: list[str], env: dict[str, str]) -> None:
        self.started = time.perf_counter()
        super().__init__(command, env=env)

    def burst(self, quiet: float = QUIET) -> list[tuple[float, bytes]]:
        """What arrives from now until the first silence after it, and when."""
        chunks: list[tuple[float, bytes]] = []
        while select.select([self.master], [], [], quiet if chunks else PATIENCE)[0]:
            data = os.read(self.master, 1 << 16)
            chunks.append((time.perf_counter(), data))
        assert chunks, f"Nothing more was sent after:\n{self.text}"
        return chunks

    def until(self, shows: Callable[[str], bool]) -> float:
        """Seconds from the launch to the bytes that first made this true of the screen."""
        shown = None
        while shown is None:
            for stamp, data in self.burst():
                self.draw(data)
                if shown is None and shows(self.text):
                    shown = stamp
        return shown - self.started

    def press(self, key: str, quiet: float = QUIET) -> tuple[float, int]:
        """Seconds from a key to the last byte of the answer, and how many bytes that is."""
        before, pressed = self.text, time.perf_counter()
        self.send(key)
        chunks = self.burst(quiet)
        answer = b"".join(data for _, data in chunks)
        self.draw(answer)
        assert self.text != before, f"{key!r} changed nothing on:\n{self.text}"
        return chunks[-1][0] - pressed, len(answer)

    def settle(self, seconds: float = 0.3) -> None:
        while self.read(seconds):
            pass

    def resident_bytes(self) -> int:
        pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE")

    def cpu_seconds(self) -> float:
        """Of all its threads, and of its children's."""
        return sum(map(cpu_seconds, [self.process.pid, *self.descendants()]))


def cpu_seconds(pid: int) -> float:
    threads: Iterator[Path] = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
