"""The inner loops of the solver. Each yields a rule's values without end, from a pile of 0."""

from __future__ import annotations

import sys
from array import array
from collections import deque
from collections.abc import Iterator
from itertools import count, filterfalse
from operator import itemgetter

from nim_tui.games.sums.rule import Rule

_BYTE_VALUES = 256


def values_of_takes(amounts: tuple[int, ...]) -> Iterator[int]:
    # The piles below 0 get a value that counts for nothing, so that every amount can be looked up.
    values = [-1] * amounts[-1]
    in_reach = itemgetter(*(-amount for amount in amounts), 0)
    while True:
        values.append(next(filterfalse(set(in_reach(values)).__contains__, count())))
        yield values[-1]


def values_of_rows(rule: Rule) -> Iterator[int]:
    values = array("B")
    # The values that each of the last few sizes has when it is split in two, the latest first.
    splits: deque[bytes | set[int]] = deque(maxlen=max(rule.leaving_two, default=0) + 1)
    for size in count():
        if rule.leaving_two:
            splits.appendleft(_values_when_split(values, unequal=rule.unequal))
        unsplit = {values[size - taken] for taken in rule.leaving_one if taken < size}
        if size in rule.leaving_nothing:
            unsplit.add(0)
        in_bytes = values.itemsize == 1
        missing = filterfalse(unsplit.__contains__, range(_BYTE_VALUES) if in_bytes else count())
        for taken in rule.leaving_two:
            if taken < size:
                missing = filterfalse(splits[taken].__contains__, missing)
        value = next(missing, _BYTE_VALUES)
        if in_bytes and value == _BYTE_VALUES:
            values, splits = array("H", values), deque(map(set, splits), splits.maxlen)
        values.append(value)
        yield value


def _values_when_split(values: array[int], *, unequal: bool) -> bytes | set[int]:
    """Of the next pile. All its splits are one XOR of two long numbers, in place of a loop."""
    size = len(values)
    pairs = max(size - 1, 0) // 2 if unequal else size // 2
    smaller, larger = values[1 : pairs + 1], values[size - pairs :]
    larger.reverse()
    both = int.from_bytes(smaller, sys.byteorder) ^ int.from_bytes(larger, sys.byteorder)
    packed = both.to_bytes(pairs * values.itemsize, sys.byteorder)
    return packed if values.itemsize == 1 else set(array("H", packed))
