"""Drawing the strip: each place with its number, and the coins that lie on it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from nim_tui.ui.boards.strip.coins import GOLD, SMALL_COIN, coin, ghost
from nim_tui.ui.boards.strip.fitting import StripFit
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, aimed, blank, centre, fill, gap, indent


class Place(NamedTuple):
    """What a click landed on: a place, and in a heap how many coins lie from there upward."""

    number: int
    coins: int | None = None


class PlaceView(NamedTuple):
    """Everything that decides how one place looks."""

    number: int
    resting: int = 0
    lit: int = 0
    """The coins that are in the mover's hand, or that the marked move brings here."""
    leaving: int = 0
    ink: str = "accent"
    """The mover's colour."""
    metal: str = GOLD
    face: str = ""
    caption: str = ""
    is_chosen: bool = False
    is_in_reach: bool = False
    is_fresh: bool = False
    """Whether the last move changed it."""
    has_a_match: bool = False
    """Whether the coach shows this empty square as a match."""

    def emptied(self) -> "PlaceView":
        return self._replace(resting=0, lit=0, leaving=self.resting + self.lit)


def draw_strip(
    views: Sequence[PlaceView], fit: StripFit, width: int, appearance: Appearance
) -> list[Line]:
    """Where the strip takes several rows, dots show that they join."""
    lines: list[Line] = []
    margin = max((width - fit.per_row * fit.pitch) // 2, 0)
    for first in range(0, len(views), fit.per_row):
        own = enumerate(views[first : first + fit.per_row])
        columns = [_column(view, fit, at * fit.rise, appearance) for at, view in own]
        *above, numbers = ([*chain(*parts)] for parts in zip(*columns, strict=True))
        before = Span("…".rjust(margin), "soft") if first else gap(margin)
        after = [Span("…", "soft")] if first + fit.per_row < len(views) else []
        lines += [*indent(above, margin), [before, *numbers, *after]]
    return lines


@lru_cache(512)
def _column(view: PlaceView, fit: StripFit, rise: int, appearance: Appearance) -> list[Line]:
    """One place, from the air above it down to the floor."""
    whole, above = Place(view.number), _heap(view, fit, fit.tiers(rise), appearance)
    if fit.is_roomy:
        ink = view.ink if view.lit or view.leaving else "text"
        above.insert(0, aimed(centre([Span(view.caption, f"{ink} bold")], fit.pitch), whole))
    beneath = [aimed(line, whole) for line in _base(view, fit, rise, appearance)]
    air = blank(fit.height - len(above) - len(beneath))
    return [fill(line, fit.pitch, "text", whole) for line in (*air, *above, *beneath)]


def _heap(view: PlaceView, fit: StripFit, tiers: int, appearance: Appearance) -> list[Line]:
    """The coins, in tiers. Of a heap that is too high, the top is drawn."""
    size, whole, face = fit.coin, Place(view.number), view.face
    if size == SMALL_COIN and not fit.is_roomy and view.resting + view.lit > 1:
        face = str(view.resting + view.lit)
    coins = [coin(size, view.metal, face, appearance)] * view.resting
    coins += [coin(size, view.ink, face, appearance)] * view.lit
    if tiers * fit.across > 1 or not coins:
        coins += [ghost(size, view.ink, appearance)] * view.leaving
    if not coins:
        return [aimed(centre(line, fit.pitch), whole) for line in _on_an_empty(view, size.height)]
    coins = coins[-tiers * fit.across :]
    # A finger cannot pick out a coin that is one line high, and a lone coin needs no picking out.
    tells_apart = len(coins) > 1 and not (appearance.touch and size.height == 1)
    margin = gap(
        (fit.pitch + 1 - min(len(coins), fit.across) * (size.width + 1)) // 2, "text", whole
    )
    lines: list[Line] = []
    for first in reversed(range(0, len(coins), fit.across)):
        tier = range(first, min(first + fit.across, len(coins)))
        targets = [Place(view.number, len(coins) - at) if tells_apart else whole for at in tier]
        for y in range(size.height):
            parts = zip(tier, targets, strict=True)
            spans = [span for at, aim in parts for span in aimed([*coins[at][y], gap(1)], aim)]
            lines.append([margin, *spans[:-1]])
    return lines


def _on_an_empty(view: PlaceView, height: int) -> list[Line]:
    if view.has_a_match and height > 1:
        return [[Span("●", "head")], *[[Span("┃", "wood")]] * (height - 1)]
    if view.has_a_match:
        return [[Span("╿", "wood")]]
    return [[Span("•", view.ink)]] if view.is_in_reach else []


def _base(view: PlaceView, fit: StripFit, rise: int, appearance: Appearance) -> list[Line]:
    """The place itself: its wooden edge, its number, and what holds it up."""
    is_odd = view.number % 2 == 1
    paper = "field" if is_odd or not appearance.painted else "panel"
    colour = view.ink if view.is_in_reach else "accent" if view.is_fresh else "text"
    ink = f"{view.ink} reverse bold" if view.is_chosen else f"{colour} on {paper} bold"
    figures = large(str(view.number)) if fit.large else [str(view.number)]
    coins = view.resting + view.lit
    if coins > fit.tiers(rise) * fit.across and not fit.is_roomy and fit.coin != SMALL_COIN:
        figures = [f"{view.number}×{coins}"]  # There is no caption to count them.
    edge = [[Span("▄" * fit.pitch, "wood" if is_odd else "wood_shade")]] if fit.is_roomy else []
    support = Span(" " * fit.pitch, f"text on {paper}")
    if not appearance.painted:
        support = Span("░" * fit.pitch, "faint")
    return [*edge, *([Span(f"{each:^{fit.pitch}}", ink)] for each in figures), *[[support]] * rise]
