"""Miniatures of piles, for a tile of the teacher's console."""

from math import ceil

from nim_tui.games.piles import PileGame
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards.piles.labels import slots_at
from nim_tui.ui.kit.lines import Line, Span, at_columns, beside, stack

_SPACINGS = ((2, 2), (1, 2), (1, 1))
"""Pairs of a pitch for the matches and an extra gap between piles, the widest first."""


def _slots(playthrough: Playthrough) -> tuple[int, ...]:
    """The places of each pile, so that the picture stays still as matches go."""
    game = playthrough.game
    assert isinstance(game, PileGame)
    if game.splits_piles:
        return tuple(playthrough.position.sizes)
    return slots_at(playthrough, playthrough.ply)


def small_matches(playthrough: Playthrough, width: int, height: int) -> list[Line]:
    """Upright matches if they fit, or else each pile as one lying match of its length."""
    sizes, slots = playthrough.position.sizes, _slots(playthrough)
    for pitch, between in _SPACINGS:
        if pitch * sum(slots) + between * (len(slots) - 1) <= width + pitch - 1:
            return _standing(sizes, slots, pitch, between)
    if len(sizes) == 1 and slots[0] <= width * (height // 2):
        return _wrapped(sizes[0], slots[0], width)
    piles = [(size, room, max(slots)) for size, room in zip(sizes, slots, strict=True)]
    if len(piles) <= height:
        return _spaced([_long_match(*pile, width) for pile in piles], height)
    half = ceil(len(piles) / 2)
    if half > height:
        return []
    lines = [_long_match(*pile, width // 2 - 1) for pile in piles]
    return beside(_spaced(lines[:half], height), _spaced(lines[half:], height), 2)


def _spaced(lines: list[Line], height: int) -> list[Line]:
    return stack(([line] for line in lines), 1 if 2 * len(lines) - 1 <= height else 0)


def _standing(
    sizes: tuple[int, ...], slots: tuple[int, ...], pitch: int, between: int
) -> list[Line]:
    starts = [pitch * sum(slots[:pile]) + between * pile for pile in range(len(slots))]
    piles = [_pile(size, room, pitch) for size, room in zip(sizes, slots, strict=True)]
    return [at_columns(zip(starts, row, strict=True)) for row in zip(*piles, strict=True)]


def _pile(size: int, slots: int, pitch: int = 1) -> list[Line]:
    """A pile in four lines: the heads, two lines of sticks, and the count."""
    heads, sticks, gone = ("●".ljust(pitch), "┃".ljust(pitch), "·".ljust(pitch))
    return [
        [Span(heads * size, "head")],
        [Span(sticks * size, "wood")],
        [Span(sticks * size, "wood"), Span(gone * (slots - size), "faint")],
        [Span(str(size), "text bold" if size else "soft")],
    ]


def _wrapped(size: int, slots: int, width: int) -> list[Line]:
    each = ceil(slots / ceil(slots / width))
    rows = (
        _pile(max(min(size - first, each), 0), min(slots - first, each))
        for first in range(0, slots, each)
    )
    short = ([heads, sticks] for heads, _, sticks, _ in rows)
    return [*stack(short, 0), [Span(str(size), "text bold")]]


def _to_scale(size: int, slots: int, largest: int, width: int) -> tuple[Span, int, Span]:
    """A pile's count, its length on a line that the largest would fill, and what has gone."""
    digits = len(str(largest))
    room = min(width - digits - 1, largest)
    left, whole = ceil(size * room / largest), ceil(slots * room / largest)
    count = Span(f"{size:>{digits}} ", "text bold" if size else "soft")
    return count, left, Span("·" * (whole - left), "faint")


def _long_match(size: int, slots: int, largest: int, width: int) -> Line:
    count, length, gone = _to_scale(size, slots, largest, width)
    return [count, Span("━" * (length - 1), "wood"), Span("●" if length else "", "head"), gone]


def small_marbles(playthrough: Playthrough, width: int) -> list[Line]:
    sizes, slots = playthrough.position.sizes, _slots(playthrough)
    lines: list[Line] = []
    for size, room, sign, ink in zip(sizes, slots, "●◆", ("red", "blue"), strict=True):
        count, length, gone = _to_scale(size, room, max(slots), width)
        lines.append([count, Span(sign * length, ink), gone])
    return _spaced(lines, 3)
