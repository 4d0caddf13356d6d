"""Bouton's rule, with take limits and the misère ending, in time linear in the piles."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import xor


def nim_sum(sizes: Iterable[int]) -> int:
    return reduce(xor, sizes, 0)


def bundles(size: int) -> list[int]:
    """The powers of two that add up to a size, largest first."""
    return [1 << bit for bit in reversed(range(size.bit_length())) if size >> bit & 1]


def columns_of(sizes: Iterable[int]) -> list[int]:
    """Every size of bundle up to the largest that a pile has, largest first."""
    return [1 << bit for bit in reversed(range(max(1, *sizes).bit_length()))]


def holders(sizes: Iterable[int], bundle: int) -> int:
    """How many of the piles have a bundle of this size."""
    return sum(1 for size in sizes if bundle in bundles(size))


def odd_columns(sizes: Iterable[int]) -> list[int]:
    """The sizes of bundle that an odd number of piles have, largest first."""
    return bundles(nim_sum(sizes))


def must_build(sizes: Sequence[int]) -> bool:
    """Whether plain Nim has safe moves here, and each must add a bundle as well as drop one."""
    total = nim_sum(sizes)
    targets = [(size, size ^ total) for size in sizes if size ^ total < size]
    return bool(targets) and all(target & ~size for size, target in targets)


def wanted_counts(counts: Sequence[int], last_wins: bool) -> list[int]:
    """For each pile, the count that a move in it must leave in order to be safe."""
    total = nim_sum(counts)
    wanted = [total ^ count for count in counts]
    large = [pile for pile, count in enumerate(counts) if count > 1]
    if not last_wins and len(large) <= 1:
        # Where every other pile counts 0 or 1, the misère ending wants an odd number of ones.
        for pile in large or range(len(counts)):
            wanted[pile] ^= 1
    return wanted


def safe_takes(sizes: Sequence[int], limit: int | None, last_wins: bool) -> list[tuple[int, int]]:
    """Every (pile, amount) after which the opponent loses. A pile has at most one."""
    remainders = [size % (limit + 1) if limit else size for size in sizes]
    takes = []
    for pile, target in enumerate(wanted_counts(remainders, last_wins)):
        if limit and target > limit:
            continue
        amount = (remainders[pile] - target) % (limit + 1) if limit else sizes[pile] - target
        if 1 <= amount <= sizes[pile]:
            takes.append((pile, amount))
    return takes
