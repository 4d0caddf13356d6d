"""argparse, with short errors that are raised and not printed."""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from nim_tui.game import GameError
from nim_tui.text import quote, sentence, shorten, suggestion

if TYPE_CHECKING:
    from nim_tui.play.flags import Flag, Kinds

_NEGATIVE = re.compile(r"-\.?\d")
"""Matches -3,4 and -1e3, so that they are refused as wrong values and not as unknown options."""
_MOST_OPTIONS = 100
"""A limit on options, because argparse takes time in the square of their number."""


class _Store(argparse.Action):
    """Stores a value. argparse's own action forgets the first of two without a word."""

    def __call__(
        self, _: object, arguments: argparse.Namespace, value: Any, flag: str | None = None
    ) -> None:
        earlier = getattr(arguments, self.dest, self.default)
        if flag and earlier is not self.default:
            from nim_tui.play.command_words import given_again

            value = given_again(self.dest, flag, earlier, value)
        setattr(arguments, self.dest, value)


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
        self._negative_number_matcher = _NEGATIVE
        self.register("action", None, _Store)
        self.kinds: Kinds = ()
        """The games whose options it takes, so that a value of several words is kept together."""

    def error(self, message: str) -> NoReturn:
        flag, _, fault = message.removeprefix("argument ").partition(": ")
        if fault == "expected one argument":
            wanted = (self._option_string_actions[flag].help or "").replace("%%", "%")
            raise GameError(f"{flag} needs a value" + (f": {wanted}." if wanted else "."))
        if fault.startswith("ignored explicit argument"):
            raise GameError(f"{flag} takes no value, but got {shorten(fault.split(' ', 3)[3])}.")
        raise GameError(f"{sentence(shorten(message, 160))}.")

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        if sum(map(_is_option, words)) > _MOST_OPTIONS:
            raise GameError(f"Too many options: the most is {_MOST_OPTIONS}.")
        if self.kinds:
            from nim_tui.play.command_words import with_whole_values

            words = with_whole_values(words, self.kinds, _is_option, self._takes_a_value)
        arguments, extra = self.parse_known_intermixed_args(words)
        if not extra:
            return arguments
        flags = [flag for flag in self._option_string_actions if flag.startswith("--")]
        word = next((word for word in extra if _is_option(word)), extra[0])
        if not _is_option(word):
            raise GameError(f"Unexpected {quote(word)}. Usage: {self.usage}")
        flag = word.partition("=")[0]
        guess, allowed = suggestion(flag, flags), " ".join(flags)
        raise GameError(f"Unknown option {quote(flag)}.{guess}\nThe options are: {allowed}")

    def _takes_a_value(self, flag: str) -> bool:
        return isinstance(self._option_string_actions.get(flag), _Store)

    def add_display_flags(self, *, plain: bool = True) -> None:
        """With `plain` false, --plain is hidden, and read only so that it can be refused."""
        group = self.add_argument_group("display")
        group.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")
        group.add_argument("--no-animation", action="store_true", help="no animation and no pauses")
        words = "play in lines of text" if plain else argparse.SUPPRESS
        group.add_argument("--plain", action="store_true", help=words)


def add_flags(group: argparse._ActionsContainer, flags: Iterable[Flag]) -> None:
    for flag in flags:
        words = flag.help.replace("%", "%%")  # argparse takes a help text for a format.
        group.add_argument(f"--{flag.word}", dest=flag.key, metavar=flag.metavar, help=words)


def _is_option(word: str) -> bool:
    return len(word) > 1 and word.startswith("-") and not _NEGATIVE.match(word)
