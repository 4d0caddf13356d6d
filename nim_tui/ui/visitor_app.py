"""One visitor's app: the whole game, with a lobby added and the host's files taken away."""

import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from typing import Any

from textual.driver import Driver

from nim_tui.game import GameError
from nim_tui.hosting.bookmarks import OpenPractice
from nim_tui.hosting.codes import TooManyCodes
from nim_tui.hosting.connection import Connection, LaunchRequest
from nim_tui.hosting.doing import Doing
from nim_tui.hosting.host import Host
from nim_tui.hosting.lobby import GameIsHeld
from nim_tui.hosting.player import Player, shown_name
from nim_tui.hosting.refusal import Refused
from nim_tui.hosting.room import Room
from nim_tui.hosting.room_chair import RoomChair
from nim_tui.hosting.seat import Seat
from nim_tui.names import legible
from nim_tui.play.setup import Setup
from nim_tui.store import Saved
from nim_tui.study.practice import Practice
from nim_tui.study.topic import Topic
from nim_tui.table import Aids, Chair, Table
from nim_tui.terminal.capabilities import Terminal
from nim_tui.terminal.private import Hosted
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.lines import Action
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.base import AppScreen
from nim_tui.ui.screens.learn.drill import screen_for
from nim_tui.ui.screens.lobby.lobby import LobbyScreen
from nim_tui.ui.screens.lobby.shared_board import SharedBoardScreen

log = logging.getLogger(__name__)


