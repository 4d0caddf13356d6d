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
    ABSENT = auto()
    WAITING = auto()
    BUSY = auto()
    DONE = auto()
    STUCK = auto()
    DROPPED = auto()


class Report(NamedTuple):
    """A report's texts never name a pupil, since the console may be hiding names."""

    state: str
    """What the pupil is doing in a few words, such as "try 2"."""
    mood: Mood = Mood.WAITING
    playthrough: Playthrough | None = None
    since: float | None = None
    """When the last move was made on the pupil's board, while play goes on."""
    is_due: bool = False
    """Whether the pupil must act next, so that a long silence means that they are stuck."""
    table: Table | None = None
    seat: int = 0
    opponent: Pupil | None = None
    plays_as: str = ""
    """What the pupil's side is called, if not by their name."""
    task: str = ""
    """What a lesson asks of the pupil."""
    lesson: str = ""
    """The key of the lesson that the pupil is in the middle of."""
    headline: str = ""
    """A word to show large in place of the board, once the pupil is done."""
    has_slipped: bool = False
    """Whether the pupil's last move threw a win away, in a game that goes on."""

    def at(self, table: Table, seat: int, moved_at: float) -> Report:
        """A copy of this report, filled in from the pupil's seat at this table."""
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
