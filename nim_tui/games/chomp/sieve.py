"""The search that solves Chomp: a sieve that finds every lost bar within a rectangle.

A bar is held as its outline. Walk along its bitten edge from the rectangle's lower left corner to
the upper right one, and write 1 for a step up and 0 for a step to the right, lowest bit first.
A bite turns a stretch of the walk into one straight run up and one to the right, which makes the
number smaller. So, in rising order, each bar that no bite has yet been found to win from is lost.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, groupby, pairwise

_ONE_MORE = bytes((*range(1, 256), 0))


def is_lost(rows: Sequence[int], height: int, width: int) -> bool:
    """Whether this bar, which fits that rectangle, is lost for the player to move."""
    return _outline(rows, height) in _lost_outlines(height, width)


def _outline(rows: Sequence[int], height: int) -> int:
    from_the_bottom = [0] * (height - len(rows)) + [*reversed(rows)]
    return sum(1 << steps_up + length for steps_up, length in enumerate(from_the_bottom))


@lru_cache(128)
def _lost_outlines(height: int, width: int) -> frozenset[int]:
    steps = height + width
    is_open = _with_so_many_ones(height, steps)
    lost = []
    # To eat the poison would leave nothing, and is no move. The next outline is the poison alone.
    outline = _outline((), height)
    while (outline := is_open.find(1, outline + 1)) >= 0:
        lost.append(outline)
        for start, ups, rights in _bites_into(outline, steps):
            rest = outline ^ ((1 << ups) - 1) << start
            for stretch in _stretches(ups, rights):
                is_open[rest | stretch << start] = 0
    return frozenset(lost)


def _with_so_many_ones(ones: int, bits: int) -> bytearray:
    """For each number of this many bits: 1 if just so many of them are ones, and otherwise 0."""
    counts = bytearray(1)
    for _ in range(bits):
        counts += counts.translate(_ONE_MORE)
    return counts.translate(bytes(1 if each == ones else 0 for each in range(256)))


def _bites_into(outline: int, steps: int) -> Iterator[tuple[int, int, int]]:
    """Each stretch that a bite can have left: its first step, its steps up, and those right."""
    walk = f"{outline:0{steps}b}"[::-1]
    runs = [(step, len(list(run))) for step, run in groupby(walk)]
    corner = 0
    for (step, length), (_, next_length) in pairwise(runs):
        corner += length
        if step == "1":
            for ups in range(1, length + 1):
                for rights in range(1, next_length + 1):
                    yield corner - ups, ups, rights


@cache
def _stretches(ups: int, rights: int) -> tuple[int, ...]:
    """The edges of all the pieces that are so high and so wide. Each begins right and ends up."""
    last = ups + rights - 1
    inner_steps = [1 << step for step in range(1, last)]
    return tuple(sum(chosen) | 1 << last for chosen in combinations(inner_steps, ups - 1))
