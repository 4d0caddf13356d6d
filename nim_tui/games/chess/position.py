"""A chess position, with as much of its past as the draw rules need."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import chess

from nim_tui.game import IllegalMove, Outcome
from nim_tui.games.chess import notation
from nim_tui.text import listing


@dataclass(frozen=True, slots=True)
class ChessPosition:
    fen: str = chess.STARTING_FEN
    earlier: tuple[str, ...] = ()
    """The `key` of each position since the last capture, pawn move or pass: the last 100."""
    recent: tuple[str, ...] = ()
    """The move that was made in each position of `earlier`."""
    unclaimed: int = 0
    """For how many more plies the draw rules wait: recorded games play on when nobody claims."""

    @property
    def to_move(self) -> int:
        return 1 if " w " in self.fen else 2

    @property
    def key(self) -> str:
        """What must be equal for a position to count as repeated: the FEN without its counters."""
        return self.fen.rsplit(" ", 2)[0]

    @property
    def move_number(self) -> int:
        return int(self.fen.rpartition(" ")[2])

    def board(self) -> chess.Board:
        """A board that the caller may change. It has no move stack."""
        return _parsed(self.fen).copy(stack=False)

    def legal_moves(self) -> list[str]:
        return [move.uci() for move in self.board().legal_moves]

    def read_move(self, text: str) -> str:
        return notation.read_move(self.board(), text).uci()

    def recorded_pass(self) -> str:
        if self.board().is_check():
            raise IllegalMove("A pass would leave the king in check.")
        return notation.PASS

    def san(self, move: str) -> str:
        return _san(self.fen, move)

    def after(self, move: str) -> ChessPosition:
        board = self.board()
        board.push(chess.Move.from_uci(move))
        unclaimed = max(self.unclaimed - 1, 0)
        # No repetition is counted across a pass, and no engine is ever sent one.
        if not board.halfmove_clock or move == notation.PASS:
            return ChessPosition(board.fen(), unclaimed=unclaimed)
        earlier, recent = (*self.earlier[-99:], self.key), (*self.recent[-99:], move)
        return ChessPosition(board.fen(), earlier, recent, unclaimed)

    def outcome(self) -> Outcome | None:
        board = self.board()
        if not any(board.generate_legal_moves()):
            if board.is_check():
                return Outcome(2 if board.turn == chess.WHITE else 1, "checkmate")
            return Outcome(None, "stalemate")
        if self.unclaimed:
            return None
        if board.is_insufficient_material():
            return Outcome(None, "insufficient material")
        if board.halfmove_clock >= 100:
            return Outcome(None, "fifty moves without a capture or a pawn move")
        if self.earlier.count(self.key) >= 2:
            return Outcome(None, "threefold repetition")
        return None

    def words(self) -> list[str]:
        board = self.board()
        lines = [f"White: {_army(board, chess.WHITE)}.", f"Black: {_army(board, chess.BLACK)}."]
        side = "White" if board.turn else "Black"
        if board.is_check():
            lines.append(f"{side} is {'checkmated' if board.is_checkmate() else 'in check'}.")
        if board.ep_square is not None and board.has_legal_en_passant():
            lines.append(f"{side} may capture en passant on {chess.square_name(board.ep_square)}.")
        return lines


def _army(board: chess.Board, color: chess.Color) -> str:
    groups = []
    for piece in reversed(chess.PIECE_TYPES):
        if squares := sorted(chess.square_name(square) for square in board.pieces(piece, color)):
            plural = "s" if len(squares) > 1 else ""
            groups.append(f"{chess.piece_name(piece)}{plural} {listing(squares)}")
    return "; ".join(groups)


@lru_cache(maxsize=256)
def _parsed(fen: str) -> chess.Board:
    return chess.Board(fen)


@lru_cache(maxsize=2048)
def _san(fen: str, move: str) -> str:
    """A move in SAN. It is cached because a move list asks for the same moves at every paint."""
    return _parsed(fen).copy(stack=False).san(chess.Move.from_uci(move))
