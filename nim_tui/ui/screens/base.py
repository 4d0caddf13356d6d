"""What every screen of the game starts from, and what it may ask of the app."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Protocol

from nim_tui.game import AnyGame
from nim_tui.hosting.doing import Doing
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.setup import Setup
from nim_tui.store import Saved, Store
from nim_tui.store.settings import Settings
from nim_tui.study.topic import Topic
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.page import Page
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.kit.shell import Shell

if TYPE_CHECKING:
    from nim_tui.study.practice import Practice
    from nim_tui.study.review import Review


class Navigator(Shell, Protocol):
    """The app, as its screens see it. `NimApp` in `ui/app.py` implements each member."""

    store: Store
    settings: Settings
    pool: SearchPool
    has_files: bool
    line_to_share: str

    @property
    def has_menu(self) -> bool: ...
    @property
    def has_help(self) -> bool: ...
    @property
    def animated(self) -> bool: ...
    @property
    def animates_moves(self) -> bool: ...
    def note_move(self) -> None: ...
    def choose_setting(self, key: str, value: str) -> None: ...
    def menu_entries(self) -> list[Entry]: ...
    def go(self, screen: AppScreen) -> None: ...
    def open_screen(self, screen: AppScreen) -> None: ...
    def back(self) -> None: ...
    def show_menu(self) -> None: ...
    def show_lessons(self) -> None: ...
    def study(self, topic: Topic) -> None: ...
    def practice_of(self, topic: Topic) -> Practice: ...
    def show_settings(self) -> None: ...
    def show_instructions(self, game: AnyGame | None = None, *, strategy: bool = True) -> None: ...
    def show_review(self, review: Review, ply: int | None = None) -> None: ...
    def play(self, setup: Setup, record: Record | None = None) -> None: ...
    def resume(self, saved: Saved) -> None: ...


class AppScreen(Page):
    doing: ClassVar[Doing] = Doing.BROWSING
    """What a host is told that a visitor on this screen is doing."""

    def __init__(self, navigator: Navigator) -> None:
        standing_commands = [
            Command("?", "help", navigator.show_instructions),
            Command("m", "menu", navigator.show_menu),
            Command("q", "quit", navigator.quit),
        ]
        super().__init__(navigator, standing_commands)
        self.navigator = navigator

    def commands(self) -> list[Command]:
        return [Command("escape", "back", self.navigator.back, 1)]

    def note_help(self) -> None:
        """Called when a teacher turns help on or off. No help given earlier may stay in view."""
