"""The board for Kayles, octal games and Grundy's game."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from nim_tui.games.sums.rule import Cut
from nim_tui.play.playthrough import Playthrough
from nim_tui.text import count
from nim_tui.ui.boards.drawn import Drawn
from nim_tui.ui.boards.piles import value_bundles
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.piles.ruler import MARGIN, Ruler
from nim_tui.ui.boards.piles.value_bundles import Valued
from nim_tui.ui.boards.split_rows.choosing import ChoosingInRows
from nim_tui.ui.boards.split_rows.pieces import Layout, Piece, laid_out
from nim_tui.ui.boards.split_rows.strips import (
    OVERHANG,
    Fit,
    Label,
    Look,
    Strip,
    draw_strip,
    fit_strips,
)
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.lines import Line, centre, centre_block, fill, indent, middle, row, stack
from nim_tui.ui.kit.motion import Frames

if TYPE_CHECKING:
    from nim_tui.ui.boards.piles.coached import Room

_LINES_FOR_A_ROW, _FEWEST_LINES_FOR_A_ROW = 4, 2
_LINES_FOR_A_COACHED_ROW = 4
_CRIB_LINES = 3
_PITCH_BESIDE_A_PANEL = 3


class RowsBoard(ChoosingInRows):
    key_help = (
        ("↑ ↓", "Choose a piece. WASD and hjkl work as arrows."),
        ("← →", "Step through its moves, and on into the next piece. + and - change how many."),
        ("digits", "The piece (if there are several), how many, and if you like at which match."),
        ("mouse", "Click a match to mark it, and a neighbour to add that. Click again to play."),
    )
    in_fives = False

    placing = Drawn(Layout())

    _first_strip = 0
    """The first that is in view, where they do not all fit."""
    _followed: object = None
    """The selection that the view last followed."""

    def show(self, playthrough: Playthrough, ply: int) -> None:
        super().show(playthrough, ply)
        self.placing = laid_out(self.game, (played.move for played in self.history))

    def afterglow(self, move: str) -> Frames:
        if not self._only_splits:
            yield from super().afterglow(move)

    def picture_key(self) -> str:
        return "Each piece has a value, and plays like a pile of Nim with that many matches."

    # Heights

    @property
    def smallest_height(self) -> int:
        return _FEWEST_LINES_FOR_A_ROW * len(self.game.start.sizes)

    def needed_height(self, width: int, height: int) -> int:
        lifting = len(self.game.start.sizes) * _LINES_FOR_A_ROW
        return lifting if lifting <= height and not (self.coach or self.over) else 0

    def wanted_height(self, width: int, height: int) -> int:
        if self.coach:
            return height
        return max(len(self.game.start.sizes) * (_LINES_FOR_A_ROW + 1) + 2, height * 3 // 4)

    # What is in each place

    def _hovered(self) -> Piece | None:
        """The matches that a click would mark."""
        spot = self.hover
        if not (isinstance(spot, Spot) and self.active and spot.pile < len(self.placing.pieces)):
            return None
        cut = self._cut_at(spot)
        return self._picked_up(spot.pile, cut) if cut else None

    def _picked_up(self, pile: int, cut: Cut) -> Piece:
        """What is drawn as marked: the matches that go, or the first part of a split."""
        piece = self.placing.pieces[pile]
        return piece.taken_by(cut) if cut.taken else piece._replace(size=cut.before)

    def _pieces_after(self) -> list[tuple[str, Piece]]:
        """As the marked move would leave them, each named by its present number."""
        named = []
        for pile, piece in enumerate(self.placing.pieces):
            is_marked = pile == self.cursor and self._marked
            parts = piece.left_by(self._cut) if is_marked else [piece]
            letters = "ab" if len(parts) == 2 else [""]
            named += [
                (f"{pile + 1}{letter}", part) for letter, part in zip(letters, parts, strict=False)
            ]
        return named

    def _counts(self, pile: int) -> tuple[str, ...]:
        size = self.position.sizes[pile]
        if self.game.is_dead(size):
            return f" dead ({size})", " dead", f"({size})"
        if pile == self.cursor and self._marked:
            left = [str(piece) for piece in self._cut.pieces(size)] or ["0"]
            return f" {size} → {' + '.join(left)}", f"({'+'.join(left)})"
        return f" {self.game.things(size)}", f"({size})"

    def _strips(self, per_strip: int, *, with_values: bool) -> Iterator[Strip]:
        game, (pieces, taken), burning = self.game, self.placing, self.burning
        marked = self._picked_up(self.cursor, self._cut) if self._marked else None
        overlays = [
            (taken if self.last_move else None, Look.BURNING if burning else Look.STUB),
            (self._hovered(), Look.HOVERED),
            (marked, Look.MARKED),
        ]
        after = [piece for _, piece in self._pieces_after()]
        cursor = self.cursor if self.active or marked else self.pointer
        for at, slots in enumerate(game.start.sizes):
            own = [(pile, piece) for pile, piece in enumerate(pieces) if piece.row == at]
            looks = [Look.ASH] * slots
            spots: list[Spot | None] = [None] * slots
            dividers = {}
            for pile, piece in own:
                look = Look.DEAD if game.is_dead(piece.size) else Look.STANDING
                for match, place in enumerate(piece.places):
                    looks[place], spots[place] = look, Spot(pile, match)
                if self._only_splits and piece.first:
                    is_new = self.last_move and taken == Piece(at, piece.first, 0)
                    dividers[piece.first - 1] = "accent bold" if is_new else "soft"
            for part, look in overlays:
                if part and part.row == at:
                    looks[part.first : part.places.stop] = [look] * part.size
            if self._only_splits and marked and marked.row == at:
                dividers[marked.places[-1]] = f"{self.mover_ink} bold"
            is_lit = any(pile == cursor for pile, _ in own) or Look.HOVERED in looks
            for first in range(0, slots, per_strip):
                shown = range(first, min(first + per_strip, slots))
                labels = [
                    Label(
                        places, pile, self._counts(pile), pile == cursor, game.is_dead(piece.size)
                    )
                    for pile, piece in own
                    if (places := _within(piece, shown))
                ]
                figures = [
                    (places, game.values.of(piece.size) if with_values else piece.size)
                    for piece in after
                    if piece.row == at and (places := _within(piece, shown))
                ]
                yield Strip(
                    tuple(looks[first : shown.stop]),
                    tuple(spots[first : shown.stop]),
                    tuple(
                        (place - first, ink) for place, ink in dividers.items() if place in shown
                    ),
                    tuple(labels),
                    tuple(figures),
                    with_values,
                    game.pile_noun,
                    self.mover_ink if is_lit else "accent",
                    burning.step if burning else 0,
                )

    # Drawing

    def _fit(self, width: int, height: int, *, with_values: bool) -> Fit:
        least_gap, half_blocks = 1 if self._only_splits else 0, not self.appearance.terminal.ascii
        sprites, slots = self.sprites(0), self.game.start.sizes
        return fit_strips(sprites, slots, least_gap, with_values, half_blocks, width, height)

    def _draw_rows(self, width: int, height: int, *, with_values: bool = False) -> list[Line]:
        fit = self._fit(width, height, with_values=with_values)
        strips = list(self._strips(fit.per_strip, with_values=with_values))
        scroller: list[Line] = []
        if len(strips) * fit.lines > height:
            strips, scroller = self._scrolled(strips, max((height - 1) // fit.lines, 1), width)
        lines = stack((draw_strip(strip, fit, self.appearance) for strip in strips), fit.spacing)
        across = fit.sprite.span(fit.per_strip, False)
        return [*indent(lines, max((width - across - OVERHANG + 1) // 2, 0)), *scroller]

    def _scrolled(
        self, strips: list[Strip], room: int, width: int
    ) -> tuple[list[Strip], list[Line]]:
        """Those that are in view, and buttons for the rest. A cursor that moves is followed."""
        first, followed = self._first_strip, (self.position, self.cursor, self._cut)
        holds_cursor = [
            at
            for at, strip in enumerate(strips)
            if any(each.pile == self.cursor for each in strip.labels)
        ]
        marked = [at for at in holds_cursor if Look.MARKED in strips[at].looks]
        if holds_cursor and followed != self._followed:
            keep = (marked or holds_cursor)[-1]
            first = max(min(first, keep), keep - room + 1)
        first = max(min(first, len(strips) - room), 0)
        self._first_strip, self._followed = first, followed
        above, below = first, len(strips) - room - first
        buttons = [
            button(f"{sign} {count(number, 'more row')}", partial(self._show_from, first + by))
            for sign, number, by in (("↑", above, -1), ("↓", below, 1))
            if number > 0
        ]
        return strips[first : first + room], [centre(row(*buttons), width)]

    def _show_from(self, first: int) -> None:
        self._first_strip = first
        self.repaint()

    def _draw_piles(self, width: int, height: int) -> list[Line]:
        if self.resizable:
            return super()._draw_piles(width, height)
        beneath, rows = self._on_the_dead(width), len(self.game.start.sizes)
        if height - len(beneath) < rows * (_FEWEST_LINES_FOR_A_ROW + 1):
            beneath = []
        elif beneath and height - len(beneath) > (rows + 1) * _LINES_FOR_A_ROW:
            beneath = [[], *beneath]
        return middle([*self._draw_rows(width, height - len(beneath)), *beneath], height)

    def coach_picture(self, room: Room) -> list[Line]:
        if self.coach_parts.asked is not None:
            return super().coach_picture(room)
        game, width, rows = self.game, room.width, len(self.game.start.sizes)
        height = room.lines_for(rows * _LINES_FOR_A_COACHED_ROW + 1)
        valued = [Valued(name, game.values.of(piece.size)) for name, piece in self._pieces_after()]
        # Pieces of value 0 count for nothing, and a marked move may add a piece.
        counted = [each for each in valued if each.value]
        piles = len([value for value in game.counts(self.position) if value]) + 1
        piles = max(piles, len(counted))
        left = width - value_bundles.panel_width(game.most_value, width) - 1
        is_wide_enough = left >= max(game.start.sizes) * _PITCH_BESIDE_A_PANEL + 2 * OVERHANG
        if is_wide_enough and height >= max(value_bundles.panel_height(piles), 3 * rows):
            picture = [fill(line, left) for line in self._rows_and_crib(left, height)]
            return self._with_panel(picture, counted, piles, (width, height))
        values = [each.value for each in valued]
        summary = value_bundles.summary(values, game.most_value, self.coach_parts, width)
        return [*self._rows_and_crib(width, height - 1), summary]

    def _rows_and_crib(self, width: int, height: int) -> list[Line]:
        """Beneath the rows, if there is room, the value of every size that a piece can have."""
        top, rows = max(self.game.start.sizes), len(self.game.start.sizes)
        pitch = min((width - MARGIN - 2) // top, 4)
        if pitch < 3 or height - _CRIB_LINES < rows * _LINES_FOR_A_COACHED_ROW:
            return self._draw_rows(width, height, with_values=True)
        ruler = Ruler(self.game, range(1, top + 1), pitch, self.coach_parts).lines()[:2]
        above = self._draw_rows(width, height - _CRIB_LINES, with_values=True)
        return [*above, [], *centre_block(ruler, width)]


def _within(piece: Piece, shown: range) -> range:
    """The piece's places in a strip, counted from the strip's start."""
    first, stop = max(piece.first, shown.start), min(piece.places.stop, shown.stop)
    return range(first - shown.start, stop - shown.start)
