"""A few words under a large headline, filling a pupil's window."""

from __future__ import annotations

from collections.abc import Sequence

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, centre, centre_block, middle
from nim_tui.ui.kit.logo import logo


def poster(
    headline: str, below: Sequence[Line], width: int, height: int, appearance: Appearance
) -> list[Line]:
    """The logo stands above, if there is room. With no headline it stands alone."""
    ways = ((2, False), (1, False), (1, True)) if headline and not appearance.terminal.ascii else ()
    tries = (large(headline, scale, narrow=narrow) for scale, narrow in ways)
    room = height - len(below) - 3
    rows = next(
        (each for each in tries if each and len(each[0]) < width and 2 * len(each) < room), []
    )
    lines: list[Line] = [centre([Span(row, "accent")], width) for row in rows]
    if headline:
        # Large letters are a picture, which a screen reader or a search cannot find.
        lines += [[], centre([Span(headline, "text bold")], width)][0 if rows else 1 :]
    lines += below
    for scale in (2, 1):
        picture = logo(scale, 0, appearance)
        if len(picture) + len(lines) + 2 * scale <= height and 32 * scale < width:
            return middle([*centre_block(picture, width), [], *lines], height)
    return middle(lines, height)
