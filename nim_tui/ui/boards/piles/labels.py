"""What is drawn of a pile besides its matches: its label and its count."""

from itertools import zip_longest
from typing import NamedTuple

from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, width_of
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH

_WIDTH_FOR_LARGE_FIGURES = 81
"""At 80 columns a pile's number and count are always plain digits."""
_LARGE_LABEL_WIDTH = 11


class Spot(NamedTuple):
    """What a click landed on: a match (counted from 0), or with None just its pile."""

    pile: int
    match: int | None = None


class ColumnChoice(NamedTuple):
    """A column of the coach's picture, by the size of its bundles, where one is to be chosen."""

    size: int | None


class Tying(NamedTuple):
    """A bundle that is being tied, while its matches come over from an untied one."""

    bundle: int
    to_come: int


class PileView(NamedTuple):
    """Everything that decides how one pile looks."""

    pile: int
    title: str
    """The pile's name, or nothing for a pile that is known by its number."""
    size: int
    slots: int
    """The most that the pile has held, so that the picture stays still as matches go."""
    ink: str = "accent"
    """The mover's colour."""
    cursor: bool = False
    marked: int = 0
    from_left: bool = False
    """Whether matches are marked, and burn, from the left end instead of the right."""
    hovered: int = 0
    taken: int = 0
    """How many the last move took."""
    burning: int = 0
    burnt: int = 0
    """How far the burning matches have burnt, out of BURN_STEPS."""
    resizable: bool = False
    """Whether a click on an empty place fills the pile up to there."""
    resized: int = 0
    """The size that the pile would get from a click where the mouse is."""
    dead: bool = False
    """Whether the pile has matches but no move."""
    tying: Tying | None = None

    @property
    def name(self) -> str:
        return self.title or str(self.pile + 1)


def slots_at(playthrough: Playthrough, ply: int) -> tuple[int, ...]:
    """For each pile at this ply, the most that it has held so far. A pile may grow, or be new.

    One that was empty from the start still gets a place, so that it has a row to be drawn in.
    """
    so_far = [position.sizes for position in playthrough.positions[: ply + 1]]
    largest = tuple(max(1, *sizes) for sizes in zip_longest(*so_far, fillvalue=0))
    return largest[: len(so_far[-1])]


def has_large_figures(sprite: Sprite, width: int) -> bool:
    return sprite.height >= 4 and width >= _WIDTH_FOR_LARGE_FIGURES


def margins(name_width: int, longest: int, width: int, big: bool) -> tuple[int, int]:
    """The columns for the piles' labels, and for their counts."""
    digits = len(str(longest))
    if big:
        return _LARGE_LABEL_WIDTH, 5 * digits + 5
    if width >= MEDIUM_WIDTH:
        return name_width + 5, 2 * digits + 5
    return name_width + 2, digits + 1


def label(view: PileView, width: int, level: int, big: bool) -> dict[int, Line]:
    """A pile's label, keyed by row. It stands on row `level`, or around that row if `big`."""
    arrow = Span("›" if view.cursor else " ", f"{view.ink} bold")
    if view.cursor:
        ink = f"{view.ink} reverse bold"
    else:
        ink = "text on panel bold" if view.size and not view.dead else "soft on panel"
    if view.title or not big:
        pad = " " if width - len(view.name) > 3 else ""
        return {level: [arrow, Span(f"{pad}{view.name}{pad}", ink)]}
    figures = large(view.name)
    rim = Span("▄" * (len(figures[0]) + 4), view.ink if view.cursor else "panel")
    lines: dict[int, Line] = {level - 2: [Span("  "), rim]}
    for y, row in enumerate(figures, level - 1):
        lines[y] = [arrow if y == level else Span(" "), Span(" "), Span(f"  {row}  ", ink)]
    return lines


def count(view: PileView, width: int, level: int, big: bool) -> dict[int, Line]:
    """A pile's count and what the selection would leave of it, keyed by row as in `label`."""
    ink, after = "text bold" if view.size else "soft", f"{view.ink} bold"
    if view.dead:
        said = f"{view.size}, dead"
        return {level: [Span(said if len(said) <= width else str(view.size), "soft")]}
    if big and not view.size:  # A large 0 would read as part of the pile's number.
        return {level: [Span("empty", ink)]}
    if big:
        before = f"{view.size} → " if view.marked else ""
        figures = enumerate(large(str(view.size - view.marked)), level - 1)
        return {
            y: [
                Span(before if y == level else " " * len(before), ink),
                Span(row, after if view.marked else ink),
            ]
            for y, row in figures
        }
    left = [Span(f" → {view.size - view.marked}", after)] if view.marked else []
    words = [Span(str(view.size), ink), *left]
    if width_of(words) <= width:
        return {level: words}
    return {level: [Span(str(view.size - view.marked), after)]}
