"""Bao, a sowing game on four rows of eight pits. Its tables are built once a game begins."""

from nim_tui.games.bao.rules import Bao

__all__ = ["Bao"]
