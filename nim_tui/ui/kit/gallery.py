"""A few cards to choose from, each with a picture. All of them are always in view."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.cards import card
from nim_tui.ui.kit.exhibits import (
    EMBLEM_ROWS,
    EMBLEM_WIDTH,
    Exhibit,
    ExhibitTarget,
    Highlights,
    emblem,
)
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    aimed,
    beside,
    centre,
    centre_block,
    centred,
    clip,
    exactly,
    fill,
    row,
    side_by_side,
)


class CardSize(NamedTuple):
    narrowest: int
    scale: int
    """The scale of the picture. At 0 there is no picture."""
    tagline_rows: int = 0
    is_framed: bool = True


LARGE_CARDS, USUAL_CARDS, SMALL_CARDS = CardSize(26, 2, 2), CardSize(16, 1, 2), CardSize(13, 1)
BARE_CARDS, TITLES_ONLY = CardSize(12, 1, is_framed=False), CardSize(12, 0, is_framed=False)
_WIDEST_TITLE = 18


class Gallery(NamedTuple):
    exhibits: Sequence[Exhibit]
    highlights: Highlights
    appearance: Appearance

    def lines(self, width: int, sizes: Sequence[CardSize]) -> list[Line]:
        """One row of cards that fills the width, in the first of these sizes that fits."""
        number = len(self.exhibits)
        size = next((each for each in sizes if each.narrowest * number <= width), None)
        if size is None and self.appearance.touch:
            return self._in_two_rows(width)
        if size is None:
            return self._titles_beside_one_picture(width)
        edges = pairwise(at * width // number for at in range(number + 1))
        return side_by_side(
            self._card(exhibit, right - left, size)
            for exhibit, (left, right) in zip(self.exhibits, edges, strict=True)
        )

    def _in_two_rows(self, width: int) -> list[Line]:
        """For a phone, where a title alone would be a poor thing to tap."""
        across = ceil(len(self.exhibits) / 2)
        cards = [self._card(exhibit, width // across, BARE_CARDS) for exhibit in self.exhibits]
        rows = (side_by_side(cards[:across]), side_by_side(cards[across:]))
        return [line for each in rows for line in ([], *centre_block(each, width))]

    def _card(self, exhibit: Exhibit, width: int, size: CardSize) -> list[Line]:
        inner = width - 2 if size.is_framed else width
        is_lit = self.highlights.is_lit(exhibit.key)
        art = emblem(exhibit, size.scale, self.appearance, lit=is_lit) if size.scale else []
        tagline = centred([Span(exhibit.tagline, "soft")], inner)
        lines: list[Line] = [
            *(fill(centre(line, inner), inner) for line in art),
            self._title(exhibit, inner),
            *exactly(size.tagline_rows, tagline),
        ]
        if size.is_framed:
            ink = "text" if exhibit.key == self.highlights.hovered else "faint"
            ink = "accent" if is_lit else ink
            lines = card(lines, width, ink=ink, padded=False, caption=exhibit.caption)
        return [aimed(line, ExhibitTarget(exhibit.key)) for line in lines]

    def _title(self, exhibit: Exhibit, width: int, *, is_centred: bool = True) -> Line:
        room = width if is_centred else width - 2
        title = exhibit.title if len(exhibit.title) <= room else exhibit.short_title
        text = title.center(width) if is_centred else f" {title}".ljust(width)
        ink = self.highlights.title_ink(exhibit.key)
        return clip([Span(text, ink, ExhibitTarget(exhibit.key))], width)

    def _titles_beside_one_picture(self, width: int) -> list[Line]:
        """For a narrow window: every title, and the picture of the chosen one."""
        exhibits = self.exhibits
        across = ceil(len(exhibits) / EMBLEM_ROWS)
        each = min((width - EMBLEM_WIDTH - 3) // across, _WIDEST_TITLE)
        cells = [self._title(exhibit, each, is_centred=False) for exhibit in exhibits]
        titles = [row(*cells[at : at + across], between=0) for at in range(0, len(cells), across)]
        chosen = next(exhibit for exhibit in exhibits if exhibit.key == self.highlights.chosen)
        return centre_block(beside(emblem(chosen, 1, self.appearance, lit=True), titles, 1), width)
