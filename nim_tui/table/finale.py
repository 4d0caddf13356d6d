"""What is worth saying when a game ends: how great the deed was, and where a loser went wrong."""

from enum import Enum, auto
from typing import NamedTuple

from nim_tui.game import Estimated, other
from nim_tui.store.settings import Aids
from nim_tui.strategy import Kind
from nim_tui.table.seating import Name, Seats
from nim_tui.table.table import Table
from nim_tui.text import count


class Deed(Enum):
    LOSS = auto()
    DRAW = auto()
    WIN = auto()
    """A win, or any result with a winner for someone who took neither side."""
    MASTERY = auto()
    """A win over the expert at full strength, with no hint, coach or undo."""
    CHAMPIONSHIP = auto()


class Finale(NamedTuple):
    deed: Deed
    winner: int | None
    """The seat that won the game, or the championship if that was decided."""
    score: str
    """The score of a championship, or of a game that is played for points."""
    earned: tuple[str, ...]
    counts_for_streak: bool


def finale(table: Table, seats: Seats, aids: Aids, name: Name) -> Finale:
    """How a game that is over ended for the reader who holds these seats. `name` is seat 0's."""
    record, championship, outcome = table.record(), table.championship(), table.playthrough.outcome
    assert outcome
    winner, setup = record.winner, table.setup
    score = count(outcome.score, "point") if outcome.score else ""
    unaided_win = table.seating.against_computer and winner in seats and not table.helped
    is_held_back = setup.engine or setup.depth or setup.seconds
    earned = []
    if unaided_win and setup.level == "expert" and not is_held_back:
        deed = Deed.MASTERY
        earned.append(f"{name} beat the expert unaided")
    elif winner is None:
        deed = Deed.DRAW
    else:
        deed = Deed.LOSS if seats == (1 - winner,) else Deed.WIN
    if championship.best_of > 1 and championship.decided and championship.leader is not None:
        winner = championship.leader
        deed = Deed.LOSS if seats == (1 - winner,) else Deed.CHAMPIONSHIP
        score = championship.score(winner)
    if aids.verdicts and seats and record.found:
        earned.append(f"{record.found} of {count(record.chances, 'safe move')}")
    return Finale(deed, winner, score, tuple(earned), unaided_win)


def turning_point(table: Table, seats: Seats) -> int | None:
    """The ply of the move that cost one of these seats the game, if there is one to name.

    That is the biggest swing in the estimate, or else the last move that was proved to lose.
    """
    playthrough, game, outcome = table.playthrough, table.game, table.playthrough.outcome
    if outcome is None or outcome.winner is None:
        return None
    loser = other(outcome.winner)
    if table.seating.seat_of(loser) not in seats:
        return None
    played = range(playthrough.opening, playthrough.unskipped)
    own = (ply for ply in played if playthrough.mover(ply) == loser)
    verdicts = {ply: verdict for ply in own if (verdict := table.analyses.verdict(ply))}
    if isinstance(game, Estimated):
        # By the time a loss is proved, an earlier swing has often settled it.
        swings = [ply for ply, verdict in verdicts.items() if verdict.swing >= game.big_swing]
        if swings:
            return max(swings, key=lambda ply: verdicts[ply].swing)
    losing = (ply for ply, verdict in verdicts.items() if verdict.kind in (Kind.THREW, Kind.BAD))
    return max(losing, default=None)
