"""What one move may do to one pile. Take sets, octal codes and Grundy's game are all such rules."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple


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
        if size in self.leaving_nothing:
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
        if size in self.leaving_nothing:
            moves += 1
        for taken in self.leaving_two:
            rest = size - taken
            if rest >= 2:
                moves += rest - 2 if self.unequal and rest % 2 == 0 else rest - 1
        return moves


def take_set(amounts: tuple[int, ...]) -> Rule:
    return Rule(amounts, amounts, in_rows=False)


def octal(digits: str) -> Rule:
    """The rule of an octal code, from the digits after its point."""

    def amounts_with(bit: int) -> tuple[int, ...]:
        return tuple(taken for taken, digit in enumerate(digits, 1) if int(digit) & bit)

    return Rule(amounts_with(1), amounts_with(2), amounts_with(4))
