"""Making a new file from a class's record."""

from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from nim_tui.classroom.record.csv_lines import FIRST_BYTES, line_of
from nim_tui.classroom.record.database import ClassDatabase, for_the_owner
from nim_tui.classroom.record.marks import MarkBook
from nim_tui.classroom.record.rows import Result
from nim_tui.classroom.record.trouble import reason_for
from nim_tui.game import GameError
from nim_tui.text import harmless

WORKBOOK, CSV = ".xlsx", ".csv"


def export(database: ClassDatabase, marks: MarkBook, path: Path) -> None:
    """Write the workbook or the results file, as the path's suffix says. No file is overwritten."""
    try:
        file = open(path, "xb", opener=for_the_owner)  # noqa: SIM115
        try:
            with file:
                if path.suffix.lower() == WORKBOOK:
                    _write_workbook(database, marks, file)
                else:
                    _write_csv(database, file)
        except BaseException:
            with suppress(OSError):
                path.unlink()
            raise
    except FileExistsError:
        raise GameError(harmless(f"{path} exists already. Name another file.")) from None
    except OSError as error:
        raise GameError(harmless(f"Cannot write {path}: {reason_for(error)}.")) from None


def _write_workbook(database: ClassDatabase, marks: MarkBook, file: BinaryIO) -> None:
    from nim_tui.classroom.record.workbook import workbook_of  # Late: it is slow to load.

    file.write(workbook_of(database, marks))


def _write_csv(database: ClassDatabase, file: BinaryIO) -> None:
    file.write(FIRST_BYTES)
    for result in database.read(Result, "WHERE line IS NOT NULL ORDER BY line"):
        file.write(line_of(result).encode())
