"""The lobby of a host, and the setup screen that opens a table in it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import uniform
from typing import Protocol

from nim_tui.game import AnyGame, Field
from nim_tui.hosting.doing import Doing
from nim_tui.hosting.lobby import Lobby
from nim_tui.hosting.player import Player
from nim_tui.hosting.room import Room
from nim_tui.play.setup import FIRST, Setup
from nim_tui.text import count
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.list_screen import ListScreen
from nim_tui.ui.screens.setup import CONTEST, SetupScreen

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


_LONGEST_STAGGER = 2
"""Seconds."""


class Visitor(Navigator, Protocol):
    """What a visitor's app adds to the app."""

    lobby: Lobby
    player: Player

    def show_lobby(self) -> None: ...
    def rename(self, name: str) -> None: ...
    def open_table(self, setup: Setup, *, listed: bool, coaching: bool) -> None: ...
    def join(self, code: str) -> None: ...
    def enter(self, room: Room) -> None: ...
    def watch_table(self, room: Room) -> None: ...


class LobbyScreen(ListScreen):
    doing = Doing.LOBBY
    widest = 62

    def __init__(self, nim: Visitor) -> None:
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
            self.scheduler.soon(self._list, uniform(0, min(crowd / 100, _LONGEST_STAGGER)))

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
        if visitor.lobby.holds_seat_for(visitor.player):
            self.introduction = "A seat is held for you. Sitting at another table gives it up."
        self._stale = False
        self.update()

    @property
    def _chosen(self) -> Room | None:
        return self._rooms[self.picker.index] if self._rooms else None

    def _entry(self, room: Room) -> Entry:
        visitor, names = self.visitor, room.names
        who = f"{names[0]} is waiting" if room.waiting else " vs ".join(names)
        own = room.empty_seat_of(visitor.player)
        label = f"{room.title}: {who}"
        if own or room.waiting:
            return Entry(label, partial(visitor.enter, room), "go back" if own else "join")
        return Entry(label, partial(visitor.watch_table, room), "watch")

    def _open(self) -> None:
        self.nim.go(OpeningScreen(self.visitor))

    def _ask_code(self) -> None:
        self.dialogs.prompt(
            "Join by code", self.visitor.join, "A table's four letters, or a rejoin code."
        )

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.visitor.rename(name)
            self._list()

        self.dialogs.prompt("Your name", rename, "Other players will see it.")

    def heading(self) -> Heading:
        listed = [room for room in self._rooms if room]
        return Heading("Lobby", aside=count(len(listed), "listed table"))

    def commands(self) -> list[Command]:
        *choosing, back = super().commands()
        room = self._chosen
        watch = [Command("v", "watch", partial(self.visitor.watch_table, room), 4)] if room else []
        return [*choosing, *watch, back]


class OpeningScreen(SetupScreen):
    vs = "human"
    caption = "Open a table"

    def __init__(self, nim: Visitor) -> None:
        self.visitor = nim
        super().__init__(nim)

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        starters = {"human": "you", "computer": "your opponent", "random": "random"}
        return [replace(FIRST, choices=starters, help=""), CONTEST, LISTED, COACHING]

    def main_keys(self, kind: type[AnyGame]) -> tuple[str, ...]:
        return (LISTED.key,)

    def begin(self, setup: Setup) -> None:
        listed, coaching = self.form.value(LISTED) == "listed", self.form.value(COACHING) == "on"
        self.visitor.open_table(setup, listed=listed, coaching=coaching)

    def way_out(self) -> Command:
        return Command("escape", "lobby", self.visitor.show_lobby, 2)
