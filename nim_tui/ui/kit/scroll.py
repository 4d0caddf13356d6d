"""A window on something longer than its room, and the scroll bar that says so."""

from collections.abc import Callable, Sequence
from functools import partial

from nim_tui.ui.kit.lines import Line, Span, fill
from nim_tui.ui.kit.touch import ForMouse

BAR_WIDTH = 2
"""The width of the scroll bar, with the space before it."""


class Scroll:
    """A scroll position, counted in whatever is scrolled: lines, entries or cards."""

    def __init__(self, moved: Callable[[], object] | None = None) -> None:
        """`moved` is called after a click on the bar."""
        self.first = 0
        self._moved = moved
        self.total = self.room = 0

    @property
    def is_needed(self) -> bool:
        return self.total > self.room

    @property
    def shown(self) -> range:
        return range(self.first, min(self.first + self.room, self.total))

    def fit(self, total: int, room: int, keep: int | None = None) -> range:
        """Scroll as little as it takes to bring `keep` into view, and return what is in view."""
        self.total, self.room = total, max(room, 1)
        if keep is not None:
            self.first = max(min(self.first, keep), keep - self.room + 1)
        self.move(0)
        return self.shown

    def move(self, by: int) -> None:
        self.first = max(0, min(self.first + by, self.total - self.room))

    def beside(self, lines: Sequence[Line], width: int) -> list[Line]:
        """The lines that are in view, with the bar at their right if one is needed."""
        if not self.is_needed:
            return list(lines)
        bar = self._bar(len(lines))
        return [
            [*fill(line, width - BAR_WIDTH), Span(" ", "text", cell.target), cell]
            for line, cell in zip(lines, bar, strict=True)
        ]

    def _bar(self, length: int) -> list[Span]:
        size = max(length * self.room // self.total, 1)
        hidden, spare = self.total - self.room, length - size
        start = spare * self.first // hidden
        if self.first and spare > 1:  # The thumb touches an end only when the view does.
            start = max(start, 1)
        cells = []
        for at in range(length):
            if start <= at < start + size:
                cells.append(Span("█", "soft"))
            else:
                turn_the_page = ForMouse(partial(self._page, -1 if at < start else 1))
                cells.append(Span("│", "faint", turn_the_page))
        return cells

    def _page(self, direction: int) -> None:
        self.move(direction * max(self.room - 1, 1))
        if self._moved:
            self._moved()
