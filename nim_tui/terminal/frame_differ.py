"""Remembers what the terminal shows, so that only the runs of text that differ are sent.

Textual paints a new screen twice, repaints a whole widget at its first change after a layout,
starts every changed line at its left edge, and spells out the whole style of every run.
"""

from __future__ import annotations

import re
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from rich.cells import cell_len

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
_STYLE = re.compile(r"\x1b\[([\d;]+)m")
_ATTRIBUTES_INK_PAPER = re.compile(r"((?:[1-9];)*)(38;5;\d+|[39]\d)(;48;5;\d+|;4\d|;10\d)")
_POINTER_SHAPE = "\x1b]22;"
_PLAIN, _UNKNOWN = "0", "\0"


class _WholeRow(NamedTuple):
    text: str
    styles: tuple[str, ...]
    """Of each cell."""
    output: str
    """For a pen that has the first cell's style."""


class FrameDiffer:
    """Make a new one whenever the terminal may have lost its text."""

    def __init__(self, height: int, width: int) -> None:
        self._width = width
        self._texts = [_UNKNOWN * width] * height
        self._styles = [[_PLAIN] * width for _ in range(height)]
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
            if y >= len(self._texts) or not drawing or self._latest[y] == (x, drawing):
                continue
            is_first = self._latest[y] is None
            self._latest[y] = (x, drawing)
            if is_first and x == 0 and (whole := _whole_row(drawing, self._width)):
                self._texts[y], self._styles[y] = whole.text, list(whole.styles)
                parts += f"\x1b[{row};1H", _change(pen, whole.styles[0]), whole.output
                pen = whole.styles[-1]
                continue
            cursor = None
            for at, style, text in self._fresh(y, x, *_styles_and_texts(drawing)):
                if at != cursor:
                    parts.append(f"\x1b[{row};{at + 1}H")
                parts += _change(pen, style), text
                pen, cursor = style, at + len(text)
        return "".join([*parts, _change(pen, _PLAIN)])

    def _fresh(
        self, y: int, x: int, styles: list[str], texts: list[str]
    ) -> list[tuple[int, str, str]]:
        """Takes note of a row's runs, and returns those that are new, each with its column."""
        shown, inks, fresh = self._texts[y], self._styles[y], []
        whole, start, width = "".join(texts), x, self._width
        # Terminals disagree on where a wide or combining character leaves the cursor.
        regular = all(map(_is_one_cell, set(whole)))
        for style, text in zip(styles, texts, strict=True):
            end = x + len(text)
            if regular and end > width:
                text, end = text[: max(width - x, 0)], width
            if not text:
                continue
            ink = [intern(style)] * (end - x)
            if not regular:
                fresh.append((x, style, text))
            elif shown[x:end] != text or inks[x:end] != ink:
                inks[x:end] = ink
                fresh.append((x, style, text))
            x = end
        if regular:
            self._texts[y] = (shown[:start] + whole + shown[start + len(whole) :])[:width]
        else:
            self._texts[y] = _UNKNOWN * width
        return fresh


@lru_cache(maxsize=128)
def _styles_and_texts(drawing: str) -> tuple[list[str], list[str]]:
    """One of each for every run. In a class, many screens show the same rows."""
    parts = [_PLAIN, *_STYLE.split(drawing.rstrip("\n"))]
    return parts[::2], parts[1::2]


@lru_cache(maxsize=128)
def _whole_row(drawing: str, width: int) -> _WholeRow | None:
    """A row that fills the width with one-cell characters. In a large window many are alike."""
    run_styles, texts = _styles_and_texts(drawing)
    whole = "".join(texts)
    if len(whole) != width or not all(map(_is_one_cell, set(whole))):
        return None
    styles: list[str] = []
    output: list[str] = []
    for style, text in zip(run_styles, texts, strict=True):
        if text:
            output += _change(styles[-1], style) if styles else "", text
            styles += [intern(style)] * len(text)
    return _WholeRow(whole, tuple(styles), "".join(output))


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
    if old and new and old[3] == new[3] and old[1] in ("", new[1]):
        return f"\x1b[{'' if old[1] else new[1]}{new[2]}m"
    return f"\x1b[0;{after}m"
