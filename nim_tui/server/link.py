"""All that the server knows of one visitor's way in."""

from typing import Protocol

from nim_tui.hosting.identity import Identity


class Link(Protocol):
    """One visitor's connection. It tells its `Session` of input, resizes, ended stalls and loss."""

    identity: Identity
    window: tuple[int, int]
    """The columns and rows, or zeros if they are not known."""

    @property
    def is_stalled(self) -> bool:
        """Whether the visitor has stopped reading, so that nothing more should be written."""

    def write(self, data: bytes) -> None:
        """Send cursor moves, colours and text. It never waits, and after `close` does nothing."""

    def close(self, last_words: str, status: int, *, reconnects: bool = False) -> None:
        """Leave the visitor with these words and this exit status. It never waits.

        With `reconnects`, a visitor's end that is able to should come back by itself.
        """

    def keep_alive(self) -> None:
        """From now on, ask for signs of life, and count the link as lost if none comes."""

    def check_alive(self) -> None:
        """Ask for a sign of life now. Without one the link is lost, within CHECK_SECONDS."""
