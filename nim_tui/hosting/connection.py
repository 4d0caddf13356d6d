"""All that a visitor's app knows of the way that its visitor came in: SSH or a browser."""

from dataclasses import dataclass
from typing import Protocol

from nim_tui.hosting.identity import Identity
from nim_tui.play.setup import Setup
from nim_tui.study.topic import Topic


class Connection(Protocol):
    @property
    def who(self) -> str:
        """The visitor, as the log names them."""

    @property
    def identity(self) -> Identity: ...

    def end(self, reason: str = "", status: int = 0) -> None:
        """End the visit, with a last line for the visitor. It may be called more than once."""

    def start_over(self) -> None:
        """End the visit, and have a browser begin a new one at once."""

    def meet_bug(self, error: Exception) -> None:
        """Report the bug to the host, and end this visit alone."""

    def note_refusal(self, cause: str) -> None:
        """Write the cause of a refusal in the host's log."""

    def note_screen(self) -> None:
        """Note that a new screen was opened, which costs the host more than a key does."""

    def keep_alive(self) -> None:
        """From now on, notice soon if the link goes silent: someone else would be left waiting."""

    def check_alive(self) -> None:
        """End the visit within CHECK_SECONDS, unless its link answers."""


@dataclass(frozen=True)
class LaunchRequest:
    """What a visitor asks for on arrival. An empty request opens the menu."""

    setup: Setup | None = None
    code: str = ""
    """The code of a table to join."""
    shared: bool = False
    """Whether the setup is for a table that another visitor will join."""
    listed: bool = False
    coaching: bool = False
    ascii: bool = False
    animation: bool = True
    help: str = ""
    """A text to show in place of the game."""
    topic: Topic | None = None
