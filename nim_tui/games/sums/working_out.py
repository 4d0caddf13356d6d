"""The inner loops of the solver. Each yields a rule's values without end, from a pile of 0."""

import sys
from array import array
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from itertools import count, filterfalse

from nim_tui.games.sums.rule import Rule

_BYTE_VALUES = bytes(range(256))
_FIRST_SIEVE = 100


def values_of_takes(amounts: tuple[int, ...]) -> Iterator[int]:
    done, top = 0, _FIRST_SIEVE
    while True:
        yield from _sieve(amounts, top)[done:]
        done, top = top + 1, 10 * top


def _sieve(amounts: tuple[int, ...], top: int) -> list[int]:
    """The values of the piles up to `top`, found one value at a time.

    Of the piles that have no smaller value, the smallest gets this one, and rules out all that
    can reach it. A set of piles is a long number, with the pile of 0 as its highest bit, so each
    step costs the same however many amounts there are.
    """
    values = [0] * (top + 1)
    unvalued = every_pile = (1 << (top + 1)) - 1
    not_reaching_0 = every_pile  # Shifted by a pile's size, it is those that do not reach that one.
    for amount in (0, *amounts[: bisect_right(amounts, top)]):
        not_reaching_0 ^= 1 << (top - amount)
    for value in count():
        if not (candidates := unvalued):
            break
        while candidates:
            bit = candidates.bit_length() - 1
            size = top - bit
            values[size] = value
            unvalued ^= 1 << bit
            candidates &= not_reaching_0 >> size
    return values


def values_of_rows(rule: Rule) -> Iterator[int]:
    values: list[int] = []
    pairs = _Pairs(values, rule.unequal, lane_bytes=1)
    # The values that each of the last few sizes has when it is split in two, the latest first.
    splits: deque[bytes | set[int]] = deque(maxlen=max(rule.leaving_two, default=0) + 1)
    for size in count():
        if rule.leaving_two:
            splits.appendleft(pairs.values_of_the_next_pile())
        unsplit = {values[size - taken] for taken in rule.leaving_one if taken < size}
        if size in rule.leaving_nothing:
            unsplit.add(0)
        in_reach = [splits[taken] for taken in rule.leaving_two if taken < size]
        values.append(_least_missing(unsplit, in_reach, in_bytes=pairs.lane_bytes == 1))
        if values[-1] == len(_BYTE_VALUES) and pairs.lane_bytes == 1:
            pairs = _Pairs(values, rule.unequal, lane_bytes=2)
            splits = deque(map(set, splits), splits.maxlen)
        yield values[-1]


def _least_missing(unsplit: set[int], splits: list[bytes | set[int]], *, in_bytes: bool) -> int:
    if in_bytes:
        left = _BYTE_VALUES
        for reached in (unsplit, *splits):
            left = left.translate(None, bytes(reached))
        return left[0] if left else len(_BYTE_VALUES)
    missing: Iterator[int] = count()
    for reached in (unsplit, *splits):
        missing = filterfalse(reached.__contains__, missing)
    return next(missing)


class _Pairs:
    """All the splits of a pile as one XOR of two long numbers, which is far quicker than a loop.

    Each split has a lane of bits. In one number it holds the value of the smaller piece, and in
    the other that of the larger.
    """

    def __init__(self, values: list[int], unequal: bool, lane_bytes: int) -> None:
        """`values` is shared with the caller, which goes on adding to it."""
        self.lane_bytes, self._values, self._unequal = lane_bytes, values, unequal
        self._smaller = self._larger = self._mask = 0
        self._lanes = self._size = 0

    def values_of_the_next_pile(self) -> bytes | set[int]:
        values, bits = self._values, 8 * self.lane_bytes
        while self._size < len(values):
            self._larger = self._larger << bits | values[self._size]
            self._size += 1
            if self._lanes < (self._size - 1 if self._unequal else self._size) // 2:
                self._smaller |= values[self._lanes + 1] << bits * self._lanes
                self._lanes += 1
                self._mask = (1 << bits * self._lanes) - 1
            self._larger &= self._mask
        both = self._smaller ^ self._larger
        packed = both.to_bytes(self._lanes * self.lane_bytes, sys.byteorder)
        return packed if self.lane_bytes == 1 else set(array("H", packed))
