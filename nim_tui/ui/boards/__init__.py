"""The widgets that draw a position. Each kind is imported when a game first needs it."""

from importlib import import_module

from nim_tui.game import AnyGame
from nim_tui.ui.boards.base import Board

_BOARDS = {
    "matches": ("piles.board", "MatchesBoard"),
    "marbles": ("piles.marble_board", "MarblesBoard"),
    "ruler": ("piles.ruler_board", "RulerBoard"),
    "rows": ("split_rows.board", "RowsBoard"),
    "cuts": ("split_rows.board", "CutsBoard"),
    "pair": ("pair.board", "PairBoard"),
    "barred": ("piles.barred_board", "BarredBoard"),
    "fibonacci": ("piles.fibonacci_board", "FibonacciBoard"),
    "line": ("number_line.board", "LineBoard"),
    "strip": ("strip.kinds", "SlidingBoard"),
    "stairs": ("strip.kinds", "StairsBoard"),
    "turning": ("strip.kinds", "TurningBoard"),
    "bar": ("bar.board", "BarBoard"),
    "pits": ("pits.board", "PitsBoard"),
    "squares": ("squares.board", "SquaresBoard"),
}

__all__ = ["Board", "board_for"]


def board_for(game: AnyGame) -> type[Board]:
    module, name = _BOARDS[game.board]
    kind: type[Board] = getattr(import_module(f"{__name__}.{module}"), name)
    return kind
