"""Red-blue Nim: two piles of marbles, played for points."""

from nim_tui.games.red_blue.rules import RedBlue

__all__ = ["RedBlue"]
