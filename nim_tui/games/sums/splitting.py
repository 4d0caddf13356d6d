"""What the games that split a row share: their start, and pieces that are numbered afresh."""

from abc import abstractmethod
from collections.abc import Mapping
from random import Random
from typing import ClassVar

from nim_tui.game import OptionError, Section
from nim_tui.games.deals import SMALL_DEAL, SmallDeals
from nim_tui.games.endings import last_move_wins
from nim_tui.games.piles import BOARD_PILE, LARGEST_PILE, Piles, read_piles
from nim_tui.games.sums.game import SumGame
from nim_tui.games.sums.rule import Rule
from nim_tui.text import count, listing, quote

BOARD_ROWS = 6
LAST_MOVE_WINS = last_move_wins(
    "The last move must win in a game that splits. Values no longer decide it otherwise: Nim's"
    " ending is already wrong for a Kayles row of 8."
)


class SplitGame(SumGame, SmallDeals):
    """A move replaces its row by the pieces that are left of it.

    A row that was typed as 0 keeps its number until the first move. No other row is ever empty.
    """

    board = "rows"
    splits_piles = True
    resizable_to = BOARD_PILE
    last_wins = True
    rule = "last move wins"
    deals: ClassVar[Mapping[str, tuple[range, range]]]
    """For each size of deal: how many rows it may have, and their sizes."""

    def set_up(
        self, rule: Rule, options: Mapping[str, str], rng: Random | None, *, any_size: bool
    ) -> None:
        self.use_rule(rule)
        LAST_MOVE_WINS.read(options)
        typed, deal = options.get("position", "").strip(), SMALL_DEAL.read(options)
        if not typed:
            sizes, self.dealt = self._deal(*self.deals[deal], rng or Random()), True
        elif any_size and typed == "[]":  # How `solve --json` gives a table with nothing left.
            sizes = ()
        elif any_size:
            sizes = read_piles(typed, 0, LARGEST_PILE, noun=f"a {self.pile_noun}", may_be_one=True)
        else:
            sizes = read_piles(typed, 1, BOARD_PILE, noun=f"a {self.pile_noun}")
            if len(sizes) > BOARD_ROWS:
                found = count(len(sizes), self.pile_noun)
                raise OptionError("position", f"{quote(typed)} is {found}: give 1 to {BOARD_ROWS}.")
        self.start = Piles(sizes)
        self.options = {"position": " ".join(map(str, sizes)) or typed}

    def _deal(self, numbers: range, sizes: range, rng: Random) -> tuple[int, ...]:
        """Deal rows that have a move. If none of `sizes` has one, use the smallest that do."""
        live = [size for size in range(1, BOARD_PILE + 1) if not self.is_dead(size)]
        usable = [size for size in sizes if size in live] or live[:3] or list(sizes)
        return tuple(rng.choices(usable, k=rng.choice(numbers)))

    def rule_in_brief(self) -> str:
        return f"{self.title}. {self.move_rules()}"

    def crib(self, position: Piles) -> str:
        sizes_by_value: dict[int, list[str]] = {}
        for size in range(1, max(position.sizes) + 1):
            sizes_by_value.setdefault(self.values.of(size), []).append(str(size))
        parts = (f"{value} for {listing(sizes)}" for value, sizes in sorted(sizes_by_value.items()))
        return f"By a {self.pile_noun}'s size, its value is {'; '.join(parts)}."

    def change(self, sizes: list[int], move: str) -> None:
        pile, cut = self.cut_of(move)
        sizes[pile : pile + 1] = cut.pieces(sizes[pile])

    def play(self, position: Piles, move: str) -> Piles:
        after = super().play(position, move)
        return Piles(tuple(filter(None, after.sizes)), after.to_move)

    def position_words(self, position: Piles) -> list[str]:
        return super().position_words(position) or ["No match is left."]

    @abstractmethod
    def move_rules(self) -> str:
        """What a move may do, in sentences."""

    def instructions(self) -> list[Section]:
        noun = self.pile_noun
        rules = (
            f"Two players take turns. {self.move_rules()} Whoever makes the last move wins.",
            f"Each piece that a move leaves is a {noun} of its own, and the {noun}s are numbered "
            "afresh. One that has no move is dead, and stays on the table.",
        )
        return [Section("The rules", rules), *self.strategy_sections()]
