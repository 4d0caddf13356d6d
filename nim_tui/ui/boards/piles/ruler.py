"""The coach's ruler: each size above its value, with the piles lying along it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from nim_tui.games.sums.coach import repeat_in_sight
from nim_tui.games.sums.game import SumGame
from nim_tui.ui.boards.base import CoachParts
from nim_tui.ui.boards.piles.labels import PileView, Spot, count, label
from nim_tui.ui.boards.piles.places import Places
from nim_tui.ui.boards.piles.rows import column_at
from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lettering import LETTER_ROWS, large
from nim_tui.ui.kit.lines import Line, Span, aimed, at_columns, fill, gap, width_of

MARGIN = 6
"""The columns at the left, for the piles' numbers and the names of the ruler's lines."""
NARROWEST_CELL = 3
"""The narrowest cell that has room for a size of two digits."""
RULER_LINES = 4
"""The ruler has a line each for the sizes, the values, what is in reach, and the repeat."""
_PITCH_FOR_LARGE_FIGURES = 5


class RulerScale(NamedTuple):
    sprite: Sprite
    pitch: int
    cells: int
    """How many sizes are in view."""
    lifts: bool
    large: bool


@lru_cache(64)
def fit_ruler(
    sprites: tuple[Sprite, ...],
    piles: int,
    top: int,
    least: int,
    width: int,
    height: int,
    half_blocks: bool,
) -> RulerScale:
    """The largest matches at which every size from 0 to `top` shows, or else a part of them.

    Each size takes at least `least` columns.
    """
    usable = [sprite for sprite in sprites if sprite.pitch >= least or sprite.height == 1]
    showing_all = [each for each in usable if (top + 1) * max(each.pitch, least) <= width]
    showing_part = [each for each in usable if each.pitch <= least]
    for_large_figures = [each for each in showing_all if each.pitch >= _PITCH_FOR_LARGE_FIGURES]
    for sprite in (*for_large_figures, *showing_all, *showing_part):
        pitch = max(sprite.pitch, least)
        big = half_blocks and pitch >= _PITCH_FOR_LARGE_FIGURES
        spare = height - RULER_LINES - (LETTER_ROWS if big else 0) - piles * sprite.height
        if spare >= (0 if sprite.is_small else piles):
            cells = min(max(width // pitch, 1), top + 1)
            return RulerScale(sprite, pitch, cells, spare >= piles, big)
    return RulerScale(sprites[-1], least, min(max(width // least, 1), top + 1), False, False)


@lru_cache(128)
def pile_along(
    view: PileView, sizes: range, scale: RulerScale, aside: Line, right: int, appearance: Appearance
) -> list[Line]:
    """A pile along the ruler, with its last match above its size and `aside` after its count."""
    sprite, whole = scale.sprite, Spot(view.pile)
    places = Places(sprite, view.ink, scale.lifts, appearance)
    indented = (scale.pitch - sprite.width) // 2
    lines: list[list[Span]] = [[] for _ in range(sprite.height + 1)]
    for size in sizes:
        has_place = 0 < size <= view.slots
        column = column_at(view, places, size - 1) if has_place else places.nothing()
        for line, part in zip(lines, column, strict=True):
            cell = [gap(indented), *part, gap(scale.pitch - sprite.width - indented)]
            line += aimed(cell, Spot(view.pile, size - 1) if has_place else whole)
    level = 1 + (sprite.height - 1) // 2
    names = label(view, MARGIN, level, False)
    counted = count(view, right - 1 - width_of(aside), level, False)[level]
    goes_on = Span("…" if view.size > sizes[-1] else " ", "soft")
    if 0 < view.size < sizes[0]:
        lines[level][:] = aimed(fill([Span("←", "soft")], len(sizes) * scale.pitch), whole)
    counts = {level: [goes_on, *counted, *aside]}
    drawn: list[Line] = [
        [
            *aimed(fill(names.get(y, []), MARGIN), whole),
            *line,
            *aimed(fill(counts.get(y, []), right), whole),
        ]
        for y, line in enumerate(lines)
    ]
    return drawn if scale.lifts else drawn[1:]


class Ruler(NamedTuple):
    game: SumGame
    sizes: range
    pitch: int
    parts: CoachParts
    focus: int | None = None
    """The size whose value is being worked out."""
    ink: str = "accent"
    large: bool = False

    def lines(self) -> list[Line]:
        """The sizes and the values, then what is in reach and the repeat, if anything."""
        reached = self._reached()
        inks = dict.fromkeys(reached, "marked bold") | {self.focus: f"{self.ink} bold"}
        sizes = (
            (at * self.pitch, [Span(self._cell(size), inks.get(size, "soft"))])
            for at, size in enumerate(self.sizes)
            if self._is_numbered(size)
        )
        marks = [Span(self._cell(reached.get(size, "")), "marked bold") for size in self.sizes]
        return [
            [Span("size".ljust(MARGIN), "soft"), *at_columns(sizes)],
            *self._values(reached),
            [Span(("take" if reached else "").ljust(MARGIN), "soft"), *marks],
            at_columns(self._repeats()),
        ]

    def _is_numbered(self, size: int) -> bool:
        """Where numbers would run together, only the focus and each fifth size has one."""
        if len(str(min(size + 1, self.sizes[-1]))) < self.pitch or size == self.focus:
            return True
        return size % 5 == 0 and (self.focus is None or abs(size - self.focus) > 1)

    def _cell(self, text: object) -> str:
        """Centre the text in a cell, so that a single digit stands under its match."""
        return f"{text:^{self.pitch}}"

    def _reached(self) -> dict[int, int]:
        """The sizes that a take can leave of the focus, each with its amount."""
        rule, focus = self.game.values.rule, self.focus
        if focus is None or rule.in_rows:
            return {}
        return {focus - cut.taken: cut.taken for cut in rule.cuts(focus)}

    def _values(self, reached: dict[int, int]) -> Iterator[Line]:
        marks = [self._mark(size, is_reached=size in reached) for size in self.sizes]
        name = "value" if self.parts.values else ""
        stand_apart = all(len(row) < self.pitch for mark in marks for row in large(mark.text))
        if not (self.large and stand_apart):
            chips = (Span(self._cell(mark.text), mark.ink) for mark in marks)
            yield [Span(name.ljust(MARGIN), "soft"), *chips]
            return
        yield [gap(MARGIN), *(self._rim(mark.ink) for mark in marks)]
        for y in range(LETTER_ROWS):
            chips = (Span(self._cell(large(mark.text)[y]), mark.ink) for mark in marks)
            yield [Span((name if y == 1 else "").ljust(MARGIN), "soft"), *chips]

    def _rim(self, ink: str) -> Span:
        role, *rest = ink.split()
        return Span("▄" * self.pitch, role if "reverse" in rest else rest[1])

    def _mark(self, size: int, *, is_reached: bool) -> Span:
        known, value = self.parts.known, self.game.values.of(size)
        is_lost = value == (0 if self.game.last_wins else 1)
        if known is not None and size >= known:
            text, colour = "?" if size == self.focus else " ", "soft"
        else:
            text = str(value) if self.parts.values else "L" if is_lost else "W"
            colour = "good" if is_lost else "text"
        if size == self.focus:
            return Span(text, f"{self.ink} reverse bold")
        return Span(text, f"{colour} on {'field' if is_reached else 'panel'} bold")

    def _repeats(self) -> Iterator[tuple[int, Line]]:
        """A bracket under each round of the repeat, as far as it is in view."""
        period = repeat_in_sight(self.game.values) if self.parts.repeat else None
        if not period:
            return
        sizes, length = self.sizes, period.length
        first = max(period.start, sizes.start - (sizes.start - period.start) % length)
        for start in range(first, sizes.stop, length):
            shown = range(max(start, sizes.start), min(start + length, sizes.stop))
            left = "╰" if start in shown else "─"
            right = "╯" if start + length - 1 in shown else "─"
            inner = len(shown) * self.pitch - 2
            wordings = (f" repeats every {length} ", f" every {length} ")
            words = next((each for each in wordings if len(each) < inner), "")
            column = MARGIN + (shown.start - sizes.start) * self.pitch
            if start == period.start and not words and column >= len(wordings[0]):
                yield column - len(wordings[0]), [Span(wordings[0], "soft")]
            yield column, [Span(f"{left}{words:─^{inner}}{right}", "soft")]


def in_view(top: int, cells: int, keep: Sequence[int]) -> range:
    """The `cells` sizes to show, scrolled to each of `keep` in turn, so the last always shows."""
    first = 0
    for size in keep:
        first = max(size - cells + 1, 0) if not first <= size < first + cells else first
    return range(first, min(first + cells, top + 1))
