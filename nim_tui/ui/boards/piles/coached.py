"""A board with the coach on: its picture, and its words beneath."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from nim_tui.games.piles import PileGame
from nim_tui.ui.boards.base import CoachParts
from nim_tui.ui.boards.piles.bundles import arrange, draw_bundles
from nim_tui.ui.boards.piles.coach_words import CoachWords
from nim_tui.ui.boards.piles.labels import PileView
from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.lines import Line, blank, centre_block, middle

_TIGHT_HEIGHT = 14
"""With fewer lines than this, the coach does without empty ones."""
_HEIGHT_FOR_MARGINS = 30
_FEWEST_LINES_OF_WORDS, _USUAL_LINES_OF_WORDS = 2, 3


class Coaching(NamedTuple):
    game: PileGame
    views: Sequence[PileView]
    sprites: Sequence[tuple[Sprite, ...]]
    """For each pile."""
    parts: CoachParts
    half_blocks: bool

    def draw(
        self, width: int, height: int, stake: list[Line], words: CoachWords | None, room: int
    ) -> list[Line]:
        """`room` lines are kept for the words, so that marking never moves the picture."""
        game, views, tight = self.game, self.views, height < _TIGHT_HEIGHT
        below = [*blank(when=not tight), *stake] if stake else []
        margins = 2 if height >= _HEIGHT_FOR_MARGINS else 0
        least_words = _FEWEST_LINES_OF_WORDS if tight else _USUAL_LINES_OF_WORDS
        columns = arrange(
            self.sprites[0],
            game.start.sizes,
            game.group,
            game.coaches_in_bundles,
            max(len(view.name) for view in views),
            width,
            height - (max(room, least_words) if words else 0) - len(below) - margins,
        )
        scale = columns.scale
        sprites = [None if scale is None else own[scale] for own in self.sprites]
        table = draw_bundles(views, sprites, columns, self.parts, self.half_blocks)
        picture = [*centre_block(table, width), *below]
        if words is None:
            return middle(picture, height)

        spare = height - len(picture)
        text = words.lines(width, spare)
        spare -= max(room, len(text))
        between = blank(when=spare > 0)
        return [*blank((spare - len(between) + 1) // 2), *picture, *between, *text]
