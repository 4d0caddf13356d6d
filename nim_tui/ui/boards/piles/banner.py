"""The result in large letters, for a board with nothing left on it."""

from __future__ import annotations

from itertools import product

from nim_tui.ui.boards.base import Headline
from nim_tui.ui.kit.art import large, lit_matches
from nim_tui.ui.kit.lines import Line, Span, blank, centre, centre_block, stack, width_of


def banner(headline: Headline, width: int, height: int, *, ascii: bool) -> list[Line]:
    """The grandest that fits. All but a loss get burning matches above them."""
    may_burn = not ascii and headline.won is not False
    on_one_line, on_two_lines = [headline.text], headline.text.rsplit(" ", 1)
    for burns, scale, parts in product(
        (True, False) if may_burn else (False,), (2, 1), (on_one_line, on_two_lines)
    ):
        lettering = [large(part, scale, solid=ascii) for part in parts]
        if not all(lettering):  # The font lacks a letter of the winner's name.
            break
        words = stack([[Span(row, headline.ink)] for row in rows] for rows in lettering)
        matches = lit_matches(scale) if burns else []
        lines: list[Line] = [centre(line, width) for line in words]
        if burns:
            lines = [*centre_block(matches, width), *blank(scale), *lines]
        if len(lines) <= height - 2 and max(map(width_of, [*matches, *words])) <= width - 4:
            return lines
    return [centre([Span(headline.text, headline.ink)], width)]
