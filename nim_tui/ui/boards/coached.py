"""A board with the coach on: its picture, and its words beneath."""

from collections.abc import Callable
from typing import NamedTuple

from nim_tui.ui.boards.base import Board
from nim_tui.ui.boards.coach_words import CoachWords
from nim_tui.ui.kit.lines import Line, blank, middle

_TIGHT_HEIGHT = 14
"""With fewer lines than this, the coach does without empty ones."""
_HEIGHT_FOR_MARGINS = 30
_FEWEST_LINES_OF_WORDS, _USUAL_LINES_OF_WORDS = 2, 3


class PictureArea(NamedTuple):
    """The room that the coach's picture has."""

    width: int
    height: int
    """The height that leaves the coach's words all the lines that they want."""
    most: int
    """The height that the picture may take when `height` is too little."""
    is_tight: bool

    def lines_for(self, needed: int) -> int:
        return max(self.height, min(needed, self.most))


def draw_coached(
    board: Board,
    draw: Callable[[PictureArea], list[Line]],
    marked: str | None,
    width: int,
    height: int,
) -> list[Line]:
    """The picture above the words, which keep their lines so that marking never moves it."""
    tight = height < _TIGHT_HEIGHT
    margins = 2 if height >= _HEIGHT_FOR_MARGINS else 0
    if not board.coach_parts.words:
        return middle(draw(PictureArea(width, height - margins, height, tight)), height)
    game, position, vocabulary = board.game, board.position, board.coach_parts.vocabulary
    words = CoachWords.on_position(game, position, vocabulary)
    kept = words.full_height(width)
    if marked:
        words = CoachWords.on_marked_move(game, position, marked, vocabulary)
    least = _FEWEST_LINES_OF_WORDS if tight else _USUAL_LINES_OF_WORDS
    usual, most = height - max(kept, least) - margins, height - least + 1
    picture = draw(PictureArea(width, usual, most, tight))
    spare = max(height - len(picture) - max(kept, least), 0)
    between = blank(when=spare > 0)
    above = [*blank((spare - len(between) + 1) // 2), *picture, *between]
    return [*above, *words.lines(width, height - len(above))]