class VisitorApp(NimApp, Hosted, inherit_bindings=False):
    has_files = False
    may_rename = True

    def __init__(
        self,
        host: Host,
        player: Player,
        connection: Connection,
        terminal: Terminal,
        request: LaunchRequest,
        make_driver: Callable[..., Driver] | None = None,
    ) -> None:
        self.host, self.lobby, self.player = host, host.lobby, player
        self.connection = connection
        terminal = terminal._replace(
            ascii=terminal.ascii or request.ascii,
            animation=terminal.animation and request.animation,
        )
        super().__init__(player.store, host.pool, terminal, None, make_driver)
        self.share_the_process()
        self._request = request
        self._practice: OpenPractice | None = None
        """The lesson or the puzzles that were opened last."""
        player.tell = lambda words: self.warn(self.appearance.with_taps(words))
        player.name = shown_name(self.store.get("name", player.name))

    def meet_bug(self, error: Exception) -> None:
        self.connection.meet_bug(error)

    def exit(self, *arguments: Any, **options: Any) -> None:
        """The visit ends first, so that a table knows that the player has gone for good."""
        self.connection.end(
            f"Your line to share: {self.line_to_share}" if self.line_to_share else ""
        )
        super().exit(*arguments, **options)

    def quit(self) -> None:
        """A finger slips easily, so a touch screen asks first."""
        if self.terminal.touch and self.page:
            self.page.dialogs.ask("Leave the game?", [Entry("Yes, leave", self.exit, key="y")])
        else:
            self.exit()

    def note_move(self) -> None:
        self.host.pace.note_move()

    @property
    def animates_moves(self) -> bool:
        """On a busy host a move is shown at once, so that keys stay quick."""
        return self.animated and self.host.pace.leaves_time_to_animate

    # Notices

    def warn(self, notice: str) -> None:
        self.notice = notice
        if self.page:
            self.page.update()

    def withdraw(self, notice: str) -> None:
        """Take a warning away, unless a newer notice has replaced it."""
        if self.notice == notice:
            self.warn("")

    def collect_notices(self) -> None:
        """Log the store's notices, which name the host's folders, and show only a general one."""
        for notice in self.store.take_notices():
            log.warning("%s: %s", self.connection.who, notice)
            self.notice = "The server has trouble with your saved games. Play goes on."

    # Screens

    def begin(self) -> None:
        try:
            self._grant(self._request)
        except GameError as error:
            self.connection.end(str(error), 2)

    def _grant(self, request: LaunchRequest) -> None:
        if request.code:
            self.join(request.code)
        elif request.setup and request.shared:
            self.open_table(request.setup, listed=request.listed, coaching=request.coaching)
        elif request.setup:
            self.play(request.setup)
        elif request.topic:
            self.study(request.topic)
        elif place := self.lobby.seat_after_a_drop(self.player):
            self.go_back_to(*place)
        else:
            self._open_at_the_bookmark()

    @property
    def _has_a_bookmark(self) -> bool:
        """Only a browser has one, since its page is loaded again without being asked."""
        return self.terminal.browser and self.host.keeps_saves

    def _open_at_the_bookmark(self) -> None:
        bookmark = self.host.bookmarks.find(self.player) if self._has_a_bookmark else None
        if isinstance(bookmark, OpenPractice):
            self._practice = bookmark
            self.go(screen_for(self, *bookmark))
        elif bookmark:
            with suppress(GameError):
                self.resume(bookmark)
        if self.page is None:
            self.show_menu()

    def _move_the_bookmark(self) -> None:
        page = self._pages[0]
        is_studying = page.doing in (Doing.LESSON, Doing.PUZZLES)
        is_alone = page.doing is Doing.TABLE and not isinstance(page, SharedBoardScreen)
        practice = self._practice if is_studying else None
        self.host.bookmarks.note(self.player, practice, is_at_a_board=is_alone)

    def practice_of(self, topic: Topic) -> Practice:
        self._practice = OpenPractice(super().practice_of(topic), topic)
        if self._has_a_bookmark and self.page:
            self._move_the_bookmark()  # One lesson leads to the next on the same screen.
        return self._practice.practice

    def turn_to_open(self) -> AbstractAsyncContextManager[None]:
        return self.host.new_screens.turn()

    def open_screen(self, screen: AppScreen) -> None:
        super().open_screen(screen)
        self.player.doing = screen.doing
        self.connection.note_screen()
        if self._has_a_bookmark:
            self._move_the_bookmark()

    def back(self) -> None:
        super().back()
        if self.page:
            self.player.doing = self.page.doing

    def show_menu(self) -> None:
        # The menu is made before the board closes, and must know what became of the seat.
        self.player.get_up()
        super().show_menu()

    def menu_entries(self) -> list[Entry]:
        entries = [Entry("Lobby", self.show_lobby, "Play or watch others on this server.")]
        if places := self.lobby.own_seats(self.player):
            room, seat = places[0]
            go_back = partial(self.go_back_to, room, seat)
            entries.append(Entry("Back to your table", go_back, f"Your seat in {room.title}."))
        return entries

    def show_lobby(self) -> None:
        self.go(LobbyScreen(self))

    def rename(self, name: str) -> None:
        if not legible(name):
            raise GameError("A name needs a character that can be seen.")
        self.player.name = shown_name(name)
        self.store.put("name", self.player.name)

    # Tables

    def chair_at(self, table: Table) -> Chair:
        return self.host.seat_alone(self.player, table, self.settings.aids)

    def resume(self, saved: Saved) -> None:
        """Resume a game. One that is still at a table goes on there, not as a copy with hints."""
        if place := self.lobby.seat_in_game(self.player, saved.record):
            self.go_back_to(*place)
        else:
            super().resume(saved)

    def open_table(self, setup: Setup, *, listed: bool, coaching: bool) -> None:
        self._sit(partial(self.lobby.open, setup, listed=listed, coaching=coaching))

    def join(self, code: str) -> None:
        self._sit(partial(self.lobby.join, code))

    def enter(self, room: Room) -> None:
        self._sit(partial(self.lobby.enter, room))

    def watch_table(self, room: Room) -> None:
        self._sit(partial(self.lobby.watch, room))

    def go_back_to(self, room: Room, seat: Seat) -> None:
        self._sit(partial(self.lobby.go_back, room, seat))

    def seek_a_seat(self, chair: RoomChair) -> None:
        self._try(partial(self.lobby.seek_a_seat, chair))

    def _sit(self, get_chair: Callable[[Player, Aids], RoomChair]) -> None:
        def sit() -> None:
            chair = get_chair(self.player, self.settings.aids)
            self.connection.keep_alive()
            self.go(SharedBoardScreen(self, chair))

        self._try(sit)

    def _try(self, step: Action) -> None:
        """Take a step toward a seat, and deal with a refusal by the lobby."""
        try:
            step()
        except GameIsHeld as held:
            self._ask_to_give_up(held.room, held.seat, str(held), step)
        except Refused as refusal:
            self.connection.note_refusal(refusal.cause)
            if isinstance(refusal, TooManyCodes) and refusal.ends_the_visit:
                self.connection.end(str(refusal), 2)
            raise

    def _ask_to_give_up(self, room: Room, seat: Seat, words: str, then: Action) -> None:
        def give_up() -> None:
            if seat.hold:
                room.give_up(seat)
            self._try(then)

        if self.page is None:
            self.show_menu()
        assert self.page
        back = Entry("No, go back to it", partial(self.go_back_to, room, seat), key="n")
        entries = [back, Entry("Yes, give it up", give_up, key="y")]
        self.page.dialogs.ask("Give up your game?", entries, words)
