"""Bouton's rule, with take limits and the misère ending, in time linear in the piles."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import xor


def nim_sum(sizes: Iterable[int]) -> int:
    return reduce(xor, sizes, 0)


def bundles(size: int) -> list[int]:
    """The powers of two that add up to a size, largest first."""
    return [1 << bit for bit in reversed(range(size.bit_length())) if size >> bit & 1]


def odd_columns(sizes: Iterable[int]) -> list[int]:
    """The sizes of bundle that an odd number of piles have, largest first."""
    return bundles(nim_sum(sizes))


def must_build(sizes: Sequence[int]) -> bool:
    """Whether plain Nim has a safe move here, and each one gains a bundle as well as dropping."""
    total = nim_sum(sizes)
    targets = [(size, size ^ total) for size in sizes if size ^ total < size]
    return bool(targets) and all(target & ~size for size, target in targets)


def safe_takes(sizes: Sequence[int], limit: int | None, last_wins: bool) -> list[tuple[int, int]]:
    """Every (pile, amount) after which the opponent loses. A pile has at most one."""
    remainders = [size % (limit + 1) if limit else size for size in sizes]
    total = nim_sum(remainders)
    large = {pile for pile, remainder in enumerate(remainders) if remainder > 1}
    takes = []
    for pile, (size, remainder) in enumerate(zip(sizes, remainders, strict=True)):
        target = total ^ remainder
        if not last_wins and large.issubset({pile}):
            # Every other pile counts 0 or 1, so the misère ending wants an odd number of ones.
            target ^= 1
        if limit and target > limit:
            continue
        amount = (remainder - target) % (limit + 1) if limit else size - target
        if 1 <= amount <= size:
            takes.append((pile, amount))
    return takes
