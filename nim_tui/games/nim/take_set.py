"""Nim and take-away where a move takes exactly one of a few amounts. The solver plays them."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from random import Random

from nim_tui.game import Section
from nim_tui.games.nim.amounts import read_take_set
from nim_tui.games.nim.rules import DEAL, DEALS, LAST, LIMIT, TAKE_SET, FormulaNim
from nim_tui.games.nim.take_away import FormulaTakeAway
from nim_tui.games.piles import Piles
from nim_tui.games.sums.game import SumGame
from nim_tui.games.sums.rule import Cut, take_set
from nim_tui.text import sentence


class NimWithATakeSet(SumGame, FormulaNim):
    board = "ruler"

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        self._set = read_take_set(TAKE_SET.read(options), any_size=any_size)
        self.take_set = amounts = self._set.amounts
        self.use_rule(take_set(amounts, endless=self._set.is_endless))
        others = {
            key: value for key, value in options.items() if key not in (LIMIT.key, TAKE_SET.key)
        }
        rng = rng or Random()
        super().__init__(others, rng, any_size=any_size)
        # A deal with no move is dealt again, if a better one can come.
        while self.dealt and max(self.start.sizes) < amounts[0] <= DEALS[DEAL.read(options)][1]:
            super().__init__(others, rng, any_size=any_size)
        self.limit = None
        self.options |= {LIMIT.key: "", TAKE_SET.key: self._set.option}
        self.rule = f"last move {self.options[LAST.key]}, {self.verb} {self._set.words}"
        self.check_start(TAKE_SET.key, any_size=any_size)

    def spell_cut(self, pile: int, cut: Cut) -> str:
        return self.spell(pile, cut.taken)

    def cut_of(self, move: str) -> tuple[int, Cut]:
        pile, amount = self.take(move)
        return pile, Cut(amount)

    def amounts(self, position: Piles, pile: int) -> Sequence[int]:
        return self.take_set[: bisect_right(self.take_set, position.sizes[pile])]

    def why_not(self, position: Piles, pile: int, amount: int) -> str:
        if amount in self.take_set or amount > position.sizes[pile]:
            return super().why_not(position, pile, amount)
        return self._set.why_not(amount, self.verb)

    def why_dead(self, sizes: Sequence[int]) -> str:
        return f"a move {self.verb}s at least {self.take_set[0]}"

    def option_notes(self) -> dict[str, str]:
        return {TAKE_SET.key: f"{sentence(self.verb)} {self._set.words}, and no other amount."}

    @property
    def amount_words(self) -> str:
        return self._set.words

    def instructions(self) -> list[Section]:
        where = " from one pile" if len(self.start.sizes) > 1 else ""
        rules = (
            f"Two players take turns. On your turn, take exactly {self._set.words}"
            f"{where}. Whoever makes the last move {self.options[LAST.key]}."
        )
        return [Section("The rules", (rules,)), *self.strategy_sections()]


class TakeAwayWithATakeSet(NimWithATakeSet, FormulaTakeAway):
    """A take set on one pile, in take-away's notation."""

    def is_lost_pile(self, size: int) -> bool:
        return self.values.of(size) == (0 if self.last_wins else 1)
