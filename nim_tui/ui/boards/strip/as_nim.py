"""The coach's picture of the hidden piles, tied as in Nim."""

from collections.abc import Sequence

from nim_tui.ui.boards.base import CoachParts
from nim_tui.ui.boards.piles import value_bundles
from nim_tui.ui.boards.piles.bundle_layout import arrange
from nim_tui.ui.boards.piles.bundles import draw_bundles
from nim_tui.ui.boards.piles.labels import PileView
from nim_tui.ui.boards.piles.sprites import matches
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, centre_block
from nim_tui.ui.kit.touch import untappable

CAPTION_LINES = 2
"""The heading above the bundles, and the parities beneath them."""


def tied_piles(
    views: Sequence[PileView],
    named: int | None,
    parts: CoachParts,
    size: tuple[int, int],
    appearance: Appearance,
) -> list[Line]:
    """The piles in Nim's own bundles, or where those do not fit, one line on their columns."""
    (width, height), sprites = size, matches(appearance)
    slots = tuple(view.slots for view in views)
    if height < len(views) + CAPTION_LINES:
        sizes = [view.size - view.marked for view in views]
        return [value_bundles.summary(sizes, max(slots), parts, width, "piles")][:height]
    name_width = max(len(view.name) for view in views)
    columns = arrange(sprites, slots, None, True, name_width, width, height, touch=appearance.touch)
    if columns.scale is None:  # For a finger, digits would stand far apart.
        columns = arrange(sprites, slots, None, True, name_width, width, height)
    sprite = None if columns.scale is None else sprites[columns.scale]
    half_blocks = not appearance.terminal.ascii
    table = draw_bundles(views, [sprite] * len(views), columns, parts, half_blocks, named)
    # On a touch screen the coins are tapped, so the piles need no tall lines.
    return centre_block(untappable(table) if appearance.touch else table, width)
