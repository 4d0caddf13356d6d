"""The results file: rows for a spreadsheet, which wait for as long as it cannot be written."""

import csv
import io
import os
import time
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nim_tui.game import GameError
from nim_tui.text import harmless

_ENCODING = "utf-8-sig"
_FORMULA_SIGNS = ("=", "+", "-", "@")
_LONGEST_HEAD = 4096


class ResultRow(NamedTuple):
    """None leaves a column empty."""

    pupil: str
    activity: str
    round: int | None
    game: str
    position: str
    opponent: str
    result: str
    moves: int
    chances: int | None
    safe_moves: int | None
    helped: bool

    def line(self) -> str:
        """The row as a line of CSV, stamped with the current time."""
        named = self._replace(pupil=_as_text(self.pupil), opponent=_as_text(self.opponent))
        *values, helped = named
        return _line([time.strftime("%Y-%m-%dT%H:%M:%S"), *values, "yes" if helped else "no"])


def _as_text(name: str) -> str:
    """Mark a name such as =1+1 as text, or a spreadsheet would take it for a formula."""
    return f"'{name}" if unicodedata.normalize("NFKC", name).startswith(_FORMULA_SIGNS) else name


def _line(values: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(values)
    return text.getvalue()


COLUMNS = ["time", *ResultRow._fields]
HEAD = _line(COLUMNS)


class ResultsFile:
    def __init__(self, path: Path) -> None:
        """Raises GameError if the path holds anything but a results file."""
        self.path = path
        self.waiting: list[str] = []
        """The lines that are not in the file yet."""
        self.trouble = ""
        """Why the last attempt to write the file failed, if it did."""
        with suppress(OSError):  # Not a reason to stop a class. `write` will name it.
            if objection := self._objection():
                raise GameError(f"{self.name} {objection}. Name another file for the results.")

    @property
    def name(self) -> str:
        return harmless(str(self.path))

    def _objection(self) -> str:
        if not self.path.exists():
            return ""
        if not self.path.is_file():
            return "is a folder" if self.path.is_dir() else "is not an ordinary file"
        with self.path.open("rb") as file:
            head = file.readline(_LONGEST_HEAD).decode(_ENCODING, "replace")
        is_ours = not head or head.strip().replace('"', "").split(",") == COLUMNS
        return "" if is_ours else "exists, and is not a results file"

    def take_over(self, lines: Iterable[str]) -> None:
        """Queue the lines that a stopped class left waiting, except any that reached the file."""
        lines, written = list(lines), ""
        with suppress(OSError):
            written = self.path.read_bytes().decode(_ENCODING, "replace") if lines else ""
        self.waiting += [line for line in lines if line not in written]

    def write(self) -> bool:
        """Add all the lines that wait, or none. True if the file is up to date."""
        try:
            if objection := self._objection():
                self.trouble = f"it {objection}"
                return False
            self._append("".join(self.waiting))
        except OSError as error:
            self.trouble = (error.strerror or str(error)).lower()
            return False
        self.waiting, self.trouble = [], ""
        return True

    def _append(self, text: str) -> None:
        with self.path.open("a+b", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            if size:
                file.seek(size - 1)
                data = (text if file.read(1) == b"\n" else f"\r\n{text}").encode()
            else:
                data = f"{HEAD}{text}".encode(_ENCODING)
            try:
                while data:
                    data = data[file.write(data) :]
            except OSError:
                file.truncate(size)  # A full disk may have taken half a row.
                raise
