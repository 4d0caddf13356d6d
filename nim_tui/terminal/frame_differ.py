"""Remembers what the terminal shows, so that only the runs of text that differ are sent.

Textual paints a new screen twice, repaints a whole widget at its first change after a layout,
starts every changed line at its left edge, and spells out the whole style of every run.
"""

import re
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from rich.cells import cell_len

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
_STYLE = re.compile(r"\x1b\[([\d;]+)m")
_ATTRIBUTES_INK_PAPER = re.compile(
    r"(?P<attributes>(?:[1-9];)*)(?P<ink>38;5;\d+|[39]\d)(?P<paper>;48;5;\d+|;4\d|;10\d)"
)
_POINTER_SHAPE = "\x1b]22;"
_PLAIN, _UNKNOWN = "0", "\0"
_MARKS = count(1)


class _Row(NamedTuple):
    """One row as the terminal shows it. Both strings have one character for each cell."""

    text: str
    styles: str
    """Each cell's style, as `_mark_of` gives it."""


class _Stretch(NamedTuple):
    """Runs that follow one another, and so need the cursor to be moved only once."""

    column: int
    first_style: str
    output: str
    """What to send, once the terminal has been set to the first style."""
    last_style: str


class FrameDiffer:
    """Make a new differ whenever the terminal may have lost its text."""

    def __init__(self, height: int, width: int) -> None:
        self._rows = [_unknown_row(width)] * height
        self._latest: list[tuple[int, str] | None] = [None] * height
        """The column and the output of each row's last drawing, which often comes again."""

    def news(self, frame: str) -> str:
        """The part of Textual's output that changes what the terminal shows."""
        start, *pieces = _MOVE.split(frame)
        # The pointer never changes, and an old terminal would print the request as text.
        parts = [] if start.startswith(_POINTER_SHAPE) else [start]
        pen = _PLAIN
        for row, column, drawing in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            y, x = int(row) - 1, int(column) - 1
            # A frame laid out for a taller window would pile its last rows onto the bottom one.
            if y >= len(self._rows) or not drawing or self._latest[y] == (x, drawing):
                continue
            self._latest[y] = (x, drawing)
            self._rows[y], stretches = _draw_over(self._rows[y], x, drawing)
            for at, first_style, output, last_style in stretches:
                parts += f"\x1b[{row};{at + 1}H", _change(pen, first_style), output
                pen = last_style
        return "".join([*parts, _change(pen, _PLAIN)])


@lru_cache(maxsize=512)
def _draw_over(row: _Row, x: int, drawing: str) -> tuple[_Row, list[_Stretch]]:
    """The row after this drawing, and what must be sent to make it so.

    Many rows of a large window are alike, and so are many screens in a class.
    """
    parts = [_PLAIN, *_STYLE.split(drawing.rstrip("\n"))]
    styles, texts = parts[::2], parts[1::2]
    shown, shown_styles, width = row.text, row.styles, len(row.text)
    whole, start = "".join(texts), x
    # Terminals disagree on where a wide or combining character leaves the cursor.
    is_regular = all(map(_is_one_cell, set(whole)))
    fresh, new_styles = [], ""
    for style, text in zip(styles, texts, strict=True):
        if is_regular and x + len(text) > width:
            text = text[: max(width - x, 0)]
        if text:
            end, marks = x + len(text), _mark_of(style) * len(text)
            if not is_regular or shown[x:end] != text or shown_styles[x:end] != marks:
                fresh.append((x, style, text))
            x, new_styles = end, new_styles + marks
    if not is_regular:
        return _unknown_row(width), _stretches(fresh)
    new_text = shown[:start] + whole[: x - start] + shown[x:]
    return _Row(new_text, shown_styles[:start] + new_styles + shown_styles[x:]), _stretches(fresh)


def _stretches(runs: list[tuple[int, str, str]]) -> list[_Stretch]:
    """Join runs of text, each with its column and its style, wherever they touch."""
    stretches: list[_Stretch] = []
    column, first_style, output, pen, cursor = 0, _PLAIN, "", _PLAIN, None
    for at, style, text in runs:
        if at != cursor:
            if output:
                stretches.append(_Stretch(column, first_style, output, pen))
            column, first_style, output, pen = at, style, "", style
        output += _change(pen, style) + text
        pen, cursor = style, at + len(text)
    return [*stretches, _Stretch(column, first_style, output, pen)] if output else []


def _unknown_row(width: int) -> _Row:
    return _Row(_UNKNOWN * width, _UNKNOWN * width)


@cache
def _mark_of(style: str) -> str:
    """A character of its own for each style, since strings are quick to compare and to hash."""
    return chr(next(_MARKS))


@lru_cache(maxsize=1024)
def _is_one_cell(char: str) -> bool:
    return cell_len(char) == 1


@lru_cache(maxsize=1024)
def _change(before: str, after: str) -> str:
    """The shortest code for a change of style."""
    if before == after:
        return ""
    if _PLAIN in (before, after):
        return f"\x1b[{after}m"
    old, new = map(_ATTRIBUTES_INK_PAPER.fullmatch, (before, after))
    afresh = f"\x1b[0;{after}m"
    if not (old and new) or old["paper"] != new["paper"]:
        return afresh
    if old["attributes"] not in ("", new["attributes"]):
        return afresh
    changed = (new[part] for part in ("attributes", "ink") if new[part] != old[part])
    return f"\x1b[{''.join(changed).rstrip(';')}m"
