"""Drawing a pile: its label, its matches in a row or several, and its count right after them."""

from functools import lru_cache
from math import ceil

from nim_tui.ui.boards.piles.fitting import Fit
from nim_tui.ui.boards.piles.labels import PileView, Spot, count, label
from nim_tui.ui.boards.piles.places import Column, Places
from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, Span, aimed, blank, fill, gap

_FEW_STUBS = 2
"""The count moves past up to this many stubs, which would look like its foot beneath it."""


@lru_cache(256)
def draw_pile(view: PileView, sprite: Sprite, fit: Fit, appearance: Appearance) -> tuple[Line, ...]:
    rows, per_row = fit.rows[view.pile], fit.per_row
    shown, first = view.size + view.burning, 0
    body: list[Line] = []
    if shown > rows * per_row:
        # The end of a long pile is drawn, and its start becomes a number.
        rows -= 1
        first = (ceil(shown / per_row) - rows) * per_row
        body.append([Span(f"{first} more, and these:", "soft")])
    # Labels stand level with the middle of the first row.
    level = len(body) + (1 if fit.lifts else 0) + (sprite.height - 1) // 2
    big = fit.large and not appearance.terminal.ascii
    level = max(level, 2) if big else level
    places = Places(sprite, view.ink, fit.lifts, appearance)
    for row in range(rows):
        start = first + row * per_row
        body += blank(fit.spacing, when=row > 0)
        shown_here = range(start, min(start + per_row, view.slots))
        columns = [column_at(view, places, place, first) for place in shown_here]
        # An empty place may be left with one line beside the count, which a finger would make tall.
        end = view.size if appearance.touch and not view.resizable else view.slots
        spots = [Spot(view.pile, place if place < end else None) for place in shown_here]
        body += places.in_a_row(columns, spots, fives=fit.fives)

    whole = Spot(view.pile)
    if sprite.stub and view.taken <= _FEW_STUBS:
        shown = max(shown, view.size + view.taken)
    end = sprite.span(min(view.slots if view.resizable else shown - first, per_row), fit.fives)
    end += min(sprite.pitch, 3 if big else 2, fit.right - len(str(view.slots))) if end else 0
    width = sprite.span(per_row, fit.fives) + fit.right
    for y, figures in count(view, width - end, level, big).items():
        body[y] = [*_cut(body[y], end), *aimed(figures, whole)]
    labels = label(view, fit.left, level, big)
    return tuple(
        [*aimed(fill(labels.get(y, []), fit.left), whole), *fill(line, width, "text", whole)]
        for y, line in enumerate(body)
    )


def _cut(line: Line, width: int) -> list[Span]:
    """Cut or pad a line to this width. Each character of a pile takes one cell."""
    kept = []
    for span in line:
        if width <= 0:
            break
        kept.append(span if len(span.text) <= width else span._replace(text=span.text[:width]))
        width -= len(span.text)
    return [*kept, gap(width)]


def column_at(view: PileView, places: Places, place: int, first: int = 0) -> Column:
    """What stands in one place of a pile that is drawn from its match `first` on."""
    end, chosen = view.size + view.burning, view.burning or view.marked
    if place >= end:
        if view.resizable:
            return places.outline(view.ink if place < view.resized else "faint")
        return places.empty(has_stub=place < view.size + view.taken and not view.burning)
    start = first if view.from_left else end - chosen
    if start <= place < start + chosen:
        return places.burning(view.burnt) if view.burning else places.marked()
    if place >= view.size - view.hovered or 0 < view.resized <= place + 1:
        return places.hovered()
    return places.dead() if view.dead else places.standing()
