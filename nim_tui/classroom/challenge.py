"""Every pupil plays the same start against the computer until they win, and then larger ones."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import ClassVar

from nim_tui.classroom.activity import ClassroomView
from nim_tui.classroom.class_game import ClassGame
from nim_tui.classroom.game_activity import GameActivity, stored_start
from nim_tui.classroom.places import AtGame, ChoosingSides, Place
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.rows import ActivityRow, AttemptRow
from nim_tui.classroom.report import STUCK_TRIES, Mood, Report
from nim_tui.classroom.start import Start

_MOST_DEALS = 1000


@dataclass
class Attempt:
    deal: int = 1
    """1 for the challenge's own start, and one more after each win."""
    number: int = 1
    game: ClassGame | None = None
    """None while the pupil chooses who starts."""
    began_at: float = field(default_factory=time.monotonic)

    @property
    def is_over(self) -> bool:
        return self.game is not None and self.game.is_over

    @property
    def is_won(self) -> bool:
        return self.game is not None and self.game.is_over and self.game.winner == 0


class Challenge(GameActivity):
    name, title = "challenge", "Challenge"
    mood_words: ClassVar = {Mood.DONE: "won", Mood.BUSY: "trying"}
    allows_undo = True

    def __init__(self, classroom: ClassroomView, start: Start) -> None:
        super().__init__(classroom, start)
        self._attempts: dict[Pupil, Attempt] = {}

    @classmethod
    def restored(cls, classroom: ClassroomView, row: ActivityRow) -> Challenge:
        challenge = cls(classroom, stored_start(classroom, row))
        for own in list(classroom.recorder.database.read(AttemptRow)):
            if pupil := classroom.pupils.get(own.pupil):
                game = challenge.stored_game(own.game, own.number, [pupil]) if own.game else None
                challenge._attempts[pupil] = Attempt(own.deal, own.number, game)
        return challenge

    def keep_work(self) -> None:
        for game in self._games():
            game.keep()

    def begin(self) -> None:
        for game in self._games():
            game.open(self._hear)
        super().begin()

    def close(self) -> None:
        for game in self._games():
            game.close()

    def _games(self) -> list[ClassGame]:
        return [attempt.game for attempt in self._attempts.values() if attempt.game]

    def _start_of(self, attempt: Attempt) -> Start:
        start = self.start
        for _ in range(1, min(attempt.deal, _MOST_DEALS)):
            start = start.harder
        return start

    # One pupil's attempts

    def arrive(self, pupil: Pupil) -> None:
        if pupil not in self._attempts:
            self._begin_attempt(pupil, Attempt())

    def remove(self, pupil: Pupil) -> None:
        attempt = self._attempts.pop(pupil, None)
        if attempt and attempt.game:
            attempt.game.close()
            attempt.game.sheet.cut_short()

    def note_stuck(self, pupil: Pupil) -> None:
        if game := self._attempts[pupil].game:
            game.keep(is_begun=True)

    def note_help(self) -> None:
        """With help off, whoever has not moved yet gets the choice of sides after all."""
        for pupil, attempt in list(self._attempts.items()):
            game = attempt.game
            if game and not (self.classroom.helps or game.is_over or game.is_under_way):
                self._begin_attempt(pupil, Attempt(attempt.deal, attempt.number))

    def _begin_attempt(self, pupil: Pupil, attempt: Attempt) -> None:
        self.remove(pupil)
        self._attempts[pupil] = attempt
        if self.classroom.helps and not self._start_of(attempt).is_lost:
            self.choose(pupil, starts=True)
        else:
            self.classroom.recorder.keep(
                AttemptRow(pupil.number, attempt.deal, attempt.number, None)
            )
            self.classroom.refresh_screens(pupil)

    def choose(self, pupil: Pupil, starts: bool) -> None:
        attempt = self._attempts.get(pupil)
        if attempt is None or attempt.game or not self.is_current:
            return
        own = (pupil.number, attempt.deal, attempt.number)
        setup = self._start_of(attempt).for_one(str(own), starts=starts)
        attempt.game = game = self.new_game(setup, attempt.number, [pupil])
        with self.classroom.recorder.together():
            self.classroom.recorder.keep(AttemptRow(*own, game.sheet.work))
            game.open(self._hear)
        self.classroom.refresh_screens(pupil)

    def _hear(self, game: ClassGame, has_ended: bool) -> None:
        game.keep()
        self.classroom.note(*game.pupils)

    def place_of(self, pupil: Pupil) -> Place:
        attempt = self._attempts[pupil]
        if attempt.game:
            return AtGame(attempt.game, self.chair_for)
        return ChoosingSides(self._start_of(attempt), self.caption(pupil), self.choose)

    def caption(self, pupil: Pupil) -> str:
        attempt = self._attempts.get(pupil)
        if attempt is None:
            return ""
        return f"Challenge{f' {attempt.deal}' if attempt.deal > 1 else ''}, try {attempt.number}"

    def notice(self, pupil: Pupil) -> str:
        attempt = self._attempts.get(pupil)
        return "Challenge done! Ready for more?" if attempt and attempt.is_won else ""

    def onward_words(self, pupil: Pupil) -> str:
        attempt = self._attempts.get(pupil)
        if attempt is None or not attempt.is_over:
            return ""
        if not attempt.is_won:
            return "Try again"
        start = self._start_of(attempt)
        if start.larger:
            return "Larger deal"
        return "Stronger opponent" if start.stronger else "Play again"

    def go_on(self, pupil: Pupil) -> None:
        if self.onward_words(pupil) and self.is_current:
            old = self._attempts[pupil]
            new = Attempt(old.deal + 1) if old.is_won else Attempt(old.deal, old.number + 1)
            self._begin_attempt(pupil, new)

    # For the console

    def report(self, pupil: Pupil) -> Report:
        attempt = self._attempts.get(pupil)
        if attempt is None:
            return Report("not begun")
        report = self._report_on(attempt)
        if attempt.deal == 1:
            return report
        # Whoever has won the challenge counts as done, however the larger deals go.
        state = f"deal {attempt.deal}, {report.state}"
        return report._replace(state=state, mood=Mood.DONE, is_due=False, has_slipped=False)

    def _report_on(self, attempt: Attempt) -> Report:
        number, game = attempt.number, attempt.game
        failures = number if attempt.is_over else number - 1
        mood = Mood.STUCK if failures >= STUCK_TRIES else Mood.BUSY
        if game is None:
            start = self._start_of(attempt).playthrough
            return Report(f"try {number}, choosing", mood, start, attempt.began_at, is_due=True)
        report = Report(f"try {number}", mood).at(game.table, 0, game.moved_at)
        if attempt.is_won:
            helped = ", helped" if game.table.helped else ""
            return report._replace(
                state=f"won at try {number}{helped}", mood=Mood.DONE, headline="Won"
            )
        if game.is_over:
            state = f"{'drew' if game.winner is None else 'lost'} try {number}"
            return report._replace(state=state, since=game.moved_at, is_due=True)
        return report
