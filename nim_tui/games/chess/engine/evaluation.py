"""How good a position looks, without searching."""

import chess
from chess import BISHOP, KNIGHT, ROOK

from nim_tui.games.chess.engine.board import EngineBoard
from nim_tui.games.chess.engine.geometry import (
    ALL,
    BIT,
    DIAGONAL_MASK,
    DIAGONAL_REACH,
    FILE_MASK,
    FILE_REACH,
    FILES,
    KING_REACH,
    KNIGHT_REACH,
    RANK_MASK,
    RANK_REACH,
    diagonal_reach,
    straight_reach,
)
from nim_tui.games.chess.engine.pawns import structure
from nim_tui.games.chess.engine.terms import blend, terms

_KNIGHT_MOBILITY, _BISHOP_MOBILITY = terms("knight mobility"), terms("bishop mobility")
_ROOK_MOBILITY, _QUEEN_MOBILITY = terms("rook mobility"), terms("queen mobility")
_TEMPO, _BISHOP_PAIR, _OPEN_FILE, _HALF_OPEN_FILE = terms("pieces")
_BY_PAWN, _BY_MINOR, _LOOSE_PIECE, _LOOSE_PAWN = terms("threats")
_KNIGHT_CHECK, _DIAGONAL_CHECK, _STRAIGHT_CHECK, _WEAK_SQUARE = terms("king threats")
_SIEGE, _FREE_PASSER = terms("siege"), terms("free passer")
_DARK = chess.BB_DARK_SQUARES


def evaluate(board: EngineBoard) -> int:
    """Centipawns for the player to move."""
    score = blend(lead(board), board.phase)
    if board.phase <= 10:
        score = _ending(board, score)
    # A lead fades as the fifty-move draw nears, so that the side ahead gets on with it.
    return score if board.clock < 20 else score * (220 - board.clock) // 200


def lead(board: EngineBoard) -> int:
    """The mover's packed terms less the other side's. It is linear in the weights."""
    own, enemy, pawns, white = board.own, board.enemy, board.pawns, board.white
    king, enemy_king = board.king, board.enemy_king
    if white:
        score, guard, enemy_guard, passers, enemy_passers = structure(
            pawns & own, pawns & enemy, king, enemy_king
        )
        score += board.placement
    else:
        score, enemy_guard, guard, enemy_passers, passers = structure(
            pawns & enemy, pawns & own, enemy_king, king
        )
        score = -score - board.placement
    ours = _activity(board, own, enemy, enemy_king, guard, enemy_guard)
    theirs = _activity(board, enemy, own, king, enemy_guard, guard)
    return (
        score
        + _TEMPO
        + _pressure(board, white, own, enemy, king, enemy_king, ours, theirs[1], passers)
        - _pressure(board, not white, enemy, own, enemy_king, king, theirs, ours[1], enemy_passers)
    )


def _activity(
    board: EngineBoard, own: int, enemy: int, enemy_king: int, guard: int, enemy_guard: int
) -> tuple[int, int, int, int, int]:
    """One side's score for its pieces, then the squares that it reaches without its king:
    by any piece, by a knight's jump, along a diagonal and along a rank or file.
    """
    squares, pawns = board.squares, board.pawns
    occupied, own_pawns = own | enemy, own & pawns
    room, zone = ALL ^ (own_pawns | enemy_guard), KING_REACH[enemy_king]
    score = jumps = bishops = diagonals = straights = besiegers = 0
    pieces = own & (board.knights | board.diagonals | board.straights)
    while pieces:
        square = pieces.bit_length() - 1
        pieces ^= BIT[square]
        kind = squares[square] & 7
        if kind == KNIGHT:
            reach = KNIGHT_REACH[square]
            jumps |= reach
            score += _KNIGHT_MOBILITY[(reach & room).bit_count()]
        elif kind == BISHOP:
            reach = DIAGONAL_REACH[square][occupied & DIAGONAL_MASK[square]]
            if bishops:
                score += _BISHOP_PAIR
            bishops |= reach
            score += _BISHOP_MOBILITY[(reach & room).bit_count()]
        else:
            reach = (
                FILE_REACH[square][occupied & FILE_MASK[square]]
                | RANK_REACH[square][occupied & RANK_MASK[square]]
            )
            straights |= reach
            if kind == ROOK:
                score += _ROOK_MOBILITY[(reach & room).bit_count()]
                if not own_pawns & FILES[square & 7]:
                    score += _HALF_OPEN_FILE if pawns & FILES[square & 7] else _OPEN_FILE
            else:
                slant = DIAGONAL_REACH[square][occupied & DIAGONAL_MASK[square]]
                diagonals |= slant
                reach |= slant
                score += _QUEEN_MOBILITY[(reach & room).bit_count()]
        if reach & zone:
            besiegers += 1
    if besiegers:
        score += _SIEGE[min(besiegers, 4) + (4 if diagonals else -1)]
    if guard & enemy and (hit := guard & enemy & ~pawns):
        score += _BY_PAWN * hit.bit_count()
    if (jumps | bishops) & enemy & board.straights:
        score += _BY_MINOR
    diagonals |= bishops
    return score, guard | jumps | diagonals | straights, jumps, diagonals, straights


