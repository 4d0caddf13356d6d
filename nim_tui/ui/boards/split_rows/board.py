"""The boards of the games that split: rows whose pieces keep their places."""

from functools import cached_property

from textual.reactive import reactive

from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards.coached import PictureArea
from nim_tui.ui.boards.piles import value_bundles
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.piles.ruler import MARGIN, NARROWEST_CELL, Ruler
from nim_tui.ui.boards.piles.ruler_board import RulerBoard
from nim_tui.ui.boards.piles.value_bundles import Valued
from nim_tui.ui.boards.split_rows.choosing import RowChooser
from nim_tui.ui.boards.split_rows.cuts import CutChooser
from nim_tui.ui.boards.split_rows.pieces import Layout, laid_out
from nim_tui.ui.boards.split_rows.scene import RowsScene
from nim_tui.ui.boards.split_rows.strips import OVERHANG, Look, Strip, draw_strip, fit_strips
from nim_tui.ui.boards.split_rows.takes import TakeChooser
from nim_tui.ui.kit.lines import Line, centre_block, fill, indent, middle, stack
from nim_tui.ui.kit.motion import Frames
from nim_tui.ui.kit.scroll import BAR_WIDTH, Scroll
from nim_tui.ui.kit.touch import LEAST_COLUMNS

_LINES_FOR_A_ROW, _LINES_FOR_AN_UNLIFTED_ROW, _FEWEST_LINES_FOR_A_ROW = 4, 3, 2
_LINES_FOR_A_COACHED_ROW, _FEWEST_COACHED_LINES = 4, 3
_CRIB_LINES, _WIDEST_CRIB_CELL = 3, 4
_PITCH_BESIDE_A_PANEL = 3


