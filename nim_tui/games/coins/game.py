"""What the games of coins share: once a game names its piles, Nim decides everything else."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from random import Random
from typing import ClassVar, NamedTuple

from nim_tui.game import (
    EVERY_TERM,
    Analysis,
    Explanation,
    Field,
    Limits,
    OptionError,
    Section,
    Vocabulary,
)
from nim_tui.games.columns import all_even, column_facts, one_odd, table_of, where_to_look
from nim_tui.games.deals import DEAL_SIZES, SMALL_DEAL, SmallDeals
from nim_tui.games.endings import last_move_wins
from nim_tui.games.formula import nim_sum
from nim_tui.games.piles import Piles
from nim_tui.games.two_part import TwoPartGame
from nim_tui.text import numbers, quote

MOST_NAMED = 20
"""A sentence names this many coins or piles, which is as many as a board has. More are counted."""
_TRIES_AT_A_LARGER_DEAL = 20
_LAST = last_move_wins(
    "In the games of coins the last move always wins. Only that way are they solved."
)


def coin_fields(label: str, help: str) -> tuple[Field, ...]:
    """The options of a game of coins, with these words for its start."""
    start = Field("position", label, "", help, blank="dealt at random", positional=True)
    return SMALL_DEAL, start, _LAST


class HiddenPile(NamedTuple):
    """A pile of Nim, and the place on the strip whose coins are moved to make it smaller."""

    place: int
    size: int


class Change(NamedTuple):
    """What a move does to the pile of a place. `by` is negative where the pile shrinks."""

    place: int
    by: int


class CoinGame(TwoPartGame, SmallDeals):
    """Every move changes just one of the hidden piles."""

    board = "strip"
    larger_deal_words = "More coins"
    rule = "last move wins"
    place_noun: ClassVar[str]
    pile_noun: ClassVar[str] = "pile"
    piles_are_gaps: ClassVar[bool] = False
    """Whether a pile is the empty squares just to the left of its place."""
    move_rules: ClassVar[str]
    disguise: ClassVar[str]
    """Where the piles are, as a sentence with no full stop."""
    why_it_is_nim: ClassVar[str]
    on_growth: ClassVar[str] = ""
    """What to do when the other player makes a pile grow, in a game where they can."""
    example_start: ClassVar[str]

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        _LAST.read(options)
        typed, deal = options.get("position", "").strip(), SMALL_DEAL.read(options)
        if typed:
            self.start = Piles(self.read_start(typed, any_size=any_size))
            if not any_size and self.outcome(self.start):
                raise OptionError("position", f"{quote(typed)} has no move.")
        else:
            self.start, self.dealt = self._deal_with_a_move(deal, rng or Random()), True
        self.options = {"position": self.position_brief(self.start)}

    def _deal_with_a_move(self, size: str, rng: Random) -> Piles:
        while self.outcome(start := Piles(self.deal(size, rng))):
            pass
        return start

    @abstractmethod
    def read_start(self, text: str, *, any_size: bool) -> tuple[int, ...]: ...

    @abstractmethod
    def deal(self, size: str, rng: Random) -> tuple[int, ...]:
        """A random start, for one of the DEAL_SIZES."""

    def larger_start(self, rng: Random) -> dict[str, str]:
        """A deal of the first size that is larger than this start, if there is one."""
        start = self.start.sizes
        tries = range(_TRIES_AT_A_LARGER_DEAL)
        deals = (self._deal_with_a_move(size, rng) for size in DEAL_SIZES for _ in tries)
        larger = (
            each for each in deals if len(each.sizes) > len(start) and sum(each.sizes) > sum(start)
        )
        return {"position": self.position_brief(next(larger, self.start))}

    # The strip

    @property
    def places(self) -> range:
        """The numbers of the places on the strip, from the left."""
        return range(1, len(self.start.sizes) + 1)

    def coins_on(self, position: Piles) -> Mapping[int, int]:
        """How many coins are on each place. A place that has none may be left out."""
        return dict(enumerate(position.sizes, 1))

    def complexity(self, position: Piles) -> int:
        """How far the coins are from the left end, which is as long as the game can last."""
        return sum(place * coins for place, coins in self.coins_on(position).items())

    # The disguise

    @abstractmethod
    def piles(self, position: Piles) -> list[HiddenPile]: ...

    def second_for(self, first: int, amount: int) -> int:
        """The second number of the move at `first` that changes a pile by this amount."""
        return first - amount

    def amount_of(self, first: int, second: int) -> int:
        return first - second

    def feeder(self, pile: HiddenPile) -> int | None:
        """The place whose coins are moved to make this pile grow, if it can."""
        return None

    def growth(self, position: Piles) -> Change | None:
        """How the move that led here made a pile grow, if it did."""
        return None

    def change_by(self, position: Piles, move: str) -> Change:
        if growth := self.growth(self.play(position, move)):
            return growth
        first, second = self.parts(move)
        return Change(first, -self.amount_of(first, second))

    def shrinking(self, place: int, amount: int) -> str:
        """The move that takes this amount from the pile of that place."""
        return self.spell(place, self.second_for(place, amount))

    def value(self, position: Piles) -> int:
        return nim_sum(pile.size for pile in self.piles(position))

    def _safe_moves(self, position: Piles) -> Iterator[str]:
        """First those that make a pile smaller, as in Nim, and then those that make one grow."""
        piles = self.piles(position)
        total = nim_sum(pile.size for pile in piles)
        for place, size in dict.fromkeys(piles):
            if size ^ total < size:
                yield self.shrinking(place, size - (size ^ total))
        for pile in piles:
            more = (pile.size ^ total) - pile.size
            if more > 0 and (move := self._growing(position, pile, more)):
                yield move

    def _growing(self, position: Piles, pile: HiddenPile, amount: int) -> str | None:
        """The move that adds this amount to a pile, if there is one."""
        if (first := self.feeder(pile)) is None:
            return None
        second = self.second_for(first, amount)
        return self.spell(first, second) if second in self.seconds(position, first) else None

    def _stall(self, position: Piles) -> str:
        """With no safe move, make a pile grow if any can, since that is least like Nim."""
        growing = (self._growing(position, pile, 1) for pile in self.piles(position))
        return next(filter(None, growing), None) or self.shrinking(self.firsts(position)[-1], 1)

    def _taking_back(self, position: Piles) -> str | None:
        """The move that undoes the growth of a pile, if the last move made one grow."""
        growth = self.growth(position)
        return self.shrinking(*growth) if growth else None

    def analyse(self, position: Piles, limits: Limits) -> Analysis:
        safe, taking_back = tuple(self._safe_moves(position)), self._taking_back(position)
        if not safe:
            return Analysis("loss", self._stall(position))
        return Analysis("win", taking_back if taking_back in safe else safe[0], safe)

    # The coach

    def picture_words(self, position: Piles) -> str:
        sizes = [pile.size for pile in self.piles(position)]
        listed = numbers(sizes) if len(sizes) <= MOST_NAMED else f"{len(sizes):,} in all"
        return f"{self.disguise}: {listed}."

    def explain(self, position: Piles) -> Explanation:
        return self.explain_to(position, EVERY_TERM)

    def explain_to(self, position: Piles, vocabulary: Vocabulary) -> Explanation:
        piles, analysis = self.piles(position), self.analyse(position, Limits())
        sizes, seen = [pile.size for pile in piles], self.picture_words(position)
        facts = f"{seen} {column_facts(sizes, vocabulary)}"

        def captions(at: int) -> tuple[str, str]:
            return f"{self.place_noun} {piles[at].place}", f"a {self.pile_noun} of {sizes[at]}"

        table, move = table_of(sizes, captions, vocabulary), analysis.best
        if not (analysis.safe and move):
            advice = f"No move is safe: each one leaves {one_odd(vocabulary)}."
            return Explanation(facts, advice, self.on_growth, table)
        advice = f"Play Nim: leave {all_even(vocabulary)}."
        look = f"{seen} {where_to_look(sizes, self.pile_noun, vocabulary)}"
        if (growth := self.growth(position)) and move == self.shrinking(*growth):
            advice = look = (
                f"A {self.pile_noun} just grew by {growth.by}: take that much off it again."
            )
        why = self.working(position, move)
        return Explanation(facts, advice, self.on_growth, table, look, move, why)

    def working(self, position: Piles, move: str) -> str:
        place, by = self.change_by(position, move)
        size = next(pile.size for pile in self.piles(position) if pile.place == place)
        need = f"must {'grow' if by > 0 else 'shrink'} to {size + by}"
        return f"The {self.pile_noun} of {size} {need}, so {self.move_words(position, move)}."

    def rule_in_brief(self) -> str:
        return f"{self.title}. {self.move_rules}"

    def instructions(self) -> list[Section]:
        rules = f"Two players take turns. {self.move_rules} Whoever makes the last move wins."
        secret = (
            f"This is Nim in disguise. {self.disguise}. {self.why_it_is_nim}",
            "So tie the piles into bundles of 16, 8, 4, 2 and 1, and leave an even number of every"
            f" size. {self.on_growth}".strip(),
        )
        position = Piles(self.read_start(self.example_start, any_size=True))
        example = self.explain(position)
        worked = f"Start from {self.position_phrase(position)}. {example.facts} {example.why}"
        return [
            Section("The rules", (rules,)),
            Section("How the computer finds a safe move", secret, about_strategy=True),
            Section("A worked example", (worked,), example.table, about_strategy=True),
        ]
