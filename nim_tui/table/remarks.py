"""The words for one move and for the end of a game, at a table or in a review."""

from typing import NamedTuple

from nim_tui.game import Outcome
from nim_tui.play.playthrough import AGREED_DRAW, ENDINGS, SETTLED, Playthrough
from nim_tui.strategy import Kind, Verdict
from nim_tui.table.seating import Name
from nim_tui.text import count, sentence

_WHY_BAD = {
    Kind.THREW: "it threw a win away",
    Kind.FORCED: "there was no safe move",
    Kind.BAD: "it loses by force",
}


class Remark(NamedTuple):
    """One move: "You took 2 from pile 1.", whether it was safe, and "it threw a win away"."""

    deed: str
    safe: bool | None = None
    """None where there is no verdict."""
    detail: str = ""
    finish: str = ""
    """What the move is called if it ended the game, such as "Checkmate"."""

    @property
    def verdict(self) -> str:
        if self.safe is None:
            return ""
        return "Safe move" if self.safe else "Bad move"

    def __str__(self) -> str:
        judgement = ": ".join(part for part in (self.verdict, self.detail) if part)
        return f"{self.deed} {sentence(judgement)}." if judgement else self.deed


def remark(
    playthrough: Playthrough, index: int, name: Name, verdict: Verdict | None, *, tell: bool
) -> Remark:
    """The remark on the move with this index. With `tell`, it says what would have been safe."""
    game, move, position = playthrough.game, playthrough.moves[index], playthrough.positions[index]
    if move in SETTLED.values():
        return Remark("The teacher settled the game.")
    if move in ENDINGS:
        return Remark("A draw was agreed." if move == AGREED_DRAW else f"{name} resigned.")
    after = playthrough.positions[index + 1]
    is_last = index == len(playthrough.moves) - 1 and game.outcome(after)
    said = Remark(
        f"{name} {game.move_words(position, move, past=True)}.",
        finish=game.finish_words(after) if is_last else "",
    )
    if verdict is None:
        return said
    if verdict.kind is Kind.SAFE:
        return said._replace(safe=True)
    if verdict.kind is Kind.OPEN:
        return said._replace(detail=verdict.remark)
    if verdict.kind is Kind.THREW and tell and verdict.better:
        better = game.move_words(position, verdict.better)
        return said._replace(safe=False, detail=f"it was safe to {better}")
    return said._replace(safe=False, detail=_WHY_BAD[verdict.kind])


def ending(outcome: Outcome, winner: Name, turns: int) -> tuple[str, str]:
    """A headline, and the rest of its sentence with the space or colon that joins them."""
    headline = "Draw" if outcome.winner is None else winner.does("win")
    # Grammar only: "wins by resignation", but "wins: checkmate".
    joint = " " if outcome.reason.startswith("by ") else ": "
    score = "" if outcome.score is None else f" Score: {outcome.score}."
    return headline, f"{joint}{outcome.reason}, after {count(turns, 'turn')}.{score}"
