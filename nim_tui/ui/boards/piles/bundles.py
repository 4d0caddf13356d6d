"""The coach's picture: piles regrouped into whole groups and bundles, in columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from nim_tui.ui.boards.base import CoachParts
from nim_tui.ui.boards.piles.labels import PileView, Spot, count, has_large_figures, label, margins
from nim_tui.ui.boards.piles.sprites import Sprite, brightened
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, aimed, fill, gap, width_of
from nim_tui.ui.kit.sizes import LARGE_WIDTH

_LEFT_OVER = "left over"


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

    @property
    def groups_heading(self) -> str:
        return f"groups of {self.group}" if self.roomy else "groups"

    def groups_width(self, sprite: Sprite | None) -> int:
        if not self.group:
            return 0
        words = len(f"{self.most_groups} × {self.group}  ")
        heading = len(self.groups_heading) + 2 if self.roomy else 0
        if sprite and self.draws_groups:
            one_group = sprite.span(self.group, False) + _apart(sprite)
            return max(self.most_groups * one_group, heading)
        if sprite and self.draws_broken_group:
            words += sprite.span(self.group - 1, False) + 2
        return max(words, heading)

    def bundle_width(self, size: int, sprite: Sprite | None) -> int:
        least = 0 if self.bundles else len(_LEFT_OVER)
        if not sprite:
            return max(least, 5)
        return max(sprite.span(size, False) + (8 if self.large else 5), 7, least)

    def width(self, sprite: Sprite | None) -> int:
        parts = self.bundles or (self.most_over,)
        body = self.groups_width(sprite) + sum(self.bundle_width(each, sprite) for each in parts)
        return self.left + body + self.right


def _apart(sprite: Sprite) -> int:
    return sprite.pitch - sprite.width + max(sprite.parting, 2)


@lru_cache(64)
def arrange(
    sprites: tuple[Sprite, ...],
    slots: tuple[int, ...],
    group: int | None,
    bundled: bool,
    name_width: int,
    width: int,
    height: int,
) -> Columns:
    """The largest sprites that fit, with the groups drawn if possible; or else digits alone."""
    longest = max(slots)
    most_over = min(longest, group - 1) if group else longest
    bundles = tuple(1 << bit for bit in reversed(range(most_over.bit_length()))) if bundled else ()
    left, right = margins(name_width, longest, width, False)
    most_groups = longest // group if group else 0
    bare = Columns(group, bundles, most_groups, most_over, left, right, roomy=left > 4)
    # The heading, and beneath bundles their parities. Each may be set off by a line of its own.
    captions, gaps = 2 if bundled else 1, len(slots) - 1
    for draws_groups, draws_broken_group in ((True, False), (False, True), (False, False)):
        for scale, sprite in enumerate(sprites):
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
    return bare


def draw_bundles(
    views: Sequence[PileView],
    sprites: Sequence[Sprite | None],
    columns: Columns,
    parts: CoachParts,
    half_blocks: bool,
) -> list[Line]:
    """The piles as the selection would leave them, and the marked matches where they came from."""
    group, sprite = columns.group, sprites[0]
    sizes = [view.size - view.marked for view in views]
    overs = [size % group for size in sizes] if group else sizes
    holders = {size: [at for at, n in enumerate(overs) if n & size] for size in columns.bundles}
    judged = columns.bundles if parts.parities else ()
    odd = frozenset(size for size in judged if len(holders[size]) % 2)

    start = [gap(columns.left)]
    if group:
        start += fill([Span(columns.groups_heading, "soft")], columns.groups_width(sprite))
    margin = gap(width_of(start))
    heading, parity, between = list(start), [margin], [margin]
    for size in columns.bundles:
        width = columns.bundle_width(size, sprite)
        word, ink = ("odd", "accent bold") if size in odd else ("even", "good")
        name = Span(f"{size}s", "accent bold" if size in odd else "soft")
        heading += fill([_rule(sprite), name], width)
        said = Span(word, ink)
        if columns.large:
            said = Span(word.center(width - 3), f"{ink} reverse bold")
        parity += fill([_rule(sprite), said], width)
        between += fill([_rule(sprite)], width)
    if not columns.bundles:
        heading.append(Span(_LEFT_OVER, "soft"))
    strokes = "".join("┼".ljust(columns.bundle_width(n, sprite), "─") for n in columns.bundles)
    ruled = [margin, Span(strokes, "faint")]

    lines: list[Line] = [heading]
    if columns.large_heading and half_blocks:
        lines = [*(_large_heading(start, columns, sprite, odd, y) for y in range(3)), ruled]
    elif columns.airy and not (sprite and sprite.dotted):
        lines.append(between)
    for at, (view, own) in enumerate(zip(views, sprites, strict=True)):
        # Bundles pair off from the top, so in an odd column the lowest is left without a partner.
        alone = frozenset(size for size in odd if holders[size][-1] == at)
        if at > 0:
            lines += [between] * columns.spacing
        lines += _pile(view, own, columns, alone, parts, columns.large and half_blocks)
    if judged:
        lines += [ruled, parity] if columns.airy else [parity]
    return lines


def _large_heading(
    start: Line, columns: Columns, sprite: Sprite | None, odd: frozenset[int], y: int
) -> Line:
    line = list(start) if y == 1 else [gap(width_of(start))]
    for size in columns.bundles:
        figures = Span(large(str(size))[y], "accent" if size in odd else "soft")
        line += fill([_rule(sprite), figures], columns.bundle_width(size, sprite))
    return line


def _rule(sprite: Sprite | None) -> Span:
    """The line before a column, where there is room for one."""
    return Span("│ " if sprite else "", "faint")


def _marked_by_bundle(over: int, left: int, bundles: tuple[int, ...]) -> dict[int, int]:
    """How many marked matches stay in each bundle that a pile drops, from `over` to `left`.

    The rest of those bundles' matches have gone into the bundles that it gains.
    """
    marked, to_place = {}, max(over - left, 0)
    for size in reversed(bundles):
        if over & size and not left & size:
            marked[size] = min(size, to_place)
            to_place -= marked[size]
    return marked


@lru_cache(256)
def _pile(
    view: PileView,
    sprite: Sprite | None,
    columns: Columns,
    alone: frozenset[int],
    parts: CoachParts,
    big: bool,
) -> tuple[Line, ...]:
    size, group, whole = view.size - view.marked, columns.group, Spot(view.pile)
    groups, over = divmod(size, group) if group else (0, size)
    over_before = view.size % group if group else view.size
    marked_in_group = view.marked if view.marked > over_before else 0
    marked_in = _marked_by_bundle(over_before, over, columns.bundles)
    height = sprite.height if sprite else 1
    level = max(height // 2, 2) if big else height // 2

    def figure(number: int, y: int, ink: str) -> Span:
        if big and number < 10:
            at = y - level + 1
            return Span((large(str(number))[at] if 0 <= at < 3 else "").ljust(5), ink, whole)
        text = str(number) if y == level else ""
        return Span(text.ljust(2 if columns.bundles else 4), ink, whole)

    def matches(first: int, number: int, y: int, look: Line = ()) -> list[Span]:
        """Line `y` of a run of matches. `look` replaces the usual look of the unmarked ones."""
        line, end = [], first + number
        if sprite is None:
            marked = end - max(first, size)
            return [Span(f"−{marked}", f"{view.ink} bold", whole)] if marked > 0 else []
        for at in range(first, end):
            own = [Span(sprite.ghost[y], view.ink)] if at >= size else look or sprite.rows[y]
            space = gap(0 if at == end - 1 else sprite.pitch - sprite.width)
            line += aimed([*own, space], Spot(view.pile, at))
        return line

    def groups_part(group: int, y: int) -> list[Span]:
        broken = matches(size, marked_in_group, y)
        if not (sprite and columns.draws_groups):
            number = f"{groups} × {group}  "
            words = Span(number if y == level else " " * len(number), "soft", whole)
            return [words, *broken] if columns.draws_broken_group else [words]
        part, grey = [], [Span(sprite.text(y), "soft")]
        for first in range(0, groups * group, group):
            part += [*matches(first, group, y, grey), gap(_apart(sprite), "text", whole)]
        return [*part, *broken]

    def bundle_part(bundle: int, y: int) -> list[Span]:
        held, smaller = over & bundle, over % (2 * bundle)
        if not held and bundle in marked_in:
            ink = view.ink
        elif not held:
            ink = "faint" if big else "soft"  # Large zeros must not outshine the bundles.
        elif bundle in alone:
            ink = "accent bold"
        else:
            ink = "good" if parts.parities else "text"
        if parts.digits:
            sign = figure(1 if held else 0, y, ink)
        elif sprite:
            sign = gap(3 if big else 1, "text", whole)
        else:
            sign = Span(str(held or "· "), ink, whole)
        if held:
            lit = brightened(sprite, "accent", whole=False)[y] if sprite and bundle in alone else ()
            return [_rule(sprite), sign, *matches(size - smaller, held, y, lit)]
        first = size + sum(number for each, number in marked_in.items() if each > bundle)
        return [_rule(sprite), sign, *matches(first, marked_in.get(bundle, 0), y)]

    lines: list[Line] = []
    for y in range(height):
        line: list[Span] = []
        if group:
            line += fill(groups_part(group, y), columns.groups_width(sprite), "text", whole)
        for bundle in columns.bundles:
            width = columns.bundle_width(bundle, sprite)
            line += fill(bundle_part(bundle, y), width, "text", whole)
        if not columns.bundles:
            drawn = over + view.marked - (marked_in_group if sprite else 0)
            part = [figure(over, y, "accent bold"), *matches(size - over, drawn, y)]
            line += fill(part, columns.bundle_width(columns.most_over, sprite), "text", whole)
        lines.append(line)
    labels = label(view, columns.left, level, big)
    counts = count(view, columns.right - 1, level, big)
    return tuple(
        [
            *aimed(fill(labels.get(y, []), columns.left), whole),
            *line,
            *aimed(fill([gap(1), *counts.get(y, [])], columns.right), whole),
        ]
        for y, line in enumerate(lines)
    )
