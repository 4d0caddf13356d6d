"""A plate for each player, in that player's colour. The mover's is lit."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.cards import CARD_EDGES, card, rim
from nim_tui.ui.kit.lettering import largest_to_fit
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    beside,
    cells,
    centre,
    fill,
    gap,
    indent,
    side_by_side,
    spread,
)
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH

SLIM, USUAL, GRAND = 1, 3, 5
"""The heights that the plates can have, in lines."""

_MIDDLE = 8


class Plate(NamedTuple):
    name: str
    ink: str
    call: str = ""
    """Words such as "Your turn", which light the plate and stand in place of the name."""
    note: str = ""
    """The level, or the side."""
    marks: str = ""
    """A sign for each game of a championship."""

    @property
    def least_width(self) -> int:
        """The width that the call needs, since a call is never cut short."""
        return cells(f" › {self.call} ") if self.call else 0

    def words(self, width: int) -> tuple[str, str]:
        """The words at the plate's left and right. The note is dropped first, then the marks."""
        main = f"› {self.call}" if self.call else self.name
        noted = f"{main} ({self.note})" if self.note else main
        close = self.marks.replace(" ", "")
        for left, right in product((noted, main), (self.marks, close)):
            if cells(left) + len(right) + (3 if right else 2) <= width:
                return left, right
        return main, ""


@lru_cache(16)
def plates(
    pair: tuple[Plate, Plate], between: str, width: int, rows: int, appearance: Appearance
) -> list[Line]:
    """The two plates side by side, with the score or "vs" `between` them where there is room."""
    each = (width - 2 - _MIDDLE) // 2
    if width < MEDIUM_WIDTH or any(plate.least_width > each for plate in pair):
        return _narrow(pair, width, rows, appearance)
    left, right = (_plate(plate, each, rows, appearance) for plate in pair)
    middle: list[Line] = [fill([], _MIDDLE)] * rows
    middle[rows // 2] = fill(centre([Span(between, "soft bold")], _MIDDLE), _MIDDLE)
    return indent(side_by_side([left, middle, right]), (width - 2 * each - _MIDDLE) // 2)


def _narrow(pair: tuple[Plate, Plate], width: int, rows: int, appearance: Appearance) -> list[Line]:
    """The two plates with nothing between them. The lit one takes the width that it needs."""
    first = min(max(width // 2, pair[0].least_width), width - 1 - pair[1].least_width)
    left = _plate(pair[0], first, rows, appearance)
    return beside(left, _plate(pair[1], width - 1 - first, rows, appearance), 1)


def _plate(plate: Plate, width: int, rows: int, appearance: Appearance) -> list[Line]:
    unlit = "field" if appearance.painted else "paper"
    ink = f"{plate.ink} reverse bold" if plate.call else f"{plate.ink} on {unlit}"
    if rows == SLIM:
        return [_padded(*plate.words(width), width, ink)]
    if rows == USUAL and not (plate.call or appearance.painted) and width > CARD_EDGES:
        left, right = plate.words(width - 2)
        words = spread([Span(left, plate.ink)], [Span(right, plate.ink)], width - CARD_EDGES)
        return card([words], width)
    has_rims = plate.call or appearance.painted
    top, bottom = (
        rim(width, plate.ink if plate.call else unlit, appearance, top=top)
        if has_rims
        else [gap(width)]
        for top in (True, False)
    )
    if rows == USUAL:
        return [top, _padded(*plate.words(width), width, ink), bottom]
    return [top, *_lettered(plate, width, ink), [gap(width)]]


def _lettered(plate: Plate, width: int, ink: str) -> list[Line]:
    """The name in large letters, to be read across a room, and the rest beside it."""
    marks = plate.marks
    room = width - max(cells(f"{plate.name}'s turn"), len(plate.note), len(marks)) - 6
    letters = largest_to_fit(plate.name, room)
    if not letters:
        empty = [gap(width, ink)]
        return [_padded(*plate.words(width), width, ink), empty, empty]
    asides = (plate.call, plate.note, marks)
    return [
        _padded(f" {left}", right, width, ink) for left, right in zip(letters, asides, strict=True)
    ]


def _padded(left: str, right: str, width: int, ink: str) -> Line:
    if not right:
        return fill([Span(f" {left}", ink)], width, ink)
    return spread([Span(f" {left}", ink)], [Span(f"{right} ", ink)], width, ink)
