"""One piece of help that a player has had."""

from typing import Literal, NamedTuple


class Help(NamedTuple):
    kind: Literal["hint", "coach", "why", "review", "undo"]
    ply: int
    """The position that it was about."""
    named: tuple[str, ...] = ()
    """The moves that it gave away in that position."""
