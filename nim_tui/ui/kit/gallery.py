"""A row of cards to choose from, each with a picture. It scrolls when they do not all fit."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import enlarged, picture
from nim_tui.ui.kit.cards import card
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    aimed,
    centre,
    centre_block,
    centred,
    clip,
    exactly,
    fill,
    indent,
    row,
    side_by_side,
    spread,
    width_of,
)
from nim_tui.ui.kit.scroll import Scroll


class Exhibit(NamedTuple):
    key: str
    title: str
    tagline: str
    emblem: str
    """Rows of pixels, with white space between them."""
    ascii_emblem: Sequence[str] = ()


class CardSize(NamedTuple):
    narrowest: int
    widest: int
    scale: int
    """The scale of the picture. At 0 there is no picture."""
    tagline_rows: int
    """A card with no tagline has no frame either."""


LARGE_CARDS, USUAL_CARDS = CardSize(28, 32, 2, 1), CardSize(16, 28, 1, 2)
SMALL_CARDS, TITLES_ONLY = CardSize(13, 16, 1, 0), CardSize(13, 16, 0, 0)


class Gallery:
    def __init__(self, exhibits: Sequence[Exhibit], choose: Callable[[str], None]) -> None:
        self._exhibits, self._choose = exhibits, choose
        self._scroll = Scroll()
        self._followed = ("", 0)
        """The choice, and the number of cards across, when the view last followed the choice."""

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
        rows = side_by_side(cards)
        bar = self._scroll.beneath(across * each)
        return indent([*rows, bar] if bar else rows, (width - across * each) // 2)

    def out_of_view(self, width: int) -> Line:
        """The titles that `lines` left off at each side, to be clicked, as far as they fit."""
        shown, every = self._scroll.shown, self._exhibits

        def titles(exhibits: Sequence[Exhibit]) -> Line:
            links = (Span(each.title, "soft", partial(self._choose, each.key)) for each in exhibits)
            return row(*([link] for link in links), between=2)

        before, after = titles(every[: shown.start]), titles(every[shown.stop :])
        before = row([Span(" ←", "accent")], before) if before else []
        after = row(after, [Span("→ ", "accent")]) if after else []
        return spread(before, after, width) if width_of([*before, *after]) < width else []


@lru_cache(64)
def _card(
    exhibit: Exhibit,
    width: int,
    size: CardSize,
    appearance: Appearance,
    chosen: bool,
    focused: bool,
) -> list[Line]:
    ink = "text bold"
    if chosen:
        ink = "accent reverse bold" if focused else "accent on field bold"
    inner = width - 2 if size.tagline_rows else width
    art = picture(enlarged(exhibit.emblem.split(), size.scale), appearance) if size.scale else []
    if art and appearance.terminal.ascii and exhibit.ascii_emblem:
        drawn = [[Span(text, "accent" if chosen else "text")] for text in exhibit.ascii_emblem]
        art = exactly(len(art), centre_block(drawn, inner, len(art)))
        art = [fill(line, inner) for line in art]
    name = exhibit.title if len(exhibit.title) <= inner else exhibit.key.capitalize()
    title = clip([Span(name.center(inner), ink)], inner)
    lines: list[Line] = [*(fill(centre(line, inner), inner) for line in art), title]
    if not size.tagline_rows:
        return lines
    lines += exactly(size.tagline_rows, centred([Span(exhibit.tagline, "soft")], inner, inner))
    return card(lines, width, ink="accent" if chosen else "faint", padded=False)
