"""Drawing one of Bao's pits: carved into a wooden board, or as an outline."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import bitmap, quadrants
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, centre, fill

_ROWS_FOR_LARGE_FIGURES = 6
_COLUMNS_FOR_LARGE_STONES = 9


class Pit(NamedTuple):
    row: int
    column: int


class PitView(NamedTuple):
    """Everything that decides how one pit looks."""

    pit: Pit
    stones: int
    state: str
    """The ink in which it stands out, if it does."""
    way: int
    """Where its arrow points: -1 for left, and 0 if it has none."""


@lru_cache(512)
def draw_pit(view: PitView, across: int, down: int, appearance: Appearance) -> list[Line]:
    if down == 1:
        lines = [_compact(view)]
    elif appearance.blocky:
        lines = _carved(view, across, down)
    elif appearance.terminal.ascii and down < 5:
        lines = _bracketed(view, across, down)
    else:
        lines = _outlined(view, across - 2, down - 2, big=not appearance.terminal.ascii)
    return [[span._replace(target=view.pit) for span in line] for line in lines]


def _compact(view: PitView) -> Line:
    _, stones, state, way = view
    left, right = {-1: ("←", " "), 0: ("[", "]"), 1: (" ", "→")}[way] if state else ("(", ")")
    number = f"{state} reverse bold" if state else "text bold" if stones else "soft"
    rim = state or "wood"
    return [Span(left, rim), Span(f"{stones:>2}", number), Span(f"{right} ", rim)]


def _bracketed(view: PitView, across: int, down: int) -> list[Line]:
    """Small boxes of ASCII would drown the numbers."""
    arrow = {0: "", -1: "←──", 1: "──→"}[view.way]
    lines = [
        [],
        centre(_compact(view._replace(way=0)), across),
        [Span(arrow.center(across - 1), "marked")],
    ]
    return [fill(line, across) for line in [*lines, []][:down]]


def _contents(stones: int, width: int, height: int, big: bool) -> tuple[list[str], list[str]]:
    """The rows of the count, and those of the stones beneath it."""
    figures = (
        ["", *large(str(stones))] if big and height >= _ROWS_FOR_LARGE_FIGURES else [str(stones)]
    )
    spare = height - len(figures)
    if width >= _COLUMNS_FOR_LARGE_STONES:
        stone, between, per_row = "●", " ", width // 2
    elif 2 * stones - 1 <= width:
        stone, between, per_row = "•", " ", (width + 1) // 2
    else:
        stone, between, per_row = "•", "", width
    rows = []
    for first in range(0, spare * per_row, per_row):
        marks = [stone] * max(min(stones - first, per_row), 0)
        if stones > spare * per_row and first == (spare - 1) * per_row:
            marks[-1] = "+"
        rows.append(between.join(marks).center(width))
    return [each.center(width) for each in figures], rows


def _hollow(across: int, down: int) -> list[str]:
    def inside(x: int, y: int) -> bool:
        wide, tall = across - (1.5 if across > 7 else 1), down - 1
        return ((x + 0.5 - across) / wide) ** 4 + ((y + 0.5 - down) / tall) ** 4 <= 1

    return quadrants(bitmap(2 * across, 2 * down, inside))


def _carved(view: PitView, across: int, down: int) -> list[Line]:
    rim = 2 if across > 7 else 1
    width, height = across - 2 * rim, down - 2
    _, stones, state, way = view
    hollow = state or "hollow"
    number, stone, arrow = (
        f"{'paper' if state else ink} on {hollow} bold"
        for ink in ("text" if stones else "soft", "wood", "marked")
    )
    figures, rows = _contents(stones, width, height, big=True)
    body = [*([Span(each, number)] for each in figures), *([Span(each, stone)] for each in rows)]
    if way and height >= _ROWS_FOR_LARGE_FIGURES:
        body[-1] = [Span(("◄━━━━" if way < 0 else "━━━━►").center(width), arrow)]
    elif way:
        sign = Span("←" if way < 0 else "→", arrow)
        body[0] = [sign, Span(figures[0][1:], number)]
        if way > 0:
            body[0] = [Span(figures[0][:-1], number), sign]
    edge = f"{hollow} on board"
    top, *shape, bottom = _hollow(across, down)
    sides = (
        [Span(each[:rim], edge), *line, Span(each[-rim:], edge)]
        for each, line in zip(shape, body, strict=True)
    )
    return [[Span(top, edge)], *sides, [Span(bottom, edge)]]


def _outlined(view: PitView, width: int, height: int, *, big: bool) -> list[Line]:
    pit, stones, state, way = view
    number = f"{state} reverse bold" if state else "text bold" if stones else "soft"
    figures, rows = _contents(stones, width, height, big)
    body = [*(Span(each, number) for each in figures), *(Span(each, "wood") for each in rows)]
    rim = f"{state} bold" if state else "wood" if pit.row in (0, 3) else "soft"
    arrow = {0: "", -1: " ← ", 1: " → "}[way]
    half = (width - len(arrow)) // 2
    lower = [
        Span("╰" + "─" * half, rim),
        Span(arrow, "marked bold"),
        Span("─" * (width - half - len(arrow)) + "╯", rim),
    ]
    sides = ([Span("│", rim), span, Span("│", rim)] for span in body)
    return [[Span("╭" + "─" * width + "╮", rim)], *sides, lower]
