"""A list with a cursor, for the menu, dialogs and every other choice of one among many."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import NamedTuple, Protocol

from nim_tui.ui.kit.keys import TABS, Key
from nim_tui.ui.kit.lines import Action, Line, Span, aimed, cells, clip, fill, gap, spread
from nim_tui.ui.kit.scroll import BAR_WIDTH, Scroll


class Entry(NamedTuple):
    label: str
    action: Action
    note: str = ""
    key: str = ""


RowPainter = Callable[[int, int, bool], Line]
"""Draws a row, given the entry's index, the width, and whether the cursor is on it."""


class LazyEntries:
    """A long list, of which only the entries in view are ever made."""

    def __init__(self, number: int, make: Callable[[int], Entry]) -> None:
        self._number = number
        self._make = lru_cache(256)(make)

    def __len__(self) -> int:
        return self._number

    def __getitem__(self, index: int) -> Entry:
        return self._make(index)


class ChoiceHolder(Protocol):
    choice: int
    """The index of the entry under the cursor."""


class Picker:
    def __init__(
        self,
        entries: Sequence[Entry] | LazyEntries,
        index: int = 0,
        *,
        clicks: int = 1,
        holder: ChoiceHolder | None = None,
    ) -> None:
        """With `clicks` 2, the first click on an entry only moves the cursor to it.

        A screen that keeps the choice in a reactive gives itself as the `holder`.
        """
        self.entries, self._clicks = entries, clicks
        self._holder = holder or SimpleNamespace(choice=index)
        self._scroll = Scroll(self._follow_the_view)

    @property
    def index(self) -> int:
        return self._holder.choice

    @index.setter
    def index(self, index: int) -> None:
        self._holder.choice = index

    @property
    def current(self) -> Entry:
        return self.entries[self.index]

    def move(self, by: int) -> None:
        self.index = max(0, min(self.index + by, len(self.entries) - 1))

    def swipe(self, lines: int) -> None:
        """Move the view, and the cursor only if it would be left behind."""
        self._scroll.move(lines)
        self._follow_the_view()

    def _follow_the_view(self) -> None:
        shown = self._scroll.shown
        self.index = max(shown.start, min(self.index, shown.stop - 1))

    def press(self, key: Key) -> bool:
        """Tab past either end is not counted as used, so that it goes on to the buttons."""
        number, page = len(self.entries), self._scroll.room
        if not number:
            return False
        leaps = {"pageup": -page, "pagedown": page, "home": -number, "end": number}
        steps = {"up": -1, "down": 1, **TABS}
        if key.meaning in steps:
            laps, self.index = divmod(self.index + steps[key.meaning], number)
            return not (laps and key.name in TABS)
        if key.name in leaps:
            self.move(leaps[key.name])
        elif key.meaning == "enter":
            self.current.action()
        else:
            return False
        return True

    def lines(self, width: int, height: int, paint_row: RowPainter | None = None) -> list[Line]:
        shown = self._scroll.fit(len(self.entries), height, keep=self.index)
        inner = width - BAR_WIDTH if self._scroll.is_needed else width
        paint = paint_row or self.plain_row
        rows = [
            aimed(fill(paint(index, inner, index == self.index), inner), partial(self.click, index))
            for index in shown
        ]
        return self._scroll.beside(rows, width)

    def plain_row(self, index: int, width: int, chosen: bool, *, noted: bool = True) -> Line:
        entry = self.entries[index]
        ink, soft = ("accent reverse bold", "accent reverse") if chosen else ("text", "soft")
        left = [Span(f" {'›' if chosen else ' '} {entry.label}", ink)]
        note = entry.key or (entry.note if noted else "")
        room = max(width - 5 - cells(entry.label), min(10, width // 3))
        if not note or room < 1:
            return fill(left, width, ink)
        return spread(left, [*clip([Span(note, soft)], room), gap(1, soft)], width, ink)

    def click(self, index: int) -> None:
        again, self.index = index == self.index, index
        if again or self._clicks == 1:
            self.current.action()
