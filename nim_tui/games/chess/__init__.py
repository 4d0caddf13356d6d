"""Chess. python-chess is imported only once a game of it begins."""

from nim_tui.games.chess.rules import Chess

__all__ = ["Chess"]


def __getattr__(name: str) -> object:
    """`ChessPosition` is offered here too, but late, since it needs python-chess."""
    if name == "ChessPosition":
        from nim_tui.games.chess.position import ChessPosition

        return ChessPosition
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
