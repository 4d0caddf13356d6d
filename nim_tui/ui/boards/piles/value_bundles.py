"""Values as Nim: each one drawn as a pile of that many matches, tied in Nim's own bundles."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from nim_tui.games.formula import columns_of, odd_columns
from nim_tui.ui.boards.base import CoachParts
from nim_tui.ui.boards.piles.bundle_layout import arrange
from nim_tui.ui.boards.piles.bundles import draw_bundles
from nim_tui.ui.boards.piles.labels import PileView
from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    aimed,
    at_least,
    centre,
    centre_block,
    first_to_fit,
    row,
)

_NAME_WIDTH = 3
_FRAME_LINES, _CAPTION_LINES = 2, 2


class Valued(NamedTuple):
    name: str
    value: int


def panel_width(most: int, width: int) -> int:
    """How much of `width` a panel for values up to `most` takes."""
    return max(7 * most.bit_length() + most + 11, width * 3 // 8)


def panel_height(piles: int) -> int:
    return piles + _FRAME_LINES + _CAPTION_LINES


@lru_cache(64)
def panel(
    valued: tuple[Valued, ...],
    piles: int,
    most: int,
    sprites: tuple[Sprite, ...],
    parts: CoachParts,
    size: tuple[int, int],
) -> list[Line]:
    """The values as Nim, laid out for `piles` piles of up to `most` so that nothing shifts."""
    width, height = size[0] - CARD_EDGES, size[1] - _FRAME_LINES
    columns = arrange(sprites, (max(most, 1),) * piles, None, True, _NAME_WIDTH, width + 2, height)
    views = [PileView(0, name.rjust(2), value, most) for name, value in valued]
    sprite = None if columns.scale is None else sprites[columns.scale]
    parts = parts._replace(digits=False)
    table = draw_bundles(views, [sprite] * len(views), columns, parts, False) if views else []
    inside = centre_block([aimed(line, None) for line in table], width, height)
    return card(at_least(height, inside), size[0], "The values, as Nim")


def summary(
    values: Sequence[int], most: int, parts: CoachParts, width: int, noun: str = "values"
) -> Line:
    """One line that says which columns are odd, for when the panel does not fit."""
    odd_sizes = odd_columns(values)
    odd, even = ("odd ", "even") if parts.vocabulary.columns else ("alone ", "paired")
    columns: list[Line] = []
    for size in columns_of([most]):
        said = Span(odd, "accent bold") if size in odd_sizes else Span(even, "good")
        columns.append([Span(f"{size}s ", "soft"), said])
    titled = row([Span(f"Bundles of the {noun}:", "soft")], row(*columns, between=3), between=2)
    return centre(first_to_fit(width, titled, row(*columns)), width) if parts.parities else []
