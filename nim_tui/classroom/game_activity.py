"""An activity in which everybody plays the same start."""

from collections.abc import Sequence
from functools import cached_property

from nim_tui.classroom.activity import Activity, ClassroomView
from nim_tui.classroom.class_chair import ClassChair
from nim_tui.classroom.class_game import ClassGame
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.rows import ActivityRow, GameRow, Row
from nim_tui.classroom.scoresheet import Scoresheet
from nim_tui.classroom.start import Start
from nim_tui.game import AnyGame
from nim_tui.play.setup import Setup
from nim_tui.table import Aids, Table
from nim_tui.table.help import Help


def stored_start(classroom: ClassroomView, row: ActivityRow) -> Start:
    return Start.playable(classroom.recorder.database.game(row.start).record.setup)


class GameActivity(Activity):
    """The `Organiser` that its pupils' chairs are given."""

    allows_undo = False

    def __init__(self, classroom: ClassroomView, start: Start) -> None:
        super().__init__(classroom)
        self.start, self.round = start, 1

    @cached_property
    def _start_row(self) -> GameRow:
        return GameRow.of(self.classroom.recorder.new_work(), self.start.record())

    def own_row(self) -> ActivityRow:
        return ActivityRow(self.name, self._start_row.work, self.round)

    def own_rows(self) -> list[Row]:
        return [self._start_row, self.own_row()]

    def new_game(self, setup: Setup, round: int, pupils: Sequence[Pupil] = ()) -> ClassGame:
        return self._game_at(Table(setup, self.classroom.pool, varies=True), round, pupils)

    def stored_game(self, work: int | None, round: int, pupils: Sequence[Pupil] = ()) -> ClassGame:
        row = self.classroom.recorder.database.game(work)
        record = row.record
        table = Table(record.setup, self.classroom.pool, record=record, varies=True)
        game = self._game_at(table, round, pupils)
        game.sheet.go_on_from(row)
        return game

    def _game_at(self, table: Table, round: int, pupils: Sequence[Pupil]) -> ClassGame:
        sheet = Scoresheet(self.classroom.recorder, table, self.name, round)
        if any(map(sheet.was_told_before, pupils)):
            table.mark_helped()
        return ClassGame(self.classroom.recorder, sheet, pupils)

    def note_help_for(self, pupil: Pupil, game: ClassGame, help: Help) -> None:
        with self.classroom.recorder.together():
            game.sheet.note_help(pupil, help)
            game.keep()

    @property
    def subject(self) -> str:
        return self.start.words

    @property
    def rules(self) -> AnyGame:
        return self.start.game

    def chair_for(self, game: ClassGame, pupil: Pupil, aids: Aids) -> ClassChair:
        return ClassChair(self, game, pupil, aids)

    def caption(self, pupil: Pupil) -> str:
        """The words for the title bar of this pupil's board."""
        raise NotImplementedError

    def notice(self, pupil: Pupil) -> str:
        """What the pupil should know besides the moves."""
        return ""

    def onward_words(self, pupil: Pupil) -> str:
        """The button that leaves their finished game. Empty if they are to stay and wait."""
        return ""

    def go_on(self, pupil: Pupil) -> None:
        """Act on a press of the button that `onward_words` names."""