def _pressure(
    board: EngineBoard,
    white: bool,
    own: int,
    enemy: int,
    king: int,
    enemy_king: int,
    activity: tuple[int, int, int, int, int],
    defended: int,
    passers: int,
) -> int:
    """One side's activity, plus what it threatens on squares that the other does not defend."""
    score, reach, jumps, diagonals, straights = activity
    zone, occupied = KING_REACH[enemy_king], own | enemy
    undefended = ALL ^ (defended | zone)
    if loose := (reach | KING_REACH[king]) & enemy & undefended:
        if loose & board.pawns:
            score += _LOOSE_PAWN
        if loose & ~board.pawns:
            score += _LOOSE_PIECE
    if own & board.diagonals & board.straights:
        safe = undefended & ~own
        if jumps & KNIGHT_REACH[enemy_king] & safe:
            score += _KNIGHT_CHECK
        if diagonals & safe & diagonal_reach(enemy_king, occupied):
            score += _DIAGONAL_CHECK
        if straights & safe & straight_reach(enemy_king, occupied):
            score += _STRAIGHT_CHECK
        if weak := reach & zone:
            score += _WEAK_SQUARE * (weak & ~defended).bit_count()
    if passers:
        stops = (passers << 8 if white else passers >> 8) & undefended & ~occupied
        while stops:
            stop = stops.bit_length() - 1
            stops ^= BIT[stop]
            score += _FREE_PASSER[stop >> 3 if white else 7 - (stop >> 3)]
    return score


def _ending(board: EngineBoard, score: int) -> int:
    """Knowledge that a sum of terms lacks: leads that do not win, and how to corner a king."""
    strong, weak = (board.own, board.enemy) if score > 0 else (board.enemy, board.own)
    if not strong & board.pawns:
        force = _force(board, strong)
        if force <= 3 or (force == 6 and not strong & board.diagonals):
            return 0 if board.is_dead() else int(score / 16)
        if force - _force(board, weak) <= 3:
            return int(score / 4)
    if not weak & board.pawns and _force(board, strong) - _force(board, weak) >= 4:
        if score > 0:
            return score + _cornering(board, strong, board.king, board.enemy_king)
        return score - _cornering(board, strong, board.enemy_king, board.king)
    bishops = board.diagonals
    if board.phase == 2 and all(bishops & part for part in (strong, weak, _DARK, ~_DARK)):
        return int(score / 2)
    return score


def _force(board: EngineBoard, side: int) -> int:
    """The worth of one side's pieces, counted in pawns."""
    return (
        3 * (side & (board.knights | board.diagonals)).bit_count()
        + 5 * (side & board.straights).bit_count()
        + (side & board.diagonals & board.straights).bit_count()
    )


def _cornering(board: EngineBoard, strong: int, king: int, hunted: int) -> int:
    file, rank = hunted & 7, hunted >> 3
    score = 200 + 14 * (14 - chess.square_manhattan_distance(king, hunted))
    score += 12 * (abs(2 * file - 7) + abs(2 * rank - 7))
    bishops = strong & board.diagonals
    if bishops.bit_count() == 1 and not strong & (board.straights | board.pawns):
        # Bishop and knight mate only in a corner of the bishop's colour.
        score += 50 * abs(file + rank - 7 if bishops & _DARK else file - rank)
    return score
