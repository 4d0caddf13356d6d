"""What the console's pages may ask of its app."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.classroom import Classroom
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.screens.base import Navigator


class Network(Protocol):
    """How pupils reach this computer."""

    @property
    def is_local(self) -> bool:
        """Whether only this computer can connect."""

    @property
    def key_words(self) -> str:
        """How a pupil can tell that this is the right computer."""

    def addresses(self) -> list[str]:
        """The likeliest comes first."""

    def join_command(self, address: str) -> str: ...

    async def let_the_network_in(self) -> None:
        """If it cannot, it raises GameError and goes on listening as before."""


class Teacher(Navigator, Protocol):
    """`show_menu` leads back to the pupils' tiles."""

    classroom: Classroom
    network: Network
    questions: list[Callable[[Dialogs], None]]
    """Those that are still to be put on the first screen."""

    @property
    def address(self) -> str:
        """The one that pupils are to type."""

    def show_address(self, address: str) -> None: ...
    def set_activity(self, activity: Activity) -> None: ...
    def let_the_network_in(self) -> None: ...
