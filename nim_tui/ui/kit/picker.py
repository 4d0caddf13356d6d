"""A list with a cursor, for the menu, dialogs and every other choice of one among many."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.lines import Action, Line, Span, cells, clip, fill, gap, spread


class Entry(NamedTuple):
    label: str
    action: Action
    note: str = ""
    key: str = ""


class LazyEntries:
    """A long list, of which only the entries in view are ever made."""

    def __init__(self, number: int, make: Callable[[int], Entry]) -> None:
        self._number = number
        self._make = lru_cache(256)(make)

    def __len__(self) -> int:
        return self._number

    def __getitem__(self, index: int) -> Entry:
        return self._make(index)


class Picker:
    def __init__(
        self, entries: Sequence[Entry] | LazyEntries, index: int = 0, *, clicks: int = 1
    ) -> None:
        """With `clicks` 2, the first click on an entry only moves the cursor to it."""
        self.entries = entries
        self.index = index
        self._clicks = clicks
        self._top = 0
        self._page = 10

    @property
    def current(self) -> Entry:
        return self.entries[self.index]

    def move(self, by: int) -> None:
        self.index = max(0, min(self.index + by, len(self.entries) - 1))

    def press(self, key: Key) -> bool:
        number = len(self.entries)
        if not number:
            return False
        leaps = {"pageup": -self._page, "pagedown": self._page, "home": -number, "end": number}
        steps = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
        if key.meaning in steps:
            self.index = (self.index + steps[key.meaning]) % number
        elif key.name in leaps:
            self.move(leaps[key.name])
        elif key.meaning == "enter":
            self.current.action()
        else:
            return False
        return True

    def lines(self, width: int, height: int, *, notes: bool = True) -> list[Line]:
        number = len(self.entries)
        scrolls = number > height
        self._page = rows = max(height - 1, 1) if scrolls else number
        self._top = max(min(self._top, self.index, number - rows), self.index - rows + 1, 0)
        shown = range(self._top, min(self._top + rows, number))
        lines = [self._entry(index, width, notes) for index in shown]
        if scrolls:
            lines.append(
                [
                    gap(3),
                    Span("↑ up", "accent" if self._top else "soft", partial(self.move, -rows)),
                    Span(f"  {self.index + 1} of {number}  ", "soft"),
                    Span(
                        "↓ more",
                        "accent" if shown.stop < number else "soft",
                        partial(self.move, rows),
                    ),
                ]
            )
        return lines

    def _entry(self, index: int, width: int, notes: bool) -> Line:
        entry, chosen = self.entries[index], index == self.index
        click = partial(self._click, index)
        ink, soft = ("accent reverse bold", "accent reverse") if chosen else ("text", "soft")
        left = [Span(f" {'›' if chosen else ' '} {entry.label}", ink, click)]
        note = entry.key or (entry.note if notes else "")
        room = max(width - 5 - cells(entry.label), min(10, width // 3))
        if not note or room < 1:
            return fill(left, width, ink, click)
        right = [*clip([Span(note, soft)], room), gap(1, soft)]
        return [span._replace(target=click) for span in spread(left, right, width, ink)]

    def _click(self, index: int) -> None:
        again, self.index = index == self.index, index
        if again or self._clicks == 1:
            self.current.action()
