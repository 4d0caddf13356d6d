"""What the screens of a server may ask of a visitor's app."""

from typing import Protocol

from nim_tui.hosting.lobby import Lobby
from nim_tui.hosting.player import Player
from nim_tui.hosting.room import Room
from nim_tui.hosting.room_chair import RoomChair
from nim_tui.play.setup import Setup
from nim_tui.ui.screens.base import Navigator


class Visitor(Navigator, Protocol):
    lobby: Lobby
    player: Player
    may_rename: bool

    def show_lobby(self) -> None: ...
    def rename(self, name: str) -> None: ...
    def open_table(self, setup: Setup, *, listed: bool, coaching: bool) -> None: ...
    def join(self, code: str) -> None: ...
    def enter(self, room: Room) -> None: ...
    def watch_table(self, room: Room) -> None: ...
    def seek_a_seat(self, chair: RoomChair) -> None: ...
