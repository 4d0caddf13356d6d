"""The workbook that a teacher marks from: a sheet of pupils, and a sheet of every result."""

from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from tempfile import TemporaryDirectory
from traceback import clear_frames
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from nim_tui.classroom.record.database import ClassDatabase
from nim_tui.classroom.record.marks import FORFEIT, SETTLED, MarkBook, Marks
from nim_tui.classroom.record.rows import BEGUN, DONE, MASTERED, UNFINISHED, Result
from nim_tui.classroom.record.trouble import Damaged
from nim_tui.study.syllabus import LESSONS

_COLOURS = {MASTERED: "#8FD19E", DONE: "#DDF0C8", BEGUN: "#FFE2A8", UNFINISHED: "#FFE2A8"}
_KEY = {
    MASTERED: "Finished with no help, and at most one wrong answer.",
    DONE: "Finished, with help or more wrong answers.",
    BEGUN: "Begun, and not yet finished.",
}
_ENDINGS = {FORFEIT: "forfeit: the opponent was removed", SETTLED: "settled by the teacher"}
_TOTALS = (
    *("Lessons done", "Wins", "Losses", "Draws", "Unfinished", "Chances", "Safe moves"),
    *("Helped", "Safe share", "Forfeits", "Settled"),
)
_RESULT_WIDTHS = {
    "Time": 17,
    "Pupil": 24,
    "Activity": 12,
    "Round": 9,
    "Game": 11,
    "Position": 26,
    "Rules": 30,
    "Opponent": 18,
    "Level": 9,
    "Result": 11,
    "Ended by": 21,
    "Moves": 9,
    "Chances": 11,
    "Safe moves": 13,
    "Helped": 10,
    "Hints": 8,
    "The moves": 50,
}
_LESSON_TITLES = {each.key: f"{number}. {each.title}" for number, each in enumerate(LESSONS, 1)}

Cell = str | int | float | datetime | None


def workbook_of(database: ClassDatabase, marks: MarkBook) -> bytes:
    """Rows pass through temporary files, so that years of them take little memory."""
    content = BytesIO()
    try:
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            Workbook(content, {"constant_memory": True, "tmpdir": folder}) as book,
        ):
            styles = _Styles(book)
            _write_pupils(_Sheet(book, "Pupils", styles), marks.pupils)
            _write_results(_Sheet(book, "Results", styles), database, marks)
    except FileCreateError as error:
        cause = error.args[0]  # The system's own error, which the caller explains.
        # Its frames hold a half-written zip file, which would print an error if it outlived
        # `content`.
        clear_frames(cause.__traceback__)
        raise cause from None
    return content.getvalue()


class _Styles:
    def __init__(self, book: Any) -> None:
        heading = {"bold": True, "bg_color": "#E7E6E6", "bottom": 1}
        self.heading = book.add_format(heading)
        upright = {"rotation": 90, "align": "center", "text_wrap": True}
        self.upright_heading = book.add_format(heading | upright)
        self.by_type = {
            str: book.add_format({"num_format": "@"}),
            int: book.add_format({"align": "center"}),
            float: book.add_format({"num_format": "0%", "align": "center"}),
            datetime: book.add_format({"num_format": "yyyy-mm-dd hh:mm", "align": "left"}),
        }
        framed = {"align": "center", "border": 1, "border_color": "#FFFFFF"}
        self.coloured = {
            word: book.add_format(framed | {"bg_color": colour})
            for word, colour in _COLOURS.items()
        }


class _Sheet:
    """A sheet that is written from the top down. Each cell has the type of its value."""

    def __init__(self, book: Any, name: str, styles: _Styles) -> None:
        self.sheet, self.styles, self.rows = book.add_worksheet(name), styles, 0
        self.sheet.set_landscape()
        self.sheet.fit_to_pages(1, 0)
        self.sheet.repeat_rows(0)

    def add(self, cells: Sequence[Cell], styles: dict[int, Any] | None = None) -> None:
        for column, value in enumerate(cells):
            if value is not None and value != "":
                style = (styles or {}).get(column) or self.styles.by_type[type(value)]
                self._write(column, value, style)
        self.rows += 1

    def _write(self, column: int, value: Cell, style: Any) -> None:
        if isinstance(value, str):
            self.sheet.write_string(self.rows, column, value, style)
        else:
            self.sheet.write(self.rows, column, value, style)


def _write_pupils(sheet: _Sheet, pupils: list[Marks]) -> None:
    styles, first_lesson = sheet.styles, 1 + len(_TOTALS)
    headings = ["Pupil", *_TOTALS, *_LESSON_TITLES.values()]
    sheet.sheet.set_column(0, 0, max([22, *(len(_name(each)) + 2 for each in pupils)]))
    sheet.sheet.set_column(1, first_lesson - 1, 5.5)
    sheet.sheet.set_column(first_lesson, len(headings) - 1, 9)
    sheet.sheet.set_row(0, 110)
    sheet.sheet.freeze_panes(1, 1)
    upright = dict.fromkeys(range(1, len(headings)), styles.upright_heading)
    sheet.add(headings, {0: styles.heading} | upright)
    for pupil in pupils:
        share = pupil.safe_moves / pupil.chances if pupil.chances else None
        lessons = [pupil.lessons.get(key) for key in _LESSON_TITLES]
        colours = {
            at: styles.coloured[mark] for at, mark in enumerate(lessons, first_lesson) if mark
        }
        totals = [*pupil.totals().values(), share, *pupil.unplayed().values()]
        sheet.add([_name(pupil), *totals, *lessons], colours)
    sheet.add([])
    for mark, words in _KEY.items():
        sheet.add([*[None] * first_lesson, mark, words], {first_lesson: styles.coloured[mark]})


def _name(pupil: Marks) -> str:
    return f"{pupil.name} (removed)" if pupil.is_removed else pupil.name


def _write_results(sheet: _Sheet, database: ClassDatabase, marks: MarkBook) -> None:
    styles, headings = sheet.styles, list(_RESULT_WIDTHS)
    for column, width in enumerate(_RESULT_WIDTHS.values()):
        sheet.sheet.set_column(column, column, width)
    sheet.sheet.freeze_panes(1, 2)
    sheet.add(headings, dict.fromkeys(range(len(headings)), styles.heading))
    unfinished = {headings.index("Result"): styles.coloured[UNFINISHED]}
    for clause in ("WHERE line IS NOT NULL ORDER BY line", "WHERE line IS NULL"):
        for result in database.read(Result, clause):
            try:
                cells = _cells_of(result, _name(marks.by_number[result.pupil]))
            except ValueError:
                raise Damaged(database.path) from None
            sheet.add(cells, unfinished if result.result == UNFINISHED else None)
    sheet.sheet.autofilter(0, 0, sheet.rows - 1, len(headings) - 1)


def _cells_of(result: Result, name: str) -> list[Cell]:
    """A lesson goes by the number that it has now, as on the sheet of pupils."""
    return [
        datetime.fromisoformat(result.time),
        name,
        result.activity,
        result.round,
        result.game,
        _LESSON_TITLES.get(result.lesson, result.position),
        result.rules,
        result.opponent,
        result.level,
        result.result,
        _ENDINGS.get(result.ended_by, result.ended_by),
        result.moves,
        result.chances,
        result.safe_moves,
        "yes" if result.helped else "no",
        result.hints,
        result.move_list,
    ]
