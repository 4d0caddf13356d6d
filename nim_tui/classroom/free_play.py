"""Pupils get the menu and the lobby. The class only looks on, and keeps the results."""

from __future__ import annotations

import time
from functools import partial
from random import Random
from typing import ClassVar, NamedTuple

from nim_tui.classroom.activity import Activity, ClassroomView
from nim_tui.classroom.free_games import FreeGames, side_alone, sides_of
from nim_tui.classroom.places import Place, Roaming, Studying
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.rows import ActivityRow, PlayingAloneRow, RoomRow, StudyRow
from nim_tui.classroom.report import Mood, Report
from nim_tui.classroom.scoresheet import FREE_PLAY, Scoresheet
from nim_tui.classroom.study import Study
from nim_tui.hosting.doing import Doing
from nim_tui.hosting.player import Player, PlayerChair
from nim_tui.hosting.room import Room, Stage
from nim_tui.hosting.room_chair import RoomChair
from nim_tui.store import Saved
from nim_tui.study.topic import Topic
from nim_tui.table import Aids, Change, Table
from nim_tui.table.help import Help

_DOING = {
    Doing.LOBBY: "in the lobby",
    Doing.SETUP: "choosing a game",
    Doing.REVIEW: "in a review",
    Doing.BROWSING: "reading",
}


class _StoredRoom(NamedTuple):
    sheet: Scoresheet
    pupils: list[Pupil]
    listed: bool


