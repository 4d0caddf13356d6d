"""The solver: a rule's values, worked out no further than they are asked for, and their period."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from nim_tui.game import GameError
from nim_tui.games.formula import nim_sum
from nim_tui.games.sums.rule import FURTHEST_PILE, FURTHEST_ROW, Cut, Rule
from nim_tui.games.sums.working_out import values_of_rows, values_of_takes

_FIRST_LOOK = 64
"""A period is looked for at this many values, and again whenever their number has doubled."""


class Period(NamedTuple):
    """From a pile of `start` on, the values repeat every `length`. It is always proved."""

    start: int
    length: int

    def first_like(self, size: int) -> int:
        """The smallest pile in the same place of the repeat."""
        return size if size < self.start else self.start + (size - self.start) % self.length


class Values:
    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self.furthest = FURTHEST_ROW if rule.in_rows else FURTHEST_PILE
        self._source = values_of_rows(rule) if rule.in_rows else values_of_takes(rule.leaving_one)
        self._known: list[int] = []
        self._period: Period | None = None
        self._looked_at = 0
        """How many values there were when a period was last looked for."""

    def __reduce__(self) -> tuple[object, tuple[Rule]]:
        return values_for, (self.rule,)

    def of(self, size: int) -> int:
        """The value of a pile of this size, or GameError if it is out of reach."""
        if size >= len(self._known):
            period = self.period() if size > self.furthest else self._work_up_to(size)
            if period:
                return self._known[period.first_like(size)]
            if size > self.furthest:
                raise out_of_reach(size, self.furthest, may_repeat=self.rule.can_prove_a_period)
        return self._known[size]

    def after(self, size: int, cut: Cut) -> int:
        return nim_sum(map(self.of, cut.pieces(size)))

    def in_reach(self, size: int) -> list[int]:
        """The values that one move can make of a small pile, in rising order."""
        return sorted({self.after(size, cut) for cut in self.rule.cuts(size)})

    def cuts_to(self, size: int, wanted: int) -> list[Cut]:
        """Every move that leaves this value."""
        if not self.rule.in_rows:  # The same, but quick enough for a contest's many piles.
            takes = (taken for taken in self.rule.leaving_one if taken <= size)
            return [Cut(taken) for taken in takes if self.of(size - taken) == wanted]
        return sorted(cut for cut in self.rule.cuts(size) if self.after(size, cut) == wanted)

    def smallest_alike(self, size: int) -> int:
        """The smallest pile known to reach the same values as this one, by the same moves."""
        if self.rule.in_rows or not self._period:
            return size
        start, length = self._period
        return Period(start + self.rule.leaving_one[-1], length).first_like(size)

    def some_cuts_to(self, size: int, wanted: int) -> Iterator[Cut]:
        """Moves that leave this value, even in a huge row: splits that only repeat are skipped."""
        period = self._period
        most_before = max(period.start, 1) + period.length if period else size // 2
        cuts = self.rule.cuts(size, most_before)
        return (cut for cut in cuts if self.after(size, cut) == wanted)

    def period(self, within: int | None = None) -> Period | None:
        """The least period, if piles up to `within` prove it. By default, all in reach count."""
        if not self.rule.can_prove_a_period:
            return None
        if not self._work_up_to(min(within or self.furthest, self.furthest)):
            self._look_for_period()
        return self._period

    def _work_up_to(self, size: int) -> Period | None:
        """Work out the values up to this size, stopping early if they prove a period."""
        known = self._known
        while len(known) <= size and not self._period:
            next_look = max(2 * self._looked_at, _FIRST_LOOK)
            known += islice(self._source, min(next_look, size + 1) - len(known))
            if len(known) == next_look:
                self._look_for_period()
        return self._period

    def _look_for_period(self) -> None:
        known, rule = self._known, self.rule
        if self._looked_at == len(known):
            return
        self._looked_at = len(known)
        if not rule.can_prove_a_period:
            return
        most = max(rule.amounts, default=0)
        if not rule.in_rows:
            # A value follows from the `most` before it, so one such window that recurs is a proof.
            self._period = repeat_of_the_last(most, known)
            return
        # Guy and Smith: a repeat holds for ever once it has held for this long.
        seen = repeat_of_the_last((len(known) + most + 1) // 2, known)
        if seen and 2 * max(seen.start, 1) + 2 * seen.length + most <= len(known):
            self._period = seen


def out_of_reach(size: int, furthest: int, *, may_repeat: bool) -> GameError:
    why = "they prove no period" if may_repeat else "no period is known"
    return GameError(f"{size} is too large: values are worked out up to {furthest:,}, and {why}.")


def repeat_of_the_last(window: int, values: list[int]) -> Period | None:
    """The period by which the last `window` values last occurred before, and its start."""
    backwards = "".join(map(chr, reversed(values)))
    length = backwards.find(backwards[:window], 1)
    if length < 0:
        return None
    start = len(values) - length - window
    while start > 0 and values[start - 1] == values[start - 1 + length]:
        start -= 1
    return Period(start, length)


@lru_cache(32)
def values_for(rule: Rule) -> Values:
    """The rule's solver, cached so that games with one rule share what has been worked out."""
    return Values(rule)
