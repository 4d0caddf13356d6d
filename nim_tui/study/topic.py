"""What `learn` or `puzzles` asks for."""

from __future__ import annotations

from typing import NamedTuple

from nim_tui import games
from nim_tui.game import GameError, Puzzled, whole_number
from nim_tui.text import listing, quote, suggestion

EVERY_GAME = "all"


class Topic(NamedTuple):
    """With neither, the list of lessons."""

    lesson: int | None = None
    """Counted from 1."""
    puzzles: bool = False
    game: str = games.DEFAULT
    """That the puzzles are drawn from, or EVERY_GAME."""

    @classmethod
    def lesson_typed(cls, text: str | None) -> Topic:
        from nim_tui.study.syllabus import LESSONS

        if text is None:
            return cls()
        number = whole_number(text.strip())
        if number is None or not 1 <= number <= len(LESSONS):
            raise GameError(f"{quote(text)} is not a lesson. Choose one from 1 to {len(LESSONS)}.")
        return cls(number)

    @classmethod
    def puzzles_typed(cls, text: str | None) -> Topic:
        name = (text or games.DEFAULT).strip().lower()
        names = [*(kind.name for kind in games.having(Puzzled)), EVERY_GAME]
        if name not in names:
            guess = "" if name in games.GAMES else suggestion(name, names)
            raise GameError(f"{quote(name)} has no puzzles.{guess} Choose {listing(names, 'or')}.")
        return cls(puzzles=True, game=name)


PUZZLES = Topic(puzzles=True)


def read_topic(line: str) -> Topic | None:
    """What a line such as "learn 3" or "puzzles kayles" asks for. None for any other."""
    word, _, rest = line.lower().partition(" ")
    if word in ("learn", "lesson", "lessons"):
        return Topic.lesson_typed(rest or None)
    return Topic.puzzles_typed(rest) if word in ("puzzle", "puzzles") else None
