"""What is known about each position of a game, and so the verdict on each move."""

from typing import Any

from nim_tui import strategy
from nim_tui.game import Analysis, Limits
from nim_tui.play.playthrough import ENDINGS, Playthrough
from nim_tui.strategy import Verdict


class Analyses:
    def __init__(self, playthrough: Playthrough) -> None:
        self.playthrough = playthrough
        # The position is kept too: after an undo, the same ply may hold another one.
        self._known: dict[int, tuple[Any, Analysis]] = {}

    def analysis(self, ply: int) -> Analysis | None:
        """The analysis at that ply, or None if it would take a search that has not been run."""
        game, position = self.playthrough.game, self.playthrough.positions[ply]
        if ply in self._known and self._known[ply][0] is position:
            return self._known[ply][1]
        has_move_after = ply < len(self.playthrough.moves)
        if not game.solved and (has_move_after or not game.outcome(position)):
            return None
        analysis = strategy.analyse(game, position, Limits())
        self.learn(ply, position, analysis)
        return analysis

    def learn(self, ply: int, position: Any, analysis: Analysis) -> None:
        self._known[ply] = (position, analysis)

    def verdict(self, index: int) -> Verdict | None:
        """The verdict on a move. None for a resignation, or until the search has been run."""
        move = self.playthrough.moves[index]
        after = None if move in ENDINGS else self.analysis(index + 1)
        if after is None:
            return None
        return strategy.judge(self.playthrough.game, move, self.analysis(index), after)
