"""The screens that only a server has: the lobby, opening a table, and a shared board."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import uniform
from typing import TYPE_CHECKING

from nim_tui.game import Field
from nim_tui.hosting.room import Room, RoomChair
from nim_tui.play.setup import FIRST, Setup
from nim_tui.table import Change
from nim_tui.text import count
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Span, cells
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.screens.board import BoardScreen
from nim_tui.ui.screens.list_screen import ListScreen
from nim_tui.ui.screens.setup import NAMES, SetupScreen

if TYPE_CHECKING:
    from nim_tui.ui.visitor_app import VisitorApp

LISTED = Field(
    "listed",
    "Table",
    "listed",
    "Anyone can join or watch a listed table. A private one needs its code.",
    choices={"listed": "listed", "private": "private"},
)
COACHING = Field(
    "coaching",
    "Hints, coach",
    "off",
    "The same for both players.",
    choices={"off": "off", "on": "on"},
)


class LobbyScreen(ListScreen):
    widest = 62

    def __init__(self, nim: VisitorApp) -> None:
        super().__init__(nim)
        self.visitor = nim
        self._rooms: list[Room | None] = []
        self._stale = False
        self.picker = Picker([])
        self._list()
        nim.lobby.listeners.add(self._hear)

    def leave(self) -> None:
        super().leave()
        self.visitor.lobby.listeners.discard(self._hear)

    def _hear(self) -> None:
        if not self._stale:
            self._stale = True
            # A crowd in the lobby must not all repaint in the same instant.
            crowd = len(self.visitor.lobby.listeners)
            self.soon(self._list, uniform(0, min(crowd / 100, 2)))

    def _list(self) -> None:
        """The cursor stays on its table while others come and go."""
        visitor, picker = self.visitor, self.picker
        actions = [
            Entry("Open a table", self._open, "for any game"),
            Entry("Join by code", self._ask_code, "four letters"),
            Entry("Change your name", self._ask_name, visitor.player.name),
        ]
        rooms, chosen = visitor.lobby.listed(), self._chosen
        self._rooms = [*[None] * len(actions), *rooms]
        picker.entries = [*actions, *map(self._entry, rooms)]
        if chosen:
            picker.index = self._rooms.index(chosen) if chosen in rooms else 0
        self.introduction = "Play someone else who is on this server."
        if not rooms:
            self.introduction += " No table is listed yet."
        if any(seat.hold for _, seat in visitor.lobby.own_seats(visitor.player)):
            self.introduction = "A seat is held for you. Sitting at another table gives it up."
        self._stale = False
        self.update()

    @property
    def _chosen(self) -> Room | None:
        return self._rooms[self.picker.index] if self._rooms else None

    def _entry(self, room: Room) -> Entry:
        visitor, names = self.visitor, room.table.setup.names
        who = f"{names[0]} is waiting" if room.waiting else " vs ".join(names)
        own = any(seat.belongs_to(visitor.player) and not seat.chair for seat in room.seats)
        label = f"{room.table.game.title}: {who}"
        if own or room.waiting:
            return Entry(label, partial(visitor.enter, room), "go back" if own else "join")
        return Entry(label, partial(visitor.watch_table, room), "watch")

    def _open(self) -> None:
        self.nim.go(OpeningScreen(self.visitor))

    def _ask_code(self) -> None:
        self.prompt("Join by code", self.visitor.join, "A table's four letters, or a rejoin code.")

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.visitor.rename(name)
            self._list()

        self.prompt("Your name", rename, "Other players will see it.")

    def heading(self) -> tuple[str, str, str]:
        return "Lobby", "", count(sum(room is not None for room in self._rooms), "listed table")

    def commands(self) -> list[Command]:
        *choosing, back = super().commands()
        room = self._chosen
        watch = [Command("v", "watch", partial(self.visitor.watch_table, room), 4)] if room else []
        return [*choosing, *watch, back]


class OpeningScreen(SetupScreen):
    def __init__(self, nim: VisitorApp) -> None:
        self.visitor = nim
        super().__init__(nim, "human")

    def fields(self) -> list[Field]:
        names = [field.key for field in NAMES]
        starters = {"human": "you", "computer": "your opponent", "random": "random"}
        fields = [
            replace(field, choices=starters) if field.key == FIRST.key else field
            for field in super().fields()
            if field.key not in names
        ]
        return [*fields, LISTED, COACHING]

    def begin(self, setup: Setup) -> None:
        listed, coaching = self.form.value(LISTED) == "listed", self.form.value(COACHING) == "on"
        self.visitor.open_table(setup, listed=listed, coaching=coaching)

    def heading(self) -> tuple[str, str, str]:
        return "Open a table", "", ""

    def commands(self) -> list[Command]:
        others = [command for command in super().commands() if command.key != "escape"]
        return [*others, Command("escape", "lobby", self.visitor.show_lobby, 2)]


class SharedBoardScreen(BoardScreen):
    def __init__(self, nim: VisitorApp, chair: RoomChair) -> None:
        self._place = chair
        super().__init__(nim, chair)
        self._heard = self._affairs()

    def _affairs(self) -> object:
        table = self.table
        return table.revision, table.request, table.banner

    def _hear(self, change: Change) -> None:
        """The answer to an old key must not hide what the other player has done since."""
        if self._heard != (affairs := self._affairs()):
            self._heard, self.message = affairs, Span("")
        super()._hear(change)

    def heading(self) -> tuple[str, str, str]:
        """A rejoin code is always in view: by the time it is needed, the link has gone."""
        title, rule, score = super().heading()
        chair = self._place
        where = f"{'table' if chair.seats else 'watching'} {chair.room.code}"
        if chair.rejoin_code and not chair.room.waiting:
            where = f"rejoin code {chair.rejoin_code}"
        both = f"{score}, {where}"
        aside = both if cells(both) < self.nim.size.width else where
        return title, rule, score if chair.room.closed else aside
