"""The rules of red-blue Nim, its exact score, and its search."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from nim_tui.game import (
    Analysis,
    Explanation,
    Field,
    Limits,
    OptionError,
    Outcome,
    Puzzled,
    Searchable,
    Section,
    other,
)
from nim_tui.games.piles import LARGEST_PILE, PileGame, Piles, split_piles
from nim_tui.games.red_blue import coach
from nim_tui.games.typed import AMOUNT, BETWEEN, TAKES, match_move
from nim_tui.text import count, quote, sentence

COLOURS = ("red", "blue")
_MOST_MARBLES = 999
RED = Field(
    "red",
    "Red marbles",
    "5",
    "Each one left at the end scores 2.",
    span=(1, _MOST_MARBLES),
    positional=True,
)
BLUE = Field(
    "blue",
    "Blue marbles",
    "8",
    "Each one left at the end scores 3.",
    span=(1, _MOST_MARBLES),
    positional=True,
)
LAST = Field(
    "last",
    "Emptying a pile",
    "loses",
    "The game ends when either pile is empty.",
    choices={"loses": "loses", "wins": "wins"},
    in_rule="emptying a pile (wins|loses)",
)
TAKE = Field(
    "max_take",
    "A move takes",
    "1",
    "How many marbles a move may take from one pile.",
    choices={"1": "one", "2": "one or two"},
    in_rule="take (?:1 or )?([12])",
)

_COLOUR = r"(?:the )?(?P<colour>r|reds?|b|blues?)(?: pile| marbles?)?"
_MOVES = (
    rf"(?:{TAKES}|from )?{_COLOUR}{BETWEEN}?{TAKES}?{AMOUNT}(?: marbles?)?",
    rf"{TAKES}?{AMOUNT}(?: marbles?)?(?: from | ?){_COLOUR}",
)

Marbles = tuple[int, ...]


def stake(marbles: Marbles) -> int:
    return 2 * marbles[0] + 3 * marbles[1]


class MarbleTree(NamedTuple):
    """The game as the search sees it. A move is a pile and an amount."""

    limit: int
    last_wins: bool
    win: None = None

    def moves(self, marbles: Marbles) -> list[tuple[int, int]]:
        return [
            (pile, amount)
            for pile in (0, 1)
            for amount in range(1, min(self.limit, marbles[pile]) + 1)
        ]

    def play(self, marbles: Marbles, move: tuple[int, int]) -> Marbles:
        (red, blue), (pile, amount) = marbles, move
        return (red, blue - amount) if pile else (red - amount, blue)

    def final(self, marbles: Marbles) -> int | None:
        return None if all(marbles) else self.estimate(marbles)

    def estimate(self, marbles: Marbles) -> int:
        """The stake, as if the game ended here."""
        return -stake(marbles) if self.last_wins else stake(marbles)

    def exact(self, marbles: Marbles) -> int:
        """The score for the player to move, with best play."""
        (red, blue), limit = marbles, self.limit
        if not (red and blue):
            return self.estimate(marbles)
        sign = 1 if (red - blue) % (limit + 1) else -1
        if not self.last_wins:
            return 2 * sign
        if min(marbles) <= limit:
            return max(3 * blue if red <= limit else 0, 2 * red if blue <= limit else 0)
        return 2 * (limit + 1) * sign


class RedBlue(PileGame, Puzzled[Piles], Searchable[Piles]):
    name = "red-blue"
    title = "Red-blue Nim"
    noun = "red-blue Nim"
    board = "marbles"
    fields = (RED, BLUE, LAST, TAKE)
    notation = "Type the colour and the amount."
    pitch = "Two piles of marbles, and the winner scores what is left."
    unit = ("marble", "marbles")
    worths = (2, 3)
    largest_on_a_board = _MOST_MARBLES
    tagline = "Marbles, for points"
    emblem = """
        .rrr.......
        rorrR..bbb.
        rrrrR.bobbB
        rrrRR.bbbbB
        .RRR..bbbBB
        .......BBB.
    """
    ascii_emblem = (" .-.   .-.", "( O ) ( X )", " '-'   '-'")
    position_help = "red and blue marbles (default 5 8)"
    position_example = "red-blue 5 8"

    limit: int

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        piles = [
            replace(each, span=(0, LARGEST_PILE)) if any_size else each for each in (RED, BLUE)
        ]
        self.options = {each.key: each.read(options) for each in (*piles, LAST, TAKE)}
        self.start = Piles((int(self.options["red"]), int(self.options["blue"])))
        self.last_wins = self.options["last"] == "wins"
        self.limit = int(self.options["max_take"])
        self.tree = MarbleTree(self.limit, self.last_wins)
        amount = "1" if self.limit == 1 else "1 or 2"
        self.rule = f"emptying a pile {self.options['last']}, take {amount}"

    @classmethod
    def position_options(cls, text: str) -> dict[str, str]:
        sizes = split_piles(text)
        if len(sizes) != 2:
            found = count(len(sizes), "pile")
            raise OptionError("position", f"{quote(text)} is {found}: give two, red and blue.")
        return dict(zip(COLOURS, sizes, strict=True))

    @classmethod
    def puzzle_options(cls, difficulty: float, rng: Random) -> dict[str, str]:
        most = 8 + round(difficulty * 20)
        sizes = {colour: str(rng.randint(3, most)) for colour in COLOURS}
        return {**sizes, TAKE.key: "2", LAST.key: rng.choice(("loses", "wins"))}

    def spell(self, pile: int, amount: int) -> str:
        return f"{COLOURS[pile][0]}{amount}"

    def split(self, text: str) -> tuple[int, int] | None:
        found = match_move(_MOVES, text)
        return ("rb".index(found["colour"][0]), int(found["amount"])) if found else None

    def pile_name(self, pile: int) -> str:
        return f"the {COLOURS[pile]} pile"

    def outcome(self, position: Piles) -> Outcome | None:
        if all(position.sizes):
            return None
        emptied, score = self.pile_name(position.sizes.index(0)), stake(position.sizes)
        if self.last_wins:
            return Outcome(other(position.to_move), f"by emptying {emptied}", score)
        return Outcome(position.to_move, f"the other side emptied {emptied}", score)

    def analyse(self, position: Piles, limits: Limits) -> Analysis:
        scores = {
            self.spell(*take): -self.tree.exact(self.tree.play(position.sizes, take))
            for take in self.tree.moves(position.sizes)
        }
        best = max(scores, key=scores.__getitem__)
        safe = tuple(move for move, score in scores.items() if score > 0)
        return Analysis("win" if safe else "loss", best, safe, scores[best])

    def search(self, position: Piles, limits: Limits) -> Analysis:
        from nim_tui.games.search import search

        found = search(self.tree, position.sizes, limits)
        move = self.spell(*found.best)
        return Analysis(
            "unknown", move, estimate=100 * found.value, depth=found.depth, nodes=found.nodes
        )

    def complexity(self, position: Piles) -> int:
        """Each marble counts twice, since there is a score to watch as well as the piles."""
        return 2 * sum(position.sizes)

    def explain(self, position: Piles) -> Explanation:
        return coach.explain(self, position)

    def working(self, position: Piles, move: str) -> str:
        after, words = self.play(position, move), sentence(self.move_words(position, move))
        if self.outcome(after) or move == self.explain(position).move:
            return super().working(position, move)
        return f"{words}. That leaves {self.remainders(after)[0]} over in both piles."

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        pile, amount = self.take(move)
        return f"{'took' if past else 'take'} {amount} {COLOURS[pile]}"

    def finish_words(self, position: Piles) -> str:
        return "Pile emptied"

    def tally(self, position: Piles) -> str:
        piles = zip(position.sizes, COLOURS, self.worths, strict=True)
        return " + ".join(f"{size} {colour} × {worth}" for size, colour, worth in piles if size)

    def position_words(self, position: Piles) -> list[str]:
        what = "The winner scores" if self.outcome(position) else "The stake is"
        left = f"{what} what is left on the table: {stake(position.sizes)} points."
        return [*super().position_words(position), left]

    def instructions(self) -> list[Section]:
        return coach.sections(self)
