"""The words for what happens at a table. The full screen and plain mode both say these."""

from __future__ import annotations

from dataclasses import dataclass

from nim_tui.game import Outcome
from nim_tui.play.playthrough import AGREED_DRAW, ENDINGS, Playthrough
from nim_tui.strategy import Kind, Verdict
from nim_tui.table import Chair
from nim_tui.text import count

LOST_FROM_START = "This game is lost from the start."
SKIP = "Skip to the end"


@dataclass(frozen=True)
class Remark:
    """One move: "You took 2 from pile 1.", "Bad move", "it threw a win away"."""

    deed: str
    verdict: str = ""
    detail: str = ""

    def __str__(self) -> str:
        judgement = ": ".join(part for part in (self.verdict, self.detail) if part)
        return f"{self.deed} {judgement[0].upper()}{judgement[1:]}." if judgement else self.deed


def remark(
    playthrough: Playthrough, index: int, name: str, verdict: Verdict | None, *, tell: bool
) -> Remark:
    """On `match.moves[index]`. With `tell`, a bad move is told what would have been safe."""
    game, move, position = playthrough.game, playthrough.moves[index], playthrough.positions[index]
    if move in ENDINGS:
        return Remark("A draw was agreed." if move == AGREED_DRAW else f"{name} resigned.")
    deed = f"{name} {game.move_words(position, move, past=True)}."
    if verdict is None:
        return Remark(deed)
    if verdict.kind is Kind.SAFE:
        return Remark(deed, "Safe move")
    if verdict.kind is Kind.OPEN:
        return Remark(deed, detail=verdict.remark)
    if verdict.kind is Kind.THREW and tell and verdict.better:
        return Remark(
            deed, "Bad move", f"it was safe to {game.move_words(position, verdict.better)}"
        )
    details = {
        Kind.THREW: "it threw a win away",
        Kind.FORCED: "there was no safe move",
        Kind.BAD: "it loses by force",
    }
    return Remark(deed, "Bad move", details[verdict.kind])


def table_remark(chair: Chair, index: int, *, over: bool) -> Remark:
    table = chair.table
    name = chair.name(table.seat_of(table.playthrough.mover(index)))
    return remark(table.playthrough, index, name, chair.verdict(index), tell=over)


def turn(chair: Chair, ply: int) -> str:
    table = chair.table
    if table.skipping:
        return "Skipping to the end..."
    seat = table.seat_to_move(ply)
    name, side = chair.name(seat), table.game.sides[table.playthrough.to_move(ply) - 1]
    if seat not in table.human_seats:
        return f"{name} is thinking..."
    whose = "Your" if chair.seats == (seat,) else f"{name}'s"
    return f"{whose} turn" + (f" ({side})" if side else "")


def wins(name: str) -> str:
    return "You win" if name == "You" else f"{name} wins"


def ending(outcome: Outcome, winner: str, turns: int) -> tuple[str, str]:
    """A headline, and the rest of its sentence with the space or colon that joins them."""
    headline = "Draw" if outcome.winner is None else wins(winner)
    joint = " " if outcome.reason.startswith("by ") else ": "
    score = "" if outcome.score is None else f" Score: {outcome.score}."
    return headline, f"{joint}{outcome.reason}, after {count(turns, 'turn')}.{score}"


def result(chair: Chair) -> tuple[str, str]:
    table, playthrough = chair.table, chair.table.playthrough
    assert playthrough.outcome
    winner = chair.name(table.seat_of(playthrough.outcome.winner or 1))
    return ending(playthrough.outcome, winner, playthrough.turns)


def points(number: float) -> str:
    return f"{number:g}"


def scoreline(chair: Chair, ply: int) -> str:
    """Such as "You vs Computer (expert)", or "Ann 1-0 Bo, best of 3"."""
    table, setup = chair.table, chair.table.setup
    championship = table.championship(ply)
    between = "vs"
    if setup.best_of > 1:
        between = f"{points(championship.points(0))}–{points(championship.points(1))}"
    notes = []
    if table.against_computer:
        notes.append("engine" if setup.engine else setup.level)
        if setup.depth and table.game.searchable:
            notes.append(f"depth {setup.depth}")
    if setup.best_of > 1:
        notes.append(f"best of {setup.best_of}")
    line = f"{chair.name(0)} {between} {chair.name(1)}"
    return f"{line} ({', '.join(notes)})" if notes else line


def standing(chair: Chair) -> str:
    """The championship after a game; nothing for a single game."""
    championship = chair.table.championship()
    if championship.best_of == 1:
        return ""
    leader = championship.leader
    high, low = sorted((championship.points(0), championship.points(1)), reverse=True)
    score = f"{points(high)}–{points(low)}"
    if leader is None:
        return (
            f"The championship {'ends in a tie' if championship.decided else 'is level'}, {score}."
        )
    name = chair.name(leader)
    if championship.decided:
        return f"{wins(name)} the championship {score}."
    return f"{name} {'lead' if name == 'You' else 'leads'} the championship {score}."


def choice_of_side(chair: Chair) -> str:
    """What the computer says when it was left to choose who starts."""
    table, setup = chair.table, chair.table.setup
    if setup.first != "auto" or not table.against_computer or not chair.before_first_move:
        return ""
    if not table.game.solved:
        return ""
    starts = table.seat_to_move(table.playthrough.opening) == 1
    start = table.analyses.analysis(table.playthrough.opening)
    if start is None or (start.result == "win") != starts:
        return ""  # The player has taken the other side.
    return f"Computer chooses to go {'first' if starts else 'second'}."
