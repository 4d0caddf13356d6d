"""Standard input as lines, whatever wrote it."""

from __future__ import annotations

import codecs
import io
import os
import stat
import sys
from collections.abc import Iterator

from nim_tui.game import GameError
from nim_tui.terminal import quoting
from nim_tui.terminal.encodings import wide_encoding

LONGEST_LINE = 200_000
LONGEST_CASE = 5_000_000
"""A line of `solve --batch`, which may hold a contest's whole input."""
_FILE_MARKS = "\ufeff\x1a"
"""The byte-order mark, and the DOS end of file."""


def lines(longest: int = LONGEST_LINE) -> Iterator[str]:
    """Each line as soon as it is whole, stripped. In UTF-8, -16 or -32, or Windows-1252.

    A line that is too long comes cut, but still too long, so that `check_length` refuses it.
    """
    if sys.stdin is None:
        return
    raw, encoding = sys.stdin.buffer, "utf-8"
    if isinstance(raw, io.BufferedReader):
        start = raw.peek(4)[:4096]
        if not start:
            return  # A terminal reports the end of input only once.
        encoding = wide_encoding(start) or encoding
    codecs.register_error("windows-1252", _as_windows_1252)
    errors = "windows-1252" if encoding == "utf-8" else "replace"
    text = io.TextIOWrapper(raw, encoding, errors)
    while line := text.readline(longest + 1):
        rest = line
        while len(rest) > longest and not rest.endswith("\n"):
            rest = text.readline(longest + 1)
        line = line.removesuffix("\n")
        yield line if len(line) > longest else line.strip(_FILE_MARKS).strip()


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


def is_redirected() -> bool:
    """Whether it is a pipe or a file: not a terminal, and not the null device."""
    try:
        mode = os.fstat(sys.stdin.fileno()).st_mode
    except (AttributeError, OSError, ValueError):
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode) or stat.S_ISSOCK(mode)


def has_unread_input() -> bool:
    """Found out without reading or waiting."""
    if sys.platform == "win32":
        return os.fstat(sys.stdin.fileno()).st_size > 0
    import fcntl
    import termios

    try:
        return any(fcntl.ioctl(sys.stdin, termios.FIONREAD, bytes(4)))
    except OSError:
        return False


def check_length(line: str, longest: int = LONGEST_LINE) -> None:
    if len(line) > longest:
        raise GameError(f"The line is longer than {longest:,} characters.")


def words(line: str, longest: int = LONGEST_LINE) -> list[str]:
    """A line split as a shell would."""
    check_length(line, longest)
    try:
        return quoting.split(line)
    except ValueError as error:
        raise GameError(f"The line's quoting is wrong: {str(error).lower()}.") from None
