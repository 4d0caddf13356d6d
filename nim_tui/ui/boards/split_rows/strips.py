"""Drawing a strip, which is a starting row or one line of a long one, with its labels."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from nim_tui.ui.boards.piles.labels import Spot, has_large_figures
from nim_tui.ui.boards.piles.places import Column, Places
from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lettering import LETTER_ROWS, large
from nim_tui.ui.kit.lines import Line, Span, aimed, at_columns, first_to_fit, width_of

OVERHANG = 2
"""The least number of columns past the last match that its label may use."""
_LARGE_PITCH = 5


class Look(Enum):
    STANDING = auto()
    HOVERED = auto()
    MARKED = auto()
    DEAD = auto()
    BURNING = auto()
    STUB = auto()
    ASH = auto()


class Label(NamedTuple):
    """The label under a piece. Its places count from the start of the strip."""

    places: range
    pile: int
    noun: str
    counts: tuple[str, ...]
    """The piece's count in several wordings, the longest first."""
    has_cursor: bool
    is_dead: bool


class Strip(NamedTuple):
    """Everything that decides how a strip looks."""

    looks: tuple[Look, ...]
    spots: tuple[Spot | None, ...]
    dividers: tuple[tuple[int, str], ...] | None
    """Each divider as the place that it follows and its ink. None in a game that leaves gaps."""
    labels: tuple[Label, ...]
    figures: tuple[tuple[range, int], ...]
    """The places of each piece that the marked move would leave, and its size or its value."""
    has_values: bool
    ink: str
    burnt: int


class StripFit(NamedTuple):
    sprite: Sprite
    per_strip: int
    lifts: bool
    spacing: int
    lines: int
    """The height of one strip."""
    large: bool = False
    """Whether each piece has its size, or its value, in a large figure."""
    overhang: int = OVERHANG


