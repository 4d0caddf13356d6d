"""The list of the moves so far, with their verdicts, that stands beside a board."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.lines import Line, Span, aimed, clip, exactly, fill, spread
from nim_tui.ui.kit.scroll import BAR_WIDTH, Scroll
from nim_tui.ui.kit.touch import ForMouse

_NAME_WIDTH = len("Computer ")

RowPainter = Callable[[int, int], Line]
"""Draws a row, given its index and the width."""


class ListedMove(NamedTuple):
    name: str
    """The name of the player who made the move."""
    words: str
    ink: str
    safe: bool | None = None
    ends_the_game: bool = False


class MoveList:
    """A scrolling list that describes only the moves in view, and caches those descriptions."""

    def __init__(
        self,
        describe: Callable[[int], ListedMove],
        repaint: Callable[[], object],
        choose: Callable[[int], None] | None = None,
    ) -> None:
        """If `choose` is given, a click on a move calls it with that move's index."""
        self._describe, self._repaint, self._choose = describe, repaint, choose
        self._scroll = Scroll(repaint)
        self._described: dict[int, ListedMove] = {}
        self._has_moved_on = False
        self.total, self.current = 0, -1

    def renew(self, total: int, current: int) -> None:
        self._has_moved_on |= (total, current) != (self.total, self.current)
        self.total, self.current, self._described = total, current, {}
        self._repaint()

    def revise(self, indexes: range) -> None:
        """Forget the descriptions of these moves, and repaint only if any of them was cached."""
        for index in self._described.keys() & indexes:
            del self._described[index]
            self._repaint()

    def scroll_by(self, lines: int) -> None:
        self._scroll.move(lines)
        self._repaint()

    def move(self, index: int) -> ListedMove:
        if index not in self._described:
            self._described[index] = self._describe(index)
        return self._described[index]

    def leading_to(self, index: int, line: Line) -> Line:
        return aimed(line, ForMouse(partial(self._choose, index))) if self._choose else line

    def lines(self, width: int, height: int) -> list[Line]:
        """The list in a card, with one move to a row."""
        return self.in_a_card(self._row, self.total, self.current, width, height)

    def in_a_card(
        self, paint: RowPainter, rows: int, current: int, width: int, height: int
    ) -> list[Line]:
        lines = self.scrolled(paint, rows, current, width - CARD_EDGES, height - 2)
        if lines and not rows:
            lines[0] = [Span("No moves yet", "soft")]
        return card(lines, width, "Moves")

    def scrolled(
        self, paint: RowPainter, rows: int, current: int, width: int, height: int
    ) -> list[Line]:
        """The rows in view. They follow `current` after a move or a resize, but not in between."""
        follows, self._has_moved_on = self._has_moved_on or height != self._scroll.room, False
        shown = self._scroll.fit(rows, height, current if follows else None)
        room = width - BAR_WIDTH if self._scroll.is_needed else width
        return exactly(height, self._scroll.beside([paint(row, room) for row in shown], width))

    def _row(self, index: int, width: int) -> Line:
        move, is_current = self.move(index), index == self.current
        digits = len(str(self.total))
        number = Span(f"{'›' if is_current else ' '}{index + 1:>{digits}} ", "soft")
        name = fill(clip([Span(move.name, move.ink)], _NAME_WIDTH - 1), _NAME_WIDTH)
        words = Span(move.words, "text bold" if is_current else "text")
        return self.leading_to(index, spread([number, *name, words], verdict_mark(move), width))


def verdict_mark(move: ListedMove) -> Line:
    """A move's verdict as a coloured word, since a column of badges would run together."""
    if move.ends_the_game:
        return [Span("End", "accent bold")]
    if move.safe is None:
        return []
    return [Span("Safe", "good")] if move.safe else [Span("Bad", "bad bold")]
