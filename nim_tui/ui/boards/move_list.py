"""The moves so far, with their verdicts, for beside a board."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.lines import Line, Span, aimed, exactly, spread
from nim_tui.ui.kit.scroll import BAR_WIDTH, Scroll


class ListedMove(NamedTuple):
    words: str
    ink: str
    """The colour of whoever made it."""
    safe: bool | None = None
    finish: str = ""
    """Its name, if it ended the game."""


class MoveList:
    """Only the moves in view are put into words, and they are kept until there is news."""

    def __init__(
        self,
        describe: Callable[[int], ListedMove],
        repaint: Callable[[], None],
        choose: Callable[[int], None] | None = None,
    ) -> None:
        """With `choose`, a click on a move leads to it."""
        self._describe, self._repaint, self._choose = describe, repaint, choose
        self._scroll = Scroll(repaint)
        self._described: dict[int, ListedMove] = {}
        self._keep_in_view: int | None = None
        self.total, self.current = 0, -1

    def renew(self, total: int, current: int) -> None:
        if (total, current) != (self.total, self.current):
            self._keep_in_view = current
        self.total, self.current, self._described = total, current, {}
        self._repaint()

    def scroll_by(self, lines: int) -> None:
        self._scroll.move(lines)
        self._repaint()

    def move(self, index: int) -> ListedMove:
        if index not in self._described:
            self._described[index] = self._describe(index)
        return self._described[index]

    def lines(self, width: int, height: int) -> list[Line]:
        inner, rows = width - CARD_EDGES, height - 2
        keep, self._keep_in_view = self._keep_in_view, None
        if rows != self._scroll.room:
            keep = self.current
        shown = self._scroll.fit(self.total, rows, keep)
        room = inner - BAR_WIDTH if self._scroll.is_needed else inner
        lines = self._scroll.beside([self._row(index, room) for index in shown], inner)
        return card(exactly(rows, lines or [[Span("No moves yet", "soft")]]), width, "Moves")

    def _row(self, index: int, width: int) -> Line:
        move, is_current = self.move(index), index == self.current
        number = Span(f"{index + 1:>{len(str(self.total))}}{'›' if is_current else ' '}", "soft")
        words = Span(move.words, f"{move.ink} bold" if is_current else move.ink)
        line = spread([number, words], _mark(move), width)
        return aimed(line, partial(self._choose, index)) if self._choose else line


def _mark(move: ListedMove) -> Line:
    """Not a badge, since a column of them would run together."""
    if move.finish:
        return [Span("End", "gold bold")]
    if move.safe is None:
        return []
    return [Span("Safe", "good")] if move.safe else [Span("Bad", "bad bold")]
