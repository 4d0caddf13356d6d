"""The coach's picture: piles regrouped into whole groups and bundles, in columns."""

from collections.abc import Sequence
from typing import NamedTuple

from nim_tui.ui.boards.base import CoachParts
from nim_tui.ui.boards.piles.bundle_layout import LEFT_OVER, Columns
from nim_tui.ui.boards.piles.labels import ColumnChoice, PileView
from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.boards.piles.tied_pile import Lighting, cell, draw_tied_pile
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, fill, gap


def draw_bundles(
    views: Sequence[PileView],
    sprites: Sequence[Sprite | None],
    columns: Columns,
    parts: CoachParts,
    half_blocks: bool,
    named: int | None = None,
    choice: ColumnChoice | None = None,
) -> list[Line]:
    """The piles as the selection would leave them, and the marked matches where they came from.

    `named` is the pile that the words speak of. With `choice`, a column is to be chosen.
    """
    group, sprite = columns.group, sprites[0]
    sizes = [view.size - view.marked for view in views]
    overs = [size % group for size in sizes] if group else sizes
    holders = {size: [at for at, n in enumerate(overs) if n & size] for size in columns.bundles}
    judged = columns.bundles if parts.parities else ()
    # Any bundle of an odd column may be the one without a partner. It is the named pile's if that
    # has one, and else the lowest.
    alone = {
        size: named if named in holders[size] else holders[size][-1]
        for size in judged
        if len(holders[size]) % 2
    }
    captions = _Captions(columns, sprite, frozenset(alone), choice)
    names_columns = parts.vocabulary.columns or not columns.bundles

    lines = captions.heading(is_large=half_blocks, names_columns=names_columns)
    for at, (view, own) in enumerate(zip(views, sprites, strict=True)):
        own_alone = frozenset(size for size, pile in alone.items() if pile == at)
        lighting = Lighting(own_alone, parts.parities, parts.digits, choice)
        if at > 0:
            lines += [captions.between()] * columns.spacing
        lines += draw_tied_pile(view, own, columns, lighting, columns.large and half_blocks)
    if judged:
        lines += captions.parities() if names_columns else captions.lone_marks()
    return lines


class _Captions(NamedTuple):
    """The lines above, between and beneath the piles."""

    columns: Columns
    sprite: Sprite | None
    odd: frozenset[int]
    choice: ColumnChoice | None

    def _across(self, cells: Sequence[Line], start: Line = ()) -> Line:
        """A line with something in each column, after `start` above the groups."""
        columns, sprite = self.columns, self.sprite
        line = [gap(columns.left), *fill(start, columns.groups_width(sprite))]
        for size, inside in zip(columns.bundles, cells, strict=True):
            line += cell(inside, size, columns, sprite, self.choice, None)
        return line

    def between(self) -> Line:
        return self._across([[] for _ in self.columns.bundles])

    def _ruled(self) -> Line:
        columns, sprite = self.columns, self.sprite
        strokes = ("┼".ljust(columns.bundle_width(size, sprite), "─") for size in columns.bundles)
        return [gap(columns.left + columns.groups_width(sprite)), Span("".join(strokes), "faint")]

    def _is_chosen(self, size: int) -> bool:
        return self.choice is not None and self.choice.size == size

    def heading(self, *, is_large: bool, names_columns: bool) -> list[Line]:
        columns, sizes = self.columns, self.columns.bundles
        start = [Span(columns.groups_heading, "soft")] if columns.group else []
        if not sizes:
            lines: list[Line] = [[*self._across([], start), Span(LEFT_OVER, "soft")]]
        elif not names_columns:
            lines = [self._across([[] for _ in sizes], start)] if start else []
        elif columns.large_heading and is_large:
            return [*(self._large_heading(start, y) for y in range(3)), self._ruled()]
        else:
            lines = [self._across([[self._name(size)] for size in sizes], start)]
        has_air = lines and columns.airy and not (self.sprite and self.sprite.dotted)
        return [*lines, self.between()] if has_air else lines

    def _name(self, size: int) -> Span:
        if self._is_chosen(size):
            return Span(f"▼ {size}s", "seat0 reverse bold")
        return Span(f"{size}s", "accent bold" if size in self.odd else "soft")

    def _large_heading(self, start: Line, y: int) -> Line:
        def figures(size: int) -> Line:
            if self._is_chosen(size):
                return [Span(large(str(size))[y] + (" ▼" if y == 1 else ""), "seat0")]
            return [Span(large(str(size))[y], "accent" if size in self.odd else "soft")]

        return self._across(list(map(figures, self.columns.bundles)), start if y == 1 else [])

    def parities(self) -> list[Line]:
        def parity(size: int) -> Line:
            word, ink = ("odd", "accent bold") if size in self.odd else ("even", "good")
            if not self.columns.large:
                return [Span(word, ink)]
            width = self.columns.bundle_width(size, self.sprite)
            return [Span(word.center(width - 3), f"{ink} reverse bold")]

        line = self._across(list(map(parity, self.columns.bundles)))
        return [self._ruled(), line] if self.columns.airy else [line]

    def lone_marks(self) -> list[Line]:
        """In place of the parities, for someone who has not met odd and even columns."""
        mark = Span("alone" if self.sprite else "lone", "accent bold")
        line = self._across([[mark] if size in self.odd else [] for size in self.columns.bundles])
        return [self.between(), line] if self.columns.airy else [line]
