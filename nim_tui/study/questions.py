"""Exercises that ask for a number, a column or a pile. Each says what was off in an answer."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from nim_tui.game import GameError
from nim_tui.games.columns import a_bundle, columns_in_words
from nim_tui.games.formula import bundles, columns_of, holders, nim_sum, odd_columns
from nim_tui.study.exercise import Exercise
from nim_tui.study.picture import BINARY, COLUMNS, EVERYTHING, TIED, Picture
from nim_tui.text import count, listing, numbers, sentence

BUNDLE_SIZES = (16, 8, 4, 2, 1)


class Part(Enum):
    """A kind of thing in the picture that can be chosen as an answer."""

    COLUMN = "column"
    PILE = "pile"


@dataclass(frozen=True)
class Question(Exercise, ABC):
    several: ClassVar[bool] = False
    """Whether the answer is all of the `right` numbers, rather than any one of them."""
    why_once: ClassVar[str] = "Give each size only once."
    """What to say when a number of the answer comes twice."""
    points_at: ClassVar[Part | None] = None
    """What is chosen in the picture, for a question that is answered there."""
    reveals: ClassVar[Picture] = COLUMNS
    answer_words: ClassVar[tuple[str, ...]] = ()
    """For a question that is answered with a word: the words that stand for 0, 1 and so on."""

    def picture_after(self, *, is_right: bool) -> Picture:
        return self.reveals

    def following(self) -> Question | None:
        """The next question of a series, which is asked at once on the same board."""
        return None

    @property
    def sizes(self) -> tuple[int, ...]:
        return self.game().start.sizes

    @property
    def pile_in_question(self) -> int | None:
        return None

    @abstractmethod
    def choices(self) -> tuple[int, ...] | range:
        """A few numbers to choose from, or a range to step through from its start."""

    @abstractmethod
    def right(self) -> list[int]: ...

    @abstractmethod
    def why_right(self, answer: int) -> str: ...

    @abstractmethod
    def why_wrong(self, answer: int) -> str: ...

    @abstractmethod
    def hint(self) -> str: ...

    def choice_words(self, choice: int) -> str:
        """What choosing this part of the picture does, as the label of a button."""
        return f"The {choice}s" if self.points_at is Part.COLUMN else f"Pile {choice}"

    # For an answer of several numbers, some of which have been found

    def check_order(self, found: list[int]) -> None:
        """Raise GameError if these right numbers cannot come before the others."""

    def so_far(self, found: list[int]) -> str:
        return f"So far: {numbers(found)}. What else?"

    def move_made_by(self, found: list[int]) -> str | None:
        """The move that these numbers amount to, if they do."""
        return None


def _added(sizes: list[int]) -> str:
    return " + ".join(map(str, sizes))


def _column_count(sizes: tuple[int, ...], bundle: int) -> str:
    if bundle not in columns_of(sizes):
        return f"There is no column of {bundle}s here."
    number = holders(sizes, bundle)
    parity = "odd" if number % 2 else "even"
    return f"The {bundle}s hold {count(number, 'bundle')}, and {number} is {parity}."


@dataclass(frozen=True)
class WhichBundles(Question):
    several = True
    why_once = "Give each size only once. Two bundles of one size would make a larger one."
    reveals = TIED

    def choices(self) -> tuple[int, ...]:
        return BUNDLE_SIZES

    def right(self) -> list[int]:
        return bundles(self.sizes[0])

    def why_right(self, answer: int) -> str:
        return f"{self.sizes[0]} is {_added(self.right())}."

    def why_wrong(self, answer: int) -> str:
        if answer not in BUNDLE_SIZES:
            return f"A bundle holds 16, 8, 4, 2 or 1, and never {answer}."
        size = self.sizes[0]
        larger = [each for each in self.right() if each > answer]
        if not larger:
            return f"A bundle of {answer} does not fit in {size}."
        left, tied = size - sum(larger), numbers(larger)
        return f"After the {tied}, you have {left or 'none'} left: too few for {a_bundle(answer)}."

    def hint(self) -> str:
        size, first = self.sizes[0], self.right()[0]
        return f"The largest that fits in {size} is {first}. That leaves {size - first} to tie."


@dataclass(frozen=True)
class LargestOdd(Question):
    points_at = Part.COLUMN
    step: int = 1

    def choices(self) -> tuple[int, ...]:
        return tuple(columns_of(self.sizes))

    def right(self) -> list[int]:
        return odd_columns(self.sizes)[:1]

    def why_right(self, answer: int) -> str:
        return _column_count(self.sizes, answer)

    def why_wrong(self, answer: int) -> str:
        if answer in odd_columns(self.sizes):
            return f"The {answer}s are odd, but so is a column of larger bundles."
        return _column_count(self.sizes, answer)

    def hint(self) -> str:
        return f"Count down each column. {_column_count(self.sizes, columns_of(self.sizes)[0])}"


@dataclass(frozen=True)
class PileQuestion(Question, ABC):
    """A question whose answer is a pile's number."""

    points_at = Part.PILE

    def choices(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.sizes) + 1))

    def why_wrong(self, answer: int) -> str:
        if answer not in self.choices():
            return f"There is no pile {answer}. Give the number at the left of the pile."
        return self.why_not_pile(answer)

    @abstractmethod
    def why_not_pile(self, answer: int) -> str: ...


