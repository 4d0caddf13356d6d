"""Bao as the search sees it: how a position is judged, and what counts as proved."""

from __future__ import annotations

from collections import Counter

from nim_tui.game import Analysis, Limits, Result
from nim_tui.games.bao import rings
from nim_tui.games.bao.position import SOWINGS, BaoPosition
from nim_tui.games.bao.rings import WIN, State
from nim_tui.search import search


def estimate(state: State) -> int:
    """In hundredths of a stone. A ring modulo 255 is the sum of its bytes."""
    return 100 * (state[0] % 255 - state[1] % 255)


class BaoTree:
    """The game from one position on.

    Only positions that have already stood twice count as draws. That is enough for proofs: the
    quickest win never passes through a position twice, so it cannot bring any other to three.
    It also keeps a state's value independent of the path to it, which the table relies on.
    """

    win = WIN

    def __init__(self, position: BaoPosition) -> None:
        seen = Counter((*position.earlier, position.state))
        self._drawn = {state for state, times in seen.items() if times >= 2}
        self.moves = rings.moves
        self.play = rings.play
        self.final = self._final_or_drawn if self._drawn else rings.final
        self.estimate = estimate

    def _final_or_drawn(self, state: State) -> int | None:
        return 0 if state in self._drawn else rings.final(state)


def think(position: BaoPosition, limits: Limits) -> Analysis:
    found = search(BaoTree(position), position.state, limits)
    best = next(move for move, code in SOWINGS[position.to_move].items() if code == found.best)
    result: Result = "unknown"
    if found.proved:
        result = "win" if found.value > 0 else "loss" if found.value < 0 else "draw"
    return Analysis(
        result,
        best,
        safe=(best,) if result == "win" else (),
        estimate=None if found.proved else max(-6400, min(found.value, 6400)),
        depth=found.depth,
        nodes=found.nodes,
    )
