"""A miniature of a chess position, for a tile of the teacher's console."""

import chess

from nim_tui.play.playthrough import Playthrough, without_endings
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import halves
from nim_tui.ui.kit.lines import Line, Span, beside

_MOVES_SHOWN = 3


def small_squares(playthrough: Playthrough, appearance: Appearance) -> list[Line]:
    """A dot for each piece, two ranks to a line, and beside that the latest moves."""
    board = playthrough.position.board()
    sketch: list[Line] = [
        [_cell(board, chess.square(file, rank), appearance) for file in range(8)]
        for rank in (7, 5, 3, 1)
    ]
    game, positions = playthrough.game, playthrough.positions
    moves = list(enumerate(without_endings(playthrough.moves[: playthrough.ply])))
    words: list[Line] = [[Span(f"move {playthrough.position.move_number}".ljust(9), "text bold")]]
    for ply, move in moves[-_MOVES_SHOWN:]:
        words.append([Span(game.move_label(positions[ply], move), "soft")])
    return beside(sketch, words, 2)


def _cell(board: chess.Board, upper: int, appearance: Appearance) -> Span:
    squares = (upper, upper - 8)
    if appearance.painted and not appearance.terminal.ascii:
        return Span(*halves(*(_ink(board, square) for square in squares)))
    present = {board.color_at(square) for square in squares} - {None}
    if len(present) == 1:
        return Span("○" if chess.WHITE in present else "●")
    return Span("+") if present else Span("·", "faint")


def _ink(board: chess.Board, square: int) -> str:
    """The colour of the piece on a square, or else of the square itself."""
    if piece := board.piece_at(square):
        return "white" if piece.color == chess.WHITE else "black"
    return "light" if sum(divmod(square, 8)) % 2 else "dark"
