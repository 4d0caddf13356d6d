"""Drawing a pile: its label, its matches in a row or several, and its count right after them."""

from __future__ import annotations

from functools import lru_cache
from math import ceil

from nim_tui.ui.boards.piles.fitting import Fit
from nim_tui.ui.boards.piles.labels import PileView, Spot, count, label
from nim_tui.ui.boards.piles.sprites import Sprite, brightened
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, Span, aimed, blank, fill, gap

BURN_STEPS = 3
_FEW_STUBS = 2
"""Up to so many, the count moves past the stubs. Beneath it they would look like its foot."""

_Column = tuple[Line, ...]
"""One place in a pile, from the line that a match is lifted into down to its foot."""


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
    places = _Places(view, sprite, first, fit.lifts, appearance)
    for row in range(rows):
        start = first + row * per_row
        body += blank(fit.spacing, when=row > 0)
        body += places.row(range(start, min(start + per_row, view.slots)), fit.fives)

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
    """Exactly this wide. Each character of a pile takes one cell."""
    kept = []
    for span in line:
        if width <= 0:
            break
        kept.append(span if len(span.text) <= width else span._replace(text=span.text[:width]))
        width -= len(span.text)
    return [*kept, gap(width)]


class _Places:
    """What stands in each place of one pile."""

    def __init__(
        self, view: PileView, sprite: Sprite, first: int, lifts: bool, appearance: Appearance
    ) -> None:
        self._view, self._sprite, self._lifts = view, sprite, lifts
        self._coloured = appearance.terminal.colour
        self._air: Line = (gap(sprite.width),)
        self._ash: Line = (Span("·".rjust(sprite.width // 2 + 1).ljust(sprite.width), "faint"),)
        self._end = view.size + view.burning
        chosen = view.burning or view.marked
        start = first if view.from_left else self._end - chosen
        self._chosen = range(start, start + chosen)

    def row(self, places: range, fives: bool) -> list[Line]:
        sprite, pile = self._sprite, self._view.pile
        lines: list[list[Span]] = [[] for _ in range(sprite.height + 1)]
        for place in places:
            spot = Spot(pile, place)
            parting = sprite.parting if fives and place % 5 == 4 else 0
            space = "" if place == places[-1] else " " * (sprite.pitch - sprite.width + parting)
            for line, (*spans, last) in zip(lines, self._column(place), strict=True):
                if spans:
                    line += [Span(span.text, span.ink, spot) for span in spans]
                if " " in last.ink:  # Its background or its reverse must not reach the next one.
                    line += (Span(last.text, last.ink, spot), Span(space, "text", spot))
                else:
                    line.append(Span(last.text + space, last.ink, spot))
        return list(lines if self._lifts else lines[1:])

    def _column(self, place: int) -> _Column:
        view, sprite = self._view, self._sprite
        if place >= self._end:
            return self._empty(place)
        if place in self._chosen:
            return self._burning() if view.burning else self._marked()
        if place >= view.size - view.hovered or 0 < view.resized <= place + 1:
            if self._coloured:
                return (self._air, *brightened(sprite, view.ink, whole=False))
            return (self._air, *((Span(row),) for row in sprite.ghost))
        return (self._air, *sprite.rows)

    def _marked(self) -> _Column:
        """Picked up, or where there is no line to lift it into, underlined or reversed."""
        view, sprite = self._view, self._sprite
        bright = brightened(sprite, view.ink, whole=True)
        if self._lifts:
            return (*bright, self._ash)
        if self._coloured and sprite.height > 1:
            return (self._air, *bright[:-1], (Span(sprite.text(-1), "lifted underline"),))
        ink = f"{view.ink} reverse bold"
        return (self._air, *((Span(sprite.text(y), ink),) for y in range(sprite.height)))

    def _burning(self) -> _Column:
        sprite, step = self._sprite, self._view.burnt
        front = step * sprite.height // BURN_STEPS
        fire = "ember" if step == BURN_STEPS - 1 else "flame"
        rows = [self._air] * front
        for y in range(front, sprite.height):
            is_alight = y <= front + sprite.height // 4
            rows.append((Span(sprite.text(y), fire),) if is_alight else sprite.rows[y])
        return (*rows, self._ash) if self._lifts else (self._air, *rows)

    def _empty(self, place: int) -> _Column:
        """A stub for each that the last move took, and a speck of ash for the rest."""
        view, sprite = self._view, self._sprite
        if view.resizable:
            ink = view.ink if place < view.resized else "faint"
            return (self._air, *((Span(row, ink),) for row in sprite.ghost))
        has_stub = sprite.stub and place < view.size + view.taken and not view.burning
        foot = sprite.stub if has_stub else (self._ash,)
        return (*[self._air] * (sprite.height + 1 - len(foot)), *foot)
