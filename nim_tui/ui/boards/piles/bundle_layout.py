"""The layout of the coach's picture: how large its matches are, and the room for each column."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from nim_tui.ui.boards.piles.labels import has_large_figures, margins
from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.sizes import LARGE_WIDTH

LEFT_OVER = "left over"


@dataclass(frozen=True)
class Columns:
    """How the piles are split, and the room that each part gets."""

    group: int | None
    bundles: tuple[int, ...]
    """The sizes of the bundles, largest first. Empty when the remainder is shown whole."""
    most_groups: int
    most_over: int
    left: int
    right: int
    roomy: bool
    """Whether the window is wide enough for headings in full."""
    scale: int | None = None
    """An index into the sprites, or None for digits alone."""
    draws_groups: bool = False
    draws_broken_group: bool = False
    """Whether the matches marked in a group are drawn beside the number of whole groups."""
    spacing: int = 0
    airy: bool = False
    """Whether the heading and the parities stand apart from the piles."""
    large: bool = False
    large_heading: bool = False
    touch: bool = False
    """Whether a bundle is one target, for a finger, and not a row of matches."""
    is_tight: bool = False
    """Whether the columns do without spare space, as a phone's must to have matches at all."""

    @property
    def groups_heading(self) -> str:
        return f"groups of {self.group}" if self.roomy else "groups"

    def groups_width(self, sprite: Sprite | None) -> int:
        if not self.group:
            return 0
        words = len(f"{self.most_groups} × {self.group}  ")
        heading = len(self.groups_heading) + 2 if self.roomy else 0
        if sprite and self.draws_groups:
            one_group = sprite.span(self.group, False) + apart(sprite)
            return max(self.most_groups * one_group, heading)
        if sprite and self.draws_broken_group:
            words += sprite.span(self.group - 1, False) + 2
        return max(words, heading)

    def bundle_width(self, size: int, sprite: Sprite | None) -> int:
        least = 0 if self.bundles else len(LEFT_OVER)
        if not sprite:
            return max(least, 5)
        tag = len(str(size)) if sprite.width == 1 and self.bundles else 0
        if self.is_tight:
            return max(sprite.span(size, False) + 3 + tag, 6, least)
        return max(sprite.span(size, False) + (8 if self.large else 5) + tag, 7, least)

    def width(self, sprite: Sprite | None) -> int:
        parts = self.bundles or (self.most_over,)
        body = self.groups_width(sprite) + sum(self.bundle_width(each, sprite) for each in parts)
        return self.left + body + self.right


def apart(sprite: Sprite) -> int:
    """The space between two groups."""
    return sprite.pitch - sprite.width + max(sprite.parting, 2)


def _stands_close(sprite: Sprite, sprites: tuple[Sprite, ...]) -> bool:
    """Whether matches of this size cannot stand closer with a gap. A bundle must look like one."""
    return not any(
        each.ghost == sprite.ghost and each.width < each.pitch < sprite.pitch for each in sprites
    )


@lru_cache(64)
def arrange(
    sprites: tuple[Sprite, ...],
    slots: tuple[int, ...],
    group: int | None,
    bundled: bool,
    name_width: int,
    width: int,
    height: int,
    *,
    touch: bool = False,
) -> Columns:
    """The largest sprites that fit, with the groups drawn if possible; or else digits alone."""
    longest = max(slots)
    most_over = min(longest, group - 1) if group else longest
    bundles = tuple(1 << bit for bit in reversed(range(most_over.bit_length()))) if bundled else ()
    left, right = margins(name_width, longest, width, False)
    most_groups = longest // group if group else 0
    bare = Columns(group, bundles, most_groups, most_over, left, right, roomy=left > 4, touch=touch)
    # The heading, and beneath bundles their parities. Each may be set off by a line of its own.
    captions, gaps = 2 if bundled else 1, len(slots) - 1
    ways = ((True, False), (False, True), (False, False))
    tightnesses = (False, True) if touch else (False,)
    for is_tight, (draws_groups, draws_broken_group) in product(tightnesses, ways):
        for scale, sprite in enumerate(sprites):
            if bundled and not _stands_close(sprite, sprites):
                continue
            # Beside groups that are only a number, a giant remainder would be out of proportion.
            if not draws_groups and sprite.width > (4 if width >= LARGE_WIDTH else 1):
                continue
            big = has_large_figures(sprite, width) and width >= LARGE_WIDTH
            left, right = margins(name_width, longest, width, big)
            columns = replace(
                bare,
                scale=scale,
                draws_groups=draws_groups,
                draws_broken_group=draws_broken_group,
                left=left,
                right=right,
                large=big,
                is_tight=is_tight,
            )
            spare = height - captions - len(slots) * sprite.height
            for_air, for_large_heading = gaps + captions, gaps + captions + 2
            may_head = big and bundled
            if may_head and sprite.is_tall:
                least = for_large_heading
            else:
                least = for_air if sprite.height > 2 else 0
            if columns.width(sprite) < width - 1 and spare >= least:
                return replace(
                    columns,
                    spacing=1 if spare >= gaps else 0,
                    airy=spare >= for_air,
                    large_heading=may_head and spare >= for_large_heading,
                )
    if touch:  # Digits are tall there, and would run together.
        return replace(bare, left=bare.left + 1, spacing=1 if height > 3 * len(slots) else 0)
    return bare
