"""Random deals in three sizes."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from nim_tui.game import Field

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
