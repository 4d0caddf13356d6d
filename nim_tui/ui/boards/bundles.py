"""The coach's picture: piles regrouped into whole groups and bundles, in columns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from nim_tui.ui.boards.pile_rows import PileView, Spot, count_lines, label
from nim_tui.ui.boards.sprites import Sprite
from nim_tui.ui.lines import Line, Span, fill, gap, width_of


@dataclass(frozen=True)
class Columns:
    """How the piles are split, and the room that each part gets."""

    group: int | None
    bundles: tuple[int, ...]
    """Largest first. Empty when the remainder is shown whole."""
    most_groups: int
    most_over: int
    left: int
    right: int
    scale: int | None = None
    """An index into the sprites, or None for digits alone."""
    draws_groups: bool = False
    spacing: int = 0

    def groups_width(self, sprite: Sprite | None) -> int:
        if not self.group:
            return 0
        words = len(f"{self.most_groups} × {self.group}  ")
        heading = len(f"groups of {self.group}  ") if self.left > 4 else 0
        if sprite and self.draws_groups:
            return max(
                self.most_groups * (sprite.span(self.group, False) + _apart(sprite)), heading
            )
        return max(words, heading)

    def bundle_width(self, size: int, sprite: Sprite | None) -> int:
        return max(sprite.span(size, False) + 5, 7) if sprite else 5

    def width(self, sprite: Sprite | None) -> int:
        parts = self.bundles or (self.most_over,)
        body = self.groups_width(sprite) + sum(self.bundle_width(each, sprite) for each in parts)
        return self.left + body + self.right


def _apart(sprite: Sprite) -> int:
    return sprite.pitch + sprite.parting


@lru_cache(64)
def arrange(
    sprites: tuple[Sprite, ...],
    slots: tuple[int, ...],
    group: int | None,
    binary: bool,
    name: int,
    width: int,
    height: int,
) -> Columns:
    longest = max(slots)
    most_over = min(longest, group - 1) if group else longest
    bundles = tuple(1 << bit for bit in reversed(range(most_over.bit_length()))) if binary else ()
    digits = len(str(longest))
    left, right = (name + 5, 2 * digits + 4) if width >= 60 else (name + 2, digits + 1)
    bare = Columns(group, bundles, longest // group if group else 0, most_over, left, right)
    rows = height - 1 - binary
    for draws_groups in (True, False):
        for scale, sprite in enumerate(sprites):
            columns = replace(bare, scale=scale, draws_groups=draws_groups)
            spare = rows - len(slots) * sprite.height
            spaced = spare >= len(slots) - 1
            if columns.width(sprite) < width and (spaced or (spare >= 0 and sprite.height <= 2)):
                return replace(columns, spacing=int(spaced))
    return bare


def draw_bundles(
    views: Sequence[PileView], sprites: Sequence[Sprite | None], columns: Columns
) -> list[Line]:
    """The piles as the selection would leave them."""
    group, sprite = columns.group, sprites[0]
    overs = [(view.size - view.marked) % (group or 1 << 62) for view in views]
    odd = frozenset(size for size in columns.bundles if sum(bool(n & size) for n in overs) % 2)

    words = f"groups of {group}" if columns.left > 4 else "groups"
    groups = fill([Span(words, "soft")], columns.groups_width(sprite)) if group else []
    heading = [gap(columns.left), *groups]
    parity, between = [gap(width_of(heading))], [gap(width_of(heading))]
    for size in columns.bundles:
        width = columns.bundle_width(size, sprite)
        word, ink = ("odd", "accent bold") if size in odd else ("even", "good")
        name = Span(f"{size}s", "accent bold" if size in odd else "soft")
        heading += fill([_rule(sprite), name], width)
        parity += fill([_rule(sprite), Span(word, ink)], width)
        between += fill([_rule(sprite)], width)
    if not columns.bundles:
        heading.append(Span("left over", "soft"))

    lines: list[Line] = [heading]
    for view, own in zip(views, sprites, strict=True):
        lines += [between] * (columns.spacing if len(lines) > 1 else 0)
        lines += _pile(view, own, columns, odd)
    return [*lines, parity] if columns.bundles else lines


def _rule(sprite: Sprite | None) -> Span:
    """The line before a column, where there is room for one."""
    return Span("│ " if sprite else "", "faint")


@lru_cache(256)
def _pile(
    view: PileView, sprite: Sprite | None, columns: Columns, odd: frozenset[int]
) -> tuple[Line, ...]:
    size, group, whole = view.size - view.marked, columns.group, Spot(view.pile)
    groups, over = divmod(size, group) if group else (0, size)
    height = sprite.height if sprite else 1
    level = height // 2
    counts = count_lines(view, columns.right, height, level, False)

    def matches(first: int, number: int, y: int, ink: str = "") -> list[Span]:
        if sprite is None:
            return []
        text, ink = sprite.solid[y], ink or sprite.inks[y]
        places = range(first, first + number)
        return [
            Span(text if at == places[-1] else text.ljust(sprite.pitch), ink, Spot(view.pile, at))
            for at in places
        ]

    lines = []
    for y in range(height):
        line = label(view, columns.left, y == level)
        if group:
            part = [Span(f"{groups} × {group}" * (y == level), "soft", whole)]
            if sprite and columns.draws_groups:
                part = []
                for first in range(0, groups * group, group):
                    part += [*matches(first, group, y, "soft"), gap(_apart(sprite), "text", whole)]
            line += fill(part, columns.groups_width(sprite), "text", whole)
        first = size - over
        for bundle in columns.bundles:
            held = over & bundle
            ink = "faint" if not held else "accent bold" if bundle in odd else "good"
            digit = Span(f"{int(bool(held))} " if y == level else "  ", ink, whole)
            part = [_rule(sprite), digit, *matches(first, held, y)]
            line += fill(part, columns.bundle_width(bundle, sprite), "text", whole)
            first += held
        if not columns.bundles:
            digit = Span((f"{over} " if y == level else "").ljust(3), "accent bold", whole)
            width = max(columns.bundle_width(columns.most_over, sprite), len("left over"))
            line += fill([digit, *matches(first, over, y)], width, "text", whole)
        lines.append([*line, *counts[y]])
    return tuple(lines)
