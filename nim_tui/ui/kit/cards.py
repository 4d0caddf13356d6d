"""Small parts that many screens share: badges, cards, slabs and meters."""

from collections.abc import Sequence

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import halves
from nim_tui.ui.kit.lettering import LETTER_ROWS, largest_to_fit
from nim_tui.ui.kit.lines import Line, Span, Unbroken, at_least, centre, clip, fill, width_of

CARD_EDGES = 4
"""The columns that a card's frame takes, with a space inside each side."""


def badge(text: str, ink: str) -> Span:
    return Unbroken(f" {text} ", f"{ink} reverse bold")


def card(
    lines: Sequence[Line],
    width: int,
    title: str = "",
    ink: str = "faint",
    *,
    padded: bool = True,
    caption: str = "",
) -> list[Line]:
    """A frame around some lines, `width` wide in all. A caption stands in its lower edge."""
    left, right = (Span("│ ", ink), Span(" │", ink)) if padded else (Span("│", ink),) * 2
    inner = width - width_of([left, right])
    heading = clip([Span(f" {title} ", "text bold")], width - CARD_EDGES) if title else []
    top = [Span("╭─", ink), *heading, Span("─" * (width - 3 - width_of(heading)) + "╮", ink)]
    body = [[left, *fill(line, inner), right] for line in lines]
    words = clip([Span(f" {caption} ", "soft")], width - 2) if caption else []
    half, odd = divmod(width - 2 - width_of(words), 2)
    bottom = [Span("╰" + "─" * half, ink), *words, Span("─" * (half + odd) + "╯", ink)]
    return [top, *body, bottom]


def figure_card(
    title: str, figure: str, words: str, ink: str, width: int, *, big: bool
) -> list[Line]:
    """A figure in large letters, above the words that spell it out. Or the words alone."""
    inner = width - 2
    letters = largest_to_fit(figure, inner) if big else []
    lettered = [centre([Span(row, ink)], inner) for row in letters]
    lines = at_least(LETTER_ROWS if big else 0, lettered)
    lines.append(centre([Span(words, "soft" if letters else f"{ink} bold")], inner))
    return card(lines, width, title, padded=False)


def rim(width: int, ink: str, appearance: Appearance, *, top: bool) -> Line:
    """Half a line of colour, to pad a coloured block above or below."""
    if appearance.terminal.ascii:
        return [Span("=" * width, ink)]
    if appearance.painted and not top:
        char, both = halves(ink, "paper")
        return [Span(char * width, both)]
    return [Span(("▄" if top else "▀") * width, ink)]


def meter(done: int, total: int, width: int, ink: str = "accent") -> Line:
    """A progress bar that is full only when all is done, and empty only when nothing is."""
    filled = width * done // total if total else 0
    filled = max(filled, 1) if done else 0
    return [Span("■" * filled, ink), Span("·" * (width - filled), "faint")]
