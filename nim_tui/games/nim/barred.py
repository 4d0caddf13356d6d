"""The table that solves take-away when a move may not repeat the amount of the move before.

For each pile it has the amounts that win from there, but only as far as that matters. With none,
the pile is lost. With one, it is lost while that amount is barred. With several, it is won.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from nim_tui.games.sums.rule import FURTHEST_PILE
from nim_tui.games.sums.values import Period, out_of_reach, repeat_of_the_last

NONE, SEVERAL = 0, FURTHEST_PILE + 1
"""The entries of the table that are not an amount."""
_TABLE_SIZES = (1000, FURTHEST_PILE)
"""The small table holds any board's pile, and the period of most rules."""


class BarredTable(NamedTuple):
    amounts: Sequence[int]
    """All that a move may take, in rising order."""
    last_wins: bool
    is_endless: bool

    def has_a_move(self, size: int, barred: int) -> bool:
        return any(amount <= size and amount != barred for amount in self.amounts[:2])

    def is_lost(self, size: int, barred: int = NONE) -> bool:
        if not self.has_a_move(size, barred):
            return self.last_wins
        return self.entry(size) in (NONE, barred)

    def entry(self, size: int) -> int:
        """The one amount that wins, NONE or SEVERAL. GameError if the pile is out of reach."""
        if self.is_endless and size > FURTHEST_PILE:
            raise out_of_reach(size, FURTHEST_PILE, may_repeat=False)
        for top in _TABLE_SIZES:
            entries, period = _worked_out(self, top)
            if size <= top:
                return entries[size]
            if period:
                return entries[period.first_like(size)]
        raise out_of_reach(size, FURTHEST_PILE, may_repeat=True)

    def __hash__(self) -> int:
        """Without all the amounts, since the primes would take longer than the look-up."""
        return hash((self.amounts[:8], self.amounts[-1], self.last_wins))


@lru_cache(32)
def _worked_out(table: BarredTable, top: int) -> tuple[list[int], Period | None]:
    """The entries up to `top`, and the period that they prove."""
    entries = [NONE] * (top + 1)
    for left, entry in enumerate(entries):
        # The amounts that win by leaving this pile, since it is lost with each of them barred.
        winning: Sequence[int] = table.amounts if entry == NONE else [entry]
        winning = winning[: bisect_right(winning, top - left)]
        if not (table.last_wins or table.has_a_move(left, barred=table.amounts[0])):
            # The last move loses, and to bar the smallest amount would make this move the last.
            winning = [amount for amount in winning if table.has_a_move(left, amount)]
        for amount in winning:
            entries[left + amount] = amount if entries[left + amount] == NONE else SEVERAL
    # Past the largest amount, an entry follows from that many entries before it.
    largest = table.amounts[-1]
    repeat = None if table.is_endless else repeat_of_the_last(largest, entries[largest:])
    period = Period(repeat.start + largest, repeat.length) if repeat else None
    return entries, period
