"""Bao as the search sees it: what counts as drawn, and what as proved."""

from collections import Counter

from nim_tui.game import Analysis, GameError, Limits, Result
from nim_tui.games.bao import rings
from nim_tui.games.bao.position import SOWINGS, BaoPosition
from nim_tui.games.bao.rings import WIN, State
from nim_tui.games.search import search

_ALL = 100 * rings.STONES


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
        self.estimate = rings.estimate

    def _final_or_drawn(self, state: State) -> int | None:
        return 0 if state in self._drawn else rings.final(state)


def think(position: BaoPosition, limits: Limits) -> Analysis:
    tree = BaoTree(position)
    if rings.final(position.state) is not None:
        raise GameError("The game is over.")
    found = search(tree, position.state, limits)
    best = next(move for move, code in SOWINGS[position.to_move].items() if code == found.best)
    result: Result = "unknown"
    if found.proved:
        result = "win" if found.value > 0 else "loss" if found.value < 0 else "draw"
    return Analysis(
        result,
        best,
        safe=(best,) if result == "win" else (),
        estimate=None if found.proved else max(-_ALL, min(found.value, _ALL)),
        depth=found.depth,
        nodes=found.nodes,
    )
