"""Pupils get the menu and the lobby. The class only looks on, and keeps the results."""

from __future__ import annotations

import time
from functools import partial
from random import Random
from typing import Any, ClassVar

from nim_tui.classroom.activity import Activity, ClassroomView
from nim_tui.classroom.class_game import game_row
from nim_tui.classroom.journal import Entries, under
from nim_tui.classroom.places import Place, Roaming, Studying
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.report import Mood, Report
from nim_tui.classroom.study import Study
from nim_tui.hosting.doing import Doing
from nim_tui.hosting.player import Player, PlayerChair
from nim_tui.hosting.room import Room, Stage
from nim_tui.hosting.room_chair import RoomChair
from nim_tui.store import Saved
from nim_tui.store.rows import as_data, from_data
from nim_tui.study.topic import Topic
from nim_tui.table import Aids, Change, Table

_DOING = {
    Doing.LOBBY: "in the lobby",
    Doing.SETUP: "choosing a game",
    Doing.REVIEW: "in a review",
    Doing.BROWSING: "reading",
}


class FreePlay(Activity):
    """The `Chaperone` of pupils who choose for themselves what to do."""

    name, title = "free", "Free play"
    mood_words: ClassVar = {Mood.BUSY: "playing"}

    def __init__(self, classroom: ClassroomView) -> None:
        super().__init__(classroom)
        self._chairs: dict[Pupil, PlayerChair] = {}
        self._acted_at: dict[Pupil, float] = {}
        self._studies: dict[Pupil, Study] = {}
        self._at_own_table: set[int] = set()
        """The numbers of the pupils who play alone. Their game is the latest in their store."""
        self._rooms_to_reopen: list[tuple[str, Table, list[Pupil], bool]] = []

    @classmethod
    def restored(cls, classroom: ClassroomView, entries: Entries) -> FreePlay:
        free = cls(classroom)
        for pupil in classroom.pupils.values():
            if study := Study.restored(free, pupil, entries, is_set=False):
                free._studies[pupil] = study
        free._at_own_table = {int(each) for each, is_at in under("own", entries).items() if is_at}
        for code, data in under("room", entries).items():
            if data:
                free._prepare_room(code, data)
        return free

    def _prepare_room(self, code: str, data: Any) -> None:
        if all(number in self.classroom.pupils for number in data["pupils"]):
            record = from_data(data["record"])
            table = Table(
                record.setup, self.classroom.pool, record=record, coaching=data["coaching"]
            )
            pupils = [self.classroom.pupils[number] for number in data["pupils"]]
            self._rooms_to_reopen.append((code, table, pupils, bool(data["listed"])))

    def begin(self) -> None:
        self.classroom.lobby.room_listeners.add(self._hear_room)
        while self._rooms_to_reopen:
            self._reopen(*self._rooms_to_reopen.pop())

    def _reopen(self, old_code: str, table: Table, pupils: list[Pupil], listed: bool) -> None:
        """Reopen a stored room with both seats held, as if their players had just dropped."""
        room = self.classroom.lobby.add_room(table, listed=listed)
        players = [Player(each.name, each.key, "", each.store, each.key) for each in pupils]
        for player in players:
            room.sit(RoomChair(room, player, Aids()))
        for player in players:
            player.gone = player.dropped = True
            player.get_up()
        if old_code != room.code:
            self.keep({f"room/{old_code}": None})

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
        latest = pupil.store.page(0, 1) if pupil.number in self._at_own_table else []
        return latest[0] if latest and isinstance(latest[0], Saved) else None

    def study(self, pupil: Pupil, topic: Topic) -> Study:
        self.stop_studying(pupil)
        study = Study(self, pupil, topic, Random().getrandbits(32), is_set=False)
        self._studies[pupil] = study
        study.keep()
        return study

    def stop_studying(self, pupil: Pupil) -> None:
        if study := self._studies.pop(pupil, None):
            study.end_the_run()
            self.keep({f"study/{pupil.number}": None})

    def note_screen(self, pupil: Pupil) -> None:
        chair = pupil.player.chair if pupil.player else None
        if chair is None:
            self._chairs.pop(pupil, None)
        elif chair is not self._chairs.get(pupil):
            self._chairs[pupil] = chair
            chair.listen(partial(self._hear, pupil))
        is_at_own_table = chair is not None and not isinstance(chair, RoomChair)
        if is_at_own_table != (pupil.number in self._at_own_table):
            self._at_own_table ^= {pupil.number}
            self.keep({f"own/{pupil.number}": is_at_own_table})
        self._acted_at[pupil] = time.monotonic()
        self.classroom.note(pupil)

    def _hear(self, pupil: Pupil, change: Change) -> None:
        chair, table = self._chairs.get(pupil), pupil.player.table if pupil.player else None
        if chair is None or table is None:
            return
        if change is not Change.NEWS:
            self._acted_at[pupil] = time.monotonic()
        if change is Change.MOVED and chair.seats and table.playthrough.outcome:
            row = game_row(table, chair.seats[0], pupil, self.name)
            if len(chair.seats) > 1:  # They played both sides.
                turns = table.playthrough.turns - table.playthrough.opening
                row = row._replace(
                    opponent="", result="done", moves=turns, chances=None, safe_moves=None
                )
            self.keep({}, [row])
        self.classroom.note(pupil)

    def _hear_room(self, room: Room) -> None:
        pupils, data = self._pupils_in(room), None
        if room.stage is Stage.UNDER_WAY and len(pupils) == 2 and not room.closed:
            data = {
                "pupils": [pupil.number for pupil in pupils],
                "record": as_data(room.table.record()),
                "coaching": room.table.coaching,
                "listed": room.listed,
            }
        self.keep({f"room/{room.code}": data})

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

    def note_name(self, pupil: Pupil) -> None:
        for room, seat in self.classroom.lobby.seats_of(pupil.key):
            room.rename(seat, pupil.name)

    # For the console

    @property
    def unfinished(self) -> int:
        tables = {pupil.player.table for pupil in self._chairs if pupil.player}
        playthroughs = [table.playthrough for table in tables if table]
        return sum(1 for each in playthroughs if each.ply and not each.outcome)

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
