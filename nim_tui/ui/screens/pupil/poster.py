"""A few words under the logo or a large headline, filling a pupil's window."""

from collections.abc import Sequence
from functools import lru_cache

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, centre, centre_block, centred, middle, width_of
from nim_tui.ui.kit.logo import logo

_LONGEST_LINE = 64


def under_the_logo(
    lines: Sequence[Line], width: int, height: int, appearance: Appearance
) -> list[Line]:
    """Centre the lines under the logo, or alone if the logo does not fit."""
    for scale in (2, 1):
        picture = _centred_logo(scale, width, appearance)
        if picture and len(picture) + len(lines) + 2 * scale <= height:
            return middle([*picture, [], *lines], height)
    return middle(lines, height)


@lru_cache(32)
def _centred_logo(scale: int, width: int, appearance: Appearance) -> list[Line]:
    """Empty if it is too wide. It is cached, since each letter of a name redraws its screen."""
    picture = logo(scale, 0, appearance)
    return centre_block(picture, width) if width_of(picture[0]) < width else []


def headlined(
    headline: str, words: str, width: int, height: int, appearance: Appearance
) -> list[Line]:
    """Words under a large headline, which they repeat, since large letters are only a picture."""
    text = [Span(f"{headline}. ", "text bold"), Span(words, "soft")]
    below = centred(text, width, min(width - 2, _LONGEST_LINE))
    ways = () if appearance.terminal.ascii else ((2, False), (1, False), (1, True))
    for scale, narrow in ways:
        rows = large(headline, scale, narrow=narrow)
        if rows and len(rows[0]) < width and 2 * len(rows) + len(below) + 2 < height:
            return [*(centre([Span(row, "accent")], width) for row in rows), [], *below]
    return below
