"""The scoresheets of free play, where pupils start, leave and take up games as they like."""

from collections.abc import Sequence
from contextlib import suppress

from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.recorder import ClassRecorder
from nim_tui.classroom.record.rows import UNFINISHED, Result, RoomRow
from nim_tui.classroom.record.trouble import RecordError
from nim_tui.classroom.scoresheet import FREE_PLAY, Scoresheet, Side
from nim_tui.hosting.room import Room, Stage
from nim_tui.table import Table
from nim_tui.table.help import Help


class FreeGames:
    """A game has one result, however often its end is undone or played on from a review."""

    def __init__(self, recorder: ClassRecorder) -> None:
        self._recorder = recorder
        self._alone: dict[Pupil, Scoresheet] = {}
        self._shared: dict[Table, Scoresheet] = {}

    def new_sheet(self, table: Table) -> Scoresheet:
        return Scoresheet(self._recorder, table, FREE_PLAY)

    def note_help(self, pupil: Pupil, table: Table, help: Help) -> None:
        sheet = self._shared.get(table) or self._alone.get(pupil)
        if sheet and sheet.playthrough is table.playthrough:
            sheet.note_help(pupil, help)

    # A table of one's own

    def follow_alone(self, pupil: Pupil, table: Table) -> None:
        sheet = self._alone.get(pupil)
        if sheet is None or sheet.playthrough is not table.playthrough:
            sheet = self._alone[pupil] = self.new_sheet(table)
            with suppress(RecordError):  # Then the game counts as a new one.
                self._look_for_its_past(sheet, pupil)
        sheet.keep([side_alone(pupil, table)])

    def _look_for_its_past(self, sheet: Scoresheet, pupil: Pupil) -> None:
        table, database = sheet.table, self._recorder.database
        playthrough, saved_as = table.playthrough, table.saved_id(pupil.store)
        clause, earlier = "WHERE pupil = ? AND saved_as = ?", []
        if saved_as and (playthrough.ply > playthrough.opening or table.helped):
            earlier = list(database.read(Result, clause, pupil.number, saved_as))
        still_open = [each for each in earlier if each.line is None]
        if still_open:
            sheet.go_on_from(database.game(still_open[0].work))
        elif playthrough.outcome or any(each.result != UNFINISHED for each in earlier):
            sheet.is_closed = True
        elif earlier:
            sheet.counted_from = playthrough.ply
        elif table.helped and playthrough.ply > playthrough.opening:
            sheet.is_closed = True  # It was played on from the middle of a review.

    # A table that two pupils share

    def go_on_with(self, sheet: Scoresheet) -> None:
        self._shared[sheet.table] = sheet

    def follow_room(self, room: Room, pupils: Sequence[Pupil]) -> None:
        """`pupils` are those in the room's seats, in order."""
        table, sheet = room.table, self._shared.get(room.table)
        with self._recorder.together():
            if sheet and (room.closed or sheet.playthrough is not table.playthrough):
                sheet.cut_short()
                self._recorder.forget(RoomRow, self._shared.pop(table).work)
            if len(pupils) == 2 and not room.closed:
                sheet = self._shared.get(table) or self.new_sheet(table)
                self._shared[table] = sheet
                sheet.keep(sides_of(pupils))
                numbers = [pupil.number for pupil in pupils]
                if room.stage is Stage.UNDER_WAY:
                    row = RoomRow(sheet.work, numbers[0], numbers[1], table.coaching, room.listed)
                    self._recorder.keep(row)
                else:
                    self._recorder.forget(RoomRow, sheet.work)


def side_alone(pupil: Pupil, table: Table) -> Side:
    return Side(pupil, 0 if table.seating.against_computer else None)


def sides_of(pupils: Sequence[Pupil]) -> list[Side]:
    return [Side(pupil, seat, pupils[1 - seat]) for seat, pupil in enumerate(pupils)]
