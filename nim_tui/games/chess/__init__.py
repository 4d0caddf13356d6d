"""Chess. python-chess is imported only once a game of it begins."""

from nim_tui.games.chess.rules import Chess

__all__ = ["Chess"]
