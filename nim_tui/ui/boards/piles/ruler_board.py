"""The board of matches for a sum of piles. Its coach is a ruler of values."""

from collections.abc import Sequence

from textual.reactive import reactive

from nim_tui.games.sums.game import SumGame
from nim_tui.ui.boards.coached import PictureArea
from nim_tui.ui.boards.piles import value_bundles
from nim_tui.ui.boards.piles.board import MatchesBoard
from nim_tui.ui.boards.piles.labels import PileView
from nim_tui.ui.boards.piles.ruler import (
    MARGIN,
    NARROWEST_CELL,
    RULER_LINES,
    Ruler,
    fit_ruler,
    in_view,
    pile_along,
)
from nim_tui.ui.boards.piles.value_bundles import Valued
from nim_tui.ui.kit.lines import Line, Span, beside, centre_block, exactly, fill

_CROWDED_CELL = 2
"""The width of a cell that has room for a value of one digit, but not for every size."""


class RulerBoard(MatchesBoard):
    coach_regroups = False

    game: reactive[SumGame]

    def picture_key(self) -> str:
        return "Each size has a value, and plays like a pile of Nim with that many matches."

    def least_height(self, width: int, height: int) -> int:
        lines = super().least_height(width, height)
        return min(lines + 1, height) if self.coach else lines

    def _with_panel(
        self, picture: Sequence[Line], valued: Sequence[Valued], piles: int, size: tuple[int, int]
    ) -> list[Line]:
        """Fill `size` with the picture and, at its right, the panel of the values as Nim."""
        width, height = size
        across = value_bundles.panel_width(self.game.most_value, width)
        sprites, parts = self.sprites(0), self.coach_parts
        panel = value_bundles.panel(
            tuple(valued), piles, self.game.most_value, sprites, parts, (across, height)
        )
        room = width - across - 1
        left = exactly(height, centre_block(picture, room, height))
        return beside([fill(line, room) for line in left], panel, 0)

    def coach_picture(self, room: PictureArea) -> list[Line]:
        views, width = self._views(), room.width
        if len(views) == 1:
            height = room.lines_for(1 + RULER_LINES)
            return centre_block(self._along_the_ruler(views, width, height), width)
        valued = [Valued(view.name, self.game.values.of(view.size - view.marked)) for view in views]
        height = room.lines_for(len(views) + RULER_LINES + 1)
        left = width - value_bundles.panel_width(self.game.most_value, width) - 1
        needed = MARGIN + (max(self.slots) + 1) * NARROWEST_CELL + self._count_width
        if left >= needed and height >= value_bundles.panel_height(len(views)):
            picture = self._along_the_ruler(views, left, height)
            return self._with_panel(picture, valued, len(views), (width, height))
        values = [each.value for each in valued]
        summary = value_bundles.summary(values, self.game.most_value, self.coach_parts, width)
        picture = self._along_the_ruler(views, width, height - 1, values)
        return [*centre_block(picture, width), summary][:height]

    @property
    def _count_width(self) -> int:
        return 2 * len(str(max(self.slots))) + 4

    def _across(self, width: int, piles: int, *, with_values: bool) -> tuple[int, int, str]:
        """The columns for each size, those at the right of a pile, and the words for its value."""
        top, most = max(self.slots), self.game.most_value
        pitch, short_count = max(NARROWEST_CELL, len(str(top)) + 1), len(str(top)) + 2
        is_cut_short = MARGIN + (top + 1) * pitch + short_count >= width
        if piles == 1 and self.appearance.touch and is_cut_short and most < 10 and not self.active:
            return _CROWDED_CELL, short_count, ""  # A lesson's question is about the pattern.
        if piles == 1:
            return pitch, short_count, ""

        def right_of(count: int, words: str) -> int:
            return count + len(f"{words}{most}") if with_values else count

        in_full = right_of(self._count_width, "  value ")
        if MARGIN + (top + 1) * pitch + in_full < width:
            return pitch, in_full, "  value "
        # The piles can be compared only if they are all in view.
        return _CROWDED_CELL if most < 10 else pitch, right_of(short_count, " v="), " v="

    def _along_the_ruler(
        self, views: Sequence[PileView], width: int, height: int, values: Sequence[int] = ()
    ) -> list[Line]:
        """The piles above the ruler. With `values`, each pile's value follows its count."""
        game, parts, top = self.game, self.coach_parts, max(self.slots)
        pitch, right, words = self._across(width, len(views), with_values=bool(values))
        half_blocks, room = not self.appearance.terminal.ascii, width - MARGIN - right - 1
        scale = fit_ruler(self.sprites(0), len(views), top, pitch, room, height, half_blocks)
        if parts.asked is not None:
            views = [views[0]._replace(size=parts.asked, taken=0)]
        own = views[self.cursor if self.pointer is None else self.pointer]
        focus = own.size - own.marked
        sizes = in_view(top, scale.cells, (own.size, focus))
        lines: list[Line] = []
        for view in views:
            aside = (Span(f"{words}{values[view.pile]}", "accent bold"),) if values else ()
            from_the_right = view._replace(from_left=False)
            lines += pile_along(from_the_right, sizes, scale, aside, right, self.appearance)
        pointed_at = focus if len(views) == 1 or own.cursor else None
        ruler = Ruler(game, sizes, scale.pitch, parts, pointed_at, self.mover_ink, scale.large)
        return [*lines, *ruler.lines()][:height]
