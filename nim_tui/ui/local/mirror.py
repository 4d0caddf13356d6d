"""Remembers what each row of the terminal was last sent, so that it is not sent again.

Textual paints a new screen twice, and repaints a whole widget at its first change after a layout.
It also spells out the whole style of every run of text, where only the colour need change.
"""

from __future__ import annotations

import re
from functools import lru_cache

_MOVE = re.compile(r"(\x1b\[(\d+);\d+H)")
_STYLE = re.compile(r"((?:\x1b\[0m)?)\x1b\[([\d;]+)m")
_ATTRIBUTES_INK_PAPER = re.compile(r"((?:[1-9];)*)(38;5;\d+|[39]\d)(;48;5;\d+|;4\d|;10\d)")
_POINTER_SHAPE = "\x1b]22;"


class Mirror:
    """Make a new one whenever the terminal may have lost its text."""

    def __init__(self, height: int) -> None:
        self._sent = [""] * height

    def news(self, frame: str) -> str:
        """The part of Textual's output that changes what the terminal shows."""
        start, *pieces = _MOVE.split(frame)
        rows: dict[int, str] = {}
        for move, row, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            y, text = int(row) - 1, text.rstrip("\n")
            # A frame laid out for a taller window would pile its last rows onto the bottom one.
            if text and y < len(self._sent):
                rows[y] = rows.get(y, "") + move + text
        # The pointer never changes, and an old terminal would print the request as text.
        fresh = [] if start.startswith(_POINTER_SHAPE) else [start]
        for y, drawing in rows.items():
            if drawing != self._sent[y]:
                self._sent[y] = drawing
                fresh.append(_shortened(drawing))
        return "".join(fresh)


def _shortened(drawing: str) -> str:
    start, *pieces = _STYLE.split(drawing)
    parts, before = [start], ""
    for reset, style, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        parts += (_change(before, style) if reset else f"\x1b[{style}m"), text
        before = style if reset or before in ("", "0") else "unknown"
    return "".join(parts)


@lru_cache(maxsize=1024)
def _change(before: str, after: str) -> str:
    old, new = map(_ATTRIBUTES_INK_PAPER.fullmatch, (before, after))
    if old and new and old[3] == new[3] and old[1] in ("", new[1]):
        return f"\x1b[{'' if old[1] else new[1]}{new[2]}m"
    return f"\x1b[0;{after}m"
