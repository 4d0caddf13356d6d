"""A move and its verdict on one line."""

from __future__ import annotations

from nim_tui.table.remarks import Remark
from nim_tui.text import sentence
from nim_tui.ui.kit.lines import Line, Span, cells, fill, spread, width_of


def verdict_ink(*, safe: bool) -> str:
    return "good bold" if safe else "bad bold"


def remark_line(remark: Remark, width: int, deed_width: int = 0, *, latest: bool = True) -> Line:
    """The verdict starts after `deed_width`. The detail gives way first, then the move."""
    deed = [Span(remark.deed, "text" if latest else "soft")]
    if remark.safe is None:
        verdict, detail = [], sentence(remark.detail)
    else:
        verdict = [Span(remark.verdict, verdict_ink(safe=remark.safe))]
        detail = f": {remark.detail}" if remark.detail else ""
    detailed = [*verdict, Span(detail, "soft")]
    aligned, close = max(deed_width, cells(remark.deed)) + 2, cells(remark.deed) + 1
    for column, words in ((aligned, detailed), (close, detailed), (aligned, verdict)):
        if column + width_of(words) <= width:
            return [*fill(deed, column), *words]
    return spread(deed, verdict, width)
