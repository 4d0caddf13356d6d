"""One pile of the coach's picture: its whole groups, its tied bundles and its loose matches."""

from functools import lru_cache
from typing import NamedTuple

from nim_tui.ui.boards.piles.bundle_layout import Columns, apart
from nim_tui.ui.boards.piles.labels import ColumnChoice, PileView, Spot, count, label
from nim_tui.ui.boards.piles.sprites import Sprite, brightened
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, aimed, fill, gap


class Lighting(NamedTuple):
    alone: frozenset[int]
    """The pile's bundles that have no partner."""
    shows_partners: bool
    shows_digits: bool
    choice: ColumnChoice | None


def cell(
    inside: Line,
    size: int,
    columns: Columns,
    sprite: Sprite | None,
    choice: ColumnChoice | None,
    target: object,
) -> list[Span]:
    """One line of a column, with the rule before it where there is room for one."""
    rule = Span(("│" if columns.is_tight else "│ ") if sprite else "", "faint")
    line = fill([rule, *inside], columns.bundle_width(size, sprite), "text", target)
    if choice is None:
        return line
    if choice.size == size:
        line = [line[0], *(span._replace(ink=f"{span.ink} on panel") for span in line[1:])]
    return aimed(line, ColumnChoice(size))


def _loose_by_bundle(over: int, left: int, bundles: tuple[int, ...]) -> dict[int, int]:
    """How many matches stay loose in each bundle that a pile unties, from `over` to `left`.

    The rest of those bundles' matches have gone into the bundles that it ties.
    """
    loose, to_place = {}, max(over - left, 0)
    for size in reversed(bundles):
        if over & size and not left & size:
            loose[size] = min(size, to_place)
            to_place -= loose[size]
    return loose


@lru_cache(256)
def draw_tied_pile(
    view: PileView, sprite: Sprite | None, columns: Columns, lighting: Lighting, big: bool
) -> tuple[Line, ...]:
    return _TiedPile(view, sprite, columns, lighting, big).lines()


