"""A file's bytes, whatever program saved it, or the reason that it cannot be a PGN file."""

import codecs
import os
import stat

from nim_tui.game import GameError
from nim_tui.reading import decoded
from nim_tui.text import harmless

MOST_BYTES = 50 * 2**20

_PACKED = (b"PK\x03\x04", b"\x1f\x8b", b"BZh", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"\xfd7zXZ")
# Line ends, marks left by joining files, the DOS end of file, and a word processor's tag quotes.
_TIDIED = (
    (b"\r\n", b"\n"),
    (b"\r", b"\n"),
    (codecs.BOM_UTF8, b""),
    (b"\x1a", b""),
    (" “".encode(), b' "'),
    ("”]".encode(), b'"]'),
)


def file_name(path: str) -> str:
    """The path, quoted for a message. A long one keeps its end, which tells files apart."""
    name = harmless(path)
    return f"'{name}'" if len(name) <= 60 else f"'...{name[-57:]}'"


def load(path: str) -> bytes:
    """The text with plain line ends, in UTF-8 or in the one-byte encoding that it came in."""
    name = file_name(path)
    data = _read(os.path.expanduser(path), name)
    if data.startswith(_PACKED):
        raise GameError(f"{name} is compressed. Unpack it first.")
    if b"\0" in data.rstrip(b"\0"):  # Games are found by searching bytes, so it must be narrowed.
        data = decoded(data).encode() or data
    data = data.rstrip(b"\0")
    if b"\0" in data:
        raise GameError(f"{name} is not a text file, so it is not PGN.")
    for old, new in _TIDIED:
        data = data.replace(old, new)
    if not data or data.isspace():
        raise GameError(f"{name} is empty.")
    return data


def _read(path: str, name: str) -> bytes:
    try:
        status = os.stat(path)
        if status.st_size <= MOST_BYTES and stat.S_ISREG(status.st_mode):
            with open(path, "rb") as file:
                data = file.read(MOST_BYTES + 1)
            if len(data) <= MOST_BYTES:
                return data
    except (FileNotFoundError, ValueError):
        raise GameError(f"There is no file {name}.") from None
    except OSError as error:
        raise GameError(f"{name} cannot be read: {error.strerror}.") from None
    if stat.S_ISDIR(status.st_mode):
        raise GameError(f"{name} is a folder, not a PGN file.")
    if not stat.S_ISREG(status.st_mode):
        raise GameError(f"{name} is a device or a pipe, not a PGN file.")
    raise GameError(f"{name} is over 50 MB, the most that can be opened.")
