"""What one move may do to one pile. Take sets, octal codes and Grundy's game are all such rules."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

FURTHEST_PILE, FURTHEST_ROW = 100_000, 10_000
"""Values are worked out this far. A larger pile needs a period."""


class Cut(NamedTuple):
    """A move in one pile: it passes over `before` matches, and then takes `taken`."""

    taken: int
    before: int = 0

    def in_words(self) -> str:
        """The matches that are taken from a row: "match 3", "matches 3 and 4", "matches 3 to 5"."""
        first, last = self.before + 1, self.before + self.taken
        if self.taken == 1:
            return f"match {first}"
        return f"matches {first} {'and' if self.taken == 2 else 'to'} {last}"

    def pieces(self, size: int) -> tuple[int, ...]:
        """The pieces that the cut leaves of a pile of this size, in order. None is empty."""
        return tuple(filter(None, (self.before, size - self.before - self.taken)))


class Rule(NamedTuple):
    """The amounts that may be taken, in rising order, by what they leave of the pile."""

    leaving_nothing: tuple[int, ...] = ()
    leaving_one: tuple[int, ...] = ()
    leaving_two: tuple[int, ...] = ()
    in_rows: bool = True
    """Whether matches have places, so that taking from the left and the right are two moves."""
    unequal: bool = False
    """Whether the two pieces of a split must differ in size."""
    endless: bool = False
    """Whether the amounts go on for ever, as the primes do. Only those within reach are listed."""

    @property
    def can_prove_a_period(self) -> bool:
        """No theorem covers unequal splits, or a set with no largest amount."""
        return not (self.unequal or self.endless)

    @property
    def cuts_without_taking(self) -> bool:
        return 0 in self.leaving_two

    def _takes_all_of(self, size: int) -> bool:
        return bisect_left(self.leaving_nothing, size) < bisect_right(self.leaving_nothing, size)

    @property
    def amounts(self) -> list[int]:
        return sorted({*self.leaving_nothing, *self.leaving_one, *self.leaving_two})

    def allows(self, size: int, cut: Cut) -> bool:
        if cut.before < 0 or cut.before + cut.taken > size:
            return False
        pieces = cut.pieces(size)
        if len(pieces) == 2:
            return cut.taken in self.leaving_two and not (self.unequal and pieces[0] == pieces[1])
        return cut.taken in (self.leaving_one if pieces else self.leaving_nothing)

    def cuts(self, size: int, most_before: int | None = None) -> Iterator[Cut]:
        """Every move. With `most_before`, a split counts only if its first piece is no larger."""
        if self._takes_all_of(size):
            yield Cut(size)
        for taken in self.leaving_one[: bisect_left(self.leaving_one, size)]:
            yield Cut(taken)
            if self.in_rows:
                yield Cut(taken, size - taken)
        for taken in self.leaving_two:
            rest = size - taken
            for before in range(1, rest if most_before is None else min(rest, most_before + 1)):
                if not (self.unequal and 2 * before == rest):
                    yield Cut(taken, before)

    def count(self, size: int) -> int:
        """How many `cuts` there are, without listing them."""
        moves = bisect_left(self.leaving_one, size) * (2 if self.in_rows else 1)
        if self._takes_all_of(size):
            moves += 1
        for taken in self.leaving_two:
            rest = size - taken
            if rest >= 2:
                moves += rest - 2 if self.unequal and rest % 2 == 0 else rest - 1
        return moves


def take_set(amounts: tuple[int, ...], *, endless: bool = False) -> Rule:
    return Rule(amounts, amounts, in_rows=False, endless=endless)


def octal(code: str) -> Rule:
    """The rule of a code such as 0.137. The digit before its point is about taking nothing."""
    digits = code.replace(".", "")

    def amounts_with(bit: int) -> tuple[int, ...]:
        return tuple(taken for taken, digit in enumerate(digits) if int(digit) & bit)

    return Rule(amounts_with(1), amounts_with(2), amounts_with(4))
