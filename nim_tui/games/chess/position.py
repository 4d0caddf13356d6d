"""A chess position, with as much of its past as the draw rules need."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import chess

from nim_tui.game import Field, Outcome

# An option that only a PGN file sets: see `ChessPosition.unclaimed`.
UNCLAIMED = Field("unclaimed", "Plies without draws", span=(0, 10**5), blank="none")


@dataclass(frozen=True, slots=True)
class ChessPosition:
    fen: str = chess.STARTING_FEN
    earlier: tuple[str, ...] = ()
    """The `key` of each position since the last capture or pawn move: the last 100, in order."""
    recent: tuple[str, ...] = ()
    """The move made in each of those."""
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

    def after(self, move: str) -> ChessPosition:
        board = self.board()
        board.push(chess.Move.from_uci(move))
        unclaimed = max(self.unclaimed - 1, 0)
        if not board.halfmove_clock:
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


@lru_cache(maxsize=256)
def _parsed(fen: str) -> chess.Board:
    return chess.Board(fen)
