"""The rules of Wythoff's game."""

from collections.abc import Mapping
from random import Random

from nim_tui.game import (
    Analysis,
    Explanation,
    Field,
    IllegalMove,
    Limits,
    OptionError,
    Outcome,
    Section,
    Tabulated,
    Tabulation,
    other,
)
from nim_tui.games.deals import SMALL_DEAL, SmallDeals
from nim_tui.games.nim.rules import LAST, last_match_outcome
from nim_tui.games.piles import BOARD_PILE, LARGEST_PILE, PileGame, Piles, read_piles
from nim_tui.games.typed import AMOUNT, BETWEEN, MATCHES, PILE_WORD, TAKES, match_move
from nim_tui.games.wythoff.staircase import lost_pair, partner
from nim_tui.text import count, quote

BOTH = 2
"""The pile number that stands for both piles in a move."""
DEALS = {"small": range(3, 11), "medium": range(8, 19), "large": range(12, BOARD_PILE + 1)}
SIZES = Field(
    "position",
    "Sizes",
    "",
    f"Type two piles of 1 to {BOARD_PILE}, such as 4 8, or click in the picture.",
    blank="dealt at random",
    positional=True,
)

_PILE = rf"(?:{PILE_WORD}?(?P<pile>\d{{1,20}})|(?:both|each)(?: piles?)?)"
_MOVES = (
    rf"(?:(?P<pile>[12])|both):{AMOUNT}",
    rf"(?:from )?{_PILE}{BETWEEN}{TAKES}?{MATCHES}",
    rf"{TAKES}?{MATCHES} (?:from|off|out of) {_PILE}",
)


class Wythoff(PileGame, SmallDeals, Tabulated[Piles]):
    name = "wythoff"
    title = "Wythoff's game"
    board = "pair"
    fields = (SMALL_DEAL, SIZES, LAST)
    notation = "Type 1, 2 or both, and the amount."
    pitch = "Take any number from one pile, or the same number from both."
    tagline = "From one pile or both"
    emblem = """
        ....s.....s
        h.h.s...h.s
        h.h.#...h.#
        w.w.#...w.#
        w.w.#...w.#
        w.w.....w..
    """
    ascii_emblem = ("    o     o", "o o |   o |", "| |     |")
    position_help = "two piles such as 4 8 (default a small deal)"
    position_example = "wythoff 4 8"
    working_names_the_move = False
    resizable_to = BOARD_PILE

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        typed, deal, last = SIZES.read(options), SMALL_DEAL.read(options), LAST.read(options)
        if not typed:
            sizes, self.dealt = tuple((rng or Random()).sample(DEALS[deal], 2)), True
        else:
            sizes = read_piles(typed, *((0, LARGEST_PILE) if any_size else (1, BOARD_PILE)))
        if len(sizes) != 2:
            found = count(len(sizes), "pile")
            raise OptionError(SIZES.key, f"{quote(typed)} is {found}: give two.")
        self.start, self.last_wins = Piles(sizes), last == "wins"
        self.options = {SIZES.key: " ".join(map(str, sizes)), LAST.key: last}
        self.rule = f"last match {last}"

    def rule_in_brief(self) -> str:
        return f"{self.title}. {self.pitch}"

    def stocks(self, position: Piles) -> tuple[int, ...]:
        return (*position.sizes, min(position.sizes))

    def spell(self, pile: int, amount: int) -> str:
        return f"{'both' if pile == BOTH else pile + 1}:{amount}"

    def split(self, text: str) -> tuple[int, int] | None:
        found = match_move(_MOVES, text)
        if not found or found["pile"] not in (None, "1", "2"):
            return None
        return int(found["pile"]) - 1 if found["pile"] else BOTH, int(found["amount"])

    def pile_name(self, pile: int) -> str:
        return "both piles" if pile == BOTH else super().pile_name(pile)

    def require_pile(self, position: Piles, pile: int) -> None:
        if not 0 <= pile <= BOTH:
            raise IllegalMove(f"There is no pile {pile + 1}. Choose 1, 2 or both.")
        super().require_pile(position, _smaller(position) if pile == BOTH else pile)

    def why_not(self, position: Piles, pile: int, amount: int) -> str:
        return super().why_not(position, _smaller(position) if pile == BOTH else pile, amount)

    def play(self, position: Piles, move: str) -> Piles:
        pile, amount = self.take(move)
        if pile != BOTH:
            return position.less(pile, amount)
        return Piles(tuple(size - amount for size in position.sizes), other(position.to_move))

    def outcome(self, position: Piles) -> Outcome | None:
        return last_match_outcome(position, last_wins=self.last_wins)

    def analyse(self, position: Piles, limits: Limits) -> Analysis:
        first, second = sizes = position.sizes
        amounts = (
            first - partner(second, self.last_wins),
            second - partner(first, self.last_wins),
            min(sizes) - lost_pair(abs(first - second), self.last_wins)[0],
        )
        safe = tuple(self.spell(*take) for take in enumerate(amounts) if take[1] > 0)
        if safe:
            return Analysis("win", safe[0], safe)
        return Analysis("loss", self.spell(sizes.index(max(sizes)), 1))

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        pile, amount = self.take(move)
        return f"{'took' if past else 'take'} {amount} from {self.pile_name(pile)}"

    def example_move(self, position: Piles) -> str:
        if not all(position.sizes):
            return super().example_move(position)
        return self.spell(BOTH, min(*position.sizes, 3))

    def example_words(self, position: Piles, move: str) -> str:
        pile, amount = self.take(move)
        return f"{move} takes {amount} from {'each' if pile == BOTH else self.pile_name(pile)}."

    def move_brief(self, position: Piles, move: str) -> str:
        return self.move_words(position, move).removeprefix("take ").removesuffix(" piles")

    def finish_words(self, position: Piles) -> str:
        return "Last match"

    # The coach is imported late, to keep the launch short.

    def explain(self, position: Piles) -> Explanation:
        from nim_tui.games.wythoff import coach

        return coach.explain(self, position)

    def working(self, position: Piles, move: str) -> str:
        from nim_tui.games.wythoff import coach

        return coach.working(self, position, move)

    def tabulate(self, largest: int) -> Tabulation:
        from nim_tui.games.wythoff import coach

        return coach.tabulate(self, largest)

    def instructions(self) -> list[Section]:
        from nim_tui.games.wythoff import coach

        return coach.sections(self)


def _smaller(position: Piles) -> int:
    return position.sizes.index(min(position.sizes))