class _TiedPile:
    """The pile as its marked matches would leave it. Each method draws line `y` of one part."""

    def __init__(
        self, view: PileView, sprite: Sprite | None, columns: Columns, lighting: Lighting, big: bool
    ) -> None:
        self.view, self.sprite, self.columns = view, sprite, columns
        self.lighting, self.big = lighting, big
        self.whole = Spot(view.pile)
        self.size, group = view.size - view.marked, columns.group
        self.groups, self.over = divmod(self.size, group) if group else (0, self.size)
        self.over_before = view.size % group if group else view.size
        self.marked_in_group = view.marked if view.marked > self.over_before else 0
        self.loose = _loose_by_bundle(self.over_before, self.over, columns.bundles)
        if view.tying and self.loose:
            self.loose[max(self.loose)] += view.tying.to_come
        self.height = sprite.height if sprite else 1
        self.level = max(self.height // 2, 2) if big else self.height // 2

    def lines(self) -> tuple[Line, ...]:
        view, columns = self.view, self.columns
        labels = label(view, columns.left, self.level, self.big)
        counts = count(view, columns.right - 1, self.level, self.big)
        return tuple(
            [
                *aimed(fill(labels.get(y, []), columns.left), self.whole),
                *self._parts(y),
                *aimed(fill([gap(1), *counts.get(y, [])], columns.right), self.whole),
            ]
            for y in range(self.height)
        )

    def _parts(self, y: int) -> list[Span]:
        columns, sprite, whole, line = self.columns, self.sprite, self.whole, []
        if columns.group:
            groups = self._groups(columns.group, y)
            line += fill(groups, columns.groups_width(sprite), "text", whole)
        for size in columns.bundles:
            inside = self._column(size, y)
            target = self._target_for_a_finger(size) if columns.touch else whole
            inside = aimed(inside, target) if columns.touch else inside
            line += cell(inside, size, columns, sprite, self.lighting.choice, target)
        if not columns.bundles:
            drawn = self.over + self.view.marked - (self.marked_in_group if sprite else 0)
            number = self._figure(self.over, y, "accent bold")
            part = [number, *self._matches(self.size - self.over, drawn, y)]
            line += fill(part, columns.bundle_width(columns.most_over, sprite), "text", whole)
        return line

    def _target_for_a_finger(self, bundle: int) -> Spot:
        """A tap on a bundle marks it too, and one on the loose matches takes what is marked."""
        if self.over & bundle:
            return Spot(self.view.pile, self.size - bundle)
        return Spot(self.view.pile, self.size) if self.loose.get(bundle) else self.whole

    def _figure(self, number: int, y: int, ink: str) -> Span:
        if self.big and number < 10:
            at = y - self.level + 1
            return Span((large(str(number))[at] if 0 <= at < 3 else "").ljust(5), ink, self.whole)
        text = str(number) if y == self.level else ""
        return Span(text.ljust(2 if self.columns.bundles else 4), ink, self.whole)

    def _matches(self, first: int, number: int, y: int, look: Line = ()) -> list[Span]:
        """A run of matches. `look` replaces the usual look of the unmarked ones."""
        view, sprite, line, end = self.view, self.sprite, [], first + number
        if sprite is None:
            marked = end - max(first, self.size)
            return [Span(f"−{marked}", f"{view.ink} bold", self.whole)] if marked > 0 else []
        for at in range(first, end):
            own = [Span(sprite.ghost[y], view.ink)] if at >= self.size else look or sprite.rows[y]
            space = gap(0 if at == end - 1 else sprite.pitch - sprite.width)
            line += aimed([*own, space], Spot(view.pile, at))
        return line

    def _groups(self, group: int, y: int) -> list[Span]:
        sprite, broken = self.sprite, self._matches(self.size, self.marked_in_group, y)
        if not (sprite and self.columns.draws_groups):
            number = f"{self.groups} × {group}  "
            words = Span(number if y == self.level else " " * len(number), "soft", self.whole)
            return [words, *broken] if self.columns.draws_broken_group else [words]
        part, grey = [], [Span(sprite.text(y), "soft")]
        for first in range(0, self.groups * group, group):
            part += [*self._matches(first, group, y, grey), gap(apart(sprite), "text", self.whole)]
        return [*part, *broken]

    def _ink(self, bundle: int) -> str:
        """The colour of a bundle's band, and of its digit."""
        if bundle in self.loose:
            return self.view.ink
        if not self.over & bundle:
            return "faint" if self.big else "soft"  # Large zeros must not outshine the bundles.
        if bundle in self.lighting.alone:
            return "accent"
        if not self.over_before & bundle:
            return self.view.ink
        return "good" if self.lighting.shows_partners else "soft"

    def _column(self, bundle: int, y: int) -> list[Span]:
        held, ink, tying = self.over & bundle, self._ink(bundle), self.view.tying
        if self.lighting.shows_digits:
            sign = [self._figure(1 if held else 0, y, ink)]
        elif self.sprite:
            sign = [gap(3 if self.big else 1, "text", self.whole)]
        else:
            sign = [Span(str(held), f"{ink} reverse") if held else Span("· ", ink)]
        if not held:
            before = sum(number for size, number in self.loose.items() if size > bundle)
            loose = self._matches(self.size + before, self.loose.get(bundle, 0), y)
        elif tying and tying.bundle == bundle:
            loose = self._matches(self.size, bundle - tying.to_come, y)
        else:
            return [*aimed(sign, self.whole), *self._bundle(bundle, y, ink)]
        return [*aimed(sign, self.whole), *loose]

    def _bundle(self, bundle: int, y: int, ink: str) -> list[Span]:
        sprite, first = self.sprite, self.size - self.over % (2 * bundle)
        if sprite is None:
            return []
        if y == sprite.band_row:
            return self._band(sprite, bundle, first, ink)
        is_lit = bundle in self.lighting.alone
        look = brightened(sprite, "accent", whole=False)[y] if is_lit else ()
        return self._matches(first, bundle, y, look)

    def _band(self, sprite: Sprite, bundle: int, first: int, ink: str) -> list[Span]:
        """A band with the bundle's size on it, or for thin matches a string and a tag."""
        tag = [Span(str(bundle), f"{ink} reverse bold", self.whole)]
        if sprite.width > 1:
            band, tag = str(bundle).center(sprite.span(bundle, False)), []
            ink = f"{ink} reverse bold"
        else:
            band = ("╋" if sprite.height > 1 else "╿").ljust(sprite.pitch, "━") * bundle
        places = enumerate(range(0, len(band), sprite.pitch), first)
        pile = self.view.pile
        return [*(Span(band[x : x + sprite.pitch], ink, Spot(pile, at)) for at, x in places), *tag]
