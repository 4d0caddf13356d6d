"""Checking a FEN that a person typed, and saying what is wrong with it."""

import re

import chess

from nim_tui.game import GameError, whole_number
from nim_tui.text import count, quote

_IMPOSSIBLE = {
    chess.Status.EMPTY_BOARD: "the board is empty",
    chess.Status.MISSING_KING: "{kingless} has no king",
    chess.Status.TOO_MANY_KINGS: "a side has more than one king",
    chess.Status.PAWNS_ON_BACKRANK: "a pawn stands on the first or the last rank",
    chess.Status.TOO_MUCH_MATERIAL: "a side has more pawns or pieces than a game can give it",
    chess.Status.OPPOSITE_CHECK: "{waiting} is in check, but it is {mover}'s turn",
    chess.Status.INVALID_CASTLING_RIGHTS: (
        "it allows castling with a king or a rook that is not on its first square"
    ),
    chess.Status.INVALID_EP_SQUARE: "no pawn has just passed its en passant square",
    chess.Status.IMPOSSIBLE_CHECK: "no move could have given this check",
}


def read_fen(text: str) -> str:
    """The FEN with all six parts, or GameError. Parts after the first may be left off."""
    parts = re.sub("[‐-―−]", "-", text).strip().strip("\"'").split()
    if len(parts) > 1:
        parts[1] = parts[1].lower()
    if fault := _syntax_fault(parts):
        raise GameError(f"{quote(text)} is not a FEN: {fault}.")
    try:
        board = chess.Board(" ".join(parts))
    except ValueError:
        raise GameError(f"{quote(text)} is not a FEN.") from None
    if status := board.status():
        cause = next((words for flag, words in _IMPOSSIBLE.items() if status & flag), "it is odd")
        mover, waiting = ("White", "Black") if board.turn else ("Black", "White")
        kingless = "Black" if board.kings & board.occupied_co[chess.WHITE] else "White"
        cause = cause.format(mover=mover, waiting=waiting, kingless=kingless)
        raise GameError(f"That position is impossible: {cause}.")
    return board.fen()


def _syntax_fault(parts: list[str]) -> str:
    ranks = parts[0].split("/") if parts else []
    if len(ranks) != 8:
        return "it must begin with 8 ranks, with / between them"
    for number, rank in zip(range(8, 0, -1), ranks, strict=True):
        if stray := re.search("[^1-8pnbrqkPNBRQK]", rank):
            return f"{quote(stray[0])} in rank {number} is not a piece or a digit from 1 to 8"
        width = sum(int(char) if char.isdigit() else 1 for char in rank)
        if width != 8:
            return f"rank {number} has {count(width, 'square')}, not 8"
        if re.search(r"\d\d", rank):
            return f"rank {number} has two digits in a row"
    if len(parts) > 6:
        return "it has more than six parts"
    turn, castling, passed, *counters = parts[1:] + ["w", "-", "-"][len(parts) - 1 :]
    if turn not in ("w", "b"):
        return f"the side to move is w or b, not {quote(turn)}"
    if not chess.FEN_CASTLING_REGEX.match(castling):
        return f"the castling rights are some of KQkq, or -, not {quote(castling)}"
    if passed != "-" and passed not in chess.SQUARE_NAMES:
        return f"the en passant square is one like e3, or -, not {quote(passed)}"
    for counter in counters:
        if whole_number(counter) is None or len(counter) > 4:
            return f"a move counter is a number up to 9999, not {quote(counter)}"
    return ""
