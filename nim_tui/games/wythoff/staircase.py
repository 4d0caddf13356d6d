"""The lost pairs of Wythoff's game, in whole numbers: floating point goes wrong from 10^8 on."""

from math import isqrt

_WHEN_THE_LAST_LOSES = ((2, 2), (0, 1))
"""The first two lost pairs when the last match loses, in place of 0 0 and 1 2."""


def _times_the_golden_ratio(number: int) -> int:
    return (number + isqrt(5 * number * number)) // 2


def lost_pair(gap: int, last_wins: bool) -> tuple[int, int]:
    """The lost pair whose piles differ by `gap`, the smaller first."""
    if not last_wins and gap < len(_WHEN_THE_LAST_LOSES):
        return _WHEN_THE_LAST_LOSES[gap]
    smaller = _times_the_golden_ratio(gap)
    return smaller, smaller + gap


def partner(size: int, last_wins: bool) -> int:
    """The other pile of the lost pair that holds `size`. Every number is in exactly one pair."""
    if not last_wins and size <= 2:
        return (1, 0, 2)[size]
    divided = _times_the_golden_ratio(size) - size
    gap = divided + 1
    return size + gap if _times_the_golden_ratio(gap) == size else divided


def lost_pairs(largest: int, last_wins: bool) -> list[tuple[int, int]]:
    """The lost pairs with no pile above `largest`, in rising order."""
    # From a gap of 2 on, the larger pile is at least twice the gap.
    pairs = (lost_pair(gap, last_wins) for gap in range(largest // 2 + 2))
    return sorted(pair for pair in pairs if pair[1] <= largest)
