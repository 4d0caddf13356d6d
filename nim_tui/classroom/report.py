"""What the teacher is told of one pupil."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from nim_tui.classroom.pupil import Pupil
from nim_tui.play.playthrough import Playthrough
from nim_tui.table import Table
from nim_tui.table.slip import latest_slip

STUCK_SECONDS = 90
STUCK_TRIES = 3


class Mood(Enum):
    WAITING = auto()
    BUSY = auto()
    DONE = auto()
    STUCK = auto()
    DROPPED = auto()


class Report(NamedTuple):
    """It holds no pupil's name, since the console may be hiding them."""

    state: str
    """In a few words, such as "try 2"."""
    mood: Mood = Mood.WAITING
    playthrough: Playthrough | None = None
    """What is on their board."""
    since: float | None = None
    """When the last move was made there, while play goes on."""
    is_due: bool = False
    """It is for them to act, so that a long silence means that they are stuck."""
    table: Table | None = None
    seat: int = 0
    opponent: Pupil | None = None
    plays_as: str = ""
    """What their side is called, if not by their name."""
    task: str = ""
    """What a lesson asks of them."""
    headline: str = ""
    """A word to show large in place of their board, once they are done."""
    has_slipped: bool = False
    """Their last move threw a win away, in a game that goes on."""

    def at(self, table: Table, seat: int, moved_at: float) -> Report:
        """With what follows from their seat at this table."""
        is_over = table.playthrough.outcome is not None
        slip = None if is_over else latest_slip(table, (seat,), table.playthrough.ply - 2)
        return self._replace(
            playthrough=table.playthrough,
            since=None if is_over else moved_at,
            is_due=not (is_over or table.paused) and table.seat_to_move() == seat,
            table=table,
            seat=seat,
            has_slipped=slip is not None,
        )
