"""The player's record: the main figures on cards, the results, and a chart."""

from nim_tui import games
from nim_tui.store.stats import Fill, Results, StatsRow
from nim_tui.text import count, listing
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.cards import CARD_EDGES, card, figure_card, meter
from nim_tui.ui.kit.lines import Line, Span, centred, clip, fill, gap, side_by_side, wrap
from nim_tui.ui.kit.sizes import HUGE_HEIGHT, MEDIUM_WIDTH
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.text_screen import TextScreen

_BLOCKS = {Fill.EMPTY: " ", Fill.HALF: "▄", Fill.FULL: "█"}
_LEVEL_WIDTH = len(" expert ")
_WIDE_COLUMN, _NARROW_COLUMN = 20, 8
_NARROWEST_METER = 6
_AXIS_WIDTH = 6
_WIDEST_BAR = 12


class StatsScreen(TextScreen):
    longest_line = 140
    is_centred = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.stats = navigator.store.stats()

    def heading(self) -> Heading:
        return Heading("Stats", "against the computer")

    def text(self, width: int) -> list[Line]:
        stats = self.stats
        others = []
        if stats.two_player:
            others.append(f"{count(stats.two_player, 'game')} between two players")
        if stats.unfinished:
            others.append(count(stats.unfinished, "unfinished game"))
        notes = [f"Not counted: {listing(others)}."] if others else []
        if stats.safe_helped.chances:
            notes.insert(0, f"Safe moves with hints or undo: {stats.safe_helped.words()}.")
        if any(row.helped.games for row in stats.rows):
            notes.insert(0, "Streaks and safe moves above are of games without hints or undo.")
        last = [line for note in notes for line in centred([Span(note, "soft")], width)]
        if not stats.rows:
            welcome = "Finish a game against the computer, and your record will show here."
            return [*self._figures(width), [], *centred([Span(welcome)], width), *last]
        return [*self._figures(width), *self._chart(width), *self._results(width), *last]

    def _figures(self, width: int) -> list[Line]:
        stats, safe = self.stats, self.stats.safe
        results = [each for row in stats.rows for each in (row.unhelped, row.helped)]
        wins, played = sum(each.wins for each in results), sum(each.games for each in results)
        # Rounded down, so that 100% means every one.
        share = f"{100 * safe.found // safe.chances}%" if safe.chances else "-"
        figures = [
            ("Games won", str(wins), f"{wins} of {played}", "good"),
            ("Streak", str(stats.streak), f"{stats.streak} in a row", "accent"),
            ("Best streak", str(stats.best_streak), f"{stats.best_streak} in a row", "gold"),
            ("Safe moves", share, f"{safe.found} of {safe.chances}", "marked"),
        ]
        across = len(figures) if width >= MEDIUM_WIDTH + _AXIS_WIDTH else 2
        big = across > 2 and not self.appearance.terminal.ascii
        lines: list[Line] = []
        for first in range(0, len(figures), across):
            # The cards share the width out to its last column.
            ends = [width * at // across for at in range(across + 1)]
            lines += side_by_side(
                figure_card(*figure, ends[at + 1] - ends[at], big=big)
                for at, figure in enumerate(figures[first : first + across])
            )
        return lines

    def _results(self, width: int) -> list[Line]:
        inner, name = width - CARD_EDGES, games.longest_title() + _LEVEL_WIDTH
        wide = inner >= name + 2 * _WIDE_COLUMN
        column = _WIDE_COLUMN if wide else _NARROW_COLUMN
        name = min(name, inner - 2 * column)
        bar = inner - name - 2 * column - 2

        def numbers(results: Results) -> Span:
            three = (results.wins, results.losses, results.draws)
            text = "".join(f"{n:>6}" for n in three) if wide else "-".join(map(str, three))
            return Span(f"{text:>{column}}", "text bold" if results.games else "soft")

        def won(each: StatsRow) -> Line:
            wins = each.unhelped.wins + each.helped.wins
            played = each.unhelped.games + each.helped.games
            return [gap(2), *meter(wins, played, bar, "green")] if bar >= _NARROWEST_METER else []

        titles = ("On your own  ", "With hints or undo") if wide else ("Alone", "Helped")
        columns = "   Won  Lost Drawn" if wide else "W-L-D"
        heads = [Span(" " * name + f"{columns:>{column}}" * 2, "soft")]
        if bar > _NARROWEST_METER + 2:
            heads.append(Span("  Share won", "soft"))
        lines: list[Line] = [
            [Span(" " * name + "".join(f"{each:>{column}}" for each in titles), "accent bold")],
            heads,
        ]
        for each in self.stats.rows:
            title = clip([Span(each.title)], name - _LEVEL_WIDTH)
            game = fill([*title, Span(f" {each.level}", "soft")], name, "soft")
            lines.append([*game, numbers(each.unhelped), numbers(each.helped), *won(each)])
        return card(lines, width, "Results")

    def _chart(self, width: int) -> list[Line]:
        stats, inner = self.stats, width - CARD_EDGES
        rows = stats.chart(10 if self.navigator.size.height >= HUGE_HEIGHT else 5)
        if not rows:
            return []
        pitch = max(min((inner - _AXIS_WIDTH) // len(stats.trend), _WIDEST_BAR), 1)
        lines: list[Line] = []
        for percent, fills in rows:
            scale = f"{percent}%" if percent % 20 == 0 else ""
            bars = "".join((_BLOCKS[each] * max(pitch - 1, 1)).ljust(pitch) for each in fills)
            lines.append([Span(f"{scale:>4} │", "soft"), Span(bars, "green")])
        axis = ("─" * max(pitch - 1, 1)).ljust(pitch) * len(stats.trend)
        lines.append([Span("  0% ╰", "soft"), Span(axis, "green")])
        if len(stats.chart_title) + 2 <= inner:
            return card(lines, width, stats.chart_title)
        return card([*wrap(stats.chart_title, inner, "soft"), *lines], width)