class FreePlay(Activity):
    """The `Chaperone` of pupils who choose for themselves what to do."""

    name, title = FREE_PLAY, "Free play"
    mood_words: ClassVar = {Mood.BUSY: "playing"}

    def __init__(self, classroom: ClassroomView) -> None:
        super().__init__(classroom)
        self._chairs: dict[Pupil, PlayerChair] = {}
        self._acted_at: dict[Pupil, float] = {}
        self._studies: dict[Pupil, Study] = {}
        self._games = FreeGames(classroom.recorder)
        self._playing_alone: set[int] = set()
        """The numbers of the pupils who play alone. Their game is the latest in their store."""
        self._rooms_to_reopen: list[_StoredRoom] = []

    @classmethod
    def restored(cls, classroom: ClassroomView, row: ActivityRow) -> FreePlay:
        free, database = cls(classroom), classroom.recorder.database
        for own in list(database.read(StudyRow)):
            if pupil := classroom.pupils.get(own.pupil):
                free._studies[pupil] = Study.restored(free, pupil, own)
        free._playing_alone = {each.pupil for each in database.read(PlayingAloneRow)}
        for room in list(database.read(RoomRow)):
            if {room.first, room.second} <= classroom.pupils.keys():
                free._rooms_to_reopen.append(free._stored_room(room))
        return free

    def _stored_room(self, row: RoomRow) -> _StoredRoom:
        classroom = self.classroom
        game = classroom.recorder.database.game(row.game)
        record = game.record
        table = Table(record.setup, classroom.pool, record=record, coaching=row.coaching)
        sheet = self._games.new_sheet(table)
        sheet.go_on_from(game)
        return _StoredRoom(
            sheet, [classroom.pupils[row.first], classroom.pupils[row.second]], row.listed
        )

    def keep_work(self) -> None:
        for study in self._studies.values():
            study.keep()
        for room in self._rooms_to_reopen:
            room.sheet.keep(sides_of(room.pupils))
        for pupil in self.classroom.pupils.values():
            if isinstance(saved := self.left_off_at(pupil), Saved) and not saved.record.over:
                table = Table.resume(saved, pupil.store, self.classroom.pool)
                self._games.new_sheet(table).keep([side_alone(pupil, table)])

    def begin(self) -> None:
        self.classroom.lobby.room_listeners.add(self._hear_room)
        while self._rooms_to_reopen:
            self._reopen(self._rooms_to_reopen.pop())

    def _reopen(self, stored: _StoredRoom) -> None:
        """Reopen a stored room with both seats held, as if their players had just dropped."""
        self._games.go_on_with(stored.sheet)
        room = self.classroom.lobby.add_room(stored.sheet.table, listed=stored.listed)
        players = [
            Player(each.short_name, each.key, "", each.store, each.key) for each in stored.pupils
        ]
        for player in players:
            room.sit(RoomChair(room, player, Aids()))
        for player in players:
            player.gone = player.dropped = True
            player.get_up()

    def close(self) -> None:
        self.classroom.lobby.room_listeners.discard(self._hear_room)
        for room in list(self.classroom.lobby.rooms.values()):
            room.close("Free play has ended.")
        for study in self._studies.values():
            study.end_the_run()
        self._chairs.clear()
        self._studies.clear()

    # Following a pupil

    def place_of(self, pupil: Pupil) -> Place:
        return Roaming(self)

    def left_off_at(self, pupil: Pupil) -> Studying | Saved | None:
        """What a pupil who comes back goes on with, unless a seat is held for them."""
        if study := self._studies.get(pupil):
            return Studying(study, study.topic)
        latest = pupil.store.page(0, 1) if pupil.number in self._playing_alone else []
        return latest[0] if latest and isinstance(latest[0], Saved) else None

    def study(self, pupil: Pupil, topic: Topic) -> Study:
        self.stop_studying(pupil)
        study = Study(self, pupil, topic, Random().getrandbits(32))
        self._studies[pupil] = study
        study.keep()
        self.classroom.note(pupil)
        return study

    def stop_studying(self, pupil: Pupil) -> None:
        if study := self._studies.pop(pupil, None):
            with self.classroom.recorder.together():
                study.leave()
                self.classroom.recorder.forget(StudyRow, pupil.number)

    def note_screen(self, pupil: Pupil) -> None:
        if not self.is_current:
            return
        chair, recorder = pupil.player.chair if pupil.player else None, self.classroom.recorder
        if chair is None:
            self._chairs.pop(pupil, None)
        elif chair is not self._chairs.get(pupil):
            self._chairs[pupil] = chair
            chair.listen(partial(self._hear, pupil))
            chair.on_help = partial(self._hear_help, pupil)
            self._keep_game_of(pupil)
        is_alone = chair is not None and not isinstance(chair, RoomChair)
        was_alone = pupil.number in self._playing_alone
        if is_alone and not was_alone:
            self._playing_alone.add(pupil.number)
            recorder.keep(PlayingAloneRow(pupil.number))
        elif was_alone and not is_alone:
            self._playing_alone.remove(pupil.number)
            recorder.forget(PlayingAloneRow, pupil.number)
        self._acted_at[pupil] = time.monotonic()
        self.classroom.note(pupil)

    def _hear(self, pupil: Pupil, change: Change) -> None:
        if change is not Change.NEWS:
            self._acted_at[pupil] = time.monotonic()
            if not isinstance(self._chairs.get(pupil), RoomChair):  # A room tells of itself.
                self._keep_game_of(pupil)
        self.classroom.note(pupil)

    def _hear_help(self, pupil: Pupil, help: Help) -> None:
        if pupil in self._chairs and pupil.player and pupil.player.table:
            self._games.note_help(pupil, pupil.player.table, help)
            self._keep_game_of(pupil)

    def _keep_game_of(self, pupil: Pupil) -> None:
        chair, table = self._chairs.get(pupil), pupil.player.table if pupil.player else None
        if isinstance(chair, RoomChair):
            self._hear_room(chair.room)
        elif chair and table:
            self._games.follow_alone(pupil, table)

    def _hear_room(self, room: Room) -> None:
        self._games.follow_room(room, self._pupils_in(room))

    def _pupils_in(self, room: Room) -> list[Pupil]:
        """The pupils who hold the room's seats, in seat order."""
        by_key = {pupil.key: pupil for pupil in self.classroom.pupils.values()}
        return [by_key[seat.player.key] for seat in room.seats if seat.player.key in by_key]

    def depart(self, pupil: Pupil) -> None:
        self._chairs.pop(pupil, None)

    def remove(self, pupil: Pupil) -> None:
        self.depart(pupil)
        self.stop_studying(pupil)
        for room, seat in self.classroom.lobby.seats_of(pupil.key):
            room.give_up(seat)

    def is_awaited(self, pupil: Pupil) -> bool:
        seats = self.classroom.lobby.seats_of(pupil.key)
        return any(room.stage is Stage.UNDER_WAY for room, _ in seats)

    def note_name(self, pupil: Pupil) -> None:
        for room, seat in self.classroom.lobby.seats_of(pupil.key):
            room.rename(seat, pupil.short_name)

    # For the console

    def report(self, pupil: Pupil) -> Report:
        player, chair = pupil.player, self._chairs.get(pupil)
        if study := self._studies.get(pupil):
            report = study.report()
            what = f"lesson {study.topic.lesson}" if study.topic.lesson else "puzzles"
            return report._replace(state=f"{what}, {report.state.rpartition(', ')[2]}")
        if player is None:
            return Report("")
        if chair is None or player.table is None or player.doing is Doing.REVIEW:
            return Report(_DOING.get(player.doing, "at the menu"))
        if not chair.seats:
            return Report("watching", playthrough=chair.playthrough)
        title, opponent = chair.game.title, None
        if isinstance(chair, RoomChair):
            if chair.room.waiting:
                return Report("needs an opponent", playthrough=chair.playthrough)
            seated = self._pupils_in(chair.room)
            opponent = next((each for each in seated if each is not pupil), None)
        report = Report(title, Mood.BUSY, opponent=opponent)
        if chair.playthrough.outcome:
            result = {True: "won", False: "lost", None: "finished"}[chair.has_won]
            report = report._replace(state=f"{result} at {title}")
        return report.at(player.table, chair.seats[0], self._acted_at[pupil])
