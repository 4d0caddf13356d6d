"""argparse, with short errors that are raised and not printed."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from typing import NoReturn

from nim_tui.game import GameError
from nim_tui.text import quote, sentence, shorten, suggestion


class Parser(argparse.ArgumentParser):
    def __init__(self, usage: str, description: str, epilog: str = "", *, helps: bool = True):
        super().__init__(
            prog="nim-tui",
            usage=f"nim-tui {usage}",
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            add_help=helps,
            allow_abbrev=False,
        )

    def error(self, message: str) -> NoReturn:
        raise GameError(f"{sentence(shorten(message, 160))}.")

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        arguments, extra = self.parse_known_intermixed_args(words)
        if not extra:
            return arguments
        flags = [flag for action in self._actions for flag in action.option_strings]
        word = next((word for word in extra if word.startswith("-")), extra[0])
        if not word.startswith("-"):
            raise GameError(f"Unexpected {quote(word)}. Usage: {self.usage}")
        flag = word.partition("=")[0]
        allowed = " ".join(flag for flag in flags if flag.startswith("--"))
        raise GameError(
            f"Unknown option {quote(flag)}.{suggestion(flag, flags)}\nThe options are: {allowed}"
        )

    def add_display_flags(self) -> None:
        group = self.add_argument_group("display")
        group.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")
        group.add_argument("--no-animation", action="store_true", help="no animation and no pauses")
        group.add_argument("--plain", action="store_true", help="play in lines of text")
