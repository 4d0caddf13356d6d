"""A game that the teacher has set. It outlives its players' connections, and ends only once."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence

from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.recorder import ClassRecorder
from nim_tui.classroom.scoresheet import Scoresheet, Side
from nim_tui.table import Change


class ClassGame:
    def __init__(
        self, recorder: ClassRecorder, sheet: Scoresheet, pupils: Sequence[Pupil] = ()
    ) -> None:
        """`pupils` are in seat order. In a vote there are none, and seat 0 is everybody's."""
        self.sheet, self.table, self.pupils = sheet, sheet.table, tuple(pupils)
        self.moved_at = time.monotonic()
        self.is_over = self.table.playthrough.outcome is not None
        self._recorder = recorder
        self._changed: Callable[[ClassGame, bool], None] | None = None

    def open(self, changed: Callable[[ClassGame, bool], None]) -> None:
        """`changed` hears of each change before any screen does, and whether it ended the game.

        It must store the game. All that it stores is one transaction.
        """
        self._changed = changed
        self.table.add_listener(self._hear)
        self.table.open()

    def _hear(self, change: Change) -> None:
        if change is not Change.NEWS:
            self.moved_at = time.monotonic()
        was_over, self.is_over = self.is_over, self.table.playthrough.outcome is not None
        if self._changed:
            with self._recorder.together():
                self._changed(self, self.is_over and not was_over)

    def keep(self, *, is_begun: bool = False) -> None:
        sides = (Side(each, self.seat_of(each), self.opponent_of(each)) for each in self.pupils)
        self.sheet.keep(sides, is_begun=is_begun)

    def stop_telling(self) -> None:
        """Stop reporting changes, but leave the table open: its players may still be looking."""
        self._changed = None
        self.table.remove_listener(self._hear)

    def close(self) -> None:
        self._changed, self.sheet.is_closed = None, True
        self.table.close()

    @property
    def is_under_way(self) -> bool:
        return not self.is_over and self.table.has_moved(self.table.seating.human_seats)

    @property
    def winner(self) -> int | None:
        """The seat that won, or None for a draw. The game must be over."""
        return self.table.championship().winners[-1]

    def seat_of(self, pupil: Pupil) -> int:
        return self.pupils.index(pupil) if self.pupils else 0

    def opponent_of(self, pupil: Pupil) -> Pupil | None:
        return next((each for each in self.pupils if each is not pupil), None)
