"""What `learn` or `puzzles` asks for."""

from __future__ import annotations

from dataclasses import dataclass

from nim_tui.game import GameError, whole_number
from nim_tui.text import quote


@dataclass(frozen=True)
class Topic:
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
