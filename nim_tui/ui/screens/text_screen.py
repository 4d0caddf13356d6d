"""A screen of text that scrolls."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, indent, spread
from nim_tui.ui.kit.page import Page


class TextScreen(Page):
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
            Command("enter", "back", self.nim.back, 0),
            Command("escape", "back", self.nim.back, 1),
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        inner = min(width - 2 - 2 * (width >= 60), 90)
        tabs, text = self.tabs(inner), self.text(inner)
        above: list[Line] = [*[[]] * (height > 16), *tabs, *[[]] * bool(tabs)]
        self._length, self._rows = len(text), max(height - len(above) - 1, 1)
        self.scroll_by(0)
        page = self._rows - 1
        back = Span("↑ up  " * (self._top > 0), "accent", partial(self.scroll_by, -page))
        below = self._top + self._rows < len(text)
        more = Span("↓ more" * below, "accent", partial(self.scroll_by, page))
        shown = text[self._top : self._top + self._rows]
        return indent([*above, *shown, spread([], [back, more], inner)], (width - inner) // 2)
