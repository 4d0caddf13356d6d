"""The command line. Each command is a module, imported only when it is called."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from nim_tui.game import GameError
from nim_tui.text import listing, quote, suggestion

COMMANDS = {
    "play": "go straight to the board",
    "solve": "say who wins, how and why",
    "resume": "go on with the latest unfinished game",
    "stats": "show your record",
    "review": "step through a PGN file",
    "export": "write the latest chess game as PGN",
    "serve": "host games over SSH",
}


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        if sys.stdout:
            sys.stdout.flush()
    except GameError as error:
        print(f"nim-tui: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes standard output again as it exits, and must not fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return 141
        print(f"nim-tui: {error.strerror or error}", file=sys.stderr)
        return 1
    return status


def _run(words: list[str]) -> int:
    command = "menu"
    at = next((at for at, word in enumerate(words) if not word.startswith("-")), None)
    if at is not None:
        command = words.pop(at).lower()
        if command not in COMMANDS:
            raise GameError(_unknown(command))
    status: int = import_module(f"{__name__}.{command}").run(words)
    return status


def _unknown(command: str) -> str:
    from nim_tui.games import TITLES

    guess = f" Did you mean play {command}?" if command in TITLES else suggestion(command, COMMANDS)
    return f"Unknown command {quote(command)}.{guess} The commands are {listing(list(COMMANDS))}."
