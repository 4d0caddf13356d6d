"""A game that the teacher has set. It outlives its players' connections, and ends only once."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import Any

from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.results import ResultRow
from nim_tui.classroom.start import start_in_words
from nim_tui.play.search_pool import SearchPool
from nim_tui.store.rows import as_data, from_data
from nim_tui.table import Change, Table, Tally


class ClassGame:
    def __init__(self, table: Table, pupils: Sequence[Pupil] = ()) -> None:
        """`pupils` are in seat order. In a vote there are none, and seat 0 is everybody's."""
        self.table, self.pupils = table, tuple(pupils)
        self.helped: set[int] = set()
        """The numbers of the pupils who have had a hint or the coach, or undone a move."""
        self.moved_at = time.monotonic()
        self.is_over = table.playthrough.outcome is not None
        self._changed: Callable[[ClassGame, bool], None] | None = None

    @classmethod
    def restored(cls, data: Any, pool: SearchPool, pupils: Sequence[Pupil] = ()) -> ClassGame:
        record = from_data(data["record"])
        game = cls(Table(record.setup, pool, record=record), pupils)
        game.helped = set(map(int, data["helped"]))
        return game

    def data(self) -> object:
        return {"record": as_data(self.table.record()), "helped": sorted(self.helped)}

    def open(self, changed: Callable[[ClassGame, bool], None]) -> None:
        """`changed` hears of each change before any screen does, and whether it ended the game."""
        self._changed = changed
        self.table.add_listener(self._hear)
        self.table.open()

    def _hear(self, change: Change) -> None:
        if change is not Change.NEWS:
            self.moved_at = time.monotonic()
        was_over, self.is_over = self.is_over, self.table.playthrough.outcome is not None
        if self._changed:
            self._changed(self, self.is_over and not was_over)

    def stop_telling(self) -> None:
        """Stop reporting changes, but leave the table open: its players may still be looking."""
        self._changed = None
        self.table.remove_listener(self._hear)

    def close(self) -> None:
        self._changed = None
        self.table.close()

    def note_help(self, pupil: Pupil) -> None:
        if not self.is_over and pupil.number not in self.helped:
            self.helped.add(pupil.number)
            self.table.announce(self.table.news)

    @property
    def is_under_way(self) -> bool:
        return not self.is_over and self.table.has_moved((0, 1) if len(self.pupils) > 1 else (0,))

    @property
    def winner(self) -> int | None:
        """The seat that won, or None for a draw. The game must be over."""
        return self.table.championship().winners[-1]

    def seat_of(self, pupil: Pupil) -> int:
        return self.pupils.index(pupil) if self.pupils else 0

    def opponent_of(self, pupil: Pupil) -> Pupil | None:
        return next((each for each in self.pupils if each is not pupil), None)

    def row(self, pupil: Pupil, activity: str, round: int, tally: Tally | None = None) -> ResultRow:
        row = game_row(self.table, self.seat_of(pupil), pupil, activity, tally)
        return row._replace(round=round, helped=pupil.number in self.helped)


def game_row(
    table: Table, seat: int, pupil: Pupil, activity: str, tally: Tally | None = None
) -> ResultRow:
    """The pupil's row in the results for a game that is over."""
    winner, solved = table.championship().winners[-1], table.game.solved
    tally = tally or table.tally(seat)
    return ResultRow(
        pupil=pupil.name,
        activity=activity,
        round=None,
        game=table.game.name,
        position=start_in_words(table.playthrough),
        opponent=table.setup.seat_names[1 - seat],
        result={seat: "win", 1 - seat: "loss", None: "draw"}[winner],
        moves=tally.moves,
        chances=tally.chances if solved else None,
        safe_moves=tally.found if solved else None,
        helped=table.helped,
    )
