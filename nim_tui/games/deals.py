"""Random deals in three sizes."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import TypeVar

from nim_tui.game import Dealt, Field, Puzzled
from nim_tui.games.piles import Piles

T = TypeVar("T")

DEAL_SIZES = ("small", "medium", "large")
SMALL_DEAL = Field(
    "deal",
    "Deal",
    "small",
    "How large the random start is.",
    choices={size: size for size in DEAL_SIZES},
    overridden_by="position",
)


def next_deal(deal: Field, options: Mapping[str, str]) -> dict[str, str]:
    """The change to these options that deals the next size up. Empty if there is none."""
    larger = dict(pairwise(DEAL_SIZES)).get(options.get(deal.key, deal.default).strip().lower())
    return {deal.key: larger} if larger and not options.get("position", "").strip() else {}


def graded(steps: Sequence[T], difficulty: float) -> T:
    """The step for a difficulty from 0 to 1."""
    return steps[min(int(difficulty * len(steps)), len(steps) - 1)]


class SmallDeals(Puzzled[Piles], Dealt[Piles]):
    """A game with the option SMALL_DEAL, whose puzzles are deals of a growing size."""

    @classmethod
    def larger_deal(cls, options: Mapping[str, str]) -> dict[str, str]:
        return next_deal(SMALL_DEAL, options)

    @classmethod
    def puzzle_options(cls, difficulty: float, rng: Random) -> dict[str, str]:
        return {SMALL_DEAL.key: graded(DEAL_SIZES, difficulty)}
