"""Move generation. A move may leave the king attacked: `EngineBoard.after` finds that out."""

from collections.abc import Iterator

import chess
from chess import BISHOP, KNIGHT, PAWN, QUEEN, ROOK

from nim_tui.games.chess.engine.board import CASTLING_RIGHTS, EngineBoard
from nim_tui.games.chess.engine.geometry import (
    ALL,
    BACK_RANKS,
    BIT,
    DIAGONAL_MASK,
    DIAGONAL_REACH,
    DIAGONALS,
    FILE_MASK,
    FILE_REACH,
    KING_REACH,
    KNIGHT_REACH,
    NOT_A,
    NOT_H,
    PAWN_REACH,
    RANK_MASK,
    RANK_REACH,
    STRAIGHTS,
    diagonal_reach,
    straight_reach,
)

MOVE = (1 << 15) - 1
"""Masks a move out of an entry of `captures`."""

# Round values by piece, for ordering and exchanges only.
WORTH = [0, 100, 325, 325, 500, 950, 5000, 0] * 2

# The most valuable victim first, then the least valuable attacker.
_VICTIM = [(piece & 7) << 18 for piece in range(16)]
_ATTACKER = [(7 - (piece & 7)) << 15 for piece in range(16)]
_QUEENING = QUEEN << 12 | _VICTIM[ROOK]
_LAST_STEP = (chess.BB_RANK_2, chess.BB_RANK_7)


class _Fan(dict[int, tuple[int, ...]]):
    """The moves from one square to each set of targets, worked out on first use."""

    def __init__(self, origin: int) -> None:
        self.origin = origin

    def __missing__(self, targets: int) -> tuple[int, ...]:
        moves = self[targets] = tuple([self.origin | t << 6 for t in chess.scan_forward(targets)])
        return moves


_FANS = [_Fan(square) for square in range(64)]


def captures(board: EngineBoard) -> list[int]:
    """Captures and promotions to a queen, best first, each with its rank above the `MOVE` bits."""
    squares, own, enemy = board.squares, board.own, board.enemy
    occupied = own | enemy
    prey = board.checkers or enemy
    found = []

    pawns = board.pawns & own
    if board.white:
        reach = (pawns & NOT_A) << 7 | (pawns & NOT_H) << 9
    else:
        reach = (pawns & NOT_A) >> 9 | (pawns & NOT_H) >> 7
    targets = reach & (prey | BIT[board.passed] if board.passed else prey)
    while targets:
        target = targets.bit_length() - 1
        targets ^= BIT[target]
        entry = _VICTIM[squares[target] or PAWN] | _ATTACKER[PAWN] | target << 6
        if not 8 <= target < 56:
            entry += _QUEENING
        origins = PAWN_REACH[not board.white][target] & pawns
        while origins:
            origin = origins.bit_length() - 1
            origins ^= BIT[origin]
            found.append(entry | origin)
    if origins := pawns & _LAST_STEP[board.white]:
        for origin in chess.scan_forward(origins):
            if not squares[origin ^ 8]:
                found.append(_QUEENING | origin | (origin ^ 8) << 6)

    pieces = own ^ pawns
    while pieces:
        origin = pieces.bit_length() - 1
        pieces ^= BIT[origin]
        kind = squares[origin] & 7
        if kind == KNIGHT:
            targets = KNIGHT_REACH[origin] & prey
        elif kind == BISHOP:
            targets = DIAGONAL_REACH[origin][occupied & DIAGONAL_MASK[origin]] & prey
        elif kind <= QUEEN:
            targets = (
                FILE_REACH[origin][occupied & FILE_MASK[origin]]
                | RANK_REACH[origin][occupied & RANK_MASK[origin]]
            )
            if kind == QUEEN:
                targets |= DIAGONAL_REACH[origin][occupied & DIAGONAL_MASK[origin]]
            targets &= prey
        else:
            targets = KING_REACH[origin] & enemy
        while targets:
            target = targets.bit_length() - 1
            targets ^= BIT[target]
            found.append(_VICTIM[squares[target]] | _ATTACKER[kind] | target << 6 | origin)
    found.sort(reverse=True)
    return found


