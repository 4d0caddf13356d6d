"""A list of any length with a picture for each entry. It fills columns, and then it scrolls."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.exhibits import (
    EMBLEM_ROWS,
    EMBLEM_WIDTH,
    Exhibit,
    ExhibitTarget,
    Highlights,
    emblem,
)
from nim_tui.ui.kit.keys import TABS, Key
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    aimed,
    beside,
    centre_block,
    exactly,
    fill,
    indent,
    middle,
    side_by_side,
    stack,
    wrap,
)
from nim_tui.ui.kit.scroll import BAR_WIDTH, Scroll


class _EntrySize(NamedTuple):
    narrowest: int
    widest: int
    scale: int
    has_pitch: bool
    """Whether the words beneath the title are the pitch, and not the tagline."""


_SIZES = (
    _EntrySize(52, 64, scale=2, has_pitch=True),
    _EntrySize(35, 48, scale=1, has_pitch=True),
    _EntrySize(30, 40, scale=1, has_pitch=False),
)
"""Largest first. The last is used when no size shows every entry."""
_GUTTER = 4
_MOST_AIR = 3
"""The most empty lines between two rows of entries."""


class _Layout(NamedTuple):
    size: _EntrySize
    across: int
    entry_width: int
    entry_height: int
    total_rows: int
    rows_in_view: int


class Catalogue:
    def __init__(self, exhibits: Sequence[Exhibit]) -> None:
        self.exhibits = exhibits
        self.index = 0
        """Which entry the cursor is on."""
        self.shows_pitches = False
        """Whether the entries had room for their pitches when they were last drawn."""
        self._across = 1
        self._row_lines, self._slid = 1, 0
        """The lines from one row of entries to the next, and those slid that have not scrolled."""
        self._scroll = Scroll()
        self._followed: object = None
        """The cursor and the layout when the view last followed the cursor."""

    @property
    def current(self) -> Exhibit:
        return self.exhibits[self.index]

    @property
    def is_in_top_row(self) -> bool:
        return self.index < self._across

    def press(self, key: Key) -> bool:
        number, across = len(self.exhibits), self._across
        page = across * self._scroll.room
        steps = {"left": -1, "right": 1, **TABS}
        leaps = {"up": -across, "down": across, "pageup": -page, "pagedown": page}
        leaps |= {"home": -number, "end": number}
        if key.meaning in steps:
            self.index = (self.index + steps[key.meaning]) % number
        elif key.meaning == "down" and self.index // across == (number - 1) // across:
            pass  # In the last row, a leap to the end would move the cursor sideways.
        elif key.meaning in leaps:
            self.index = max(0, min(self.index + leaps[key.meaning], number - 1))
        else:
            return False
        self._followed = None
        return True

    def scroll_by(self, rows: int) -> None:
        self._scroll.move(rows)

    def swipe_by(self, lines: int) -> None:
        """Scroll a row of entries for each time that a finger has slid over its height."""
        self._slid += lines
        rows = round(self._slid / self._row_lines)
        self._slid -= rows * self._row_lines
        self._scroll.move(rows)

    def lines(
        self, width: int, height: int, highlights: Highlights, appearance: Appearance
    ) -> list[Line]:
        layout = self._layout(width, height)
        self._across, self.shows_pitches = layout.across, layout.size.has_pitch
        self._row_lines = layout.entry_height + 1
        keep = None if self._followed == (self.index, layout) else self.index // layout.across
        self._followed = (self.index, layout)
        rows = [
            side_by_side(
                (
                    _entry(exhibit, layout, highlights, appearance)
                    for exhibit in self.exhibits[at * layout.across :][: layout.across]
                ),
                _GUTTER,
            )
            for at in self._scroll.fit(layout.total_rows, layout.rows_in_view, keep)
        ]
        spare = height - len(rows) * layout.entry_height
        lines = stack(rows, max(min(spare // (len(rows) + 1), _MOST_AIR), 1))
        if not self._scroll.is_needed:
            return centre_block(lines, width, height)
        used = layout.across * (layout.entry_width + _GUTTER) - _GUTTER
        lines = middle(indent(lines, (width - BAR_WIDTH - used) // 2), height)
        return self._scroll.beside(exactly(height, lines), width)

    def _layout(self, width: int, height: int) -> _Layout:
        layouts = (self._layout_in(size, width, height) for size in _SIZES)
        whole = (
            each
            for each in layouts
            if each.total_rows <= each.rows_in_view and each.size.narrowest <= width
        )
        return next(whole, None) or self._layout_in(_SIZES[-1], width - BAR_WIDTH, height)

    def _layout_in(self, size: _EntrySize, width: int, height: int) -> _Layout:
        number = len(self.exhibits)
        total_rows = ceil(number / max((width + _GUTTER) // (size.narrowest + _GUTTER), 1))
        across = ceil(number / total_rows)  # Four entries make two rows of two, not three and one.
        entry_width = min((width + _GUTTER) // across - _GUTTER, size.widest)
        entry_height = EMBLEM_ROWS * size.scale
        if size.has_pitch:
            longest = max(len(_words(exhibit, size, entry_width)) for exhibit in self.exhibits)
            entry_height = max(entry_height, 1 + longest)
        rows_in_view = (height + 1) // (entry_height + 1)
        return _Layout(size, across, entry_width, entry_height, total_rows, rows_in_view)


def _text_width(size: _EntrySize, entry_width: int) -> int:
    return entry_width - (EMBLEM_WIDTH + 1) * size.scale


def _words(exhibit: Exhibit, size: _EntrySize, entry_width: int) -> list[Line]:
    words = exhibit.pitch if size.has_pitch else exhibit.tagline
    return indent(wrap(words, _text_width(size, entry_width) - 1, "soft"), 1)


def _entry(
    exhibit: Exhibit, layout: _Layout, highlights: Highlights, appearance: Appearance
) -> list[Line]:
    size, width, ink = layout.size, layout.entry_width, highlights.title_ink(exhibit.key)
    title = fill([Span(f" {exhibit.title}", ink)], _text_width(size, width), ink)
    art = emblem(exhibit, size.scale, appearance, lit=highlights.is_lit(exhibit.key))
    text = middle([title, *_words(exhibit, size, width)], len(art) if size.scale > 1 else 0)
    lines = exactly(layout.entry_height, beside(art, text, size.scale))
    return [aimed(fill(line, width), ExhibitTarget(exhibit.key)) for line in lines]
