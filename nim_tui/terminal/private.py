"""Every use that the local terminal makes of Textual's and Rich's private parts.

tests/terminal/test_private.py fails when an upgrade moves one of them.
"""

from __future__ import annotations

from rich.color import ColorSystem
from textual.app import App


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

    def omit_popups(self) -> None:
        """Each screen would mount a tooltip and a rack of toasts, which the game never shows."""
        self._disable_tooltips = self._disable_notifications = True
