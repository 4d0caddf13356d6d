"""Who a visitor is, as far as their way in can tell."""

from typing import NamedTuple


class Proof(NamedTuple):
    """A secret that a visitor has shown to be theirs: an SSH key or a cookie."""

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
    may_go_by_address: bool = False
    """Whether this way in lets a class know a guest again by their address."""
    is_a_browser: bool = False
    """A browser's proof stands for a device, which one person may hand on to another."""
