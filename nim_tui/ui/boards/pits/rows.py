"""Drawing one of Bao's pits: a round hollow in the wood with a heap of stones, or its outline."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from nim_tui.ui.boards.pits.laps import Arrival, brackets, tag
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import bitmap, quadrants
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, aimed, centre, fill

_ROWS_FOR_LARGE_FIGURES = 7
_COLUMNS_FOR_SPACED_STONES = 10
_ROWS_FOR_A_FLOOR = 5

EITHER_WAY = 2
"""The arrows of a pit that is selected, and waits for its direction."""

_Cell = tuple[int, int]


class Pit(NamedTuple):
    row: int
    column: int


class PitView(NamedTuple):
    """Everything that decides how one pit looks."""

    pit: Pit
    stones: int
    ink: str
    """The colour of the player whose pit it is."""
    lit: str = ""
    """The ink in which the pit is highlighted, if it is."""
    way: int = 0
    """Where the pit's arrow points: -1 for left, 1 for right, or EITHER_WAY. 0 for no arrow."""
    is_goal: bool = False
    """Whether the pit is in the row that must be emptied."""
    hovered: bool = False
    reached: tuple[Arrival, ...] = ()
    """How the first lap of the move that is being chosen reaches the pit, for each direction."""

    @property
    def is_last(self) -> bool:
        return any(each.is_last for each in self.reached)

    @property
    def tag(self) -> Span:
        """The words on a pit that is reached. Those on the last pit of a lap stand out."""
        ink = "gold" if self.is_last else self.ink
        return Span(tag(self.reached), f"{ink} reverse bold")

    @property
    def wood(self) -> str:
        """The colour of the board around the pit."""
        return "goal" if self.is_goal else "timber"


@lru_cache(512)
def draw_pit(view: PitView, across: int, down: int, appearance: Appearance) -> list[Line]:
    lines: list[Line]
    if down == 1:
        lines = [fill(_compact(view), across)]
    elif appearance.blocky:
        lines = _hollow(view, across, down)
    elif appearance.terminal.ascii and down < 5:
        lines = _bracketed(view, across, down)
    else:
        lines = _outlined(view, across, down, big=not appearance.terminal.ascii)
    return [aimed(line, view.pit) for line in lines]


def _number_ink(view: PitView) -> str:
    if view.lit:
        return f"{view.lit} reverse bold"
    ink = "text bold" if view.stones else "soft"
    return f"{ink} underline" if view.hovered else ink


def _compact(view: PitView) -> Line:
    left, right = {-1: "← ", 0: "[]" if view.lit else "()", 1: " →", EITHER_WAY: "←→"}[view.way]
    rim = view.lit or view.ink
    if view.reached:
        (left, right), rim = brackets(view.reached), "gold bold"
    if view.is_last:
        return [Span(f"{left}{view.stones:>2}{right}", view.tag.ink)]
    return [Span(left, rim), Span(f"{view.stones:>2}", _number_ink(view)), Span(right, rim)]


def _bracketed(view: PitView, across: int, down: int) -> list[Line]:
    """A pit as a number in brackets, since small boxes of ASCII would hide the numbers."""
    arrow = [Span({0: "", -1: "←───", 1: "───→", EITHER_WAY: "←──→"}[view.way], f"{view.ink} bold")]
    number = _compact(view._replace(way=0, reached=()))
    lines = [[], centre(number, across), centre([view.tag] if view.reached else arrow, across), []]
    return [fill(line, across) for line in lines[:down]]


def _heap(view: PitView, room: Sequence[_Cell], pitch: int = 1) -> set[_Cell]:
    """The cells at which a stone starts. A full pit shows no more: its number tells the rest."""
    room = [(x, y) for x, y in room if (x + y % 2) % pitch == 0]
    if not room:
        return set()
    middle, floor = sum(x for x, _ in room) / len(room), max(y for _, y in room)
    lean = 0.1 if (view.pit.row + view.pit.column) % 2 else -0.1
    # The second stone lies higher than the first: side by side they would look like eyes.
    steepness = 0.4 if view.stones == 2 else 1.2

    def distance(cell: _Cell) -> float:
        x, y = cell
        return abs(x - middle - lean - (floor - y) / 2) / pitch + steepness * (floor - y)

    return set(sorted(room, key=distance)[: view.stones])


