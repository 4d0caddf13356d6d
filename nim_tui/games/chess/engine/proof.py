"""Short exhaustive searches, for what the selective search may overlook or cannot prove."""

from collections import Counter
from collections.abc import Iterable
from time import perf_counter

from nim_tui.games.chess.engine.board import EngineBoard
from nim_tui.games.chess.engine.moves import is_mated, legal
from nim_tui.games.chess.engine.search import OutOfTime

_DRAW_NODES = 600


class Prover:
    def __init__(self, history: Iterable[int], deadline: float) -> None:
        """`history` holds the key of each position so far, the present one included."""
        self.occurrences = Counter(history)
        self.deadline = deadline
        self.nodes_left = 0

    def mating_move(self, board: EngineBoard, plies: int) -> int:
        """A move that mates within so many plies against any defence, or 0."""
        for move, child in legal(board, only_checks=plies == 1):
            if is_mated(child) or (plies > 1 and self._is_doomed(child, plies - 1)):
                return move
        return 0

    def _is_doomed(self, board: EngineBoard, plies: int) -> bool:
        if perf_counter() > self.deadline:
            raise OutOfTime
        if self._may_be_drawn(board):
            return False
        doomed = False
        for _, child in legal(board):
            if self._may_be_drawn(child) or not self.mating_move(child, plies - 1):
                return False
            doomed = True
        return doomed

    def _may_be_drawn(self, board: EngineBoard) -> bool:
        return board.clock >= 100 or board.key in self.occurrences

    def drawing_move(self, board: EngineBoard) -> int:
        """A move that holds the draw, if it is proved that neither side can win. Otherwise 0."""
        self.nodes_left = _DRAW_NODES
        children = list(legal(board))
        for plies in range(4):
            if _is_bare(board.own) or all(self._holds(each, plies, True) for _, each in children):
                for move, child in children:
                    if self._holds(child, plies, False):
                        return move
        return 0

    def _holds(self, board: EngineBoard, plies: int, for_mover: bool) -> bool:
        """Whether the mover, or else the other side, is sure of at least a draw."""
        self.nodes_left -= 1
        if not any(legal(board)):
            return not (board.checkers and for_mover)
        if board.clock >= 100 or board.is_dead() or self.occurrences[board.key] >= 2:
            return True
        if _is_bare(board.enemy if for_mover else board.own):
            return True
        if not plies or self.nodes_left <= 0:
            return False
        self.occurrences[board.key] += 1
        replies = (self._holds(child, plies - 1, not for_mover) for _, child in legal(board))
        holds = any(replies) if for_mover else all(replies)
        self.occurrences -= Counter([board.key])
        return holds


def _is_bare(side: int) -> bool:
    return side.bit_count() == 1
