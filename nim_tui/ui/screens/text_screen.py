"""A screen of text that scrolls."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, blank, indent, spread
from nim_tui.ui.kit.sizes import (
    MEDIUM_WIDTH,
    ROOMY_BODY,
)
from nim_tui.ui.screens.base import AppScreen

_LONGEST_LINE = 90


class TextScreen(AppScreen):
    _top = 0
    _rows = 10
    _length = 0

    def text(self, width: int) -> list[Line]:
        raise NotImplementedError

    def tabs(self, width: int) -> list[Line]:
        """Lines that stay above the text."""
        return []

    def rewind(self) -> None:
        self._top = 0

    def scroll_by(self, lines: int) -> None:
        self._top = max(0, min(self._top + lines, self._length - self._rows))

    def use_key(self, key: Key) -> bool:
        page, whole = self._rows - 1, self._length
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -page,
            "pagedown": page,
            "home": -whole,
            "end": whole,
        }
        step = page if key.name == " " else steps.get(key.meaning)
        if step is not None:
            self.scroll_by(step)
        return step is not None

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", "scroll"),
            Command("enter", "back", self.nim.back, shown=False),
            *super().commands(),
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        margins = 4 if width >= MEDIUM_WIDTH else 2
        inner = min(width - margins, _LONGEST_LINE)
        tabs, text = self.tabs(inner), self.text(inner)
        above = [*blank(when=height >= ROOMY_BODY), *tabs, *blank(when=bool(tabs))]
        self._length, self._rows = len(text), max(height - len(above) - 1, 1)
        self.scroll_by(0)
        shown = text[self._top : self._top + self._rows]
        return indent([*above, *shown, spread([], self._arrows(), inner)], (width - inner) // 2)

    def _arrows(self) -> Line:
        arrows, page = [], self._rows - 1
        if self._top > 0:
            arrows.append(Span("↑ up  ", "accent", partial(self.scroll_by, -page)))
        if self._top + self._rows < self._length:
            arrows.append(Span("↓ more", "accent", partial(self.scroll_by, page)))
        return arrows
