"""Who has won once no move is left, and the `--last` of the games that have only one ending."""

from nim_tui.game import Field, Outcome, other
from nim_tui.games.piles import Piles


def by_the_last_move(position: Piles, *, last_wins: bool = True) -> Outcome:
    """The outcome of a position that has no move."""
    if last_wins:
        return Outcome(other(position.to_move), "by making the last move")
    return Outcome(position.to_move, "the other side made the last move")


def last_move_wins(why: str) -> Field:
    """The option `last` of a game that refuses --misere, with these words."""
    return Field("last", "Last move", "wins", choices={"wins": "wins"}, refusals={"loses": why})
