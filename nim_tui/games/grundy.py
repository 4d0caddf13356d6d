"""Grundy's game: split a pile into two unequal piles. Nothing is ever taken."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from nim_tui.game import Field, IllegalMove, OptionError
from nim_tui.games.deals import SMALL_DEAL
from nim_tui.games.piles import BOARD_PILE, Piles
from nim_tui.games.sums.rule import Cut, Rule
from nim_tui.games.sums.splitting import BOARD_ROWS, LAST_MOVE_WINS, SplitGame
from nim_tui.games.typed import AMOUNT, BETWEEN, PILE_WORD, match_move
from nim_tui.text import quote

PILES = Field(
    "position",
    "Piles",
    "",
    f"Type 1 to {BOARD_ROWS} piles, {BOARD_PILE} matches at most, or click in the picture.",
    blank="dealt at random",
    positional=True,
)

_PILE = rf"{PILE_WORD}?(?P<pile>\d{{1,20}})"
_REST = r"(?:(?: and | ?\+ ?)(?P<rest>\d{1,20}))?"
_MOVES = (
    rf"(?P<pile>\d{{1,20}}):{AMOUNT}",
    rf"{_PILE}{BETWEEN}{AMOUNT}",
    rf"(?:(?:i |you )?splits? )?{_PILE}(?: into| at|:) {AMOUNT}{_REST}",
)
_BY_SIZE = rf"(?:split )?(\d{{1,20}}) into {AMOUNT}(?: and | ?\+ ?)(\d{{1,20}})"


class Grundy(SplitGame):
    name = "grundy"
    title = "Grundy's game"
    board = "cuts"
    fields = (SMALL_DEAL, PILES, LAST_MOVE_WINS)
    notation = "Type the pile and one part."
    pitch = "Split a pile into two unequal piles, until none can be split."
    tagline = "Split a pile unequally"
    emblem = """
        ....s......
        h.h...h.h.h
        h.h.s.h.h.h
        w.w...w.w.w
        w.w.s.w.w.w
        w.w...w.w.w
    """
    ascii_emblem = ("    :", "o o : o o o", "| | : | | |")
    position_help = "piles such as 7 (default a small deal)"
    position_example = "grundy 7"
    deals: ClassVar[Mapping[str, tuple[range, range]]] = {
        "small": (range(1, 2), range(6, 14)),
        "medium": (range(2, 3), range(5, 12)),
        "large": (range(2, 3), range(10, 16)),
    }

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        self.set_up(Rule(leaving_two=(0,), unequal=True), options, rng, any_size=any_size)
        if (matches := sum(self.start.sizes)) > BOARD_PILE and not any_size:
            found = f"{quote(self.options[PILES.key])} is {matches} matches"
            raise OptionError(PILES.key, f"{found}: give {BOARD_PILE} in all at most.")
        self.check_start(PILES.key, any_size=any_size)

    # The amount of a move is the size of the first of its two piles.

    def spell(self, pile: int, amount: int) -> str:
        return f"{pile + 1}:{amount}"

    def spell_cut(self, pile: int, cut: Cut) -> str:
        return self.spell(pile, cut.before)

    def split(self, text: str) -> tuple[int, int] | None:
        found = match_move(_MOVES, text)
        return (int(found["pile"]) - 1, int(found["amount"])) if found else None

    def cut_of(self, move: str) -> tuple[int, Cut]:
        pile, amount = self.take(move)
        return pile, Cut(0, amount)

    def amounts(self, position: Piles, pile: int) -> Sequence[int]:
        return [cut.before for cut in self.values.rule.cuts(position.sizes[pile])]

    def allows(self, position: Piles, pile: int, amount: int) -> bool:
        size = position.sizes[pile]
        return 0 < amount < size and 2 * amount != size

    def _checked(self, position: Piles, text: str) -> str:
        text = _with_its_pile(position, text)
        move = super()._checked(position, text)
        (pile, first), found = self.take(move), match_move(_MOVES, text)
        rest, size = found and found.groupdict().get("rest"), position.sizes[pile]
        if rest and first + int(rest) != size:
            raise IllegalMove(f"Pile {pile + 1} has {size}, which is not {first} and {rest}.")
        return move

    def why_not(self, position: Piles, pile: int, amount: int) -> str:
        size = position.sizes[pile]
        if 2 * amount == size:
            return f"You cannot split {size} into {amount} and {amount}: the piles must differ."
        return f"Pile {pile + 1} has {size}, so its first part must be from 1 to {size - 1}."

    def why_dead(self, sizes: Sequence[int]) -> str:
        reasons = {1: "1 cannot be split", 2: "2 splits only into equal piles"}
        return ", and ".join(reasons[size] for size in sizes)

    def move_rules(self) -> str:
        return "Split one pile into two piles of different sizes."

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        pile, first = self.take(move)
        return f"split pile {pile + 1} into {first} and {position.sizes[pile] - first}"

    def move_brief(self, position: Piles, move: str) -> str:
        pile, first = self.take(move)
        return f"pile {pile + 1}: {first} + {position.sizes[pile] - first}"


def _with_its_pile(position: Piles, text: str) -> str:
    """The move with its pile's number, which people omit or give by size: "8 into 3 and 5"."""
    sizes = position.sizes
    if len(sizes) == 1 and (found := match_move([AMOUNT], text)):
        return f"1:{found['amount']}"
    if found := match_move([_BY_SIZE], text):
        size, first, rest = map(int, found.groups())
        if size == first + rest and size in sizes:
            return f"{sizes.index(size) + 1}:{first}"
    return text
