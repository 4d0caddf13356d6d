"""What `learn` or `puzzles` asks for."""

from __future__ import annotations

from typing import NamedTuple

from nim_tui.game import GameError, whole_number
from nim_tui.text import quote


class Topic(NamedTuple):
    """With neither, the list of lessons."""

    lesson: int | None = None
    """Counted from 1."""
    puzzles: bool = False

    @classmethod
    def lesson_typed(cls, text: str | None) -> Topic:
        from nim_tui.study.lessons import LESSONS

        if text is None:
            return cls()
        number = whole_number(text.strip())
        if number is None or not 1 <= number <= len(LESSONS):
            raise GameError(f"{quote(text)} is not a lesson. Choose one from 1 to {len(LESSONS)}.")
        return cls(number)


PUZZLES = Topic(puzzles=True)


def read_topic(line: str) -> Topic | None:
    """What a line such as "learn 3" or "puzzles" asks for. None if it is about something else."""
    word, _, rest = line.lower().partition(" ")
    if word in ("learn", "lesson", "lessons"):
        return Topic.lesson_typed(rest or None)
    return PUZZLES if word in ("puzzle", "puzzles") and not rest else None
