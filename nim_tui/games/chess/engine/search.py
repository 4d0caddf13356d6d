"""Negamax with alpha-beta, a transposition table, quiescence and selective depth.

A score beyond `PROVED` is a proof, whatever was pruned on the way to it:
- a side is scored as mated only after every one of its moves was searched;
- a pass or a static value never returns such a score;
- any position met before, in the game or in the line, counts as a draw;
- a stored mate is used only if it arrives before the fifty-move rule.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from math import log
from time import perf_counter

from chess import PAWN

from nim_tui.games.chess.engine.board import EngineBoard
from nim_tui.games.chess.engine.evaluation import evaluate
from nim_tui.games.chess.engine.geometry import BIT
from nim_tui.games.chess.engine.moves import (
    MOVE,
    WORTH,
    captures,
    checking_squares,
    is_mated,
    loses_material,
    quiets,
)
from nim_tui.games.chess.engine.siege import NOWHERE, besieges, siege_squares
from nim_tui.games.chess.engine.terms import blend

MATE = 30_000
"""A mate scores this, less the number of plies that it takes."""
PROVED = MATE - 1000
INFINITE = MATE + 1
MAX_PLY = 120

# Each limit is just under a size at which a dict doubles.
TABLE_ENTRIES = 340_000
CACHED_VALUES = 170_000

_UPPER, _EXACT, _LOWER = range(3)
_LOGS = [log(max(number, 1)) for number in range(256)]
_QUIETS_TRIED = (0, 5, 8, 13, 20)
"""By depth: after this many, only checks and moves that besiege the king are searched."""
_LAZY_MARGIN = 220
"""How far the full evaluation is expected to stray from the pieces' placement."""
_EXTENDED_PLIES = 20
"""How far from the root a forced reply or a threat of mate earns another ply."""


class OutOfTime(Exception):
    pass


