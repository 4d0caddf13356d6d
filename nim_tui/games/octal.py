"""Octal games: a code says how many neighbours a move may take, and what that may leave."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import ClassVar

from nim_tui.game import Field, IllegalMove, OptionError
from nim_tui.games.deals import SMALL_DEAL
from nim_tui.games.piles import BOARD_PILE, Piles
from nim_tui.games.sums.rule import Cut, Rule, octal
from nim_tui.games.sums.splitting import BOARD_ROWS, LAST_MOVE_WINS, SplitGame
from nim_tui.games.typed import BETWEEN, MATCHES, PILE_WORD, TAKES, match_move
from nim_tui.text import numbers, plain_width, quote

NAMED = {"0.07": "Dawson's Kayles", "0.137": "Dawson's chess"}
CODE = Field(
    "code",
    "Code",
    "0.07",
    "Digit k: taking k may leave nothing (add 1), one piece (2) or two pieces (4).",
    metavar="0.DIGITS",
    flag_help="the rule of an octal game (default 0.07); 4.DIGITS also lets a move just cut a row",
    example="0.137",
    suggestions=NAMED,
    in_rule=r"([04]\.\d+)",
)
ROWS = Field(
    "position",
    "Rows",
    "",
    f"Type 1 to {BOARD_ROWS} rows of 1 to {BOARD_PILE}, such as 7 5, or click in the picture.",
    blank="dealt at random",
    positional=True,
)

_WHERE = {
    "1": "only as a whole row",
    "2": "from an end of a row, but not as a whole row",
    "3": "from an end of a row",
    "4": "from inside a row, away from both ends",
    "5": "as a whole row, or from inside one, away from both ends",
    "6": "from anywhere in a row, but not as a whole row",
    "7": "from anywhere in a row",
}
"""What each digit of a code allows."""
_PUZZLE_CODES = ("0.07", "0.137", "0.17", "0.37", "0.4", "0.6", "0.15", "0.53", "0.007")

_ROW = rf"{PILE_WORD}?(?P<pile>\d{{1,20}})"
_AT = r"(?:(?: ?@ ?|,? (?:at|from) (?:match )?|[ :,])(?P<first>\d{1,20}))?"
_MOVES = (
    r"(?P<pile>\d{1,20}):(?P<amount>\d{1,20})@(?P<first>\d{1,20})",
    rf"(?:from )?{_ROW}{BETWEEN}{TAKES}?{MATCHES}{_AT}",
    rf"{TAKES}?{MATCHES} (?:from|off|out of) {_ROW}{_AT}",
)
_NEIGHBOURS = r"(?P<first>\d{1,20})(?:(?P<joint> and | to |-)(?P<last>\d{1,20}))?"
_BY_MATCHES = (
    rf"{TAKES}?match(?:es)? {_NEIGHBOURS} (?:from|of|in) {_ROW}",
    rf"{_ROW},? (?:match(?:es)? |(?=\d+ (?:and|to) )){_NEIGHBOURS}",
)
_BEFORE = r"(?:before (?:match )?|at )(?P<first>\d{1,20})"
_CUTS = (rf"(?:i |you )?(?:cuts?|splits?) {_ROW} {_BEFORE}", rf"{_ROW},? cut {_BEFORE}")


def read_code(text: str) -> str:
    found = re.fullmatch(r"([04]?)[.·]([0-7]{1,8})", plain_width(text))
    if not found:
        allowed = "0. or 4. and one to eight digits from 0 to 7, such as 0.137"
        raise OptionError(CODE.key, f"{quote(text)} is not a code: give {allowed}.")
    return f"{found[1] or 0}.{found[2]}"


class Octal(SplitGame):
    name = "octal"
    title = "Octal games"
    noun = "octal games"
    pile_noun = "row"
    fields: ClassVar[tuple[Field, ...]] = (CODE, SMALL_DEAL, ROWS, LAST_MOVE_WINS)
    notation = "Type row:amount@match."
    pitch = "Invent a rule: a code says what a move may take from a row, and where."
    tagline = "Invent your own rule"
    emblem = """
        ###...sss.h
        #.#.....s.h
        #.#.....s.w
        #.#....s..w
        #.#....s..w
        ###.f..s..w
    """
    ascii_emblem = ("  0.137", "o o . . o", "| |     |")
    position_help = "rows such as 7 5 (default a small deal), with --code"
    position_example = "octal 7 5 code 0.137"
    deals: ClassVar[Mapping[str, tuple[range, range]]] = {
        "small": (range(2, 4), range(3, 10)),
        "medium": (range(2, 4), range(7, 16)),
        "large": (range(3, 5), range(9, 21)),
    }

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        self.use_code(read_code(CODE.read(options)), options, rng, any_size=any_size)
        self.options[CODE.key] = self.code
        named = f", {NAMED[self.code]}" if self.code in NAMED else ""
        self.rule = f"{self.code}{named}, last move wins"

    def use_code(
        self, code: str, options: Mapping[str, str], rng: Random | None, *, any_size: bool
    ) -> None:
        self.code, self._digits = code, code.replace(".", "")
        self.set_up(octal(code), options, rng, any_size=any_size)
        self.check_start(CODE.key if self.dealt else ROWS.key, any_size=any_size)

    @classmethod
    def puzzle_options(cls, difficulty: float, rng: Random) -> dict[str, str]:
        return super().puzzle_options(difficulty, rng) | {CODE.key: rng.choice(_PUZZLE_CODES)}

    # Moves

    def spell(self, pile: int, amount: int) -> str:
        """Without its place, which names a move only where there is just one."""
        return f"{pile + 1}:{amount}"

    def spell_cut(self, pile: int, cut: Cut) -> str:
        return _spelled(pile, cut)

    def split(self, text: str) -> tuple[int, int] | None:
        found = match_move(_MOVES, _in_notation(text))
        return (int(found["pile"]) - 1, int(found["amount"])) if found else None

    def cut_of(self, move: str) -> tuple[int, Cut]:
        pile, amount, first = map(int, re.split("[:@]", move))
        return pile - 1, Cut(amount, first - 1)

    def moves_in(self, position: Piles, pile: int) -> Sequence[str]:
        return _moves_in(self.values.rule, pile, position.sizes[pile])

    def example_move(self, position: Piles) -> str:
        pile = self._example_pile(position)
        return self.spell_cut(
            pile, max(self.values.rule.cuts(position.sizes[pile], 2), key=_worth_as_an_example)
        )

    def _checked(self, position: Piles, text: str) -> str:
        text = _in_notation(text)
        pile, amount = self.take(super()._checked(position, text))
        rule, size, found = self.values.rule, position.sizes[pile], match_move(_MOVES, text)
        if found and found["first"]:
            cut = Cut(amount, int(found["first"]) - 1)
            if not rule.allows(size, cut):
                raise IllegalMove(self._why_not_there(pile, size, cut))
        else:
            cut, *others = sorted(each for each in rule.cuts(size, 2) if each.taken == amount)
            if others:
                example = self.spell_cut(pile, cut)
                deed = f"takes {amount} at" if amount else "cuts before"
                raise IllegalMove(f"Say where: {example} {deed} match {cut.before + 1}.")
        return self.spell_cut(pile, cut)

    def why_not(self, position: Piles, pile: int, amount: int) -> str:
        size, amounts = position.sizes[pile], self.values.rule.amounts
        if amount not in amounts:
            return f"You cannot take {amount}: a move takes {numbers(amounts, 'or')}."
        if amount > size:
            return super().why_not(position, pile, amount)
        return f"You cannot take {amount} from a row of {size}: {self._where(amount)}."

    def _why_not_there(self, pile: int, size: int, cut: Cut) -> str:
        if not cut.taken:
            return f"You cannot cut before match {cut.before + 1}: a cut must leave two pieces."
        refusal = f"You cannot take {cut.taken} at match {cut.before + 1}"
        if cut.before < 0 or cut.before + cut.taken > size:
            return f"{refusal}: row {pile + 1} has only matches 1 to {size}."
        return f"{refusal}: {self._where(cut.taken)}."

    # In words

    def _where(self, amount: int) -> str:
        if not amount:
            return "a cut must leave two pieces"
        return f"{amount} may be taken {_WHERE[self._digits[amount]]}"

    def why_dead(self, sizes: Sequence[int]) -> str:
        amounts = self.values.rule.amounts
        if not amounts:
            return f"the code {self.code} allows none"
        fitting = [amount for amount in amounts if amount <= sizes[-1]]
        if not fitting:
            return f"a move takes at least {amounts[0]}"
        if len(fitting) == 1:
            return self._where(fitting[0])
        return f"no move of {self.code} fits {numbers(sizes, 'or')}"

    def move_rules(self) -> str:
        by_digit: dict[str, list[int]] = {}
        for amount in filter(None, self.values.rule.amounts):
            by_digit.setdefault(self._digits[amount], []).append(amount)
        said = []
        for digit, amounts in by_digit.items():
            several = [amount for amount in amounts if amount != 1]
            kinds = ["1 match"] if 1 in amounts else []
            kinds += [f"{numbers(several, 'or')} neighbours"] if several else []
            what = " or ".join(kinds)
            said.append(f"You may take {what} {_WHERE[digit]}.")
        if self.values.rule.cuts_without_taking:
            said.append(f"You may {'also ' if said else ''}cut a row in two, and take nothing.")
        return " ".join(said)

    def option_notes(self) -> dict[str, str]:
        return {CODE.key: self.move_rules()}

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        pile, cut = self.cut_of(move)
        if not cut.taken:
            return f"cut row {pile + 1} before match {cut.before + 1}"
        return f"{'took' if past else 'take'} {cut.in_words()} from row {pile + 1}"

    def example_words(self, position: Piles, move: str) -> str:
        """The parts of the move are told in the order that explains the notation."""
        pile, cut = self.cut_of(move)
        if not cut.taken:
            return super().example_words(position, move)
        return f"{move} takes {cut.taken} from row {pile + 1} at match {cut.before + 1}."

    def how_to_type(self, position: Piles) -> str:
        """A cut gets an example of its own, since nobody would guess that it takes 0."""
        words, sizes = super().how_to_type(position), position.sizes
        pile = next((pile for pile, size in enumerate(sizes) if size > 1), None)
        if pile is None or not self.values.rule.cuts_without_taking:
            return words
        _, example = self.cut_of(self.example_move(position))
        if not example.taken:  # The usual example is already a cut.
            return words
        return f"{words} {self.example_words(position, self.spell_cut(pile, Cut(0, 1)))}"

    def move_brief(self, position: Piles, move: str) -> str:
        pile, cut = self.cut_of(move)
        deed = cut.in_words().removeprefix("matches ") if cut.taken else f"cut at {cut.before + 1}"
        return f"row {pile + 1}, {deed}"


def _in_notation(text: str) -> str:
    """A move that names its matches, as "matches 3 and 4 from row 1" does, in the notation."""
    if found := match_move(_CUTS, text):
        return f"{found['pile']}:0@{found['first']}"
    found = match_move(_BY_MATCHES, text)
    if not found:
        return text
    first, last = int(found["first"]), int(found["last"] or found["first"])
    if last < first or (found["joint"] == " and " and last != first + 1):
        raise IllegalMove("A move takes neighbours: name them from left to right.")
    return f"{found['pile']}:{last - first + 1}@{first}"


def _worth_as_an_example(cut: Cut) -> tuple[int, int]:
    """Ranks moves as examples: the best takes several matches, at about the third."""
    return cut.taken, -abs(cut.before - 2)


def _spelled(pile: int, cut: Cut) -> str:
    return f"{pile + 1}:{cut.taken}@{cut.before + 1}"


@lru_cache(256)
def _moves_in(rule: Rule, pile: int, size: int) -> tuple[str, ...]:
    """A row's moves from left to right, cached: the computer asks many times in a turn."""
    cuts = sorted(rule.cuts(size), key=lambda cut: (cut.before, cut.taken))
    return tuple(_spelled(pile, cut) for cut in cuts)
