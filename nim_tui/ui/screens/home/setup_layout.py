"""How the setup screen shares out a window among its cards, its options and its picture."""

from collections.abc import Sequence

from nim_tui.ui.kit.canvas import Painter
from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.gallery import (
    BARE_CARDS,
    LARGE_CARDS,
    SMALL_CARDS,
    TITLES_ONLY,
    USUAL_CARDS,
    CardSize,
)
from nim_tui.ui.kit.lines import Line, beside, blank, exactly, fill, indent
from nim_tui.ui.kit.sizes import HUGE_HEIGHT, LARGE_HEIGHT, LARGE_WIDTH, MEDIUM_HEIGHT
from nim_tui.ui.screens.home.setup_options import SetupOptions

WIDEST = 160
_WIDTH_FOR_A_PICTURE = 80
_NARROWEST_FORM, _WIDEST_FORM = 42, 58
"""At 80 columns, the narrowest form leaves just the room that a pile of 30 needs."""
_LONG_LABEL, _FORM_FOR_LONG_LABELS = 11, 44
_LEAST_PICTURE = 5


def card_sizes(height: int, *, has_all_options: bool) -> Sequence[CardSize]:
    """The sizes of card that leave the options enough lines, largest first."""
    if height >= HUGE_HEIGHT:
        return (LARGE_CARDS, USUAL_CARDS, SMALL_CARDS, BARE_CARDS)
    if height >= LARGE_HEIGHT:
        return (USUAL_CARDS, SMALL_CARDS, BARE_CARDS)
    if has_all_options:
        return (TITLES_ONLY,)
    return (SMALL_CARDS, BARE_CARDS) if height >= MEDIUM_HEIGHT else (BARE_CARDS,)


def options_and_picture(
    title: str, options: SetupOptions, picture: Painter, width: int, height: int, *, active: bool
) -> list[Line]:
    """The options alone, or in one frame with the picture, or each in a frame of its own."""
    if width < _WIDTH_FOR_A_PICTURE:
        inner = min(width, _WIDEST_FORM)
        return [[], *indent(options.lines(inner, height - 1, active=active), (width - inner) // 2)]
    narrowest = _FORM_FOR_LONG_LABELS if options.longest_label >= _LONG_LABEL else _NARROWEST_FORM
    inner, rows = max(min(width // 2 - 6, _WIDEST_FORM), narrowest), height - 2
    form = options.lines(inner, rows, active=active)
    form = [fill(line, inner) for line in exactly(rows, [*blank(when=len(form) < rows), *form])]
    if width < LARGE_WIDTH:
        start = exactly(rows, picture(width - inner - 2, rows))
        return card(beside(form, start, 0), width, title, padded=False)
    across = width - inner - 2 * CARD_EDGES
    return beside(
        card(form, inner + CARD_EDGES, title),
        card(exactly(rows, picture(across, rows)), across + CARD_EDGES, "The start"),
        0,
    )


def options_above_picture(
    title: str, options: SetupOptions, picture: Painter, width: int, height: int, *, active: bool
) -> list[Line]:
    """For a touch screen, where a picture beside the options would be stretched with them."""
    inner = min(width, _WIDEST_FORM)
    form = indent(options.lines(inner, height, active=active, dense=True), (width - inner) // 2)
    rows = height - len(form) - 2
    start = picture(width - 2, rows) if rows >= _LEAST_PICTURE else []
    return [*form, *card(exactly(rows, start), width, title, padded=False)] if start else form


def advice_rows(width: int) -> int:
    """The lines that are kept for advice, so that nothing moves as its words change."""
    return 1 if width >= _WIDTH_FOR_A_PICTURE else 2
