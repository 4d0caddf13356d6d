"""A page of the console: it follows the class, and has the switches that work everywhere."""

import asyncio
import time
from functools import partial

from nim_tui.classroom.record.rows import Switches
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Action
from nim_tui.ui.screens.base import AppScreen
from nim_tui.ui.screens.console.guide import GuideScreen
from nim_tui.ui.screens.console.register import RegisterScreen
from nim_tui.ui.screens.console.teacher import PAINT_SECONDS, Teacher
from nim_tui.ui.screens.console.tiles import CLOCK_STEP
from nim_tui.ui.screens.game.actions import BoardAction


class ConsolePage(AppScreen):
    def __init__(self, navigator: Teacher) -> None:
        super().__init__(navigator)
        self.teacher, self.classroom = navigator, navigator.classroom
        self._followed_at = self._due_at = 0.0
        self._timer: asyncio.Handle | None = None
        self.classroom.listeners.add(self._hear)
        self.follow_within(CLOCK_STEP)

    def leave(self) -> None:
        super().leave()
        self.classroom.listeners.discard(self._hear)

    def _hear(self) -> None:
        self.follow_within(0)

    def follow_within(self, seconds: float) -> None:
        due_at = max(time.monotonic() + seconds, self._followed_at + PAINT_SECONDS)
        if self._timer is None or due_at < self._due_at - 0.001:
            if self._timer:
                self._timer.cancel()
            delay = max(due_at - time.monotonic(), 0)
            self._due_at, self._timer = due_at, self.scheduler.soon(self._follow, delay)

    def _follow(self) -> None:
        self._followed_at, self._timer = time.monotonic(), None
        self.follow_within(CLOCK_STEP)
        self.follow()
        self.update()

    def follow(self) -> None:
        """Bring the page up to date with the class, which may have changed."""

    def before_input(self, key: object) -> bool:
        self.follow()
        return False

    def attempt(self, action: Action) -> None:
        super().attempt(action)
        if not self.scheduler.closed:
            self.follow()

    def on_screen_resume(self) -> None:
        self.follow()

    # The switches

    def _flip(self, switch: str) -> None:
        values = self.classroom.switches._asdict()
        values[switch] = not values[switch]
        self.classroom.switch(Switches(**values))

    def switches(self) -> list[BoardAction]:
        now = self.classroom.switches
        switches = (
            ("p", "is_paused", "Go on" if now.is_paused else "Pause"),
            ("i", "helps", "Turn help off" if now.helps else "Turn help on"),
            ("x", "hides_names", "Show names" if now.hides_names else "Hide names"),
            ("o", "door_is_open", "Close the door" if now.door_is_open else "Open the door"),
            (
                "u",
                "approves_names",
                "Let new names straight in" if now.approves_names else "Approve new names first",
            ),
        )
        return [BoardAction(title, partial(self._flip, name), key) for key, name, title in switches]

    @property
    def switch_words(self) -> list[str]:
        """The heading's words for each switch that is not as usual, and for who waits."""
        now, waiting = self.classroom.switches, len(self.classroom.admissions.waiting)
        states = {
            "paused": now.is_paused,
            "help off": not now.helps,
            "names hidden": now.hides_names,
            "door closed": not now.door_is_open,
            "approving names": now.approves_names,
            f"{waiting} waiting": waiting > 0,
        }
        return [words for words, holds in states.items() if holds]

    def show_guide(self) -> None:
        self.navigator.open_screen(GuideScreen(self.navigator))

    def show_register(self) -> None:
        self.navigator.open_screen(RegisterScreen(self.teacher))

    def commands(self) -> list[Command]:
        switches = [Command(each.key, "", each.run, shown=False) for each in self.switches()]
        is_waited_for = bool(self.classroom.admissions.waiting)
        register = Command("r", "let in", self.show_register, 1, shown=is_waited_for)
        return [*switches, register, Command("?", "keys", self.show_guide, 6)]
