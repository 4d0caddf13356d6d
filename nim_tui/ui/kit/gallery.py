"""A row of cards to choose from, each with a picture. It scrolls when they do not all fit."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import enlarged, picture
from nim_tui.ui.kit.cards import card
from nim_tui.ui.kit.lines import Line, Span, aimed, centre, centred, clip, exactly, indent
from nim_tui.ui.kit.scroll import Scroll


class Exhibit(NamedTuple):
    key: str
    title: str
    tagline: str
    emblem: str
    """Rows of pixels, with white space between them."""


class CardSize(NamedTuple):
    narrowest: int
    widest: int
    scale: int
    """Of the picture. At 0 there is none, and no frame."""
    tagline_rows: int


LARGE_CARDS, USUAL_CARDS = CardSize(28, 32, 2, 1), CardSize(16, 28, 1, 2)
SMALL_CARDS, TITLES_ONLY = CardSize(13, 15, 1, 0), CardSize(13, 15, 0, 0)


class Gallery:
    def __init__(self, exhibits: Sequence[Exhibit], choose: Callable[[str], None]) -> None:
        self._exhibits, self._choose = exhibits, choose
        self._scroll = Scroll()
        self._followed = ("", 0)
        """The choice and the room for which it last scrolled by itself."""

    def lines(
        self, chosen: str, width: int, size: CardSize, appearance: Appearance, *, focused: bool
    ) -> list[Line]:
        exhibits = self._exhibits
        across = min(max(width // size.narrowest, 1), len(exhibits))
        each = min(width // across, size.widest)
        index = [exhibit.key for exhibit in exhibits].index(chosen)
        keep = None if self._followed == (chosen, across) else index
        self._followed = (chosen, across)
        cards = []
        for at in self._scroll.fit(len(exhibits), across, keep):
            exhibit = exhibits[at]
            lines = _card(exhibit, each, size, appearance, at == index, focused)
            click = partial(self._choose, exhibit.key)
            cards.append([aimed(line, click) for line in lines])
        rows: list[Line] = [
            [span for part in row for span in part] for row in zip(*cards, strict=True)
        ]
        bar = self._scroll.beneath(across * each)
        return indent([*rows, bar] if bar else rows, (width - across * each) // 2)


@lru_cache(64)
def _card(
    exhibit: Exhibit,
    width: int,
    size: CardSize,
    appearance: Appearance,
    chosen: bool,
    focused: bool,
) -> list[Line]:
    ink = "text"
    if chosen:
        ink = "accent reverse bold" if focused else "text reverse bold"
    inner = width - 2
    if not size.scale:
        return [clip([Span(exhibit.title.center(width), ink)], width)]
    title = clip([Span(exhibit.title.center(inner), ink)], inner)
    art = picture(enlarged(exhibit.emblem.split(), size.scale), appearance)
    tagline = centred([Span(exhibit.tagline, "soft")], inner, inner)
    body = [*(centre(line, inner) for line in art), title, *exactly(size.tagline_rows, tagline)]
    return card(body, width, ink="accent" if chosen else "faint", padded=False)
