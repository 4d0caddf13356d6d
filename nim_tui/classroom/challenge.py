"""Every pupil plays the same start against the computer, and tries again until they win."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import ClassVar

from nim_tui.classroom.activity import ClassroomView
from nim_tui.classroom.class_game import ClassGame
from nim_tui.classroom.game_activity import GameActivity
from nim_tui.classroom.journal import Entries, under
from nim_tui.classroom.places import AtGame, ChoosingSides, Place
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.report import STUCK_TRIES, Mood, Report
from nim_tui.classroom.start import Start


@dataclass
class Attempt:
    number: int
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
    def restored(cls, classroom: ClassroomView, entries: Entries) -> Challenge:
        challenge = cls(classroom, Start.restored(entries["start"]))
        for number, data in under("attempt", entries).items():
            if pupil := classroom.pupils.get(int(number)):
                game = data["game"] and ClassGame.restored(data["game"], classroom.pool, [pupil])
                challenge._attempts[pupil] = Attempt(int(data["number"]), game or None)
        return challenge

    def begin(self) -> None:
        for game in self._games():
            game.open(self._hear)
        super().begin()

    def close(self) -> None:
        for game in self._games():
            game.close()

    def _games(self) -> list[ClassGame]:
        return [attempt.game for attempt in self._attempts.values() if attempt.game]

    # One pupil's attempts

    def arrive(self, pupil: Pupil) -> None:
        if pupil not in self._attempts:
            self._begin_attempt(pupil, 1)

    def remove(self, pupil: Pupil) -> None:
        attempt = self._attempts.pop(pupil, None)
        if attempt and attempt.game:
            attempt.game.close()

    def note_help(self) -> None:
        """With help off, whoever has not moved yet gets the choice of sides after all."""
        for pupil, attempt in list(self._attempts.items()):
            game = attempt.game
            if game and not (self.classroom.helps or game.is_over or game.is_under_way):
                self._begin_attempt(pupil, attempt.number)

    def _begin_attempt(self, pupil: Pupil, number: int) -> None:
        self.remove(pupil)
        self._attempts[pupil] = Attempt(number)
        if self.classroom.helps and not self.start.is_lost:
            self.choose(pupil, starts=True)
        else:
            self._keep(pupil, has_ended=False)
            self.classroom.refresh_screens(pupil)

    def choose(self, pupil: Pupil, starts: bool) -> None:
        attempt = self._attempts.get(pupil)
        if attempt and attempt.game is None:
            table = self.start.for_one(self.classroom.pool, attempt.number, starts=starts)
            attempt.game = ClassGame(table, [pupil])
            attempt.game.open(self._hear)
            self.classroom.refresh_screens(pupil)

    def _hear(self, game: ClassGame, has_ended: bool) -> None:
        self._keep(game.pupils[0], has_ended=has_ended)
        self.classroom.note(*game.pupils)

    def _keep(self, pupil: Pupil, *, has_ended: bool) -> None:
        attempt = self._attempts[pupil]
        game = attempt.game
        rows = [game.row(pupil, self.name, attempt.number)] if game and has_ended else []
        data = {"number": attempt.number, "game": game and game.data()}
        self.keep({f"attempt/{pupil.number}": data}, rows)

    def place_of(self, pupil: Pupil) -> Place:
        if game := self._attempts[pupil].game:
            return AtGame(game, self.chair_for)
        return ChoosingSides(self.start, self.caption(pupil), self.choose)

    def caption(self, pupil: Pupil) -> str:
        attempt = self._attempts.get(pupil)
        return f"Challenge, try {attempt.number}" if attempt else ""

    def notice(self, pupil: Pupil) -> str:
        attempt = self._attempts.get(pupil)
        return "Challenge done! Wait here for the teacher." if attempt and attempt.is_won else ""

    def onward_words(self, pupil: Pupil) -> str:
        attempt = self._attempts.get(pupil)
        return "Try again" if attempt and attempt.is_over and not attempt.is_won else ""

    def go_on(self, pupil: Pupil) -> None:
        if self.onward_words(pupil):
            self._begin_attempt(pupil, self._attempts[pupil].number + 1)

    # For the console

    @property
    def unfinished(self) -> int:
        return sum(1 for game in self._games() if game.is_under_way)

    def report(self, pupil: Pupil) -> Report:
        attempt = self._attempts.get(pupil)
        if attempt is None:
            return Report("not begun")
        number, game = attempt.number, attempt.game
        failures = number if attempt.is_over else number - 1
        mood = Mood.STUCK if failures >= STUCK_TRIES else Mood.BUSY
        if game is None:
            start = self.start.playthrough
            return Report(f"try {number}, choosing", mood, start, attempt.began_at, is_due=True)
        report = Report(f"try {number}", mood).at(game.table, 0, game.moved_at)
        if attempt.is_won:
            helped = ", helped" if game.helped else ""
            return report._replace(
                state=f"won at try {number}{helped}", mood=Mood.DONE, headline="Won"
            )
        if game.is_over:
            state = f"{'drew' if game.winner is None else 'lost'} try {number}"
            return report._replace(state=state, since=game.moved_at, is_due=True)
        return report
