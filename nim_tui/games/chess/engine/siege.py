"""Attacks on the squares round a king. The search prunes less where a queen takes part in one."""

from nim_tui.games.chess.engine.board import EngineBoard
from nim_tui.games.chess.engine.geometry import (
    BIT,
    DIAGONAL_MASK,
    DIAGONAL_REACH,
    FILE_MASK,
    FILE_REACH,
    KING_REACH,
    KNIGHT_REACH,
    PAWN_REACH,
    RANK_MASK,
    RANK_REACH,
    diagonal_reach,
    straight_reach,
)

NOWHERE: tuple[int, ...] = (0,) * 7


def besieges(board: EngineBoard, side: int, king: int) -> bool:
    """Whether a queen of `side` attacks a square beside the king."""
    queens = side & board.diagonals & board.straights
    while queens:
        queen, occupied = queens.bit_length() - 1, board.own | board.enemy
        if (diagonal_reach(queen, occupied) | straight_reach(queen, occupied)) & KING_REACH[king]:
            return True
        queens ^= BIT[queen]
    return False


def siege_squares(board: EngineBoard) -> tuple[int, ...]:
    """By kind of piece, the squares from which the mover's would open a siege or join one."""
    occupied, zone = board.own | board.enemy, KING_REACH[board.enemy_king]
    pawn = knight = diagonal = straight = 0
    while zone:
        square = zone.bit_length() - 1
        zone ^= BIT[square]
        pawn |= PAWN_REACH[not board.white][square]
        knight |= KNIGHT_REACH[square]
        diagonal |= DIAGONAL_REACH[square][occupied & DIAGONAL_MASK[square]]
        straight |= (
            FILE_REACH[square][occupied & FILE_MASK[square]]
            | RANK_REACH[square][occupied & RANK_MASK[square]]
        )
    if besieges(board, board.own, board.enemy_king):
        return 0, pawn, knight, diagonal, straight, diagonal | straight, 0
    return 0, 0, 0, 0, 0, diagonal | straight, 0
