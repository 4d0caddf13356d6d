"""Nim with all its options, and take-away, which is Nim with one pile and a take limit."""

from nim_tui.games.nim.rules import Nim
from nim_tui.games.nim.take_away import TakeAway

__all__ = ["Nim", "TakeAway"]
