"""What one player asks of the other."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple


class Proposal(Enum):
    """What needs the other player's consent, in the words that follow "wants to"."""

    UNDO = "take back a move"
    REDO = "redo a move"
    DRAW = "call it a draw"
    REMATCH = "play again"
    NEXT_GAME = "start the next game"

    @property
    def is_the_same_for_both(self) -> bool:
        """Whether two players who both ask for this agree. Each one's undo is a different move."""
        return self not in (Proposal.UNDO, Proposal.REDO)


class Request(NamedTuple):
    """A proposal that waits for the other seat's answer."""

    proposal: Proposal
    seat: int
    grant: Callable[[], None]
