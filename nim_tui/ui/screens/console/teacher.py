"""What the console's pages may ask of its app."""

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
        """The words on the host key, by which a pupil can tell that this is the right computer."""

    def addresses(self) -> list[str]:
        """This computer's addresses, with the likeliest to reach it first."""

    def join_command(self, address: str) -> str: ...

    async def let_the_network_in(self) -> None:
        """Listen to the network. On failure, raise GameError and go on listening as before."""


class Teacher(Navigator, Protocol):
    """The console's app, as its pages see it. Its `show_menu` leads back to the pupils' tiles."""

    classroom: Classroom
    network: Network
    questions: list[Callable[[Dialogs], None]]
    """The questions that the first screen has yet to ask, each of which opens a dialog."""

    @property
    def address(self) -> str:
        """The address that pupils are to type."""

    def show_address(self, address: str) -> None: ...
    def set_activity(self, activity: Activity) -> None: ...
    def let_the_network_in(self) -> None: ...
