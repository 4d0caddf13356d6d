"""Plain mode's input and output. No terminal control code passes either way."""

import sys
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from nim_tui.game import GameError
from nim_tui.store import Store
from nim_tui.terminal import stdin
from nim_tui.text import as_ascii, harmless

T = TypeVar("T")

_QUIT_WORDS = ("quit", "q", "exit")


class Quit(Exception):
    """The player has left, or the input has ended."""


class Console:
    def __init__(self, store: Store, *, ascii: bool) -> None:
        self._store = store
        encoding = getattr(sys.stdout, "encoding", None) or "ascii"
        self._ascii = ascii or not encoding.lower().startswith("utf")
        self._lines = stdin.lines()
        self._prompts = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))

    def say(self, *lines: str) -> None:
        """Print the lines that are not empty, so that callers can pass what may be blank."""
        for line in filter(None, lines):
            print(as_ascii(harmless(line)) if self._ascii else harmless(line), flush=True)

    def ask(self, understand: Callable[[str], T]) -> T:
        """Read lines until `understand` accepts one. Any GameError that it raises is printed."""
        while True:
            self.say(*self._store.take_notices())
            try:
                return understand(self._read())
            except GameError as error:
                self.say(*str(error).splitlines())

    def _read(self) -> str:
        if self._prompts:
            print("> ", end="", flush=True)
        try:
            line = next(self._lines, None)
        except OSError:  # The terminal has gone.
            raise Quit from None
        if line is None and self._prompts:
            print(flush=True)
        if line is None or line.lower() in _QUIT_WORDS:
            raise Quit
        stdin.check(line)
        line = " ".join(line.split())
        # Dropping an arrow key's bytes could turn the line into a move that was not meant.
        if any(unicodedata.category(char) == "Cc" for char in line):
            raise GameError("That line holds an arrow key or a control code. Type it again.")
        return harmless(line).strip()
