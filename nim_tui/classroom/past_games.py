"""The games in a class's record, for the teacher to show again."""

from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.rows import Result
from nim_tui.classroom.replay import Replay
from nim_tui.classroom.vote import Vote

_CLOSED_GAMES = """
SELECT work, pupil FROM results JOIN games USING (work)
WHERE line IS NOT NULL AND move_list > '' ORDER BY line DESC
"""


class PastGames:
    """The games that are over or were cut short, the latest first: all, or those of one pupil."""

    def __init__(self, classroom: Classroom, pupil: Pupil | None = None) -> None:
        self._classroom, self._database = classroom, classroom.recorder.database
        everyone = classroom.register.everyone.values()
        numbers = {each.number for each in everyone if pupil in (None, each, each.merged_into)}
        # A game that several pupils played is listed once, as the first of them saw it.
        by_work = {work: own for work, own in self._database.ask(_CLOSED_GAMES) if own in numbers}
        self._keys = list(by_work.items())

    def __len__(self) -> int:
        return len(self._keys)

    def result(self, index: int) -> Result:
        return self._database.one(Result, "WHERE work = ? AND pupil = ?", *self._keys[index])

    def players(self, result: Result) -> list[Pupil | None]:
        """The pupil in each seat. None is the computer, or the whole class in a vote."""
        seats: list[Pupil | None] = [None, None]
        if result.activity != Vote.name:
            for each in self._database.read(Result, "WHERE work = ?", result.work):
                seats[each.seat % 2] = self._classroom.register.owner_of(each.pupil)
        return seats

    def replay(self, result: Result) -> Replay:
        game = self._database.game(result.work)
        return Replay(self._classroom, result, game, self.players(result))
