"""The built-in opponent."""

from random import Random

from nim_tui.game import Analysis, Limits
from nim_tui.games.chess.position import ChessPosition


def analyse(position: ChessPosition, limits: Limits) -> Analysis:
    board = position.board()
    moves = list(board.legal_moves)
    mates = tuple(move.uci() for move in moves if board.gives_checkmate(move))
    if mates:
        return Analysis("win", mates[0], mates, depth=1)
    return Analysis("unknown", Random(limits.seed or 0).choice(moves).uci(), estimate=0)
