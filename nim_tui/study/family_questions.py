"""The questions of the second course: a ruler, its repeat, values, pairs and bundles."""

from abc import ABC
from dataclasses import dataclass, replace
from typing import ClassVar

from nim_tui.games.fibonacci import Fibonacci
from nim_tui.games.formula import bundles, nim_sum
from nim_tui.games.sums.game import SumGame
from nim_tui.games.sums.values import Period, Values
from nim_tui.games.wythoff.staircase import lost_pair, partner
from nim_tui.study.picture import COLUMNS, TIED, Picture
from nim_tui.study.questions import Question
from nim_tui.text import count, listing, numbers

LOST, WON = 0, 1
NO_COLUMN = -1
"""The `Picture.asked` of a question about the grid that points to no part of it."""
_VALUES_TO_CHOOSE_FROM = (0, 1, 2, 3, 4)


@dataclass(frozen=True)
class SumQuestion(Question, ABC):
    @property
    def solver(self) -> Values:
        game = self.game()
        assert isinstance(game, SumGame)
        return game.values

    @property
    def period(self) -> Period:
        period = self.solver.period()
        assert period, "the lessons' rules all repeat"
        return period


@dataclass(frozen=True)
class RulerCell(SumQuestion, ABC):
    """A question in a series that fills the ruler in, from the picture's size up to the pile's."""

    asking: ClassVar[str]
    """The prompt of each question after the first."""

    @property
    def size(self) -> int:
        assert self.picture.asked is not None
        return self.picture.asked

    def picture_after(self, *, is_right: bool) -> Picture:
        return self.picture._replace(known=self.size + 1) if is_right else self.picture

    def following(self) -> Question | None:
        size = self.size + 1
        if size > self.sizes[0]:
            return None
        prompt = self.asking.format(f"a {self.pile_game().pile_noun} of {size}")
        picture = self.picture._replace(known=size, asked=size)
        return replace(self, prompt=prompt, notice="", picture=picture)

    def _left_by_each_move(self) -> list[tuple[int, ...]]:
        """The pieces that each move leaves. Mirror images count once."""
        cuts = self.solver.rule.cuts(self.size)
        left = {tuple(sorted(cut.pieces(self.size))) for cut in cuts}
        return sorted(left, key=lambda pieces: (-sum(pieces), len(pieces), pieces))

    def _can_leave(self) -> str:
        left = [_named(pieces) for pieces in self._left_by_each_move()]
        return f"From {self.size} you can leave {listing(left, 'or')}" if left else ""


def _named(pieces: tuple[int, ...]) -> str:
    return " + ".join(map(str, pieces)) or "0"


@dataclass(frozen=True)
class WonOrLost(RulerCell):
    asking = "Is {} won or lost?"
    answer_words = ("lost", "won")

    def choices(self) -> tuple[int, ...]:
        return (WON, LOST)

    def right(self) -> list[int]:
        return [WON if self.solver.of(self.size) else LOST]

    def why_right(self, answer: int) -> str:
        size, cuts = self.size, self.solver.cuts_to(self.size, 0)
        if cuts:
            taken = cuts[0].taken
            return f"From {size}, take {taken} and leave {size - taken}, which is lost."
        if not self._can_leave():
            return f"With {size} there is no move, so it is lost."
        only = "which is" if len(self._left_by_each_move()) == 1 else "and those are"
        return f"{self._can_leave()}, {only} won."

    def why_wrong(self, answer: int) -> str:
        return self.why_right(answer)

    def hint(self) -> str:
        if not self._can_leave():
            return "Whoever has no move has lost."
        return f"{self._can_leave()}. If one of those is lost, this pile is won."


