"""One pupil, or the two at a table: as a tile, or as a line of a list."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from nim_tui.classroom.report import Mood
from nim_tui.names import shortened
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards import board_for
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.cards import CARD_EDGES
from nim_tui.ui.kit.lettering import largest_to_fit
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    aimed,
    cells,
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
CLOCK_STEP = 10
"""The seconds between a clock's steps. Showing every second would keep an idle console busy."""

INKS = {
    Mood.ABSENT: "soft",
    Mood.WAITING: "soft",
    Mood.BUSY: "seat0",
    Mood.DONE: "good",
    Mood.STUCK: "bad",
    Mood.DROPPED: "gold",
}
ALARMS = {Mood.STUCK: "stuck", Mood.DROPPED: "dropped"}
_AWAY = {Mood.DROPPED: "gone", Mood.ABSENT: "away"}
_QUIET = (Mood.BUSY, Mood.WAITING)
_CLOCK_WIDTH = 4
_NARROWEST_NAME, _WIDEST_NAME, _WIDEST_POSITION = 9, 18, 20
_WIDTH_FOR_A_POSITION = 20


class Names:
    """The names on the console. Where one must be cut, it still differs from all the others."""

    def __init__(self, names: tuple[str, ...] = ()) -> None:
        self.names = names
        self._by_width: dict[int, dict[str, str]] = {}

    def changed_to(self, names: tuple[str, ...]) -> "Names":
        """A new object has every tile drawn again, which is needed only once a name was cut."""
        if self._by_width and names != self.names:
            return Names(names)
        self.names = names
        return self

    def fit(self, name: str, width: int) -> str:
        if cells(name) <= width:
            return name
        if width not in self._by_width:
            self._by_width[width] = shortened(self.names, width, cells)
        return self._by_width[width].get(name, name)


class Sitter(NamedTuple):
    name: str
    names: Names
    mood: Mood
    click: Callable[[], object] | None = None
    """What a click on the name does. None for the computer."""
    has_cursor: bool = False
    is_to_move: bool = False
    """Set only for pupils who share a tile."""


class Tile(NamedTuple):
    """Everything that decides how a tile looks, and so the key under which it is cached."""

    sitters: tuple[Sitter, ...]
    state: str
    clock: str
    playthrough: Playthrough | None
    version: object
    """The playthrough's position. The cache would not notice a playthrough change in place."""
    headline: str = ""
    has_slipped: bool = False
    is_lit: bool = False
    """Whether a move was made a moment ago."""

    @property
    def mood(self) -> Mood:
        """The mood of the sitter who most needs the teacher."""
        return max((sitter.mood for sitter in self.sitters), key=lambda mood: mood.value)

    def words(self, *, with_alarm: bool) -> Line:
        state = Span(self.state, "good bold" if self.mood is Mood.DONE else "text")
        if with_alarm and self.mood in ALARMS:
            return [Span(f"{ALARMS[self.mood]}: ", f"{INKS[self.mood]} bold"), state]
        return [Span("slipped: ", "bad bold"), state] if self.has_slipped else [state]

    @property
    def position(self) -> str:
        playthrough = self.playthrough
        if playthrough is None or self.headline:
            return self.headline
        brief = playthrough.game.position_brief(playthrough.position)
        return brief or f"move {playthrough.move_number(playthrough.turns)}"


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
    if sitter.mood is Mood.ABSENT and not sitter.has_cursor:
        return "soft"
    if sitter.mood in _QUIET and not sitter.has_cursor:
        return f"{INKS[sitter.mood]} on field bold" if appearance.painted else "text bold"
    return f"{INKS[sitter.mood]} reverse bold"


def name_band(sitter: Sitter, width: int, appearance: Appearance, aside: str = "") -> Line:
    ink = _band(sitter, appearance)
    fitted = sitter.names.fit(sitter.name, width - 1 - (len(aside) + 2 if aside else 0))
    name = [Span(f"{'›' if sitter.has_cursor else ' '}{fitted}", ink)]
    line = spread(name, [Span(f"{aside} ", ink)], width, ink) if aside else fill(name, width, ink)
    return aimed(line, sitter.click)


def _seat_band(sitter: Sitter, width: int, appearance: Appearance) -> Line:
    """A name at a table, which says if it is the one who has gone, or the one who is to move."""
    aside = _AWAY.get(sitter.mood, "●" if sitter.is_to_move else "")
    return name_band(sitter, width, appearance, aside)


def _top(tile: Tile, width: int, appearance: Appearance) -> Line:
    """The names at the top of a tile. A pupil who is alone on it has their alarm there too."""
    first, *others = tile.sitters
    if not others:
        return name_band(first, width, appearance, ALARMS.get(first.mood, ""))
    left = _seat_band(first, (width - 1) // 2, appearance)
    right = _seat_band(others[0], width // 2, appearance)
    return [*left, gap(1), *right]


def _frame(tile: Tile) -> tuple[str, str]:
    """The characters of a tile's side and of its foot (left, middle, right), and their ink."""
    if any(sitter.has_cursor for sitter in tile.sitters):
        return "║╚═╝", "text bold"
    return "│╰─╯", "faint" if tile.mood in _QUIET else INKS[tile.mood]


@lru_cache(128)
def draw_tile(tile: Tile, width: int, appearance: Appearance) -> list[Line]:
    characters, ink = _frame(tile)
    side, left, foot, right = tuple(characters)
    edge = Span(side, "flame" if tile.is_lit else ink)
    inner, rows = width - CARD_EDGES, TILE_HEIGHT - 3
    state = tile.words(with_alarm=len(tile.sitters) > 1)
    if tile.clock and width_of(state) + len(tile.clock) < inner:
        state = spread(state, [Span(tile.clock, "soft")], inner)
    body = [*exactly(rows, _picture(tile, inner, rows, appearance)), state]
    lines = [[edge, gap(1), *fill(line, inner + 1), edge] for line in body]
    lines.append([Span(f"{left}{foot * (width - 2)}{right}", edge.ink)])
    return [_top(tile, width, appearance), *(aimed(line, tile.sitters[0].click) for line in lines)]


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
    """A pupil's name alone, for the class's list before an activity begins."""
    (sitter,) = tile.sitters
    if sitter.mood in _AWAY:
        return name_band(sitter, width, appearance, _AWAY[sitter.mood])
    return name_band(sitter._replace(mood=Mood.BUSY), width, appearance)


@lru_cache(512)
def draw_row(tile: Tile, width: int, names: int, appearance: Appearance) -> Line:
    """A tile as one line of a list, in which each line has room for `names` names."""
    for_name = min(max(width // (2 + names), _NARROWEST_NAME), _WIDEST_NAME)
    band = _seat_band if names > 1 else name_band
    line = [span for each in tile.sitters for span in (*band(each, for_name, appearance), gap(1))]
    rest, position = width - names * (for_name + 1) - _CLOCK_WIDTH, []
    if rest >= _WIDTH_FOR_A_POSITION:
        words = [Span(tile.position, "accent bold" if tile.is_lit else "text bold")]
        position = [*fill(words, min(rest * 2 // 5, _WIDEST_POSITION) - 1), gap(1)]
    state = fill(tile.words(with_alarm=True), rest - width_of(position))
    facts = [*position, *state, Span(tile.clock.rjust(_CLOCK_WIDTH), "soft")]
    return [*fill(line, names * (for_name + 1)), *aimed(facts, tile.sitters[0].click)]
