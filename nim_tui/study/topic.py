"""What `learn`, `puzzles` or `daily` asks for."""

from __future__ import annotations

from typing import NamedTuple

from nim_tui import games
from nim_tui.game import GameError, Puzzled
from nim_tui.text import listing, quote, suggestion

EVERY_GAME = "all"


class Topic(NamedTuple):
    """A lesson or a kind of puzzles. With neither, it stands for the list of lessons."""

    lesson: int | None = None
    """The lesson's number, from 1."""
    puzzles: bool = False
    game: str = games.DEFAULT
    """The game that the puzzles are drawn from, or EVERY_GAME."""
    day: str = ""
    """For the daily puzzles: their date, such as 2027-01-12."""
    is_practice: bool = False
    """Whether those are another day's puzzles, which do not count."""

    @classmethod
    def daily(cls, text: str | None = None) -> Topic:
        """The puzzles of the date that was typed, or today's."""
        from datetime import date  # Late, to keep a game's launch short.

        today = date.today()
        try:
            day = today if text is None else date.fromisoformat(text.strip())
        except ValueError:
            way = f"Give the year, the month and the day, as in {today}."
            raise GameError(f"{quote(text or '')} is not a date. {way}") from None
        return cls(puzzles=True, day=day.isoformat(), is_practice=day != today)

    @classmethod
    def puzzles_typed(cls, text: str | None) -> Topic:
        name = (text or games.DEFAULT).strip().lower()
        names = [*(kind.name for kind in games.having(Puzzled)), EVERY_GAME]
        if name not in names:
            guess = "" if name in games.GAMES else suggestion(name, names)
            raise GameError(f"{quote(name)} has no puzzles.{guess} Choose {listing(names, 'or')}.")
        return cls(puzzles=True, game=name)


PUZZLES = Topic(puzzles=True)
