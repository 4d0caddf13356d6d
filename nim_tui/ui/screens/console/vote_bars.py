"""The count of a vote that has closed, as bars. A click on a leading one plays its move."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from nim_tui.classroom.overview import PolledMove
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.lettering import LETTER_ROWS, large
from nim_tui.ui.kit.lines import Line, Span, aimed, centre, fill, gap, spread, stack, width_of

_FOR_A_LARGE_NUMBER, _FOR_A_NUMBER, _FOR_A_VERDICT = 13, 5, 7


class Bar(NamedTuple):
    words: Line
    votes: int
    share: float
    """The bar's length, as a fraction of the longest."""
    ink: str
    verdict: Line
    click: Callable[[], object] | None


def _bars(moves: Sequence[PolledMove]) -> list[Bar]:
    most, bars = max((move.votes for move in moves), default=0), []
    for words, votes, is_safe, play in moves:
        stands_out = play is not None
        label = Span(f"› {words}" if stands_out else words, "text bold" if stands_out else "text")
        badged = badge("Safe", "good") if is_safe else badge("Bad ", "bad")
        verdict = [] if is_safe is None else [badged]
        ink = "accent" if stands_out else "soft"
        bars.append(Bar([label], votes, votes / most, ink, verdict, play))
    return bars


def thick_bars(
    moves: Sequence[PolledMove], width: int, height: int, appearance: Appearance
) -> list[Line]:
    """Draw each move's bar under its words, as thick as there is room for."""
    bars = _bars(moves)
    if not bars:
        return [centre([Span("The votes will show here.", "soft")], width)]
    lines_each = height // len(bars)
    if lines_each < 2:
        return thin_bars(moves, width, height)
    is_large = lines_each >= LETTER_ROWS + 2 and not appearance.terminal.ascii
    room = width - (_FOR_A_LARGE_NUMBER if is_large else _FOR_A_NUMBER)

    def draw(bar: Bar) -> list[Line]:
        block = Span("█" * ceil(room * bar.share), bar.ink)
        number = large(str(bar.votes)) if is_large else [str(bar.votes)]
        lines = [[block, gap(1), Span(row, "text bold")] for row in number]
        return [aimed(line, bar.click) for line in (spread(bar.words, bar.verdict, width), *lines)]

    return stack(map(draw, bars), 1 if lines_each > 2 else 0)


def thin_bars(moves: Sequence[PolledMove], width: int, height: int) -> list[Line]:
    """Draw each move's bar on one line. The last line says how many are left out."""
    bars = _bars(moves)
    shown = bars[:height]
    more = f" (+{len(bars) - height} more)" if len(bars) > height else ""
    for_words = min(max((width_of(bar.words) for bar in shown), default=0) + 1, width * 3 // 5)
    room = max(width - for_words - _FOR_A_NUMBER - _FOR_A_VERDICT - len(more), 1)

    def draw(bar: Bar) -> Line:
        line = [
            *fill(bar.words, for_words),
            Span("■" * ceil(room * bar.share), bar.ink),
            Span(f" {bar.votes}", "text bold"),
            Span(more if bar is shown[-1] else "", "soft"),
        ]
        return aimed(spread(line, bar.verdict, width), bar.click)

    return [draw(bar) for bar in shown]