@dataclass(frozen=True)
class WhichPile(PileQuestion):
    step: int = 2

    @property
    def _bundle(self) -> int:
        return odd_columns(self.sizes)[0]

    def right(self) -> list[int]:
        return [pile for pile in self.choices() if self._bundle in bundles(self.sizes[pile - 1])]

    def why_right(self, answer: int) -> str:
        return f"Pile {answer} has {a_bundle(self._bundle)}."

    def why_not_pile(self, answer: int) -> str:
        bundle = self._bundle
        return f"The largest odd column is the {bundle}s, and pile {answer} has no {bundle}."

    def hint(self) -> str:
        return f"The largest odd column is the {self._bundle}s. Who has {a_bundle(self._bundle)}?"


@dataclass(frozen=True)
class Retie(Question):
    """The learner unties and ties the bundles of one pile, until every column is even.

    An answer is the size of a bundle. The pile is the first that has the largest odd one.
    """

    several = True
    why_once = "That column is even now. Choose one that is still odd."
    points_at = Part.COLUMN
    step: int = 3

    @property
    def pile_in_question(self) -> int:
        largest = self.right()[0]
        return next(pile for pile, size in enumerate(self.sizes) if largest in bundles(size))

    def _has(self, bundle: int) -> bool:
        return bundle in bundles(self.sizes[self.pile_in_question])

    def _loose(self, found: list[int]) -> int:
        """How many matches have been untied, and not tied again."""
        return sum(bundle if self._has(bundle) else -bundle for bundle in found)

    def choices(self) -> tuple[int, ...]:
        return tuple(columns_of(self.sizes))

    def choice_words(self, choice: int) -> str:
        return f"Untie the {choice}" if self._has(choice) else f"Tie {a_bundle(choice)}"

    def right(self) -> list[int]:
        return odd_columns(self.sizes)

    def check_order(self, found: list[int]) -> None:
        largest = self.right()[0]
        if largest not in found and not all(map(self._has, found)):
            raise GameError(f"A bundle is tied from loose matches, so untie the {largest} first.")

    def so_far(self, found: list[int]) -> str:
        odd = columns_in_words([bundle for bundle in self.right() if bundle not in found])
        return f"{self._loose(found)} loose. {sentence(odd)} are still odd."

    def move_made_by(self, found: list[int]) -> str | None:
        return self.pile_game().spell(self.pile_in_question, self._loose(found)) if found else None

    def why_right(self, answer: int) -> str:
        loose, pile = self._loose(self.right()), self.pile_in_question + 1
        return f"All even, with {loose} loose. So the move is to take {loose} from pile {pile}."

    def why_wrong(self, answer: int) -> str:
        if answer not in self.choices():
            return f"There is no column of {answer}s here."
        return f"The {answer}s are even, so leave them as they are."

    def hint(self) -> str:
        first, *rest = map(self.choice_words, self.right())
        return f"{', then '.join([first, *map(str.lower, rest)])}."


@dataclass(frozen=True)
class InBinary(Question):
    reveals = BINARY

    def choices(self) -> tuple[int, ...]:
        size = self.sizes[0]
        # The right answer, and four that have one or two of its last digits wrong.
        near = (size ^ flipped for flipped in (0b000, 0b001, 0b010, 0b011, 0b110))
        return tuple(sorted(int(f"{each:b}") for each in near))

    def right(self) -> list[int]:
        return [int(f"{self.sizes[0]:b}")]

    def why_right(self, answer: int) -> str:
        return f"{self.sizes[0]} is {_added(bundles(self.sizes[0]))}, so it is written {answer}."

    def why_wrong(self, answer: int) -> str:
        if set(str(answer)) - set("01"):
            return "Binary has only the digits 0 and 1."
        meant = int(str(answer), 2)
        return f"{answer} stands for {_sum_of_bundles(meant)}, and the pile has {self.sizes[0]}."

    def hint(self) -> str:
        columns = listing([f"{size}s" for size in columns_of(self.sizes)])
        return f"The pile is {_added(bundles(self.sizes[0]))}. Write a digit for the {columns}."


def _sum_of_bundles(size: int) -> str:
    parts = bundles(size)
    return f"{_added(parts)} = {size}" if len(parts) > 1 else str(size)


@dataclass(frozen=True)
class PileFromBinary(PileQuestion):
    reveals = BINARY
    wanted: int = 0

    def right(self) -> list[int]:
        return [self.sizes.index(self.wanted) + 1]

    def why_right(self, answer: int) -> str:
        return f"{self.wanted:b} stands for {_sum_of_bundles(self.wanted)}."

    def why_not_pile(self, answer: int) -> str:
        size = self.sizes[answer - 1]
        return f"Pile {answer} has {size}, which is {size:b} in binary."

    def hint(self) -> str:
        return "From the right, the digits stand for 1, 2, 4 and 8. Add those that have a 1."


@dataclass(frozen=True)
class NimSum(Question):
    reveals = EVERYTHING

    def choices(self) -> range:
        return range(2 * columns_of(self.sizes)[0])

    def right(self) -> list[int]:
        return [nim_sum(self.sizes)]

    def why_right(self, answer: int) -> str:
        if not answer:
            return "No column is odd, so the nim-sum is 0, and there is no safe move."
        return f"The nim-sum is {_sum_of_bundles(answer)}, or {answer:b} in binary."

    def why_wrong(self, answer: int) -> str:
        if answer not in self.choices():
            return "That is too many. Add the sizes of the odd columns, and not the piles."
        return _column_count(self.sizes, bundles(answer ^ self.right()[0])[0])

    def hint(self) -> str:
        return "Count the 1s down each column. Add up the sizes of the columns that are odd."
