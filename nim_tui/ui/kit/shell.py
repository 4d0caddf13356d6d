"""All that a page knows of the app that shows it."""

from contextlib import AbstractAsyncContextManager
from typing import Protocol

from textual.geometry import Size

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.canvas import Painter
from nim_tui.ui.kit.lines import Line


class Shell(Protocol):
    appearance: Appearance
    notice: str
    """Trouble that stays above the footer, on every page, until it is dismissed."""
    curtain: Painter | None
    """A painter that, while it is set, covers every page and blocks all keys and clicks."""

    @property
    def size(self) -> Size: ...

    def name_tag(self, width: int) -> list[Line]:
        """A line above every page that says who is playing, on a device that may be shared."""

    def collect_notices(self) -> None:
        """Bring `notice` up to date."""

    def dismiss_notice(self) -> None: ...

    def turn_to_open(self) -> AbstractAsyncContextManager[None]:
        """The context in which a page is built, so that apps that share a process take turns."""

    def quit(self) -> None:
        """Quit at the player's wish. An app may ask first."""

    def fail(self, error: Exception) -> None:
        """End the app over a bug that was met outside Textual's own handlers."""
