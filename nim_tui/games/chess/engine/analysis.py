"""Iterative deepening at the root: the clock, the handicap, and what counts as proved."""

import gc
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from random import Random

import chess

from nim_tui.game import Analysis, Limits, Result
from nim_tui.games.chess.engine.board import EngineBoard, uci
from nim_tui.games.chess.engine.evaluation import evaluate
from nim_tui.games.chess.engine.moves import is_mated, legal
from nim_tui.games.chess.engine.proof import Prover
from nim_tui.games.chess.engine.search import INFINITE, MATE, PROVED, OutOfTime, Search
from nim_tui.games.chess.position import ChessPosition

MAX_DEPTH = 64
OPENING_MOVES = 6
OPENING_NOISE = 12
_WINDOW = 35
_FULL_WIDTH = {3: 7, 5: 12}
"""Every mate of 3 or 5 plies is looked for once the search is this deep, or at its depth limit."""


@dataclass(eq=False)
class _Choice:
    move: int
    board: EngineBoard
    bias: int
    """How much this player overrates the move."""
    score: int


def analyse(position: ChessPosition, limits: Limits, started: float) -> Analysis:
    """`started` is the `perf_counter` reading from which the time limit counts."""
    # The search makes no cycles, and a collection over its tables would only miss the deadline.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _Root(position, limits, started).analyse()
    finally:
        if collecting:
            gc.enable()


class _Root:
    def __init__(self, position: ChessPosition, limits: Limits, started: float) -> None:
        self.position = position
        self.board = EngineBoard.of(position.board())
        self.choices = _choices(self.board, position, limits)
        """The legal moves, with the best so far kept first."""
        self.depth, self.depth_limit = 0, min(limits.depth or MAX_DEPTH, MAX_DEPTH)
        deadline = inf
        if limits.seconds is not None:
            # A forced move needs only an estimate. The rest leaves time to free the tables.
            deadline = started + limits.seconds * (0.1 if len(self.choices) == 1 else 0.98)
        keys = {key: EngineBoard.of(chess.Board(key)).key for key in set(position.earlier)}
        history = [*(keys[key] for key in position.earlier), self.board.key]
        self.search = Search(history, deadline)
        self.prover = Prover(history, deadline)

    def analyse(self) -> Analysis:
        if mates := tuple(uci(each.move) for each in self.choices if is_mated(each.board)):
            return Analysis("win", mates[0], mates, depth=1, nodes=len(self.choices))
        if not self.choices:
            return Analysis("loss" if self.board.checkers else "draw", None)
        if self.position.unclaimed <= 1 and (move := self._proved_draw()):
            return self._answer("draw", move)
        with suppress(OutOfTime):
            self._deepen()
        best = self.choices[0]
        if best.score > PROVED:
            return self._answer("win", best.move)
        # An unfinished iteration may have refuted the first move without trying the others.
        if all(each.score < -PROVED for each in self.choices):
            return self._answer("loss", best.move)
        best = next(each for each in self.choices if each.score > -PROVED)
        return self._answer("unknown", best.move, best.score)

    def _answer(self, result: Result, move: int, estimate: int | None = None) -> Analysis:
        safe = (uci(move),) if result == "win" else ()
        estimate = 0 if result == "draw" else estimate
        return Analysis(result, uci(move), safe, None, estimate, self.depth, self.search.nodes)

    def _proved_draw(self) -> int:
        board = self.board
        if len(self.choices) <= 3 or board.clock >= 96 or (board.own | board.enemy).bit_count() < 6:
            return self.prover.drawing_move(board)
        return 0

    def _deepen(self) -> None:
        spare = 3
        for depth in range(1, self.depth_limit + 1):
            self._iterate(depth)
            self.depth = depth
            for plies, due in _FULL_WIDTH.items():
                if plies <= depth == min(due, self.depth_limit):
                    self._find_mate(plies)
            distance = MATE - abs(self.choices[0].score)
            if distance < MATE - PROVED:
                # A few more plies usually find the shortest mate, or the longest defence.
                spare -= 1
                if depth >= distance or spare < 0:
                    if distance > 3:
                        self._find_mate(3)
                    return

    def _find_mate(self, plies: int) -> None:
        if self.choices[0].score < MATE - plies and (
            move := self.prover.mating_move(self.board, plies)
        ):
            choice = next(each for each in self.choices if each.move == move)
            choice.score = MATE - plies
            self._prefer(choice)

    def _iterate(self, depth: int) -> None:
        leader = self.choices[0]
        best = -INFINITE
        for number, choice in enumerate(self.choices.copy()):
            if choice is leader:
                score = self._score_leader(leader, depth)
            else:
                bar = best - choice.bias if abs(best) < PROVED else best
                quiet = choice.board.clock and not choice.board.checkers
                less = 1 if quiet and number > 2 and depth > 2 else 0
                score = self._score(choice, depth - less, bar, bar + 1)
                if score > bar and less:
                    score = self._score(choice, depth, bar, bar + 1)
                if score > bar:
                    score = self._score(choice, depth, bar, INFINITE)
                if score <= bar:
                    # Only a ceiling: it says nothing of the move unless it proves a loss.
                    choice.score = score if score < -PROVED else min(score, choice.score)
                    continue
            choice.score = score
            best = score + choice.bias if abs(score) < PROVED else score
            self._prefer(choice)

    def _score_leader(self, leader: _Choice, depth: int) -> int:
        """Search in a window round the last score, widened until the new one falls inside."""
        known = leader.score
        if known > PROVED:
            return max(known, self._score(leader, depth, known, INFINITE))
        width = _WINDOW if depth > 3 and known > -PROVED else 2 * INFINITE
        while True:
            alpha, beta = max(known - width, -INFINITE), min(known + width, INFINITE)
            known = self._score(leader, depth, alpha, beta)
            if alpha < known < beta:
                return known
            width = width * 3 if width < 500 else 2 * INFINITE

    def _score(self, choice: _Choice, depth: int, alpha: int, beta: int) -> int:
        return -self.search.negamax(choice.board, depth - 1, -beta, -alpha, 1)

    def _prefer(self, choice: _Choice) -> None:
        self.choices.remove(choice)
        self.choices.insert(0, choice)


def _choices(board: EngineBoard, position: ChessPosition, limits: Limits) -> list[_Choice]:
    rng = Random(f"{limits.seed} {position.fen}")
    noise = limits.noise
    if board.enemy.bit_count() == 1:
        # Even a weak player should not wander for fifty moves round a bare king.
        noise = 0
    elif limits.seed is not None and position.move_number <= OPENING_MOVES:
        noise = max(noise, OPENING_NOISE)
    choices = [
        _Choice(move, child, rng.randint(-noise, noise), -evaluate(child))
        for move, child in legal(board)
    ]
    return sorted(choices, key=lambda each: each.score + each.bias, reverse=True)
