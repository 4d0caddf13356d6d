"""Small parts that many screens share: badges, cards, slabs and meters."""

from __future__ import annotations

from collections.abc import Sequence

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, Span, clip, fill, width_of

CARD_EDGES = 4
"""The columns that a card's frame takes, with a space inside each side."""


def badge(text: str, ink: str) -> Span:
    return Span(f" {text} ", f"{ink} reverse bold")


def card(
    lines: Sequence[Line], width: int, title: str = "", ink: str = "faint", *, padded: bool = True
) -> list[Line]:
    """A frame around some lines, `width` wide in all."""
    left, right = (Span("│ ", ink), Span(" │", ink)) if padded else (Span("│", ink),) * 2
    inner = width - width_of([left, right])
    heading = clip([Span(f" {title} ", "text bold")], width - CARD_EDGES) if title else []
    top = [Span("╭─", ink), *heading, Span("─" * (width - 3 - width_of(heading)) + "╮", ink)]
    body = [[left, *fill(line, inner), right] for line in lines]
    return [top, *body, [Span("╰" + "─" * (width - 2) + "╯", ink)]]


def rim(width: int, ink: str, appearance: Appearance, *, top: bool) -> Line:
    """Half a line of colour, which gives the lines beside it some padding and some air."""
    if appearance.terminal.ascii:
        return [Span("=" * width, ink)]
    return [Span(("▄" if top else "▀") * width, ink)]


def meter(done: int, total: int, width: int, ink: str = "accent") -> Line:
    """It is full only when all is done, and empty only when nothing is."""
    filled = width * done // total if total else 0
    filled = max(filled, 1) if done else 0
    return [Span("█" * filled, ink), Span("░" * (width - filled), "faint")]