class RowsBoard(RulerBoard):
    """The board for Kayles and the octal games."""

    key_help = (
        ("↑ ↓", "Choose a piece. WASD and hjkl work as arrows."),
        ("← →", "Step through its moves, and on into the next piece. + and - change how many."),
        ("digits", "The piece (if there are several), how many, and at which match."),
        ("mouse", "Click a match to mark it, and a neighbour to add that. Click again to play."),
    )
    in_fives = False

    placing = reactive(Layout())

    _followed: object = None
    """The selection that the view last followed, where the rows do not all fit."""

    @cached_property
    def chooser(self) -> RowChooser:
        return TakeChooser(self)

    @property
    def has_dividers(self) -> bool:
        """Whether pieces can lie side by side with no gap, so that a line must part them."""
        return self.game.values.rule.cuts_without_taking

    @cached_property
    def _scroll(self) -> Scroll:
        return Scroll(self.refresh)

    def show(self, playthrough: Playthrough, ply: int) -> None:
        super().show(playthrough, ply)
        self.placing = laid_out(self.game, (played.move for played in self.history))

    def slide(self, x: int, y: int) -> None:
        """Where the rows do not all fit, a finger that goes up or down scrolls them."""
        if self._scroll.is_needed and (lines := self.lines_slid_to(y)):
            self._scroll.move(lines)
            self.refresh()
        else:
            super().slide(x, y)

    def picture_key(self) -> str:
        return "Each piece has a value, and plays like a pile of Nim with that many matches."

    # Heights

    @property
    def smallest_height(self) -> int:
        return _FEWEST_LINES_FOR_A_ROW * len(self.game.start.sizes)

    def needed_height(self, width: int, height: int) -> int:
        if self.coach or self.over:
            return 0
        rows = len(self.game.start.sizes)
        wishes = (rows * _LINES_FOR_A_ROW, rows * _LINES_FOR_AN_UNLIFTED_ROW)
        return next((lines for lines in wishes if lines <= height), 0)

    def wanted_height(self, width: int, height: int) -> int:
        if self.coach:
            return height
        return max(len(self.game.start.sizes) * (_LINES_FOR_A_ROW + 1) + 2, height * 3 // 4)

    # Drawing

    def _scene(self) -> RowsScene:
        (pieces, last_taken), spot, hovered = self.placing, self.hover, None
        if isinstance(spot, Spot) and spot.match is not None and self.active:
            cut = self.chooser.cut_at(spot.pile, spot.match) if spot.pile < len(pieces) else None
            hovered = cut and pieces[spot.pile].picked_up_by(cut)
        return RowsScene(
            self.game,
            pieces,
            cursor=self.cursor if self.active or self.chooser.marked else self.pointer,
            cut=self.chooser.cut if self.chooser.marked else None,
            hovered=hovered,
            last_taken=last_taken if self.last_move else None,
            burnt=self.burning.step if self.burning else None,
            ink=self.mover_ink,
            has_dividers=self.has_dividers,
        )

    def _draw_rows(self, width: int, height: int, *, with_values: bool = False) -> list[Line]:
        least_gap, half_blocks = 1 if self.has_dividers else 0, not self.appearance.terminal.ascii
        sprites, slots = self.sprites(0), self.game.start.sizes
        pitch = LEAST_COLUMNS if self.appearance.touch else 1
        fit = fit_strips(sprites, slots, least_gap, with_values, half_blocks, width, height, pitch)
        strips = list(self._scene().strips(fit.per_strip, with_values=with_values))
        shown = self._scroll.fit(len(strips), height // fit.lines, self._strip_to_follow(strips))
        spare = width - fit.sprite.span(fit.per_strip, False) - OVERHANG
        if self._scroll.is_needed:
            spare -= BAR_WIDTH
        fit = fit._replace(overhang=OVERHANG + max(spare, 0) // 2)
        lines = stack((draw_strip(strips[at], fit, self.appearance) for at in shown), fit.spacing)
        return self._scroll.beside(indent(lines, max(spare + 1, 0) // 2), width)

    def _strip_to_follow(self, strips: list[Strip]) -> int | None:
        """The index of the strip that holds the selection, if the selection has changed."""
        selection = (self.position, self.cursor, self.chooser.cut)
        if selection == self._followed:
            return None
        self._followed = selection
        marked = [at for at, strip in enumerate(strips) if Look.MARKED in strip.looks]
        labelled = (
            at for at, strip in enumerate(strips) for each in strip.labels if each.has_cursor
        )
        return marked[-1] if marked else next(labelled, None)

    def _draw_piles(self, width: int, height: int) -> list[Line]:
        if self.resizable:
            return super()._draw_piles(width, height)
        beneath, rows = self._on_the_dead(width), len(self.game.start.sizes)
        if height - len(beneath) < rows * _LINES_FOR_AN_UNLIFTED_ROW:
            beneath = []
        elif beneath and height - len(beneath) > (rows + 1) * _LINES_FOR_A_ROW:
            beneath = [[], *beneath]
        return middle([*self._draw_rows(width, height - len(beneath)), *beneath], height)

    def coach_picture(self, room: PictureArea) -> list[Line]:
        if self.coach_parts.asked is not None:
            return super().coach_picture(room)
        game, width, rows = self.game, room.width, len(self.game.start.sizes)
        height = room.lines_for(rows * _LINES_FOR_A_COACHED_ROW + 1)
        after = self._scene().pieces_after()
        valued = [Valued(name, game.values.of(piece.size)) for name, piece in after]
        # Pieces of value 0 count for nothing, and a marked move may add a piece.
        counted = [each for each in valued if each.value]
        piles = len([value for value in game.counts(self.position) if value]) + 1
        piles = max(piles, len(counted))
        left = width - value_bundles.panel_width(game.most_value, width) - 1
        is_wide_enough = left >= max(game.start.sizes) * _PITCH_BESIDE_A_PANEL + 2 * OVERHANG
        least_height = max(value_bundles.panel_height(piles), rows * _FEWEST_COACHED_LINES)
        if is_wide_enough and height >= least_height:
            picture = [fill(line, left) for line in self._rows_and_crib(left, height)]
            return self._with_panel(picture, counted, piles, (width, height))
        values = [each.value for each in valued]
        summary = value_bundles.summary(values, game.most_value, self.coach_parts, width)
        return [*self._rows_and_crib(width, height - 1), summary]

    def _rows_and_crib(self, width: int, height: int) -> list[Line]:
        """The rows and, if there is room beneath, the value of every size that a piece can have."""
        top, rows = max(self.game.start.sizes), len(self.game.start.sizes)
        pitch = min((width - MARGIN - 2) // top, _WIDEST_CRIB_CELL)
        if pitch < NARROWEST_CELL or height - _CRIB_LINES < rows * _LINES_FOR_A_COACHED_ROW:
            return self._draw_rows(width, height, with_values=True)
        ruler = Ruler(self.game, range(1, top + 1), pitch, self.coach_parts).lines()[:2]
        above = self._draw_rows(width, height - _CRIB_LINES, with_values=True)
        return [*above, [], *centre_block(ruler, width)]


class CutsBoard(RowsBoard):
    """The board for Grundy's game."""

    key_help = (
        ("↑ ↓", "Choose a pile. WASD and hjkl work as arrows."),
        ("← →", "Move the cut, and on into the next pile."),
        ("digits", "The pile (if there are several), then the size of its first part."),
        ("mouse", "Click a match to cut after it. Click again to split the pile."),
    )

    @cached_property
    def chooser(self) -> RowChooser:
        return CutChooser(self)

    def afterglow(self, move: str) -> Frames:
        """A split takes no matches, so none burn."""
        yield from ()
