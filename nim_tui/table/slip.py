"""A move that threw a win away, and why it did."""

from typing import NamedTuple

from nim_tui.game import Coached, Vocabulary
from nim_tui.play.playthrough import Playthrough
from nim_tui.strategy import Kind
from nim_tui.table.seating import Name, Seats
from nim_tui.table.table import Table
from nim_tui.text import sentences


class Slip(NamedTuple):
    playthrough: Playthrough
    ply: int
    better: str
    """A move that was safe."""

    @property
    def ended_the_game(self) -> bool:
        return self.playthrough.outcome_at(self.ply + 1) is not None

    def deed(self, name: Name) -> str:
        playthrough = self.playthrough
        position, move = playthrough.positions[self.ply], playthrough.moves[self.ply]
        return f"{name} {playthrough.game.move_words(position, move, past=True)}."

    def flaw(self, vocabulary: Vocabulary, *, brief: bool = False) -> str:
        """What is wrong with the position that the slip left."""
        game, left = self.playthrough.game, self.playthrough.positions[self.ply + 1]
        if self.ended_the_game:
            return "That ended the game, and lost it."
        if not isinstance(game, Coached):
            return "From there the computer can force a win."
        explanation = game.explain_to(left, vocabulary)
        facts = explanation.gist or explanation.facts
        return sentences(facts)[-1] if brief else f"{facts} So the computer can win."

    def remedy(self) -> str:
        """The move that was safe. Its words fit the position before the slip."""
        game, before = self.playthrough.game, self.playthrough.positions[self.ply]
        return f"To win, {game.move_words(before, self.better)}."

    def working(self, vocabulary: Vocabulary) -> str:
        game, position = self.playthrough.game, self.playthrough.positions[self.ply]
        return (
            game.working_for(position, self.better, vocabulary) if isinstance(game, Coached) else ""
        )

    def merit(self, vocabulary: Vocabulary) -> str:
        """What is right with the position that the safe move leaves."""
        game, position = self.playthrough.game, self.playthrough.positions[self.ply]
        left = game.play(position, self.better)
        if game.outcome(left):
            return "That wins the game."
        if not isinstance(game, Coached):
            return "From there you can force a win."
        return game.explain_to(left, vocabulary).facts


def slip_at(table: Table, ply: int) -> Slip | None:
    """The move at that ply, if a player chose it and it threw a win away."""
    verdict = table.analyses.verdict(ply) if ply >= table.playthrough.opening else None
    if verdict and verdict.kind is Kind.THREW and verdict.better:
        return Slip(table.playthrough, ply, verdict.better)
    return None


def latest_slip(table: Table, seats: Seats, first: int) -> Slip | None:
    """The latest slip that one of these seats made, from the ply `first` on."""
    playthrough = table.playthrough
    for ply in reversed(range(max(first, playthrough.opening), playthrough.unskipped)):
        if table.seat_to_move(ply) in seats and (slip := slip_at(table, ply)):
            return slip
    return None