@dataclass(frozen=True)
class ValueOf(RulerCell):
    asking = "What is the value of {}?"

    def choices(self) -> tuple[int, ...]:
        return _VALUES_TO_CHOOSE_FROM

    def right(self) -> list[int]:
        return [self.solver.of(self.size)]

    def _value_of(self, pieces: tuple[int, ...]) -> int:
        return nim_sum(map(self.solver.of, pieces))

    def why_right(self, answer: int) -> str:
        reached = self.solver.in_reach(self.size)
        if not reached:
            return f"With no move, {self.size} reaches no value, so 0 is the least that is missing."
        which = "the value" if len(reached) == 1 else "the values"
        return f"{self.size} reaches {which} {numbers(reached)}. The least missing is {answer}."

    def why_wrong(self, answer: int) -> str:
        for pieces in self._left_by_each_move():
            if self._value_of(pieces) == answer:
                return f"You can leave {_named(pieces)}, of value {answer}, so that is not missing."
        return f"No move reaches {answer}, but a smaller value is missing too."

    def hint(self) -> str:
        values = [self._value_of(pieces) for pieces in self._left_by_each_move()]
        if not values:
            return "There is no move, so every value is missing. Which is the least?"
        which = "the value" if len(values) == 1 else "the values"
        return f"{self._can_leave()}: {which} {numbers(values)}."


@dataclass(frozen=True)
class RepeatLength(SumQuestion):
    def picture_after(self, *, is_right: bool) -> Picture:
        return self.picture._replace(repeat=is_right)

    def choices(self) -> range:
        return range(1, self.sizes[0])

    def right(self) -> list[int]:
        return [self.period.length]

    def why_right(self, answer: int) -> str:
        most = self.solver.rule.amounts[-1]
        return (
            f"A mark follows from the {most} before it. Once {most} marks in a row have come again,"
            " the rest must follow, for ever."
        )

    def why_wrong(self, answer: int) -> str:
        if answer not in self.choices():
            return f"The block is from 1 to {self.sizes[0] - 1} piles long."
        marks = ["won" if self.solver.of(size) else "lost" for size in range(2 * self.sizes[0])]
        for size in range(self.sizes[0]):
            if marks[size] != marks[size + answer]:
                return f"{size} is {marks[size]}, but {size + answer} is {marks[size + answer]}."
        return "That does repeat, but so does a shorter block."

    def hint(self) -> str:
        return "The ruler begins L W L W W. Where does it next do that?"


