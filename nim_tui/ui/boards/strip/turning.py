"""The frames in which coins turn into piles of matches."""

from collections.abc import Sequence
from typing import NamedTuple

from nim_tui.ui.boards.piles.sprites import Sprite, matches
from nim_tui.ui.boards.strip.coins import DOT, GOLD, CoinSize, coin
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, at_columns, exactly, middle, stack

LAYING_FRAMES, GATHERING_FRAMES = 9, 6
FRAMES = LAYING_FRAMES + GATHERING_FRAMES
_ROLLING_COIN = CoinSize(4, 2)


class Trail(NamedTuple):
    """Where a pile's matches are first laid, beneath the strip."""

    size: int
    last_column: float
    """The column of the match that is furthest to the right."""
    pitch: float | None
    """The columns from one match to the next, or None if they stand as close as in a pile."""


def draw_turning(
    trails: Sequence[Trail], frame: int, size: tuple[int, int], appearance: Appearance
) -> list[Line]:
    """Each coin rolls to the left and lays a trail of matches. Then the trails become piles."""
    (width, height), longest = size, max(trail.size for trail in trails)
    widest = min(trail.pitch or width for trail in trails)
    *sprites, smallest = matches(appearance)
    fitting = (
        each
        for each in sprites
        if each.width < widest
        and each.span(longest, fives=False) < width
        and len(trails) * (each.height + 1) <= height + 1
    )
    sprite = next(fitting, smallest)
    left = (width - sprite.span(longest, fives=False)) // 2
    piles = [_on_its_way(trail, frame, sprite, left, width, appearance) for trail in trails]
    between = 1 if len(trails) * (sprite.height + 1) <= height + 1 else 0
    return exactly(height, middle(stack(piles, between), height))


def _on_its_way(
    trail: Trail, frame: int, sprite: Sprite, left: int, width: int, appearance: Appearance
) -> list[Line]:
    laid = min(trail.size * frame // LAYING_FRAMES, trail.size)
    gathered = max(frame - LAYING_FRAMES, 0) / GATHERING_FRAMES
    pitch = trail.pitch or sprite.pitch
    start = max(trail.last_column - (trail.size - 1) * pitch - sprite.width // 2, 0)

    def column(match: int) -> int:
        at_first, at_last = start + match * pitch, left + match * sprite.pitch
        return int(at_first + (at_last - at_first) * gathered)

    trailing = range(trail.size - laid, trail.size)
    columns = [x for x in map(column, trailing) if 0 <= x <= width - sprite.width]
    has_room = sprite.height >= _ROLLING_COIN.height and pitch > _ROLLING_COIN.width
    size = _ROLLING_COIN if has_room else DOT
    rolling = middle(coin(size, GOLD, "", appearance), sprite.height) if trailing.start else []
    ahead = min(max(column(trailing.start - 1) - size.width // 2, 0), width - size.width)
    return [
        at_columns([(ahead if part else 0, part), *((x, row) for x in columns)])
        for part, row in zip(exactly(sprite.height, rolling), sprite.rows, strict=True)
    ]
