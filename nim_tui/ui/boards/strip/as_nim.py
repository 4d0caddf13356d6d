"""The coach's picture of the hidden piles, and the frames in which coins turn into them."""

from collections.abc import Sequence
from typing import NamedTuple

from nim_tui.ui.boards.base import CoachParts
from nim_tui.ui.boards.piles import value_bundles
from nim_tui.ui.boards.piles.bundle_layout import arrange
from nim_tui.ui.boards.piles.bundles import draw_bundles
from nim_tui.ui.boards.piles.labels import PileView
from nim_tui.ui.boards.piles.sprites import MATCHES, SLIM_MATCHES, Sprite
from nim_tui.ui.boards.strip.coins import DOT, GOLD, CoinSize, coin
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, at_columns, centre_block, exactly, middle, stack
from nim_tui.ui.kit.touch import untappable

LAYING_FRAMES, GATHERING_FRAMES = 9, 6
FRAMES = LAYING_FRAMES + GATHERING_FRAMES
_ROLLING_COIN = CoinSize(4, 2)
CAPTION_LINES = 2
"""The heading above the bundles, and the parities beneath them."""


def _sprites(appearance: Appearance) -> tuple[Sprite, ...]:
    return SLIM_MATCHES if appearance.terminal.ascii else MATCHES


def tied_piles(
    views: Sequence[PileView],
    named: int | None,
    parts: CoachParts,
    size: tuple[int, int],
    appearance: Appearance,
) -> list[Line]:
    """The piles in Nim's own bundles, or where those do not fit, one line on their columns."""
    (width, height), sprites = size, _sprites(appearance)
    slots = tuple(view.slots for view in views)
    if height < len(views) + CAPTION_LINES:
        sizes = [view.size - view.marked for view in views]
        return [value_bundles.summary(sizes, max(slots), parts, width, "piles")][:height]
    name_width = max(len(view.name) for view in views)
    columns = arrange(sprites, slots, None, True, name_width, width, height, touch=appearance.touch)
    if columns.scale is None:
        columns = arrange(sprites, slots, None, True, name_width, width, height)
    sprite = None if columns.scale is None else sprites[columns.scale]
    half_blocks = not appearance.terminal.ascii
    table = draw_bundles(views, [sprite] * len(views), columns, parts, half_blocks, named)
    # On a touch screen the coins are tapped, so the piles need no tall lines.
    return centre_block(untappable(table) if appearance.touch else table, width)


class Trail(NamedTuple):
    """Where a pile's matches are first laid, beneath the strip."""

    size: int
    last_column: float
    """The column of the match that is furthest to the right."""
    pitch: float | None
    """The columns from one match to the next, or None if they stand as close as in a pile."""


def turning(
    trails: Sequence[Trail], frame: int, size: tuple[int, int], appearance: Appearance
) -> list[Line]:
    """Each coin rolls to the left and lays a trail of matches. Then the trails become piles."""
    (width, height), longest = size, max(trail.size for trail in trails)
    widest = min(trail.pitch or width for trail in trails)
    *sprites, smallest = _sprites(appearance)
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

    matches = range(trail.size - laid, trail.size)
    columns = [x for x in map(column, matches) if 0 <= x <= width - sprite.width]
    size = (
        _ROLLING_COIN
        if sprite.height >= _ROLLING_COIN.height and pitch > _ROLLING_COIN.width
        else DOT
    )
    rolling = middle(coin(size, GOLD, "", appearance), sprite.height) if matches.start else []
    ahead = min(max(column(matches.start - 1) - size.width // 2, 0), width - size.width)
    return [
        at_columns([(ahead if part else 0, part), *((x, row) for x in columns)])
        for part, row in zip(exactly(sprite.height, rolling), sprite.rows, strict=True)
    ]
