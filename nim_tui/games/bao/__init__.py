"""Bao, a sowing game on four rows of eight pits. Its tables are built once a game begins."""

from nim_tui.games.bao.rules import Bao

__all__ = ["Bao"]


def __getattr__(name: str) -> object:
    """The classes of `position` are offered here too, but late, since it needs those tables."""
    if name in ("BaoPosition", "Step"):
        from nim_tui.games.bao import position

        return getattr(position, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
