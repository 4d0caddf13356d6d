"""What every game that is a sum of piles takes from the solver: results, safe moves and reasons."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from nim_tui.game import (
    EVERY_TERM,
    Analysis,
    Coached,
    Explanation,
    GameError,
    Limits,
    OptionError,
    Outcome,
    Section,
    Tabulated,
    Tabulation,
    Vocabulary,
)
from nim_tui.games.endings import by_the_last_move
from nim_tui.games.formula import nim_sum, wanted_counts
from nim_tui.games.many_piles import ManyPiles
from nim_tui.games.piles import Piles
from nim_tui.games.sums.rule import Cut, Rule

if TYPE_CHECKING:
    from nim_tui.games.sums.values import Values

_MOST_LISTED = 100
"""With a longer row, more rows, or more piles under an endless rule, one safe move must do."""


class SumGame(ManyPiles, Coached[Piles], Tabulated[Piles]):
    """A move changes one pile, by a `Rule`. The solver and its words are imported late."""

    coaches_in_bundles = False
    working_names_the_move = False

    values: Values

    def use_rule(self, rule: Rule) -> None:
        from nim_tui.games.sums.values import values_for

        self.values = values_for(rule)

    def check_start(self, key: str, *, any_size: bool) -> None:
        """`solve` needs the piles to be within reach, and a board needs a move to make."""
        if any_size:
            try:
                self.values.of(max(self.start.sizes, default=0))
            except GameError as error:
                raise OptionError("position", str(error)) from None
        elif self.outcome(self.start):
            why = self.why_dead(sorted(set(self.start.sizes)))
            raise OptionError(key, f"That start has no move: {why}.")

    @abstractmethod
    def spell_cut(self, pile: int, cut: Cut) -> str:
        """The solver's move in the game's notation."""

    @abstractmethod
    def cut_of(self, move: str) -> tuple[int, Cut]:
        """The pile of a legal move, and what is done to it."""

    def amounts(self, position: Piles, pile: int) -> Sequence[int]:
        return sorted({cut.taken for cut in self.values.rule.cuts(position.sizes[pile], 1)})

    def most(self, position: Piles, pile: int) -> int:
        return max(self.amounts(position, pile), default=0)

    @cached_property
    def can_have_dead_piles(self) -> bool:
        return any(map(self.is_dead, range(max(self.start.sizes) + 1)))

    @cached_property
    def most_value(self) -> int:
        """The largest value that any pile on its board can come to have."""
        return max(map(self.values.of, range(max(self.start.sizes) + 1)))

    def is_dead(self, size: int) -> bool:
        return size > 0 and not self.values.rule.count(size)

    def count_moves(self, position: Piles) -> int:
        return sum(map(self.values.rule.count, position.sizes))

    def complexity(self, position: Piles) -> int:
        return sum(filter(self.values.rule.count, position.sizes))

    def outcome(self, position: Piles) -> Outcome | None:
        if any(map(self.values.rule.count, position.sizes)):
            return None
        return by_the_last_move(position, last_wins=self.last_wins)

    def finish_words(self, position: Piles) -> str:
        return "Last move"

    def counts(self, position: Piles) -> tuple[int, ...]:
        return tuple(map(self.values.of, position.sizes))

    def value(self, position: Piles) -> int | None:
        return nim_sum(self.counts(position)) if self.last_wins else None

    def lists_every_safe_move(self, position: Piles) -> bool:
        sizes, rule = position.sizes, self.values.rule
        if rule.in_rows:
            return max([len(sizes), *sizes]) <= _MOST_LISTED
        return len(sizes) <= _MOST_LISTED or not rule.endless

    def analyse(self, position: Piles, limits: Limits) -> Analysis:
        best = self.one_safe_move(position)
        if best is None:
            return Analysis("loss", self._first_move_in_the_largest(position))
        if not self.lists_every_safe_move(position):
            return Analysis("win", best, (best,))
        wanted = wanted_counts(self.counts(position), self.last_wins)
        return Analysis("win", best, tuple(self._every_safe_move(position.sizes, wanted)))

    def one_safe_move(self, position: Piles) -> str | None:
        """The safe move that a hint leads to: one that makes a value smaller, if any does."""
        sizes, counts = position.sizes, self.counts(position)
        wanted = wanted_counts(counts, self.last_wins)
        for pile, count in enumerate(counts):
            if wanted[pile] < count:  # A pile can reach every smaller value.
                cut = next(self.values.some_cuts_to(sizes[pile], wanted[pile]))
                return self.spell_cut(pile, cut)
        # Only when the last move loses, and every value is 0, must a value grow.
        return None if any(counts) or self.last_wins else next(self._every_safe_move(sizes, wanted))

    def _every_safe_move(self, sizes: tuple[int, ...], wanted: list[int]) -> Iterator[str]:
        found: dict[tuple[int, int], list[Cut]] = {}
        for pile, size in enumerate(sizes):
            aim = self.values.smallest_alike(size), wanted[pile]
            if aim not in found:
                found[aim] = self.values.cuts_to(*aim)
            yield from (self.spell_cut(pile, cut) for cut in found[aim])

    def _first_move_in_the_largest(self, position: Piles) -> str:
        """With no safe move, leave the opponent as much room to err as possible."""
        size = max(filter(self.values.rule.count, position.sizes))
        cut = min(self.values.rule.cuts(size, most_before=1))
        return self.spell_cut(position.sizes.index(size), cut)

    def explain(self, position: Piles) -> Explanation:
        return self.explain_to(position, EVERY_TERM)

    def explain_to(self, position: Piles, vocabulary: Vocabulary) -> Explanation:
        from nim_tui.games.sums import coach

        move, lists_all = self.one_safe_move(position), self.lists_every_safe_move(position)
        why = self.working(position, move) if move else ""
        return coach.explain(
            self, self.values, position, move, why, vocabulary, lists_all=lists_all
        )

    def working_for(self, position: Piles, move: str, vocabulary: Vocabulary) -> str:
        """Unlike Nim's, this working has no term that needs a lesson."""
        return self.working(position, move)

    def working(self, position: Piles, move: str) -> str:
        from nim_tui.games.sums import coach

        return coach.working(self, self.values, position, *self.cut_of(move))

    def strategy_sections(self) -> list[Section]:
        from nim_tui.games.sums import coach

        return coach.strategy_sections(self, self.values, self.explain)

    def tabulate(self, largest: int) -> Tabulation:
        from nim_tui.games.sums.table import tabulate_sum

        return tabulate_sum(self, self.values, largest)