def _figures(stones: int, down: int, *, big: bool) -> list[str]:
    return large(str(stones)) if big and down >= _ROWS_FOR_LARGE_FIGURES else [str(stones)]


@lru_cache(16)
def _round(across: int, down: int) -> list[str]:
    """The round shape of a pit, with a column to spare at its right and half a row above it."""
    wide, tall = across - 1, down - 0.5

    def inside(x: int, y: int) -> bool:
        distance: float = abs((x + 0.5) / wide - 1) ** 2.3 + abs((y - 0.5) / tall - 1) ** 2.3
        return distance <= 1.04

    return quadrants(bitmap(2 * across, 2 * down, inside))


def _hollow(view: PitView, across: int, down: int) -> list[Line]:
    ground = view.lit or ("faint" if view.hovered else "reached" if view.reached else "pit")
    shape = _round(across, down)
    cells = [[Span(char, f"{ground} on {view.wood}") for char in row] for row in shape]

    def write(x: int, y: int, text: str, ink: str) -> None:
        inked = f"{'paper' if view.lit else ink} on {ground} bold"
        cells[y][x : x + len(text)] = [Span(char, inked) for char in text]

    figures = _figures(view.stones, down, big=True)
    ink = "text" if view.stones or view.hovered or view.reached else "soft"
    for y, text in enumerate(figures, 1):
        write((across - len(text)) // 2, y, text, ink)
    # Where there is room, the heap lies clear of the pit's edge.
    rows = range(1 + len(figures), down - 1 if down >= _ROWS_FOR_A_FLOOR else down)
    room = [(x, y) for y in rows for x in range(1, across - 2) if shape[y][x] == "█"]
    for x, y in _heap(view, room, 2 if across >= _COLUMNS_FOR_SPACED_STONES else 1):
        write(x, y, "●", view.ink)
    for way, x, arrow in ((-1, 0, "◄"), (1, across - 2, "►")):
        if view.way in (way, EITHER_WAY):
            write(x, down // 2, arrow, "text")
    if view.reached:
        words = view.tag
        x = (across - len(words.text)) // 2
        cells[0][x : x + len(words.text)] = [Span(char, words.ink) for char in words.text]
    return list(cells)


def _outlined(view: PitView, across: int, down: int, *, big: bool) -> list[Line]:
    """A pit as a box. A small number stands in the rim farther from the columns' numbers."""
    width = across - 2
    rim = f"{view.lit} bold" if view.lit else view.ink

    def rim_with(text: str, ink: str, ends: str) -> Line:
        before = (width - len(text)) // 2
        after = "─" * (width - len(text) - before)
        return [Span(ends[0] + "─" * before, rim), Span(text, ink), Span(after + ends[1], rim)]

    figures = _figures(view.stones, down, big=big)
    number, figures = (figures[0], []) if len(figures) == 1 else ("", figures)
    body = [Span(each.center(width), _number_ink(view)) for each in figures]
    rows = range(len(figures), down - 2)
    heap = _heap(view, [(x, y) for y in rows for x in range(width)])
    for y in rows:
        body.append(Span("".join("●" if (x, y) in heap else " " for x in range(width)), "soft"))
    upper = (f" {number} " if number else "", _number_ink(view))
    lower = ({0: "", -1: " ◄ ", 1: " ► ", EITHER_WAY: "◄ ►"}[view.way], "text bold")
    if view.reached:
        lower = (view.tag.text, view.tag.ink)
    if view.pit.row >= 2:
        upper, lower = lower, upper
    sides = ([Span("│", rim), span, Span("│", rim)] for span in body)
    return [rim_with(*upper, "╭╮"), *sides, rim_with(*lower, "╰╯")]
