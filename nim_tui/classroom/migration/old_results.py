"""The results of a class in format 1, which were kept only in its results file.

All the classes of a day shared one file, so each line goes to the class that was being held then.
"""

import csv
import io
from contextlib import suppress
from datetime import datetime

from nim_tui.classroom.migration.format_1 import LESSON_KEYS, OldClass, OldClasses
from nim_tui.classroom.record.rows import LESSON_MARKS, LessonRow, PupilRow, Result, lesson_mark
from nim_tui.classroom.record.trouble import NONSENSE, explained
from nim_tui.names import legible
from nim_tui.reading import decoded


class OldResults:
    def __init__(self, old_classes: OldClasses, old: OldClass) -> None:
        self.former_pupils: list[PupilRow] = []
        """A pupil for each name that is in the file, but was changed or removed afterwards."""
        self._numbers = {name: number for number, name in old.names.items() if name}
        self._last_number = max(old.names, default=0)
        rivals = _classes_sharing_the_file(old_classes, old)
        with explained(old.results):
            text = decoded(old.results.read_bytes()) if old.results.is_file() else ""
        written = [each for each in _results_in(text) if _class_of(each, rivals) is old]
        waiting = [
            each for each in _results_in("".join(old.entries["rows"])) if each not in written
        ]
        self.lines_in_the_file = len(written)
        self.results = [
            result._replace(work=line, line=line, pupil=self._number_of(result.name))
            for line, result in enumerate([*written, *waiting], 1)
        ]

    def _number_of(self, name: str) -> int:
        if name not in self._numbers:
            self._last_number = self._numbers[name] = self._last_number + 1
            self.former_pupils.append(PupilRow(self._last_number, name, False, is_removed=True))
        return self._numbers[name]

    def lessons(self) -> list[LessonRow]:
        """The finished lessons, with any better mark after a lesser one."""
        rows = (
            LessonRow(each.pupil, each.lesson, lesson_mark(each))
            for each in self.results
            if each.lesson
        )
        return sorted(rows, key=lambda row: LESSON_MARKS.index(row.mark))


def _classes_sharing_the_file(old_classes: OldClasses, old: OldClass) -> list[OldClass]:
    """Those classes, with the one that was held last at the end."""
    held_at = {}
    for each in old_classes.classes:
        with suppress(*NONSENSE):  # A damaged class must harm no other.
            if each.results == old.results and each.names:
                held_at[each] = old_classes.held_at(each)
    return sorted(held_at, key=held_at.__getitem__)


def _class_of(result: Result, rivals: list[OldClass]) -> OldClass | None:
    at = datetime.fromisoformat(result.time).timestamp()
    begun = [each for each in rivals if int(each.opened_at) <= at]
    # No class has begun if the clock's zone has changed since. The name must then decide alone.
    knowing = [each for each in begun or rivals if result.name in each.names.values()]
    return (knowing or begun)[-1] if knowing or begun else None


def _results_in(text: str) -> list[Result]:
    """Any line that is not a result, such as the head, is passed over."""
    results = []
    with suppress(csv.Error):
        for cells in csv.reader(io.StringIO(text, newline="")):
            with suppress(ValueError, KeyError):
                results.append(_result_of([legible(cell) for cell in cells]))
    return results


def _result_of(cells: list[str]) -> Result:
    time, name, activity, round, game, position, opponent, result, *counts, helped = cells
    moves, chances, safe_moves = (int(each) if each else None for each in counts)
    return Result(
        work=0,
        pupil=0,
        time=datetime.fromisoformat(time).isoformat(),
        name=_as_typed(name),
        activity=activity,
        round=int(round) if round else None,
        game=game,
        position=position,
        opponent=_as_typed(opponent),
        result=result,
        moves=moves or 0,
        chances=chances,
        safe_moves=safe_moves,
        helped=helped == "yes",
        lesson=LESSON_KEYS[int(position.removeprefix("lesson"))] if activity == "lesson" else "",
    )


def _as_typed(name: str) -> str:
    """The name without the apostrophe that kept it from being a formula."""
    return name[1:] if name.startswith(("'=", "'+", "'-", "'@")) else name
