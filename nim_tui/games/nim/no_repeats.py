"""Take-away in which a move may not take the amount that the move before took."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from random import Random

from nim_tui.game import (
    ON,
    Analysis,
    Explanation,
    GameError,
    Limits,
    OptionError,
    Outcome,
    Section,
    Tabulation,
)
from nim_tui.games.endings import by_the_last_move
from nim_tui.games.nim.amounts import read_take_set
from nim_tui.games.nim.barred import NONE, SEVERAL, BarredTable
from nim_tui.games.nim.rules import LAST, LIMIT, TAKE_SET
from nim_tui.games.nim.take_away import MATCHES, NO_REPEAT, FormulaTakeAway
from nim_tui.games.piles import Piles
from nim_tui.games.sums.table import tabulate_starts
from nim_tui.text import numbers, sentence

_SIZES_SHOWN = 14
_WIDEST_TABLE = 64
_MOST_NAMED = 8
_KEY = "L is a lost pile, and W a won one. A number is the only amount that wins from that pile."


class NoRepeats(FormulaTakeAway):
    board = "barred"
    keeps_last_move = True

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        typed_set = TAKE_SET.read(options)
        self._set = read_take_set(typed_set, any_size=any_size) if typed_set else None
        left_out = (TAKE_SET.key, LIMIT.key) if typed_set else ()
        others = {key: value for key, value in options.items() if key not in left_out}
        super().__init__(others, rng, any_size=any_size)
        if self._set:
            self.table = BarredTable(self._set.amounts, self.last_wins, self._set.is_endless)
            self.options |= {LIMIT.key: "", TAKE_SET.key: self._set.option}
        else:
            self.table = BarredTable(range(1, self.limit + 1), self.last_wins, is_endless=False)
        self.options[NO_REPEAT.key] = ON
        amounts = self._set.words if self._set else f"at most {self.limit}"
        self.rule = f"{self.verb} {amounts}, no repeats{self._unusual_ending}"
        try:
            self.table.entry(self.start.sizes[0])
        except GameError as error:
            raise OptionError(MATCHES.key, str(error)) from None
        if self.outcome(self.start) and not any_size:
            least = f"a move {self.verb}s at least {self.table.amounts[0]}"
            raise OptionError(TAKE_SET.key, f"That start has no move: {least}.")

    # Moves

    def barred(self, position: Piles) -> int:
        return int(position.last_move or NONE)

    def _up_to(self, size: int) -> Sequence[int]:
        return self.table.amounts[: bisect_right(self.table.amounts, size)]

    def amounts(self, position: Piles, pile: int) -> Sequence[int]:
        barred = self.barred(position)
        return [amount for amount in self._up_to(position.sizes[0]) if amount != barred]

    def allows(self, position: Piles, pile: int, amount: int) -> bool:
        return amount != self.barred(position) and amount in self._up_to(position.sizes[0])

    def most(self, position: Piles, pile: int) -> int:
        return max(self.amounts(position, pile), default=0)

    def count_moves(self, position: Piles) -> int:
        return len(self.amounts(position, 0))

    def why_not(self, position: Piles, pile: int, amount: int) -> str:
        if amount and amount == self.barred(position):
            return f"You cannot {self.verb} {amount}: that repeats the last move."
        if not self._set:
            return super().why_not(position, pile, amount)
        if amount > position.sizes[0]:
            return f"You cannot take {amount}: the pile has only {position.sizes[0]}."
        return self._set.why_not(amount, self.verb)

    def outcome(self, position: Piles) -> Outcome | None:
        if self.table.has_a_move(position.sizes[0], self.barred(position)):
            return None
        return by_the_last_move(position, last_wins=self.last_wins)

    # Who wins

    def is_lost_pile(self, size: int) -> bool:
        return self.table.is_lost(size)

    def is_always_lost(self, size: int) -> bool:
        """Where the last move loses, a lost pile is won once its only move is barred."""
        return self.is_lost_pile(size) and self.table.is_lost(size, barred=self.table.amounts[0])

    def analyse(self, position: Piles, limits: Limits) -> Analysis:
        (size,), amounts = position.sizes, self.amounts(position, 0)
        safe = tuple(str(amount) for amount in amounts if self.table.is_lost(size - amount, amount))
        return Analysis("win", safe[0], safe) if safe else Analysis("loss", str(amounts[0]))

    def value(self, position: Piles) -> None:
        """The table has only who wins."""

    def tabulate(self, largest: int) -> Tabulation:
        self.table.entry(largest)  # It may be refused.
        lost = list(filter(self.is_lost_pile, range(largest + 1)))
        remark = "In play, a pile with just one safe amount is lost too while that is barred."
        return tabulate_starts(self, largest, lost, remark)

    # In words

    @property
    def amount_words(self) -> str:
        return self._set.words if self._set else super().amount_words

    def present_rule(self, position: Piles) -> str:
        if barred := self.barred(position):
            return f"{sentence(self.verb)} {self.amount_words}. This turn, {barred} is barred."
        return f"{sentence(self.verb)} {self.amount_words}. Nothing is barred yet."

    def present_rule_data(self, position: Piles) -> dict[str, object]:
        return {"barred": self.barred(position) or None}

    def finish_words(self, position: Piles) -> str:
        return "Last move"

    def rule_in_brief(self) -> str:
        return (
            f"{self.title}: take {self.amount_words}, but never the amount that was just taken."
            f" The last move {self.options[LAST.key]}."
        )

    def mark(self, size: int) -> str:
        """A pile's entry in the coach's table."""
        if self.is_lost_pile(size):
            return "L"
        entry = self.table.entry(size)
        return "W" if entry in (NONE, SEVERAL) else str(entry)

    def picture_words(self, position: Piles) -> str:
        marks = ", ".join(f"{size}: {self.mark(size)}" for size in self._sizes_near(position))
        return f"{_KEY} {marks}."

    def _sizes_near(self, position: Piles) -> range:
        return range(max(position.sizes[0] - _SIZES_SHOWN, 0), position.sizes[0] + 1)

    def _table_lines(self, position: Piles) -> tuple[str, ...]:
        sizes = self._sizes_near(position)
        column = len(str(sizes[-1])) + 2
        fitting = _WIDEST_TABLE // column
        sizes = sizes[-fitting:]
        return (
            "pile   " + "".join(str(size).rjust(column) for size in sizes),
            "wins   " + "".join(self.mark(size).rjust(column) for size in sizes),
        )

    def explain(self, position: Piles) -> Explanation:
        (size,), barred = position.sizes, self.barred(position)
        safe, table = self.analyse(position, Limits()).safe, self._table_lines(position)
        if not safe:
            if self.is_always_lost(size):
                facts = f"A pile of {size} is lost, whatever is barred."
            elif self.is_lost_pile(size):
                facts = f"A pile of {size} is lost, since its only move loses."
            else:
                facts = f"Only taking {barred} wins from a pile of {size}, and that is barred."
            return Explanation(facts, "No move is safe: none leaves a lost pile.", _KEY, table)
        winning = numbers(map(int, safe), "or") if len(safe) <= _MOST_NAMED else "many amounts"
        return Explanation(
            f"A pile of {size} is won by taking {winning}.",
            "Leave a lost pile, or bar the one amount that wins.",
            _KEY,
            table,
            "Look for a lost pile, or one that is won only by the amount that you take.",
            safe[0],
            self.working(position, safe[0]),
        )

    def working(self, position: Piles, move: str) -> str:
        left = position.sizes[0] - int(move)
        if self.outcome(self.play(position, move)):
            return f"Take {move}, and no move is left."
        if self.is_always_lost(left):
            return f"Take {move} to leave {left}, which is lost whatever is barred."
        if self.is_lost_pile(left):
            return f"Take {move} to leave {left}, from which the only move loses."
        return f"Take {move} to leave {left}. Only taking {move} wins from there, and it is barred."

    def instructions(self) -> list[Section]:
        rules = (
            f"There is one pile. Two players take turns, and each takes {self.amount_words}, but"
            " never the amount that the other just took."
            f" Whoever makes the last move {self.options[LAST.key]}."
        )
        secret = (
            "Work upward from 0, and note the amounts that win from each pile. An amount wins if"
            " it leaves a pile from which no other amount wins, since it is then barred.",
            _KEY,
        )
        table = self._table_lines(Piles((_SIZES_SHOWN,)))
        strategy = Section("How the computer finds a safe move", secret, table, about_strategy=True)
        return [Section("The rules", (rules,)), strategy]
