"""Bao, a sowing game on four rows of eight pits."""

from nim_tui.games.bao.game import Bao
from nim_tui.games.bao.position import BaoPosition, Step

__all__ = ["Bao", "BaoPosition", "Step"]
