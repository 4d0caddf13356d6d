"""A screen that is one list to choose from."""

from collections.abc import Sequence

from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, at_least, centred, indent, middle
from nim_tui.ui.kit.picker import Picker
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH, ROOMY_BODY
from nim_tui.ui.screens.base import AppScreen

_FRAME_AND_AIR = 3


class ListScreen(AppScreen):
    picker: Picker
    introduction = ""
    widest = 76
    note_lines = 1
    """The lines kept beneath the list even when empty, so that the list stays still."""

    def list_width(self) -> int:
        return self.widest

    def note(self) -> Sequence[Span]:
        """The words beneath the list, about the entry under the cursor."""
        return []

    def paint_row(self, index: int, width: int, chosen: bool) -> Line:
        return self.picker.plain_row(index, width, chosen)

    def use_key(self, key: Key) -> bool:
        return self.picker.press(key)

    def scroll_by(self, lines: int) -> None:
        self.picker.move(lines)

    def swipe_by(self, lines: int) -> None:
        self.picker.swipe(lines)

    def commands(self) -> list[Command]:
        open_it = self.picker.current.action if self.picker.entries else None
        return [Command("↑↓", "choose"), Command("enter", "open", open_it, 2), *super().commands()]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        inner, roomy = min(width - 2, self.list_width()), height >= ROOMY_BODY
        above: list[Line] = []
        if self.introduction and (roomy or not self.picker.entries):
            above = [*centred([Span(self.introduction, "soft")], inner), []]
        words = [self.message] if self.message.text else self.note() or [self.message]
        below = [[], *at_least(self.note_lines, centred(words, inner))]
        rows = height - len(above) - len(below)
        if roomy and self.picker.entries and width >= MEDIUM_WIDTH:
            listed = self.picker.lines(inner - CARD_EDGES, rows - _FRAME_AND_AIR, self.paint_row)
            entries = card(listed, inner)
        else:
            entries = self.picker.lines(inner, rows, self.paint_row)
        return middle(indent([*above, *entries, *below], (width - inner) // 2), height + 1)
