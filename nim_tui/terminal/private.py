"""Every use of Textual's and Rich's private parts.

tests/terminal/test_private.py fails when an upgrade moves one of them.
"""

import asyncio
import sys
from collections.abc import Iterable
from typing import ClassVar

from rich.color import ColorSystem
from textual.app import App
from textual.css.stylesheet import Stylesheet
from textual.strip import Strip


class Adjusted(App[None], inherit_bindings=False):
    def meet_bug(self, error: Exception) -> None:
        """Called with each exception that gets through to Textual. It must end the app."""
        raise NotImplementedError

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback with every local variable, and has no public hook."""
        self.meet_bug(error)

    def use_colours(self, *, rich: bool) -> None:
        """Rich makes a guess of its own, which could differ from the one that chose the theme."""
        self.console._color_system = ColorSystem.EIGHT_BIT if rich else ColorSystem.STANDARD

    def paint_now(self) -> None:
        """Textual paints on a timer, which would keep a screen that is ready waiting for 16 ms."""
        self.screen.refresh()
        self.screen._on_timer_update()

    def omit_popups(self) -> None:
        """Each screen would mount a tooltip and a rack of toasts, which the game never shows."""
        self._disable_tooltips = self._disable_notifications = True


class Hosted(Adjusted, inherit_bindings=False):
    """An app that is one of many in its process."""

    stylesheets: ClassVar[dict[type, Stylesheet]] = {}
    """One is shared by each kind of app, since parsing it would be a sixth of an arrival's cost."""

    def share_the_process(self) -> None:
        self.omit_popups()
        self.stylesheet = self.stylesheets.setdefault(type(self), self.stylesheet)
        if self.stylesheet.source:
            self.css_path = []
        # A style keeps the codes of the first colour depth that it was drawn in, so all players
        # get one depth. The theme for 16 colours is the same at either.
        self.use_colours(rich=True)
        # Textual fills this from the server's own NO_COLOR.
        self._filters.clear()
        # Each app swaps these in for the process's own, and back in whatever order players leave.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    def on_load(self) -> None:
        """From Python 3.12, Textual makes the loop's tasks eager. Then no login ever completes."""
        asyncio.get_running_loop().set_task_factory(None)


def write_rows(app: App[object], rows: Iterable[tuple[int, int, Strip]]) -> None:
    """Write each row at its column and line, as Textual would. Only the app has its driver."""
    if app._driver:
        moves = (f"\x1b[{y + 1};{x + 1}H{row.render(app.console)}" for x, y, row in rows)
        app._driver.write("".join(moves))
        app._driver.flush()
