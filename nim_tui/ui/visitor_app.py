"""One visitor's app: the whole game, with a lobby added and the host's files taken away."""

from __future__ import annotations

import logging
from functools import partial
from typing import TYPE_CHECKING, Any

from nim_tui import strategy
from nim_tui.game import GameError
from nim_tui.hosting.limits import THINKING_SECONDS, duration
from nim_tui.hosting.lobby import Lobby
from nim_tui.hosting.player import LaunchRequest, Player, shown_name
from nim_tui.hosting.room import Room, RoomChair, Seat
from nim_tui.ssh.driver import ChannelDriver
from nim_tui.ssh.private import Hosted
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.lobby import LobbyScreen, SharedBoardScreen

if TYPE_CHECKING:
    from nim_tui.play.setup import Setup
    from nim_tui.ssh.visit import Visit
    from nim_tui.store import Saved
    from nim_tui.table import Chair
    from nim_tui.ui.kit.appearance import Terminal
    from nim_tui.ui.kit.page import Page

log = logging.getLogger(__name__)


class VisitorApp(NimApp, Hosted, inherit_bindings=False):
    has_files = False

    def __init__(
        self, host: Visit, player: Player, terminal: Terminal, request: LaunchRequest
    ) -> None:
        self.host, self.player = host, player
        self.lobby: Lobby = host.server.lobby
        super().__init__(player.store, host.server.pool, terminal, None, ChannelDriver)
        self.share_the_process()
        self._request = request
        player.name = shown_name(self.store.get("name", player.name))

    def meet_bug(self, error: Exception) -> None:
        self.host.meet_bug(error)

    def exit(self, *arguments: Any, **options: Any) -> None:
        """The visit ends first, so that a table knows that the player has gone for good."""
        self.host.end()
        super().exit(*arguments, **options)

    def warn(self, notice: str) -> None:
        self.notice = notice
        if self.page:
            self.page.update()

    def collect_notices(self) -> None:
        """They name the host's folders, so the details go to the log."""
        for notice in self.store.take_notices():
            log.warning("%s: %s", self.host.who, notice)
            self.notice = "The server has trouble with your saved games. Play goes on."

    def visit(self, page: Page) -> None:
        super().visit(page)
        self.host.note_screen()

    def begin(self) -> None:
        try:
            self._grant(self._request)
        except GameError as error:
            self.host.end(str(error), 2)

    def _grant(self, request: LaunchRequest) -> None:
        if request.code:
            self.join(request.code)
        elif request.setup and request.setup.vs == "human":
            self.open_table(request.setup, listed=request.listed, coaching=request.coaching)
        elif request.setup:
            self.play(request.setup)
        else:
            for room, seat in self.lobby.own_seats(self.player):
                if seat.hold and seat.player.dropped:
                    self._go_back(room, seat)
                    return
            self.show_menu()

    def show_menu(self) -> None:
        # The menu is made before the board closes, and must know what became of the seat.
        if self.player.chair:
            self.player.chair.leave()
        super().show_menu()

    def menu_entries(self) -> list[Entry]:
        entries = [Entry("Lobby", self.show_lobby, "Play or watch others on this server.")]
        for room, seat in self.lobby.own_seats(self.player)[:1]:
            note = f"Your seat in {room.table.game.title}."
            entries.append(Entry("Back to your table", partial(self._go_back, room, seat), note))
        return entries

    def show_lobby(self) -> None:
        self.go(LobbyScreen(self))

    def rename(self, name: str) -> None:
        self.player.name = shown_name(name)
        self.store.put("name", self.player.name)

    def open_table(self, setup: Setup, *, listed: bool, coaching: bool) -> None:
        aids = self.settings.aids
        self.sit(self.lobby.open(setup, self.player, aids, listed=listed, coaching=coaching))

    def join(self, code: str) -> None:
        self.sit(self.lobby.join(code, self.player, self.settings.aids))

    def enter(self, room: Room) -> None:
        self.sit(self.lobby.enter(room, self.player, self.settings.aids))

    def watch_table(self, room: Room) -> None:
        self.sit(self.lobby.watch(room, self.player, self.settings.aids))

    def _go_back(self, room: Room, seat: Seat) -> None:
        self.sit(self.lobby.go_back(room, seat, self.player, self.settings.aids))

    def resume(self, saved: Saved) -> None:
        """A game that is still at a table goes on there, and not as a copy with hints."""
        for room, seat in self.lobby.own_seats(self.player):
            ours, theirs = saved.record.setup, room.table.setup
            if (ours.seed, ours.names, ours.vs) == (theirs.seed, theirs.names, theirs.vs):
                self._go_back(room, seat)
                return
        super().resume(saved)

    def sit(self, chair: Chair) -> None:
        if isinstance(chair, RoomChair):
            self.host.login.watch_the_link()
            self.go(SharedBoardScreen(self, chair))
            return
        table = chair.table
        if table.limits != table.setup.limits and strategy.searches(table.game, table.limits):
            table.news = f"Here the computer thinks for at most {duration(THINKING_SECONDS)}."
        super().sit(chair)