@lru_cache(64)
def fit_strips(
    sprites: tuple[Sprite, ...],
    slots: tuple[int, ...],
    least_gap: int,
    has_values: bool,
    half_blocks: bool,
    width: int,
    height: int,
    least_pitch: int = 1,
) -> StripFit:
    """The largest matches at which every row shows, or else the smallest, which must scroll.

    Rows are wrapped sooner than let their matches stand closer than `least_pitch`.
    """
    longest, room = max(slots), width - 2 * OVERHANG
    usable = [sprite for sprite in sprites if sprite.pitch - sprite.width >= least_gap]
    for sprite in usable:
        lines = 1 + sprite.height + 1 + LETTER_ROWS
        is_large = half_blocks and has_large_figures(sprite, width) and sprite.pitch >= _LARGE_PITCH
        if is_large and sprite.span(longest, False) <= room and len(slots) * lines <= height:
            return StripFit(sprite, longest, True, 0, lines, large=True)
    captions = 2 if has_values else 1
    # Small matches are better far apart than tall, since the labels need the width.
    usable.sort(key=lambda sprite: sprite.pitch == 1)
    pitches = (1,) if least_pitch == 1 else (least_pitch, 1)
    for pitch, may_wrap in product(pitches, (False, True)):
        for sprite in (each for each in usable if each.pitch >= pitch):
            most = (room - sprite.width) // sprite.pitch + 1
            if most < longest and not (may_wrap and sprite.is_small and most > 1):
                continue
            per_strip = ceil(longest / ceil(longest / most))
            strips = sum(ceil(each / per_strip) for each in slots)
            lines = sprite.height + captions
            spare = height - strips * lines
            if spare >= strips:
                spacing = 1 if spare >= 2 * strips - 1 else 0
                return StripFit(sprite, per_strip, True, spacing, lines + 1)
            if spare >= 0 and sprite.is_small:
                return StripFit(sprite, per_strip, False, 0, lines)
    smallest = [sprite for sprite in usable if sprite.height == 1]
    sprite = next((each for each in smallest if each.span(longest, False) <= room), smallest[-1])
    per_strip = ceil(longest / ceil(longest / max(room // sprite.pitch, 1)))
    return StripFit(sprite, per_strip, False, 0, 1 + captions)


@lru_cache(128)
def draw_strip(strip: Strip, fit: StripFit, appearance: Appearance) -> list[Line]:
    places = Places(fit.sprite, strip.ink, fit.lifts, appearance)
    columns: dict[Look, Column] = {
        Look.STANDING: places.standing(),
        Look.HOVERED: places.hovered(),
        Look.MARKED: places.marked(),
        Look.DEAD: places.dead(),
        Look.BURNING: places.burning(strip.burnt),
        Look.STUB: places.empty(has_stub=True),
        Look.ASH: places.empty(),
    }
    in_order = [columns[look] for look in strip.looks]
    dividers = dict(strip.dividers or ())
    lines = places.in_a_row(
        in_order, strip.spots, dividers=dividers, shares_gaps=strip.dividers is None
    )
    lines.append(at_columns(_labels(strip, fit, is_clickable=not appearance.touch)))
    if fit.large:
        lines += (at_columns(_large_figures(strip, fit, y)) for y in range(LETTER_ROWS))
    elif strip.has_values:
        lines.append(at_columns(_values(strip.figures, fit)))
    return lines


def _room_for_each(pieces: list[range], fit: StripFit) -> Iterator[tuple[int, int, int]]:
    """Each piece's first column, its own width, and the width that is free up to the next."""
    sprite = fit.sprite
    starts = [piece.start * sprite.pitch for piece in pieces]
    ends = [*starts[1:], sprite.span(fit.per_strip, False) + fit.overhang + 1]
    for piece, start, end in zip(pieces, starts, ends, strict=False):
        yield start, sprite.span(len(piece), False), end - start - 1


def _labels(strip: Strip, fit: StripFit, *, is_clickable: bool) -> Iterator[tuple[int, Line]]:
    rooms = _room_for_each([label.places for label in strip.labels], fit)
    for label, (column, own, free) in zip(strip.labels, rooms, strict=True):
        number = str(label.pile + 1)
        badge, count = "text on field bold", "text bold"
        if label.has_cursor:
            badge, count = f"{strip.ink} reverse bold", f"{strip.ink} bold"
        elif label.is_dead:
            badge, count = "soft on panel", "soft"
        # A large figure gives the count, unless it gives the value.
        is_counted = strip.has_values or label.is_dead or not fit.large
        counts = label.counts if is_counted else ("",)
        # The count is worth more than the noun, which a number sign can stand in for.
        name = f"{label.noun} {number}"
        names = [Span(each, badge) for each in (f" {name} ", name, f"#{number}")]
        counted = ([name, Span(each, count)] for name in names for each in counts)
        words = first_to_fit(free, *counted, *([name] for name in names)) or [Span(number, badge)]
        rest = own - width_of(words) - 2
        bracket = [Span(f" {'─' * rest}╯", strip.ink if label.has_cursor else "faint")]
        line = [*words, *bracket] if rest > 0 else words
        yield column, aimed(line, Spot(label.pile)) if is_clickable else line


def _values(values: tuple[tuple[range, int], ...], fit: StripFit) -> Iterator[tuple[int, Line]]:
    rooms = _room_for_each([places for places, _ in values], fit)
    for (_, value), (column, _, free) in zip(values, rooms, strict=True):
        figure = Span(str(value), "accent bold" if value else "good")
        wordings = ([Span(lead, "soft"), figure] for lead in ("value ", "val "))
        yield column, first_to_fit(free, *wordings) or [figure]


def _large_figures(strip: Strip, fit: StripFit, y: int) -> Iterator[tuple[int, Line]]:
    rooms = _room_for_each([places for places, _ in strip.figures], fit)
    for (places, number), (column, _, free) in zip(strip.figures, rooms, strict=True):
        if strip.has_values:
            ink, lead = "accent" if number else "good", "value " if y == 1 else " " * len("value ")
        else:
            ink, lead = "soft" if strip.looks[places.start] is Look.DEAD else "text", ""
        figure = Span(large(str(number))[y], ink)
        unit = "" if strip.has_values else " match" if number == 1 else " matches"
        worded = [Span(lead, "soft"), figure, Span(unit if y == 1 else " " * len(unit), "soft")]
        yield column, first_to_fit(free, worded, [figure])
