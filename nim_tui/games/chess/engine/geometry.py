"""Where pieces reach, as 64-bit sets of squares: bit 0 is a1 and bit 63 is h8."""

import chess

BIT = chess.BB_SQUARES
ALL = chess.BB_ALL
FILES = chess.BB_FILES
NOT_A, NOT_H = ALL ^ chess.BB_FILE_A, ALL ^ chess.BB_FILE_H
BACK_RANKS = chess.BB_BACKRANKS

KNIGHT_REACH = chess.BB_KNIGHT_ATTACKS
KING_REACH = chess.BB_KING_ATTACKS
PAWN_REACH = (chess.BB_PAWN_ATTACKS[chess.BLACK], chess.BB_PAWN_ATTACKS[chess.WHITE])

# A slider on `square` reaches X_REACH[square][occupied & X_MASK[square]].
DIAGONAL_MASK, DIAGONAL_REACH = chess.BB_DIAG_MASKS, chess.BB_DIAG_ATTACKS
FILE_MASK, FILE_REACH = chess.BB_FILE_MASKS, chess.BB_FILE_ATTACKS
RANK_MASK, RANK_REACH = chess.BB_RANK_MASKS, chess.BB_RANK_ATTACKS

# A slider's reach on an empty board: a cheap test that often saves the look-up.
DIAGONALS = [reach[0] for reach in DIAGONAL_REACH]
STRAIGHTS = [file[0] | rank[0] for file, rank in zip(FILE_REACH, RANK_REACH, strict=True)]


def diagonal_reach(square: int, occupied: int) -> int:
    return DIAGONAL_REACH[square][occupied & DIAGONAL_MASK[square]]


def straight_reach(square: int, occupied: int) -> int:
    return (
        FILE_REACH[square][occupied & FILE_MASK[square]]
        | RANK_REACH[square][occupied & RANK_MASK[square]]
    )


def pawn_reach(pawns: int, white: bool) -> int:
    if white:
        return (pawns & NOT_A) << 7 | (pawns & NOT_H) << 9
    return (pawns & NOT_A) >> 9 | (pawns & NOT_H) >> 7
