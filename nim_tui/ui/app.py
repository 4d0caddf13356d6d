"""The app: the player's store and settings, and the way from one screen to another."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.screen import Screen

from nim_tui.game import AnyGame
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.setup import Setup
from nim_tui.store import Saved, Store
from nim_tui.store.settings import ANIMATION, PIECES, THEME, Settings
from nim_tui.study.topic import Topic
from nim_tui.table import Chair, Table
from nim_tui.terminal.capabilities import Terminal
from nim_tui.text import JOINERS, harmless
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.canvas import Painter
from nim_tui.ui.kit.keys import KeyHistory
from nim_tui.ui.kit.lines import Line
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.base import AppScreen

if TYPE_CHECKING:
    from nim_tui.study.game_file import GameFile
    from nim_tui.study.practice import Practice
    from nim_tui.study.review import Review


class Blank(Screen[None], inherit_bindings=False, inherit_css=False):
    """The empty screen that lies beneath every page."""


class NimApp(App[None], inherit_bindings=False, inherit_css=False):
    """The base of every app. It imports a screen when first shown, to keep the launch short."""

    TITLE = "nim-tui"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    has_files = True
    """Whether the player may read and write files on this machine."""

    def __init__(
        self,
        store: Store,
        pool: SearchPool,
        terminal: Terminal,
        start: Setup | Saved | GameFile | Topic | None = None,
        make_driver: Callable[..., Driver] | None = None,
    ) -> None:
        # Textual asks for a class, but only calls it.
        super().__init__(cast(type[Driver] | None, make_driver), ansi_color=True)
        self.store, self.pool, self.terminal = store, pool, terminal
        self.settings = Settings(store, "dark" if terminal.rich_colour else "terminal")
        self.appearance = self._chosen_appearance()
        self.notice = ""
        """Trouble with the store. It stays above the footer until it is dismissed."""
        self.line_to_share = ""
        """A line to leave on the terminal when the app ends, where it is easy to copy."""
        self.curtain: Painter | None = None
        self._start = start
        self._keys = KeyHistory()
        self._pages: list[AppScreen] = []
        self._arrival: Awaitable[None] | None = None

    @property
    def animated(self) -> bool:
        return self.terminal.animation and self.settings.is_on(ANIMATION)

    def note_move(self) -> None:
        """Called before a move is shown. Only an app on a host uses it, to count the moves."""

    @property
    def animates_moves(self) -> bool:
        return self.animated

    @property
    def has_menu(self) -> bool:
        """Whether the player has a menu. A pupil has one only during free play."""
        return True

    @property
    def has_help(self) -> bool:
        """Whether reviews, lessons and the like are allowed. A teacher can forbid them."""
        return not self.settings.aids.are_withheld

    @property
    def page(self) -> AppScreen | None:
        return self._pages[-1] if self._pages else None

    def choose_setting(self, key: str, value: str) -> None:
        self.settings.choose(key, value)
        self.appearance = self._chosen_appearance()

    def _chosen_appearance(self) -> Appearance:
        values, terminal = self.settings.values, self.terminal
        letters = values[PIECES.key] == "letters" or terminal.ascii or not terminal.figures
        return Appearance(terminal, values[THEME.key], letters)

    def name_tag(self, width: int) -> list[Line]:
        return []

    def collect_notices(self) -> None:
        self.notice = " ".join([self.notice, *map(harmless, self.store.take_notices())]).strip()

    def dismiss_notice(self) -> None:
        self.notice = ""

    # Input

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the page on top, one at a time.

        Passed down through Textual's queues, a burst of keys could reach a screen that an
        earlier one of them had already closed.
        """
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key == "ctrl+c":
            self.exit()
        elif self._pages:
            arrival, self._arrival = self._arrival, None
            # Await only a page that is still mounting: each await lays it out and paints it again.
            if arrival and not self._pages[-1].is_mounted:
                await arrival
            if isinstance(event, events.Paste):
                self._pages[-1].paste(event.text)
            else:
                self._press(event)

    def _press(self, key: events.Key) -> None:
        is_text = key.is_printable or key.character in tuple(JOINERS)
        typed = key.character if is_text and "+" not in key.key else None
        self._keys.press(typed or key.key, self._pages[-1].press)

    # Screens

    def get_css_variables(self) -> dict[str, str]:
        """The style sheet uses none of Textual's theme, which is slow to work out."""
        return {}

    def get_default_screen(self) -> Screen[None]:
        return Blank()

    def turn_to_open(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    def on_mount(self) -> None:
        self.begin()

    def begin(self) -> None:
        start = self._start
        if start is None:
            self.show_menu()
        elif isinstance(start, Setup):
            self.play(start)
        elif isinstance(start, Saved):
            self.resume(start)
        elif isinstance(start, Topic):
            self.study(start)
        else:
            from nim_tui.ui.screens.game.game_file import open_game_file

            open_game_file(self, start)

    def on_unmount(self) -> None:
        while self._pages:
            self._pages.pop().leave()

    def quit(self) -> None:
        self.exit()

    def fail(self, error: Exception) -> None:
        """End the app over a bug that was met outside Textual's own handlers."""

        def throw() -> None:
            raise error

        self.call_later(throw)

    def go(self, screen: AppScreen) -> None:
        """Show this screen in place of all that are open."""
        with self.batch_update():
            self.close_all()
            self.open_screen(screen)

    def close_all(self) -> None:
        while self._pages:
            self._close_top()

    def open_screen(self, screen: AppScreen) -> None:
        """Show this screen until `back`."""
        self._pages.append(screen)
        self._arrival = self.push_screen(screen)

    def back(self) -> None:
        """Go back to the screen beneath, or to the menu if there is none."""
        if len(self._pages) > 1:
            self._close_top()
        else:
            self.show_menu()

    def _close_top(self) -> None:
        self._pages.pop().leave()
        self.pop_screen()

    def menu_entries(self) -> list[Entry]:
        """Entries that a host adds to the menu."""
        return []

    def show_menu(self) -> None:
        from nim_tui.ui.screens.home.menu import MenuScreen

        self.go(MenuScreen(self))

    def show_lessons(self) -> None:
        from nim_tui.ui.screens.learn.lessons import LearnScreen

        self.go(LearnScreen(self))

    def study(self, topic: Topic) -> None:
        from nim_tui.ui.screens.learn.drill import screen_for

        if topic.puzzles or topic.lesson:
            self.go(screen_for(self, self.practice_of(topic), topic))
        else:
            self.show_lessons()

    def practice_of(self, topic: Topic) -> Practice:
        from nim_tui.study import course
        from nim_tui.study.progress import Progress

        return course.begin(topic, Progress(self.store))

    def show_instructions(self, game: AnyGame | None = None, *, strategy: bool = True) -> None:
        """Open the instructions. The winning strategy is left out whenever hints are off."""
        from nim_tui.ui.screens.home.instructions import InstructionsScreen

        strategy = strategy and self.settings.aids.hints
        self.open_screen(InstructionsScreen(self, game, strategy=strategy))

    def show_settings(self) -> None:
        from nim_tui.ui.screens.home.settings import SettingsScreen

        self.open_screen(SettingsScreen(self))

    def show_review(self, review: Review, ply: int | None = None) -> None:
        """Open a review at `ply`, or else at the first move that is worth a look."""
        from nim_tui.ui.screens.game.review import ReviewScreen

        self.open_screen(ReviewScreen(self, review, ply))

    def play(self, setup: Setup, record: Record | None = None) -> None:
        self._open(Table(setup, self.pool, [self.store], record))

    def resume(self, saved: Saved) -> None:
        self._open(Table.resume(saved, self.store, self.pool))

    def chair_at(self, table: Table) -> Chair:
        return Chair(table, self.settings.aids)

    def _open(self, table: Table) -> None:
        from nim_tui.ui.screens.game.board import BoardScreen

        chair = self.chair_at(table)
        self.go(BoardScreen(self, chair))
        chair.begin()
