"""Wythoff's game: take from one pile, or the same number from both."""

from nim_tui.games.wythoff.rules import BOTH, Wythoff

__all__ = ["BOTH", "Wythoff"]
