"""One game from a class's record, which the teacher steps through."""

from nim_tui.classroom.class_chair import TeacherChair
from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.pupil import THE_CLASS, Pupil
from nim_tui.classroom.record.rows import GameRow, Result
from nim_tui.classroom.record.trouble import NONSENSE, RecordError
from nim_tui.classroom.vote import Vote
from nim_tui.game import GameError
from nim_tui.strategy import Kind
from nim_tui.table import Table


class Replay:
    """The game is at a table that is never opened, so that nobody moves at it."""

    def __init__(
        self, classroom: Classroom, result: Result, game: GameRow, players: list[Pupil | None]
    ) -> None:
        self._classroom, self._players, self.result = classroom, players, result
        try:
            record = game.record
            self._table = Table(record.setup, classroom.pool, record=record)
        except (*NONSENSE, GameError):
            raise RecordError("That game is damaged, and cannot be shown.") from None
        self.playthrough = self._table.playthrough
        self.length = self.playthrough.ply - self.playthrough.opening
        self.go_to(0)

    @property
    def moves_shown(self) -> int:
        return self.playthrough.ply - self.playthrough.opening

    def go_to(self, moves: int) -> None:
        """Show the position after this many moves, or the nearest that there is."""
        self.playthrough.ply = self.playthrough.opening + max(0, min(moves, self.length))

    def chair(self) -> TeacherChair:
        """A chair to watch from, which follows the switches for names and help."""
        room = self._classroom
        first, second = (room.shown_at_a_table(each) if each else None for each in self._players)
        names = (THE_CLASS if self.result.activity == Vote.name else first, second)
        return TeacherChair(self._table, names, verdicts=room.helps)

    def missed_move(self, ply: int) -> str:
        """If the move that led to this ply threw a win away, the safe move in words."""
        playthrough, index = self.playthrough, ply - 1
        is_judged = self._classroom.helps and index >= playthrough.opening
        verdict = self._table.analyses.verdict(index) if is_judged else None
        if verdict and verdict.kind is Kind.THREW and verdict.better:
            return playthrough.game.move_words(playthrough.positions[index], verdict.better)
        return ""
