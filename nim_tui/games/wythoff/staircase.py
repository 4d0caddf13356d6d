"""The lost pairs of Wythoff's game, in whole numbers: floating point goes wrong from 10^8 on."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, takewhile
from math import isqrt

_WHEN_THE_LAST_LOSES = ((2, 2), (0, 1))
"""They take the place of 0 0 and 1 2."""


def _times_the_golden_ratio(number: int) -> int:
    return (number + isqrt(5 * number * number)) // 2


def lost_pair(gap: int, last_wins: bool) -> tuple[int, int]:
    """The one whose piles differ by this much, the smaller first."""
    if not last_wins and gap < len(_WHEN_THE_LAST_LOSES):
        return _WHEN_THE_LAST_LOSES[gap]
    smaller = _times_the_golden_ratio(gap)
    return smaller, smaller + gap


def partner(size: int, last_wins: bool) -> int:
    """Every number is in exactly one lost pair. This is the other pile of it."""
    if not last_wins and size <= 2:
        return (1, 0, 2)[size]
    divided = _times_the_golden_ratio(size) - size
    gap = divided + 1
    return size + gap if _times_the_golden_ratio(gap) == size else divided


def lost_pairs(largest: int, last_wins: bool) -> list[tuple[int, int]]:
    """Those with no pile above `largest`, in rising order."""
    pairs: Iterator[tuple[int, int]] = (lost_pair(gap, last_wins) for gap in count(2))
    first_two = [lost_pair(gap, last_wins) for gap in (0, 1)]
    rest = takewhile(lambda pair: pair[1] <= largest, pairs)
    return [*sorted(pair for pair in first_two if pair[1] <= largest), *rest]