def quiets(board: EngineBoard, only_checks: bool = False) -> list[int]:
    """The moves that `captures` omits. `only_checks` leaves out most that give no check."""
    squares, own, white, king = board.squares, board.own, board.white, board.king
    occupied = own | board.enemy
    allowed = empty = ALL ^ occupied
    if board.checkers:
        allowed = chess.between(king, board.checkers.bit_length() - 1)
    pawns = board.pawns & own
    if only_checks:
        wanted, screens = checking_squares(board, allowed)
    else:
        wanted, screens = [allowed] * 6 + [empty], 0
    found: list[int] = []

    pieces = own ^ pawns
    while pieces:
        origin = pieces.bit_length() - 1
        pieces ^= BIT[origin]
        kind = squares[origin] & 7
        targets = empty if screens and screens & BIT[origin] else wanted[kind]
        if kind == KNIGHT:
            targets &= KNIGHT_REACH[origin]
        elif kind == BISHOP:
            targets &= DIAGONAL_REACH[origin][occupied & DIAGONAL_MASK[origin]]
        elif kind <= QUEEN:
            if kind == QUEEN:
                found += _FANS[origin][targets & diagonal_reach(origin, occupied)]
            targets &= (
                FILE_REACH[origin][occupied & FILE_MASK[origin]]
                | RANK_REACH[origin][occupied & RANK_MASK[origin]]
            )
        else:
            targets &= KING_REACH[origin]
        if targets:
            found += _FANS[origin][targets]

    if white:
        single, step = pawns << 8 & empty, 8
        double = (single & chess.BB_RANK_3) << 8 & empty
    else:
        single, step = pawns >> 8 & empty, -8
        double = (single & chess.BB_RANK_6) >> 8 & empty
    wanted_squares = allowed if screens & pawns else wanted[PAWN]
    targets = (single & ~BACK_RANKS | double) & wanted_squares
    while targets:
        target = targets.bit_length() - 1
        targets ^= BIT[target]
        origin = target - step
        found.append((origin if squares[origin] else origin - step) | target << 6)

    if pawns & _LAST_STEP[white]:
        found += _underpromotions(board)
    if board.castling and not board.checkers:
        found += _castlings(board, occupied)
    return found


def checking_squares(board: EngineBoard, allowed: int = ALL) -> tuple[list[int], int]:
    """From where each kind of piece checks, and which pieces may uncover a check by moving."""
    king, own = board.enemy_king, board.own
    occupied = own | board.enemy
    diagonal, straight = diagonal_reach(king, occupied), straight_reach(king, occupied)
    screens = 0
    sliders = DIAGONALS[king] & board.diagonals & own
    if sliders and sliders & diagonal_reach(king, occupied ^ (diagonal & own)):
        screens = diagonal & own
    sliders = STRAIGHTS[king] & board.straights & own
    if sliders and sliders & straight_reach(king, occupied ^ (straight & own)):
        screens |= straight & own
    diagonal &= allowed
    straight &= allowed
    pawn, knight = PAWN_REACH[not board.white][king] & allowed, KNIGHT_REACH[king] & allowed
    return [0, pawn, knight, diagonal, straight, diagonal | straight, 0], screens


def _underpromotions(board: EngineBoard) -> Iterator[int]:
    for origin in chess.scan_forward(board.pawns & board.own & _LAST_STEP[board.white]):
        targets = PAWN_REACH[board.white][origin] & board.enemy
        if not board.squares[origin ^ 8]:
            targets |= BIT[origin ^ 8]
        for move in _FANS[origin][targets]:
            yield from (move | kind << 12 for kind in (KNIGHT, ROOK, BISHOP))


def _castlings(board: EngineBoard, occupied: int) -> list[int]:
    found = []
    king = board.king
    if board.castling & (3 if board.white else 12):
        for rook, step in ((king + 3, 1), (king - 4, -1)):
            if (
                board.castling & CASTLING_RIGHTS[rook]
                and not board.squares[king + step]
                and not chess.between(king, rook) & occupied
                and not KING_REACH[king + step] & BIT[board.enemy_king]
                and not board.attackers(king + step, board.enemy, not board.white, occupied)
            ):
                found.append(king | (king + 2 * step) << 6)
    return found


def legal(board: EngineBoard, only_checks: bool = False) -> Iterator[tuple[int, EngineBoard]]:
    """Each legal move with the board that it leads to, captures first."""
    for entry in captures(board):
        if (child := board.after(entry & MOVE)) and (child.checkers or not only_checks):
            yield entry & MOVE, child
    for move in quiets(board, only_checks):
        if (child := board.after(move)) and (child.checkers or not only_checks):
            yield move, child


def is_mated(board: EngineBoard) -> bool:
    return bool(board.checkers) and not any(legal(board))


def loses_material(board: EngineBoard, move: int) -> bool:
    """Whether the mover ends behind if both sides go on capturing on the target while it pays."""
    origin, target = move & 63, move >> 6 & 63
    squares = board.squares
    balance, at_stake = WORTH[squares[target]], WORTH[squares[origin]]
    if balance >= at_stake or origin == board.king:
        return False
    occupied = (board.own | board.enemy) ^ BIT[origin]
    side, white, king, movers_turn = board.enemy, not board.white, board.enemy_king, False
    while True:
        attackers = board.attackers(target, side & occupied, white, occupied)
        if attackers:
            attackers = (
                attackers & board.pawns
                or attackers & ~board.straights
                or attackers & ~board.diagonals
                or attackers
            )
            origin = attackers.bit_length() - 1
        elif KING_REACH[target] & BIT[king] & occupied:
            origin = king
        else:
            return movers_turn
        balance += at_stake if movers_turn else -at_stake
        at_stake = WORTH[squares[origin]]
        occupied ^= BIT[origin]
        if movers_turn:
            if balance < 0 or balance >= at_stake:
                return balance < 0
            side, king = board.enemy, board.enemy_king
        else:
            if balance >= 0 or balance + at_stake < 0:
                return balance < 0
            side, king = board.own, board.king
        white, movers_turn = not white, not movers_turn
