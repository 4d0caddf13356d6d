"""The player's record."""

from __future__ import annotations

from nim_tui import games
from nim_tui.store.stats import Fill, Results
from nim_tui.text import count, listing
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.lines import Line, Span, blank, clip, fill, wrap
from nim_tui.ui.kit.sizes import (
    HUGE_HEIGHT,
    STANDARD_HEIGHT,
)
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.text_screen import TextScreen

_BLOCKS = {Fill.EMPTY: " ", Fill.HALF: "▄", Fill.FULL: "█"}
_LEVEL_WIDTH = len(" expert ")
_WIDE_COLUMN, _NARROW_COLUMN = 23, 9
_WIDE_GAP = 4
_AXIS_WIDTH = 6
_WIDEST_BAR = 5


class StatsScreen(TextScreen):
    def __init__(self, nim: Navigator) -> None:
        super().__init__(nim)
        self.stats = nim.store.stats()

    def heading(self) -> Heading:
        return Heading("Stats", "against the computer")

    def text(self, width: int) -> list[Line]:
        stats = self.stats
        others = []
        if stats.two_player:
            others.append(f"{count(stats.two_player, 'game')} between two players")
        if stats.unfinished:
            others.append(count(stats.unfinished, "unfinished game"))
        last = wrap(f"Not counted: {listing(others)}." if others else "", width, "soft")
        if not stats.rows:
            welcome = "Finish a game against the computer, and your record will show here."
            return [*wrap(welcome, width), [], *last]
        figures = [
            ("Winning streak", f"{stats.streak} (best {stats.best_streak})"),
            ("Safe moves found", stats.safe.words()),
        ]
        if stats.safe_helped.chances:
            figures.append(("  with help", stats.safe_helped.words()))
        summary = [
            [Span(f"{name:<18}", "soft"), Span(value, "text bold")] for name, value in figures
        ]
        return [*summary, [], *self._results(width), [], *self._chart(width), *last]

    def _results(self, width: int) -> list[Line]:
        name = games.longest_title() + _LEVEL_WIDTH
        wide = width >= name + _WIDE_GAP + 2 * _WIDE_COLUMN
        column = _WIDE_COLUMN if wide else _NARROW_COLUMN
        name = name + _WIDE_GAP if wide else min(name, width - 2 * column)

        def cells(results: Results) -> Span:
            numbers = (results.wins, results.losses, results.draws)
            text = "".join(f"{n:>7}" for n in numbers) if wide else "-".join(map(str, numbers))
            return Span(f"{text:>{column}}", "text bold" if results.games else "soft")

        titles = ("On your own", "With hints or undo") if wide else ("Alone", "Helped")
        columns = "    Won   Lost  Drawn" if wide else "W-L-D"
        lines: list[Line] = [
            [Span(" " * name + "".join(f"{each:>{column}}" for each in titles), "accent bold")],
            [Span(" " * name + f"{columns:>{column}}" * 2, "soft")],
        ]
        for each in self.stats.rows:
            title = clip([Span(each.title)], name - _LEVEL_WIDTH)
            game = fill([*title, Span(f" {each.level}", "soft")], name, "soft")
            lines.append([*game, cells(each.unhelped), cells(each.helped)])
        return lines

    def _chart(self, width: int) -> list[Line]:
        stats, height = self.stats, self.nim.size.height
        rows = stats.chart(10 if height >= HUGE_HEIGHT else 5)
        if not rows:
            return []
        pitch = max(min((width - _AXIS_WIDTH) // len(stats.trend), _WIDEST_BAR), 1)

        def bar(block: str) -> str:
            return (block * max(pitch - 1, 1)).ljust(pitch)

        lines = wrap(stats.chart_title, width, "accent bold")
        lines += blank(when=height >= STANDARD_HEIGHT)
        for percent, fills in rows:
            scale = f"{percent}%" if percent % 20 == 0 else ""
            bars = "".join(bar(_BLOCKS[each]) for each in fills)
            lines.append([Span(f"{scale:>4} │", "soft"), Span(bars, "good")])
        return [*lines, [Span(f"  0% ╰{bar('─') * len(stats.trend)}", "soft")], []]
