"""One pupil, or the two at a table: as a tile, or as a line of a list."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from nim_tui.hosting.classroom.report import Mood
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards import board_for
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lettering import largest_to_fit
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    aimed,
    centre_block,
    centred,
    exactly,
    fill,
    gap,
    middle,
    spread,
    width_of,
)

TILE_HEIGHT = 8
CLOCK_STEP = 5
"""Seconds. A clock that showed each one would keep an idle console busy."""

INKS = {
    Mood.WAITING: "soft",
    Mood.BUSY: "seat0",
    Mood.DONE: "good",
    Mood.STUCK: "bad",
    Mood.DROPPED: "gold",
}
ALARMS = {Mood.STUCK: "stuck", Mood.DROPPED: "dropped"}
_CLOCK_WIDTH = 4


class Sitter(NamedTuple):
    name: str
    mood: Mood
    click: Callable[[], object] | None = None
    """None for the computer."""
    has_cursor: bool = False
    is_to_move: bool = False
    """Told only of those who share a tile."""


class Tile(NamedTuple):
    """Everything that decides how one looks."""

    sitters: tuple[Sitter, ...]
    state: str
    clock: str
    playthrough: Playthrough | None
    moved_at: object
    """A playthrough changes in place, so this must change with it."""
    headline: str = ""
    has_slipped: bool = False
    is_lit: bool = False
    """A move was made a moment ago."""

    @property
    def mood(self) -> Mood:
        """That of the sitter who most needs the teacher."""
        return max((sitter.mood for sitter in self.sitters), key=lambda mood: mood.value)

    @property
    def words(self) -> Line:
        state = Span(self.state, "good bold" if self.mood is Mood.DONE else "text")
        alarm = ALARMS.get(self.mood) or ("slipped" if self.has_slipped else "")
        ink = INKS[self.mood] if self.mood in ALARMS else "bad"
        return [Span(f"{alarm} ", f"{ink} bold"), state] if alarm else [state]

    @property
    def position(self) -> str:
        playthrough = self.playthrough
        if playthrough is None or self.headline:
            return self.headline
        brief = playthrough.game.position_brief(playthrough.position)
        return brief or f"move {playthrough.turns // 2 + 1}"


def clock(seconds: float | None) -> str:
    if seconds is None:
        return ""
    if seconds < CLOCK_STEP:
        return "now"
    if seconds < 60:
        return f"{int(seconds // CLOCK_STEP * CLOCK_STEP)}s"
    return f"{min(int(seconds // 60), 999)}m"


def _band(sitter: Sitter, appearance: Appearance) -> str:
    """The ink of a name. Whoever is simply at work stays quiet, so that the rest stand out."""
    if sitter.mood in (Mood.BUSY, Mood.WAITING) and not sitter.has_cursor:
        return f"{INKS[sitter.mood]} on field bold" if appearance.painted else "text bold"
    return f"{INKS[sitter.mood]} reverse bold"


def _name(sitter: Sitter, width: int, appearance: Appearance) -> Line:
    ink = _band(sitter, appearance)
    mark = "›" if sitter.has_cursor else " "
    turn = [Span("● ", ink)] if sitter.is_to_move else []
    name = [Span(f"{mark}{sitter.name}", ink)]
    line = spread(name, turn, width, ink) if turn else fill(name, width, ink)
    return aimed(line, sitter.click)


@lru_cache(128)
def draw_tile(tile: Tile, width: int, appearance: Appearance) -> list[Line]:
    has_cursor = any(sitter.has_cursor for sitter in tile.sitters)
    if has_cursor:
        ink, (side, left, foot, right) = "text bold", "║╚═╝"
    else:
        is_quiet = tile.mood in (Mood.BUSY, Mood.WAITING)
        ink, (side, left, foot, right) = "faint" if is_quiet else INKS[tile.mood], "│╰─╯"
    edge = Span(side, "flame" if tile.is_lit else ink)
    inner, rows = width - 4, TILE_HEIGHT - 3
    state = tile.words
    if tile.clock and (width_of(state) + len(tile.clock) < inner or tile.mood is Mood.STUCK):
        state = spread(state, [Span(tile.clock, "soft")], inner)
    body = [*exactly(rows, _picture(tile, inner, rows, appearance)), state]
    lines = [[edge, gap(1), *fill(line, inner + 1), edge] for line in body]
    lines.append([Span(f"{left}{foot * (width - 2)}{right}", edge.ink)])
    first, *others = tile.sitters
    names = list(_name(first, (width - 1) // 2 if others else width, appearance))
    for other in others:
        names += [gap(1), *_name(other, width // 2, appearance)]
    return [names, *(aimed(line, first.click) for line in lines)]


def _picture(tile: Tile, width: int, height: int, appearance: Appearance) -> list[Line]:
    playthrough = tile.playthrough
    if tile.headline and not appearance.terminal.ascii:
        letters = [[Span(row, "good")] for row in largest_to_fit(tile.headline, width + 1)]
        if letters:
            return centre_block(letters, width, height)
    elif playthrough and not tile.headline:
        board = board_for(playthrough.game)
        if picture := board.in_small(playthrough, width, height, appearance):
            return centre_block(picture, width, height + 1)
    return middle(centred([Span(tile.position, "text bold")], width, width), height)


def draw_name(tile: Tile, width: int, appearance: Appearance) -> Line:
    """For a list of those who wait."""
    (sitter,) = tile.sitters
    if sitter.mood is Mood.DROPPED:
        return _name(sitter._replace(name=f"{sitter.name} (gone)"), width, appearance)
    return _name(sitter._replace(mood=Mood.BUSY), width, appearance)


@lru_cache(512)
def draw_row(tile: Tile, width: int, names: int, appearance: Appearance) -> Line:
    """`names` is how many a line of this list may hold."""
    for_name = min(max(width // (2 + names), 9), 18)
    line = [span for each in tile.sitters for span in (*_name(each, for_name, appearance), gap(1))]
    rest = width - names * (for_name + 1) - _CLOCK_WIDTH
    for_position = min(rest * 2 // 5, 20) if rest >= 20 else 0
    facts = [
        *fill(
            [Span(tile.position, "accent bold" if tile.is_lit else "text bold")],
            max(for_position - 1, 0),
        ),
        gap(1 if for_position else 0),
        *fill(tile.words, rest - for_position),
        Span(tile.clock.rjust(_CLOCK_WIDTH), "soft"),
    ]
    return [*fill(line, names * (for_name + 1)), *aimed(facts, tile.sitters[0].click)]
