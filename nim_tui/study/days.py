"""What is stored of the daily puzzles: each day's marks, from which the run of days follows."""

from datetime import date, timedelta

from nim_tui.study.notes import Notes
from nim_tui.text import count

DAILY_PUZZLES = 5
_SOLVED, _MISSED = "1", "0"


def marks_of(notes: Notes, day: date) -> list[bool]:
    """For each puzzle of that day that has been tried: whether the first try solved it."""
    return [mark == _SOLVED for mark in notes.get(f"daily.{day}", "")[:DAILY_PUZZLES]]


def set_marks(notes: Notes, day: date, marks: list[bool]) -> None:
    notes.put(f"daily.{day}", "".join(_SOLVED if each else _MISSED for each in marks))


def run_of_days(notes: Notes, last: date) -> int:
    """How many days in a row, up to this one, have had all their puzzles tried."""
    run = 0
    while len(marks_of(notes, last - timedelta(run))) == DAILY_PUZZLES:
        run += 1
    return run


def daily_note(notes: Notes) -> str:
    """How today's puzzles stand, for a menu."""
    today = date.today()
    marks = marks_of(notes, today)
    if len(marks) == DAILY_PUZZLES:
        run = count(run_of_days(notes, today), "day")
        return f"Today you solved {sum(marks)} of {DAILY_PUZZLES}. Your run is {run}."
    if run_so_far := run_of_days(notes, today - timedelta(1)):
        return f"Play today's five puzzles, to keep your run of {count(run_so_far, 'day')}."
    return "Five puzzles a day, the same for everyone."
