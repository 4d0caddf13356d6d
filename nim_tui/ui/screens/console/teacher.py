"""What the console's pages may ask of its app."""

from collections.abc import Callable
from typing import Protocol

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.catalogue import Catalogue
from nim_tui.classroom.class_request import ClassRequest
from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.record.stored_class import StoredClass
from nim_tui.hosting.ways_in import WaysIn
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.screens.base import Navigator

PAINT_SECONDS = 0.1
"""However many pupils move, the console is painted no more often than this."""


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

    def ways_in(self, address: str) -> WaysIn: ...

    async def let_the_network_in(self) -> None:
        """Listen to the network. On failure, raise GameError and go on listening as before."""


class ClassOpener(Protocol):
    """Opens the class that the teacher chooses, as the command asks."""

    catalogue: Catalogue
    request: ClassRequest

    def open_class(self, stored: StoredClass | None, *, resumes: bool) -> None:
        """Open that class, or with None a new one. Raises GameError if it cannot be opened."""

    async def listen_as_stored(self) -> None:
        """Move to the port that the open class has stored, or raise GameError."""


class Teacher(Navigator, Protocol):
    """The console's app, as its pages see it. Its `show_menu` leads back to the pupils' tiles."""

    classroom: Classroom
    network: Network
    opener: ClassOpener
    questions: list[Callable[[Dialogs], None]]
    """The questions that the first screen has yet to ask, each of which opens a dialog."""

    @property
    def address(self) -> str:
        """The address that pupils are to type."""

    def show_address(self, address: str) -> None: ...
    def open_class(self, stored: StoredClass | None, *, resumes: bool) -> None: ...
    def write_workbook(self) -> None: ...
    def set_activity(self, activity: Activity) -> None: ...
    def let_the_network_in(self) -> None: ...
