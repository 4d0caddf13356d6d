"""Standard input as lines, whatever wrote it."""

from __future__ import annotations

import codecs
import io
import shlex
import sys
from collections.abc import Iterator

from nim_tui.game import GameError

LONGEST_LINE = 200_000


def lines() -> Iterator[str]:
    """Each line as soon as it is whole, stripped. In UTF-8 or, with its mark, UTF-16.

    A line that is too long comes cut, but still too long, so that `check_length` refuses it.
    """
    if sys.stdin is None:
        return
    raw, encoding = sys.stdin.buffer, "utf-8"
    if isinstance(raw, io.BufferedReader):
        start = raw.peek(2)[:2]
        if not start:
            return  # A terminal reports the end of input only once.
        if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            encoding = "utf-16"
    text = io.TextIOWrapper(raw, encoding, errors="replace")
    while line := text.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE + 1)
        line = line.removesuffix("\n")
        yield line if len(line) > LONGEST_LINE else line.lstrip("\ufeff").strip()


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise GameError(f"The line is longer than {LONGEST_LINE:,} characters.")


def words(line: str) -> list[str]:
    """A line split as a shell would."""
    check_length(line)
    try:
        return shlex.split(line)
    except ValueError as error:
        raise GameError(f"The line's quoting is wrong: {str(error).lower()}.") from None
