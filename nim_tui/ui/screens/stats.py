"""The player's record."""

from __future__ import annotations

from nim_tui.store import Results
from nim_tui.text import count, listing
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.lines import Line, Span, wrap
from nim_tui.ui.screens.text_screen import TextScreen


class StatsScreen(TextScreen):
    def __init__(self, nim: NimApp) -> None:
        super().__init__(nim)
        self.stats = nim.store.stats()

    def heading(self) -> tuple[str, str, str]:
        return "Stats", "against the computer", ""

    def text(self, width: int) -> list[Line]:
        stats = self.stats
        others = [
            *[f"{count(stats.two_player, 'game')} between two players"] * bool(stats.two_player),
            *[count(stats.unfinished, "unfinished game")] * bool(stats.unfinished),
        ]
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
        return [*summary, [], *self._table(width), [], *self._chart(width), *last]

    def _table(self, width: int) -> list[Line]:
        wide = width >= 70

        def cells(results: Results) -> Span:
            numbers = (results.wins, results.losses, results.draws)
            text = "".join(f"{n:>7}" for n in numbers) if wide else "-".join(map(str, numbers))
            return Span(f"{text:>{column}}", "text bold" if results.games else "soft")

        name, column = (24, 23) if wide else (20, 9)
        titles = ("On your own", "With hints or undo") if wide else ("Alone", "Helped")
        columns = "    Won   Lost  Drawn" if wide else "W-L-D"
        lines: list[Line] = [
            [Span(" " * name + "".join(f"{each:>{column}}" for each in titles), "accent bold")],
            [Span(" " * name + f"{columns:>{column}}" * 2, "soft")],
        ]
        for each in self.stats.rows:
            level = Span(f" {each.level}".ljust(name - len(each.title)), "soft")
            lines.append([Span(each.title), level, cells(each.unhelped), cells(each.helped)])
        return lines

    def _chart(self, width: int) -> list[Line]:
        trend = self.stats.trend
        if len(trend) < 2:
            return []
        rows = 5 if self.nim.size.height < 40 else 10
        pitch = max(min((width - 6) // len(trend), 5), 1)
        halves = [round(point.share * rows * 2) for point in trend]
        games = count(sum(point.games for point in trend), "game")
        lines = wrap(f"Safe moves over {games}, oldest first", width, "accent bold")
        lines += [[]] * (self.nim.size.height >= 24)
        for level in range(rows, 0, -1):
            blocks = (" ▄█"[max(0, min(each - 2 * level + 2, 2))] for each in halves)
            bars = "".join((block * max(pitch - 1, 1)).ljust(pitch) for block in blocks)
            scale = f"{100 * level // rows}%" if level % (rows // 5) == 0 else ""
            lines.append([Span(f"{scale:>4} │", "soft"), Span(bars, "good")])
        axis = ("─" * max(pitch - 1, 1)).ljust(pitch) * len(trend)
        return [*lines, [Span(f"  0% ╰{axis}", "soft")], []]
