"""Making a store of its own for each class in format 1. The old file is only read."""

import os
from contextlib import suppress

from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.migration.activity_rows import activity_rows
from nim_tui.classroom.migration.format_1 import OldClass, OldClasses
from nim_tui.classroom.migration.old_results import OldResults
from nim_tui.classroom.opening import read_activity, read_class
from nim_tui.classroom.record.database import ClassDatabase
from nim_tui.classroom.record.recorder import ClassRecorder, time_of_a_result
from nim_tui.classroom.record.rows import (
    DONE,
    ActivityRow,
    ClassRow,
    FileRow,
    LessonRow,
    PupilRow,
    Row,
    Switches,
)
from nim_tui.classroom.record.stored_class import StoredClass
from nim_tui.classroom.record.trouble import NONSENSE, Damaged, RecordError, explained
from nim_tui.game import GameError
from nim_tui.study.syllabus import LESSONS
from nim_tui.study.vocabulary import done_key


def migrate(old_classes: OldClasses, old: OldClass, stored: StoredClass) -> None:
    """Make the class's store, whole or not at all. Raises RecordError."""
    try:
        rows = _rows_of(old_classes, old, stored)
    except NONSENSE:
        raise Damaged(old_classes.path) from None
    draft = stored.path.with_suffix(".new")
    with explained(stored.folder):
        stored.folder.mkdir(mode=0o700, exist_ok=True)
    _note_open_work(ClassDatabase.create(draft, rows), old, stored)
    with explained(draft):
        if os.path.exists(f"{draft}-wal"):
            raise OSError("its log could not be folded in")
        draft.replace(stored.path)


def _rows_of(old_classes: OldClasses, old: OldClass, stored: StoredClass) -> list[Row]:
    results = OldResults(old_classes, old)
    pupils = [
        PupilRow(number, name or "", bool(name), not name) for number, name in old.names.items()
    ]
    switches = Switches(**old.entries["switches"])
    rows: list[Row] = [
        ClassRow(old.opened_at, old_classes.held_at(old), int(old.entries["port"])),
        switches._replace(address=str(switches.address)),
        FileRow(os.fsencode(old.results), last_line=results.lines_in_the_file),
        *pupils,
        *results.former_pupils,
        *_finished_lessons(pupils, stored),
        *results.lessons(),
        *results.results,
    ]
    try:
        return [*rows, *activity_rows(old, first_work=len(results.results) + 1)]
    except (*NONSENSE, GameError):
        return [*rows, ActivityRow("damaged")]  # The class opens, but cannot be resumed.


def _finished_lessons(pupils: list[PupilRow], stored: StoredClass) -> list[LessonRow]:
    """Format 1 noted these only in each pupil's own store."""
    rows = []
    for pupil in pupils:
        store = stored.store_of(pupil.number)
        done = [each.key for each in LESSONS if store.get(done_key(each.key), False)]
        rows += [LessonRow(pupil.number, key, DONE) for key in done]
        store.close()
        if notices := store.take_notices():
            raise RecordError(notices[0])
    return rows


def _note_open_work(database: ClassDatabase, old: OldClass, stored: StoredClass) -> None:
    """Give work that was under way its unfinished result, which format 1 did not have."""
    classroom = Classroom()
    try:
        recorder = ClassRecorder(database, stored.data_folder)
        read_class(classroom, stored, recorder)
        with recorder.together():
            with suppress(GameError):  # A damaged activity is reported when it is resumed.
                classroom.activity = read_activity(classroom)
                classroom.activity.keep_work()
            then = time_of_a_result(old.opened_at)
            recorder.keep(*(each._replace(time=then) for each in recorder.open_results.values()))
        recorder.end()
        if recorder.trouble:
            raise RecordError(recorder.trouble)
    finally:
        classroom.close()
        database.close()
