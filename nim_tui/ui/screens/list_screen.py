"""A screen that is one list to choose from."""

from __future__ import annotations

from collections.abc import Sequence

from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, centred, indent, middle
from nim_tui.ui.kit.page import Page
from nim_tui.ui.kit.picker import Picker


class ListScreen(Page):
    picker: Picker
    introduction = ""
    widest = 76

    def use_key(self, key: Key) -> bool:
        return self.picker.press(key)

    def scroll_by(self, lines: int) -> None:
        self.picker.move(lines)

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", "choose"),
            Command(
                "enter", "open", self.picker.current.action if self.picker.entries else None, 2
            ),
            Command("escape", "back", self.nim.back, 1),
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        inner = min(width - 2, self.widest)
        introduced = self.introduction and (height > 16 or not self.picker.entries)
        above = [*centred([Span(self.introduction, "soft")], inner), []] if introduced else []
        below = centred([self.message], inner)
        entries = self.picker.lines(inner, height - len(above) - len(below) - 1 - 2 * (height > 16))
        return middle(indent([*above, *entries, [], *below], (width - inner) // 2), height + 1)