class Search:
    """The state of one search. It holds no cycles, so it is freed as soon as it is dropped."""

    def __init__(self, seen: Iterable[int], deadline: float) -> None:
        self.seen = set(seen)
        self.deadline = deadline
        self.nodes = 0
        self.table: dict[int, tuple[int, int, int, int]] = {}
        """By key: depth, kind of bound, score and move."""
        self.values: dict[int, int] = {}
        self.history = ([0] * (MOVE + 1), [0] * (MOVE + 1))
        self.killers = [(0, 0)] * (MAX_PLY + 1)

    def negamax(
        self, board: EngineBoard, depth: int, alpha: int, beta: int, ply: int, may_pass: bool = True
    ) -> int:
        key, in_check = board.key, board.checkers
        if key in self.seen:
            return 0
        if board.clock >= 100:
            return ply - MATE if is_mated(board) else 0
        if in_check:
            depth = depth + 1 if depth > 0 else 1
        elif depth <= 0:
            return self.quiesce(board, alpha, beta, ply, True)
        self.nodes += 1
        if perf_counter() > self.deadline:
            raise OutOfTime
        if ply >= MAX_PLY or (board.phase <= 1 and board.is_dead()):
            return 0
        if alpha >= MATE - ply - 1:
            return MATE - ply - 1

        narrow = beta - alpha == 1
        first = 0
        if entry := self.table.get(key):
            stored_depth, bound, score, first = entry
            usable = narrow and stored_depth >= depth
            if not -PROVED < score < PROVED:
                usable = usable and board.clock + MATE - abs(score) <= 100
                score += -ply if score > 0 else ply
            if usable and (bound >= _EXACT if score >= beta else bound <= _EXACT):
                return score

        futile = threatened = False
        asked = depth
        if not in_check:
            value = self.value(board, alpha, beta, _LAZY_MARGIN + 70 * depth)
            if narrow and -PROVED < beta < PROVED:
                ample = depth <= 3 and value - 70 * depth >= beta
                if ample and not besieges(board, board.enemy, board.king):
                    return value
                if (
                    may_pass
                    and (depth >= 2 or ample)
                    and value >= beta
                    and board.own & (board.knights | board.diagonals | board.straights)
                ):
                    less = 3 + depth // 4 + (value - beta > 150)
                    passed = board.after_pass()
                    score = -self.negamax(passed, depth - less, -beta, -alpha, ply + 1, False)
                    if score >= beta:
                        return score if score < PROVED else beta
                    threatened = score < -PROVED
                    depth += threatened and ply < _EXTENDED_PLIES
            hope = value + 30 + 80 * depth
            futile = depth <= 4 and hope <= alpha
            if depth >= 4 and not entry:
                depth -= 1

        may_besiege = depth >= 2 and board.own & board.diagonals & board.straights
        siege = None if may_besiege else NOWHERE
        moves = self.ordered(board, first, ply, futile and not may_besiege)
        if in_check and ply < _EXTENDED_PLIES:
            escapes = list(islice(filter(board.after, moves), 2))
            depth += len(escapes) == 1
            moves = chain(escapes, moves)

        self.seen.add(key)
        squares, history = board.squares, self.history[board.white]
        floor, best, best_move, count = alpha, -INFINITE, 0, 0
        enough = _QUIETS_TRIED[depth] if depth <= 4 and narrow and not threatened else 256
        tried: list[int] = []
        checking: list[int] = []
        for move in moves:
            origin, target = move & 63, move >> 6 & 63
            quiet = not squares[target] and move < 4096
            # A doubtful move is searched only if it gives check.
            doubtful = besieging = False
            if best > -PROVED and not in_check:
                if quiet:
                    kind = squares[origin] & 7
                    siege = siege or siege_squares(board)
                    besieging = siege[kind] & BIT[target] != 0
                    if not futile and len(tried) < enough:
                        doubtful = depth <= 2 and loses_material(board, move)
                    elif not besieging or loses_material(board, move):
                        if not checking:
                            checking, screens = checking_squares(board)
                        if not (checking[kind] & BIT[target] or screens & BIT[origin]):
                            continue
                        doubtful = True
                elif depth <= 2:
                    doubtful = (
                        futile and move < 4096 and hope + WORTH[squares[target]] + 50 <= alpha
                    ) or (depth == 1 and loses_material(board, move))
            child = board.after(move)
            if child is None or (doubtful and not child.checkers):
                continue
            count += 1
            if count == 1:
                score = -self.negamax(child, depth - 1, -beta, -alpha, ply + 1)
            else:
                less = 0
                if quiet and child.checkers:
                    less = depth >= 2 and loses_material(board, move)
                elif quiet and depth >= 3 and count > 2 and not in_check:
                    less = int(0.6 + _LOGS[depth] * _LOGS[count] / 1.7) - (not narrow) - besieging
                    less -= (history[move] > 200) + _is_deep_push(child, move)
                    less = max(0, min(less, depth - 2))
                score = -self.negamax(child, depth - 1 - less, -alpha - 1, -alpha, ply + 1)
                if score > alpha and (less or score < beta):
                    score = -self.negamax(child, depth - 1, -beta, -alpha, ply + 1)
            if score > best:
                best = score
                if score > alpha:
                    alpha, best_move = score, move
                    if score >= beta:
                        if quiet:
                            self.reward(move, tried, history, depth, ply)
                        break
            if quiet:
                tried.append(move)
        self.seen.remove(key)

        if futile and best < hope:
            # The moves that were left out might have reached this much.
            best = hope
        elif not count:
            return ply - MATE if in_check else 0
        if len(self.table) >= TABLE_ENTRIES:
            self.thin_table()
        bound = _LOWER if best >= beta else _EXACT if best > floor else _UPPER
        stored = best if -PROVED < best < PROVED else best + (ply if best > 0 else -ply)
        self.table[key] = (min(depth, asked), bound, stored, best_move or first)
        return best

    def quiesce(
        self, board: EngineBoard, alpha: int, beta: int, ply: int, checks: bool = False
    ) -> int:
        """Play out the captures, so that no position is judged in the middle of an exchange.

        With `checks`, safe checks are tried too, so that a threat of mate is not lost from sight.
        """
        self.nodes += 1
        if not self.nodes & 15 and perf_counter() > self.deadline:
            raise OutOfTime
        if board.checkers:
            return self.escape(board, alpha, beta, ply)
        best = self.value(board, alpha, beta, _LAZY_MARGIN)
        if best >= beta:
            return best
        if best > alpha:
            alpha = best
        squares, hope = board.squares, best + 130
        for entry in captures(board):
            move = entry & MOVE
            at_most = hope + (WORTH[squares[move >> 6 & 63]] or WORTH[PAWN])
            hopeless = at_most <= alpha and move < 4096
            if hopeless:
                best = max(best, at_most)
                if not checks:
                    break
            if loses_material(board, move) or not (child := board.after(move)):
                continue
            if hopeless and not child.checkers:
                continue
            score = -self.quiesce(child, -beta, -alpha, ply + 1)
            if score > best:
                best = score
                if score >= beta:
                    return score
                if score > alpha:
                    alpha = score
        if checks and board.straights & board.own and board.clock < 97:
            for move in quiets(board, only_checks=True):
                if loses_material(board, move) or not (child := board.after(move)):
                    continue
                if child.checkers and child.key not in self.seen:
                    best = max(best, -self.quiesce(child, -beta, -max(alpha, best), ply + 1))
                    if best >= beta:
                        break
        return best

    def escape(self, board: EngineBoard, alpha: int, beta: int, ply: int) -> int:
        """Quiescence in check, where standing still is no choice."""
        if ply >= MAX_PLY:
            return 0
        best = ply - MATE
        for entry in captures(board):
            if child := board.after(entry & MOVE):
                best = max(best, -self.quiesce(child, -beta, -max(alpha, best), ply + 1))
                if best >= beta:
                    return best
        tried = 0
        for move in quiets(board):
            if child := board.after(move):
                if child.key in self.seen:
                    best = max(best, 0)
                else:
                    best = max(best, -self.quiesce(child, -beta, -max(alpha, best), ply + 1))
                tried += 1
                if best >= beta or (tried >= 2 and best > -PROVED):
                    break
        return best

    def value(self, board: EngineBoard, alpha: int, beta: int, margin: int) -> int:
        """The static value, or a rough one if that is more than `margin` outside the window."""
        value = self.values.get(board.key)
        if value is None:
            if board.phase > 10:
                rough = blend(board.placement if board.white else -board.placement, board.phase)
                if rough - margin >= beta:
                    return rough - _LAZY_MARGIN
                if rough + margin + 100 <= alpha:
                    return rough + 50
            if len(self.values) >= CACHED_VALUES:
                self.values.clear()
            value = self.values[board.key] = evaluate(board)
        return value

    def ordered(self, board: EngineBoard, first: int, ply: int, only_checks: bool) -> Iterator[int]:
        """The moves, likeliest refutations first. Each stage is generated only if reached."""
        if first:
            yield first
        losing = []
        for entry in captures(board):
            move = entry & MOVE
            if move == first:
                continue
            if loses_material(board, move):
                losing.append(move)
            else:
                yield move
        moves = quiets(board, only_checks)
        if first in moves:
            moves.remove(first)
        for killer in self.killers[ply]:
            if killer in moves:
                moves.remove(killer)
                yield killer
        yield from losing
        moves.sort(key=self.history[board.white].__getitem__, reverse=True)
        yield from moves

    def reward(
        self, move: int, failed: list[int], history: list[int], depth: int, ply: int
    ) -> None:
        """Remember a quiet move that refuted, and those tried before it that did not."""
        if move != self.killers[ply][0]:
            self.killers[ply] = (move, self.killers[ply][0])
        bonus = min(depth * depth * 4, 300)
        history[move] += bonus - history[move] * bonus // 1000
        for other in failed:
            history[other] -= bonus + history[other] * bonus // 1000

    def thin_table(self) -> None:
        """Keep the deepest quarter of a full table, at most."""
        depths = sorted(entry[0] for entry in self.table.values())
        shallow = depths[len(depths) * 3 // 4]
        self.table = {key: entry for key, entry in self.table.items() if entry[0] > shallow}


def _is_deep_push(child: EngineBoard, move: int) -> bool:
    """Whether a quiet move took a pawn to its sixth or seventh rank."""
    return not child.clock and (move >> 9 <= 2 if child.white else move >> 9 >= 5)
