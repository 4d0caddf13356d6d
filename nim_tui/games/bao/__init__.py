"""Bao, a sowing game on four rows of eight pits."""

from nim_tui.games.bao.position import BaoPosition, Step
from nim_tui.games.bao.rules import Bao

__all__ = ["Bao", "BaoPosition", "Step"]
