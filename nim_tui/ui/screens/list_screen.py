"""A screen that is one list to choose from."""

from __future__ import annotations

from collections.abc import Sequence

from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    centred,
    indent,
    middle,
)
from nim_tui.ui.kit.picker import Picker
from nim_tui.ui.kit.sizes import (
    ROOMY_BODY,
)
from nim_tui.ui.screens.base import AppScreen


class ListScreen(AppScreen):
    picker: Picker
    introduction = ""
    widest = 76

    def use_key(self, key: Key) -> bool:
        return self.picker.press(key)

    def scroll_by(self, lines: int) -> None:
        self.picker.move(lines)

    def commands(self) -> list[Command]:
        open_it = self.picker.current.action if self.picker.entries else None
        return [Command("↑↓", "choose"), Command("enter", "open", open_it, 2), *super().commands()]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        inner, roomy = min(width - 2, self.widest), height >= ROOMY_BODY
        above: list[Line] = []
        if self.introduction and (roomy or not self.picker.entries):
            above = [*centred([Span(self.introduction, "soft")], inner), []]
        below = [[], *centred([self.message], inner)]
        margins = 2 if roomy else 0
        entries = self.picker.lines(inner, height - len(above) - len(below) - margins)
        return middle(indent([*above, *entries, *below], (width - inner) // 2), height + 1)
