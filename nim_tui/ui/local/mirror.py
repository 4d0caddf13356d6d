"""Remembers what each row of the terminal was last sent, so that it is not sent again.

Textual paints a new screen twice, and repaints a whole widget at its first change after a layout.
"""

from __future__ import annotations

import re

_MOVE = re.compile(r"(\x1b\[(\d+);\d+H)")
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
                fresh.append(drawing)
        return "".join(fresh)
