"""The rules of Nim."""

from collections.abc import Mapping
from random import Random
from typing import ClassVar

from nim_tui.game import (
    EVERY_TERM,
    Analysis,
    Claimable,
    Dealt,
    Explanation,
    Field,
    Limits,
    OptionError,
    Outcome,
    Puzzled,
    Section,
    Tabulated,
    Tabulation,
    Vocabulary,
    other,
)
from nim_tui.games import formula
from nim_tui.games.deals import graded, next_deal
from nim_tui.games.many_piles import ManyPiles
from nim_tui.games.nim import coach, manual
from nim_tui.games.nim.working import working
from nim_tui.games.piles import BOARD_PILE, LARGEST_PILE, Piles, read_piles
from nim_tui.games.typed import AMOUNT, BETWEEN, MATCHES, PILE_WORD, TAKES, match_move
from nim_tui.text import count, quote

BOARD_PILES = (2, 6)
DEALS = {"small": (2, 7), "medium": (4, 15), "large": (1, BOARD_PILE)}
"""The smallest and the largest pile of each size of deal."""

PILES = Field(
    "piles",
    "Piles",
    "3",
    "How many piles to deal at random.",
    span=BOARD_PILES,
    gives_start=True,
    flag_help="deal 2 to 6 piles at random (default 3)",
    overridden_by="position",
)
DEAL = Field(
    "deal",
    "Deal",
    "large",
    "Piles of up to {}, {} or {} matches.".format(*(most for _, most in DEALS.values())),
    choices={size: size for size in DEALS},
    flag_help="how large the piles of a random deal are (default large in Nim, else small)",
    example="small",
    overridden_by="position",
)
SIZES = Field(
    "position",
    "Sizes",
    "",
    f"Type 2 to 6 piles of 1 to {BOARD_PILE}, such as 3 4 5, or click in the picture.",
    blank="dealt at random",
    positional=True,
)
LAST = Field(
    "last",
    "Last match",
    "wins",
    "Whether taking the last match wins or loses the game.",
    choices={"wins": "wins", "loses": "loses"},
    flag_help="what taking the last one does",
    in_rule="last (?:match|move) (wins|loses)",
    shorthands={"misere": "loses", "misère": "loses"},
)
LIMIT = Field(
    "max_take",
    "Take limit",
    "",
    "The most that one move may take.",
    span=(1, LARGEST_PILE),
    blank="none",
    metavar="M",
    flag_help="the most that a move may take",
    example="3",
    overridden_by="take",
    in_rule=r"(?:take|add) at most (\d+)",
)
TAKE_SET = Field(
    "take",
    "Take set",
    "",
    "The only amounts that a move may take: 1 3 4, 1 to 3, squares, or primes.",
    blank="none",
    metavar="A,B,C",
    flag_help="the only amounts that a move may take; 1-3 is a range; or squares, primes or"
    " powers-of-2",
    example="1,3,4",
    is_a_list=True,
    in_rule=r"(?:take|add) (\d+(?:(?:, | or | to )\d+)*|a square|a prime|a power of 2)",
)
_PUZZLE_AMOUNTS = (3, 4, 5, 6, 7)
"""By difficulty, the size that bounds a puzzle's amounts and piles."""

# A pile is a number or a letter, but not the I of "I take".
_PILE = rf"{PILE_WORD}?(?P<pile>\d{{1,20}}|\b(?!i [tr])[a-z])"
_MOVES = (
    r"(?P<pile>\d{1,20}):(?P<amount>\d{1,20})",
    rf"(?:from )?{_PILE}(?:{BETWEEN}{TAKES}?|(?<=[a-z])){MATCHES}",
    rf"{TAKES}?{MATCHES} (?:from|off|out of) {_PILE}",
    rf"{TAKES}{MATCHES},? (?=pile|heap|row){_PILE}",
)
_TAKE_AND_TWO_NUMBERS = rf"{TAKES}{AMOUNT}{BETWEEN}\d+"


def last_match_outcome(position: Piles, *, last_wins: bool) -> Outcome | None:
    if any(position.sizes):
        return None
    if last_wins:
        return Outcome(other(position.to_move), "by taking the last match")
    return Outcome(position.to_move, "the other side took the last match")


