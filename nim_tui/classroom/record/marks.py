"""What a class's record adds up to for each pupil."""

from collections import Counter
from dataclasses import dataclass, field

from nim_tui.classroom.record.database import ClassDatabase
from nim_tui.classroom.record.rows import (
    BEGUN,
    LESSON_MARKS,
    UNFINISHED,
    LessonRow,
    PupilRow,
    Result,
)
from nim_tui.classroom.record.trouble import Damaged

FORFEIT, SETTLED = "forfeit", "teacher"
"""The values of `ended_by` for a game whose result was not played for."""


@dataclass(eq=False)
class Marks:
    name: str
    is_removed: bool
    lessons: dict[str, str] = field(default_factory=dict)
    """The mark for each lesson that was begun, by its key."""
    results: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    chances: int = 0
    safe_moves: int = 0
    helped: int = 0

    def add(self, result: Result) -> None:
        self.results[result.result] += 1
        self.endings[result.ended_by] += 1
        self.chances += result.chances or 0
        self.safe_moves += result.safe_moves or 0
        if result.helped:
            self.helped += 1

    @property
    def lessons_done(self) -> int:
        return sum(1 for mark in self.lessons.values() if mark != BEGUN)

    def totals(self) -> dict[str, int]:
        return {
            "lessons_done": self.lessons_done,
            "wins": self.results["win"],
            "losses": self.results["loss"],
            "draws": self.results["draw"],
            "unfinished": self.results[UNFINISHED],
            "chances": self.chances,
            "safe_moves": self.safe_moves,
            "helped": self.helped,
        }

    def unplayed(self) -> dict[str, int]:
        """How many of the wins, losses and draws were not played for."""
        return {"forfeits": self.endings[FORFEIT], "settled": self.endings[SETTLED]}


def better_mark(one: str | None, other: str) -> str:
    return max(one or other, other, key=LESSON_MARKS.index)


class MarkBook:
    def __init__(self, database: ClassDatabase) -> None:
        rows = list(database.read(PupilRow))
        own = {row.number: Marks(row.name, row.is_removed) for row in rows if not row.merged_into}
        try:
            self.by_number = {row.number: own[row.merged_into or row.number] for row in rows}
            """Each pupil's marks. Pupils who were merged share theirs."""
            for pupil, lesson, mark in database.read(LessonRow):
                lessons = self.by_number[pupil].lessons
                lessons[lesson] = better_mark(lessons.get(lesson), mark)
            for result in database.read(Result):
                self.by_number[result.pupil].add(result)
        except (KeyError, ValueError):
            raise Damaged(database.path) from None
        listed = (
            each for each in own.values() if not each.is_removed or each.results or each.lessons
        )
        self.pupils = sorted(listed, key=lambda each: (each.is_removed, each.name.casefold()))
        """The pupils by name, and then those who were removed after doing some work."""
