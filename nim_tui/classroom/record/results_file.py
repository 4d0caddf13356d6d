"""A class's results file. It follows the store, and is only ever added to."""

import hashlib
import os
import re
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

from nim_tui.classroom.record.csv_lines import COLUMNS, FIRST_BYTES, line_of
from nim_tui.classroom.record.database import OWNER_ONLY, ClassDatabase, for_the_owner
from nim_tui.classroom.record.rows import FileRow, Result
from nim_tui.classroom.record.trouble import reason_for
from nim_tui.game import GameError
from nim_tui.text import harmless

_OUR_LINES = re.compile(rb"(?:\d{4}-\d\d-\d\dT[^\r\n]*+\r\n)*+")
_LONGEST_HEAD = 4096


class _Objection(Exception):
    """Why a file must not be added to, as the words that follow its name."""


def free_path(folder: Path, name: str, suffix: str) -> Path:
    """A path that nothing has yet, named after a class. The name cannot lead out of the folder."""
    stem = "-".join(["class", *re.findall(r"\w+", name)])
    paths = (folder / f"{stem}{f'-{each}' if each > 1 else ''}{suffix}" for each in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def require_fit_for_results(path: Path) -> None:
    """Raise GameError if the path holds anything but a results file."""
    try:
        _require_a_file(path)
        with path.open("rb") as file:
            _require_our_head(file.readline(_LONGEST_HEAD))
    except _Objection as objection:
        raise GameError(harmless(f"{path} {objection}. Name another file.")) from None
    except OSError:
        pass  # That is no reason to stop a class. The first write will name it.


def _require_a_file(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise _Objection("is a folder" if path.is_dir() else "is not an ordinary file")


def _require_our_head(content: bytes) -> None:
    head = content.partition(b"\n")[0].decode("utf-8-sig", "replace")
    if content and head.strip().replace('"', "").split(",") != COLUMNS:
        raise _Objection("exists, and is not a results file")


class ResultsFile:
    def __init__(self, data_folder: Path, row: FileRow) -> None:
        self.row = row
        self.path = data_folder / os.fsdecode(row.path)
        self.trouble = ""
        """Why the file is behind the store, if it is."""
        self._left_as: object = None
        """The file's status after the last write. While that holds, it need not be read again."""
        self._hash = hashlib.sha256()

    @property
    def name(self) -> str:
        return harmless(str(self.path))

    def catch_up(self, database: ClassDatabase) -> None:
        """Add all the stored results that the file lacks, or none. A missing file is made again."""
        try:
            _require_a_file(self.path)
            self._add_from(database)
            self.trouble = ""
        except _Objection as objection:
            self.trouble = f"it {objection}"
        except OSError as error:
            self.trouble = reason_for(error)

    def _add_from(self, database: ClassDatabase) -> None:
        last, unknown, opening = self.row.last_line, b"", b""
        if self._left_as is None or self._left_as != self._status():
            self._left_as = None
            content = self.path.read_bytes() if self.path.exists() else b""
            self._hash = hashlib.sha256(content)
            if content:
                unknown = self._added_by_others(content)
                opening = b"" if content.endswith(b"\n") else b"\r\n"
            else:
                last, opening = 0, FIRST_BYTES
        # A line is there already if the class was killed just after writing it.
        present, lines = Counter(unknown.splitlines(keepends=True)), [opening]
        for result in database.read(Result, "WHERE line > ? ORDER BY line", last):
            line, last = line_of(result).encode(), result.line or last
            if present[line]:
                present[line] -= 1
            else:
                lines.append(line)
        size = self._append(b"".join(lines))
        self._left_as = self._status()
        self.row = self.row._replace(last_line=last, size=size, digest=self._hash.hexdigest())

    def _added_by_others(self, content: bytes) -> bytes:
        """What the class is not known to have written. Another class may share its file."""
        size = self.row.size
        if not size:
            _require_our_head(content)
            with suppress(OSError):
                self.path.chmod(OWNER_ONLY)
            is_intact = content.decode(errors="replace").encode() == content
        else:
            is_intact = hashlib.sha256(content[:size]).hexdigest() == self.row.digest
            is_intact = is_intact and bool(_OUR_LINES.fullmatch(content, size))
        if not is_intact:
            raise _Objection("has been changed by another program")
        return content[size:]

    def _status(self) -> object:
        with suppress(FileNotFoundError):
            status = self.path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None

    def _append(self, data: bytes) -> int:
        """Add all of the data or none, and return the file's size."""
        with open(self.path, "ab", buffering=0, opener=for_the_owner) as file:
            size, rest = file.seek(0, os.SEEK_END), data
            try:
                while rest:
                    rest = rest[file.write(rest) :]
            except OSError:
                file.truncate(size)  # A full disk may have taken half a line.
                raise
        self._hash.update(data)
        return size + len(data)
