"""Chess. The search, the PGN reader and the UCI client are imported only when they are used."""

from nim_tui.games.chess.position import ChessPosition
from nim_tui.games.chess.rules import Chess

__all__ = ["Chess", "ChessPosition"]