class FormulaNim(ManyPiles, Puzzled[Piles], Dealt[Piles], Tabulated[Piles], Claimable[Piles]):
    """Nim with any options but a take set, for which there is no formula."""

    name = "nim"
    title = "Nim"
    board = "matches"
    fields: ClassVar[tuple[Field, ...]] = (PILES, DEAL, SIZES, LAST, LIMIT, TAKE_SET)
    notation = "Type the pile and the amount."
    pitch = "Take any number of matches from one pile."
    tagline = "Take from any one pile"
    emblem = """
        ...h.h.h...
        ...w.w.w...
        ..h.h.h.h..
        ..w.w.w.w..
        .h.h.h.h.h.
        .w.w.w.w.w.
    """
    ascii_emblem = ("    i", "  i i i", "i i i i i")
    position_help = "piles such as 3 4 5, or --piles N for a random deal"
    position_example = "nim 3 4 5, or nim piles 4 for a random deal"
    first_setup: ClassVar[Mapping[str, str]] = {DEAL.key: "small"}
    working_names_the_move = False
    coaches_in_bundles = True
    resizable_to = BOARD_PILE

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        typed, deal = SIZES.read(options), DEALS[DEAL.read(options)]
        if not typed:
            rng = rng or Random()
            sizes = tuple(rng.randint(*deal) for _ in range(int(PILES.read(options))))
            self.dealt = True
        elif any_size:
            sizes = read_piles(typed, 0, LARGEST_PILE)
        else:
            sizes = read_piles(typed, 1, BOARD_PILE)
            if not BOARD_PILES[0] <= len(sizes) <= BOARD_PILES[1]:
                found = count(len(sizes), "pile")
                raise OptionError("position", f"{quote(typed)} is {found}: give 2 to 6.")
        self._set_up(sizes, options, LIMIT)

    def _set_up(
        self, sizes: tuple[int, ...], options: Mapping[str, str], limit_field: Field
    ) -> None:
        if TAKE_SET.read(options):
            raise OptionError(TAKE_SET.key, "A game with a take set must be made with `create`.")
        last, limit = LAST.read(options), limit_field.read(options)
        self.start = Piles(sizes)
        self.last_wins = last == "wins"
        self.limit = int(limit) if limit else None
        self.options = {"position": " ".join(map(str, sizes)), "last": last, "max_take": limit}
        self.rule = f"last match {last}" + (f", {self.verb} at most {limit}" if limit else "")

    @classmethod
    def larger_deal(cls, options: Mapping[str, str]) -> dict[str, str]:
        return next_deal(DEAL, options)

    @classmethod
    def puzzle_options(cls, difficulty: float, rng: Random) -> dict[str, str]:
        """A puzzle with a take set. The puzzles of plain Nim are made in `study/puzzles.py`."""
        most = graded(_PUZZLE_AMOUNTS, difficulty)
        while True:
            amounts = sorted(rng.sample(range(1, most + 2), rng.choice((2, 3))))
            if amounts[-1] > len(amounts):  # Or it would be only a take limit.
                break
        sizes = " ".join(str(rng.randint(2, 3 * most)) for _ in range(2 if difficulty < 0.5 else 3))
        return {SIZES.key: sizes, TAKE_SET.key: " ".join(map(str, amounts))}

    def spell(self, pile: int, amount: int) -> str:
        return f"{pile + 1}:{amount}"

    def split(self, text: str) -> tuple[int, int] | None:
        """Two bare numbers are the pile and then the amount. With words, either may come first."""
        found = match_move(_MOVES, text)
        if not found:
            return None
        pile = found["pile"]
        return int(pile) - 1 if pile.isdecimal() else ord(pile) - ord("a"), int(found["amount"])

    def why_no_move(self, text: str) -> str:
        if match_move([_TAKE_AND_TWO_NUMBERS], text):
            return f"{quote(text)} is not a move: it does not say which number is the pile."
        return super().why_no_move(text)

    def outcome(self, position: Piles) -> Outcome | None:
        return last_match_outcome(position, last_wins=self.last_wins)

    def analyse(self, position: Piles, limits: Limits) -> Analysis:
        takes = formula.safe_takes(position.sizes, self.limit, self.last_wins)
        safe = tuple(self.spell(*take) for take in takes)
        if safe:
            # A move that makes a remainder smaller is the one that the coach's hint leads to.
            counts = self.remainders(position)
            best = next((take for take in takes if take[1] <= counts[take[0]]), takes[0])
            return Analysis("win", self.spell(*best), safe)
        return Analysis("loss", self._stall(position))

    def _stall(self, position: Piles) -> str:
        """With no safe move, leave the opponent as much room to err as possible."""
        return self.spell(position.sizes.index(max(position.sizes)), 1)

    def explain(self, position: Piles) -> Explanation:
        return coach.explain(self, position, EVERY_TERM)

    def explain_to(self, position: Piles, vocabulary: Vocabulary) -> Explanation:
        return coach.explain(self, position, vocabulary)

    def working(self, position: Piles, move: str) -> str:
        return working(self, position, move, EVERY_TERM)

    def working_for(self, position: Piles, move: str, vocabulary: Vocabulary) -> str:
        return working(self, position, move, vocabulary)

    def is_routine(self, position: Piles) -> bool:
        """Piles in equal pairs, where each move is copied, or nothing but single matches."""
        sizes = sorted(size for size in position.sizes if size)
        return sizes[::2] == sizes[1::2] or sizes[-1] == 1

    def value(self, position: Piles) -> int | None:
        return formula.nim_sum(self.counts(position)) if self.last_wins else None

    def tabulate(self, largest: int) -> Tabulation:
        from nim_tui.games.sums.table import tabulate_nim

        return tabulate_nim(self, largest)

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        pile, amount = self.take(move)
        return f"{'took' if past else 'take'} {amount} from pile {pile + 1}"

    def move_brief(self, position: Piles, move: str) -> str:
        words = self.move_words(position, move, past=True)
        return words.removeprefix("took ") if len(position.sizes) > 1 else words

    def finish_words(self, position: Piles) -> str:
        return "Last match"

    def instructions(self) -> list[Section]:
        return manual.sections(self)
