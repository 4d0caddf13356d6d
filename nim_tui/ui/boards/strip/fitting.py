"""Fitting a strip, or a staircase, into an area."""

from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from nim_tui.ui.boards.strip.coins import (
    COINS_WITH_FACES,
    HEAPED_COINS,
    PLAIN_COINS,
    SMALL_COIN,
    CoinSize,
)
from nim_tui.ui.kit.lettering import LETTER_ROWS

_EDGES = 2
_WIDEST_STEP = 26
_PITCH_FOR_LARGE_FIGURES = 9
_WAYS_OF_STAIRS = ((True, True), (False, True), (False, False))
"""Whether the steps rise, and whether they are roomy. The best way comes first."""


class StripFit(NamedTuple):
    coin: CoinSize
    pitch: int
    """The width of one place."""
    per_row: int
    height: int
    """The lines of one row of places, with their coins."""
    is_roomy: bool
    """Whether each place has a caption above its coins, and a wooden edge beneath them."""
    large: bool = False
    """Whether the places have their numbers in large figures."""
    across: int = 1
    """How many coins lie side by side in a heap."""
    rise: int = 0
    """How many lines each place stands above the one on its left."""

    @property
    def fixed_lines(self) -> int:
        """The lines of a place that are neither its coins nor its rise."""
        return (LETTER_ROWS if self.large else 1) + (2 if self.is_roomy else 0)

    def tiers(self, rise: int) -> int:
        """How many coins can lie one above another, on a place that stands so high."""
        return (self.height - self.fixed_lines - rise) // self.coin.height

    def lines_for(self, places: int) -> int:
        return ceil(places / self.per_row) * self.height


@lru_cache(64)
def fit_flat(
    places: int, width: int, height: int, *, has_faces: bool, may_be_large: bool, is_coached: bool
) -> StripFit:
    """The largest round coins in the fewest rows. For the coach, few rows come first."""
    choices = []
    for size in COINS_WITH_FACES if has_faces else PLAIN_COINS:
        pitches = (size.width + 1, size.width) if size == SMALL_COIN else (size.width + 1,)
        for is_roomy, pitch in product((True, False), pitches):
            rows = ceil(places / max((width - _EDGES) // pitch, 1))
            fit = StripFit(size, pitch, ceil(places / rows), 0, is_roomy)
            with_figures = fit._replace(large=True)
            is_large = may_be_large and is_roomy and pitch >= _PITCH_FOR_LARGE_FIGURES
            if is_large and rows * (size.height + with_figures.fixed_lines) <= height:
                fit = with_figures
            choices.append(fit._replace(height=size.height + fit.fixed_lines))

    def drawbacks(fit: StripFit) -> tuple[int, bool, bool, int]:
        rows = ceil(places / fit.per_row)
        return rows if is_coached else 0, fit.coin == SMALL_COIN, not fit.is_roomy, rows

    fitting = (fit for fit in choices if fit.lines_for(places) <= height)
    return min(fitting, key=drawbacks, default=choices[-1])


@lru_cache(64)
def fit_stairs(heaps: tuple[int, ...], width: int, height: int) -> StripFit:
    """The largest coins at which these heaps all show, or else each heap as its number."""
    steps = len(heaps)
    pitch = min(max((width - _EDGES) // steps, 1), _WIDEST_STEP)
    sizes = [size for size in HEAPED_COINS if size.width < pitch]
    for (rises, is_roomy), size in product(_WAYS_OF_STAIRS, sizes):
        rise = max(size.height // 2, 1) if rises else 0
        fit = StripFit(size, pitch, steps, 0, is_roomy, across=pitch // (size.width + 1), rise=rise)
        tallest = max(
            fit.fixed_lines + at * rise + max(ceil(coins / fit.across), 1) * size.height
            for at, coins in enumerate(heaps)
        )
        if tallest <= height:  # One more tier, if there is room, is for coins that land on top.
            return fit._replace(height=min(tallest + size.height, height))
    fit = StripFit(SMALL_COIN, pitch, steps, 0, is_roomy=False)
    return fit._replace(height=SMALL_COIN.height + fit.fixed_lines)
