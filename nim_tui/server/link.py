"""All that the server knows of one visitor's way in."""

from typing import NamedTuple, Protocol


class Proof(NamedTuple):
    """A secret that a visitor has shown to be theirs, such as an SSH key."""

    name: str
    """The secret's name in the log. Two visitors with the same one are the same player."""
    digest: str
    """The secret's hash in hex, which names the folder of the player's saves."""


class Identity(NamedTuple):
    user: str
    """The name that the visitor gave. It proves nothing."""
    address: str
    proof: Proof | None = None
    """None for a guest."""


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

    def close(self, last_words: str, status: int) -> None:
        """Leave the visitor with these words and this exit status. It never waits."""

    def keep_alive(self) -> None:
        """From now on, ask for signs of life, and count the link as lost if none comes."""