@dataclass(frozen=True)
class LikePile(SumQuestion):
    """Asks which pile of the first block is at the same place in the repeat as a large pile."""

    large: int = 0

    def picture_after(self, *, is_right: bool) -> Picture:
        return self.picture

    def choices(self) -> tuple[int, ...]:
        return tuple(range(self.period.length))

    def right(self) -> list[int]:
        return [self.period.first_like(self.large)]

    def why_right(self, answer: int) -> str:
        length = self.period.length
        result = "won" if self.solver.of(answer) else "lost"
        blocks = count(self.large // length, "block")
        return f"{self.large} is {blocks} of {length} and {answer} more, so it is {result}."

    def why_wrong(self, answer: int) -> str:
        length = self.period.length
        if answer >= length:
            return f"Set aside every whole block, so that fewer than {length} are left."
        return f"From {answer} to {self.large} is not a whole number of blocks of {length}."

    def hint(self) -> str:
        length = self.period.length
        return f"The most that whole blocks of {length} make is {self.large // length * length}."


@dataclass(frozen=True)
class SumOfValues(SumQuestion):
    def picture_after(self, *, is_right: bool) -> Picture:
        return COLUMNS

    @property
    def _values(self) -> list[int]:
        return list(map(self.solver.of, self.sizes))

    def choices(self) -> tuple[int, ...]:
        return _VALUES_TO_CHOOSE_FROM

    def right(self) -> list[int]:
        return [nim_sum(self._values)]

    def why_right(self, answer: int) -> str:
        result = "It is not 0, so there is a safe move." if answer else "So no move is safe."
        return f"The values {numbers(self._values)} have the nim-sum {answer}. {result}"

    def why_wrong(self, answer: int) -> str:
        if answer >= 2 * max(bundles(max(self._values))):
            return "That is too many. Add the sizes of the odd columns, and not the values."
        column = bundles(answer ^ self.right()[0])[0]
        parity = "odd" if self.right()[0] & column else "even"
        return f"Of the values {numbers(self._values)}, the {column}s are {parity}."

    def hint(self) -> str:
        return f"The values are {numbers(self._values)}. Tie those in bundles, not the piles."


@dataclass(frozen=True)
class NextLostPair(Question):
    """A question in a series on Wythoff's lost pairs: each smaller pile, and then the larger."""

    gap: int = 0
    last_gap: int = 0
    wants_smaller: bool = False

    @property
    def _pair(self) -> tuple[int, int]:
        return lost_pair(self.gap, last_wins=True)

    def picture_after(self, *, is_right: bool) -> Picture:
        return self.picture._replace(known=self._pair[0] + 1) if is_right else self.picture

    def following(self) -> Question | None:
        smaller = self._pair[0]
        if self.wants_smaller:
            prompt = f"The next gap is {self.gap}. What number makes a lost pair with {smaller}?"
            picture = self.picture._replace(asked=smaller)
            return replace(self, prompt=prompt, picture=picture, wants_smaller=False)
        if self.gap == self.last_gap:
            return None
        prompt = "Which is the smallest number that is in no lost pair yet?"
        picture = self.picture._replace(known=smaller + 1, asked=NO_COLUMN)
        return replace(self, prompt=prompt, picture=picture, gap=self.gap + 1, wants_smaller=True)

    def choices(self) -> range:
        return range(max(self.sizes) + 1)

    def right(self) -> list[int]:
        return [self._pair[0 if self.wants_smaller else 1]]

    def why_right(self, answer: int) -> str:
        if self.wants_smaller:
            return f"{answer} starts the next pair."
        return f"{numbers(self._pair)} is lost: no move from it reaches another lost pair."

    def why_wrong(self, answer: int) -> str:
        smaller, larger = self._pair
        other = partner(answer, last_wins=True)
        if self.wants_smaller:
            if min(answer, other) < smaller:
                return f"{answer} is in the lost pair {numbers(sorted((answer, other)))}."
            return f"{answer} is free, but so is a smaller number."
        if answer > larger:
            return f"A gap of {answer - smaller} is too large: a smaller one is still free."
        if answer < smaller:
            return f"{answer} already has a partner: {other}."
        known = numbers(lost_pair(answer - smaller, last_wins=True))
        return f"From {smaller} and {answer}, taking from both can leave {known}, which is lost."

    def hint(self) -> str:
        if not self.wants_smaller:
            return f"Add the gap of {self.gap} to {self._pair[0]}."
        used = {size for gap in range(self.gap) for size in lost_pair(gap, last_wins=True)}
        return f"The pairs so far hold {numbers(sorted(used))}."


@dataclass(frozen=True)
class SmallestBundle(Question):
    """Asks for the last bundle that is tied of a pile in Fibonacci Nim."""

    @property
    def _game(self) -> Fibonacci:
        game = self.game()
        assert isinstance(game, Fibonacci)
        return game

    @property
    def _bundles(self) -> list[int]:
        return self._game.bundles(self.sizes[0])

    def picture_after(self, *, is_right: bool) -> Picture:
        return TIED if is_right else self.picture

    def choices(self) -> tuple[int, ...]:
        return tuple(self._game.bundle_sizes(self.sizes[0]))

    def right(self) -> list[int]:
        return self._bundles[-1:]

    def why_right(self, answer: int) -> str:
        return self._game.picture_words(self._game.start)

    def why_wrong(self, answer: int) -> str:
        if answer in self._bundles:
            return f"There is a bundle of {answer}, but some matches are still loose after it."
        return self.hint()

    def hint(self) -> str:
        largest = self._bundles[0]
        return f"The largest that fits is {largest}. Now tie the other {self.sizes[0] - largest}."
