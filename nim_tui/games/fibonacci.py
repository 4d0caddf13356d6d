"""Fibonacci Nim: one pile, and a limit that follows from the move before."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate
from random import Random

from nim_tui.game import (
    Analysis,
    Explanation,
    Field,
    Limits,
    Outcome,
    Puzzled,
    Section,
    Tabulated,
    Tabulation,
)
from nim_tui.games.endings import by_the_last_move, last_move_wins
from nim_tui.games.one_pile import MOST_MATCHES, OnePile
from nim_tui.games.piles import LARGEST_PILE, Piles
from nim_tui.text import count, numbers

_MOST_NAMED = 8
MATCHES = Field(
    "position",
    "Matches",
    "20",
    "How many matches the pile holds.",
    span=(2, MOST_MATCHES),
    positional=True,
)
TIMES = Field(
    "times",
    "Limit",
    "2",
    "How many times the amount just taken the next move may take.",
    choices={"1": "as many", "2": "twice as many"},
    flag_help="in Fibonacci Nim, take at most this many times the last move (default 2)",
    aliases={"as many as": "1", "twice": "2"},
    in_rule="take at most (as many as|twice) the last move",
)
LAST = last_move_wins("The last match must win in Fibonacci Nim, which is what its bundles decide.")


class Fibonacci(OnePile, Puzzled[Piles], Tabulated[Piles]):
    name = "fibonacci"
    title = noun = "Fibonacci Nim"
    board = "fibonacci"
    fields = (MATCHES, TIMES, LAST)
    pitch = "One pile. Take at most twice what the other player just took."
    tagline = "At most twice the last"
    emblem = """
        h.h.h.h.h.s
        h.h.h.h.h.s
        w.w.w.w.w.#
        fffff.fff.#
        w.w.w.w.w.#
        w.w.w.w.w..
    """
    ascii_emblem = ("ooooo ooo o", "+++++ +++ |", "  5    3  1")
    position_help = "one pile (default 20), with --times"
    position_example = "fibonacci 20"
    keeps_last_move = last_wins = True

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        LAST.read(options)
        matches = replace(MATCHES, span=(0, LARGEST_PILE)) if any_size else MATCHES
        self.options = {field.key: field.read(options) for field in (matches, TIMES)}
        self.start, self.times = Piles((int(self.options[MATCHES.key]),)), int(TIMES.read(options))
        most = "twice" if self.times == 2 else "as many as"
        self.rule = f"take at most {most} the last move"

    @classmethod
    def puzzle_options(cls, difficulty: float, rng: Random) -> dict[str, str]:
        return {
            MATCHES.key: str(rng.randint(4 + round(difficulty * 30), 14 + round(difficulty * 130)))
        }

    # Moves

    def present_limit(self, position: Piles) -> int:
        """The most that the rule lets this move take. It may be more than is left."""
        if position.last_move:
            return self.times * int(position.last_move)
        return max(position.sizes[0] - 1, 0)

    def most(self, position: Piles, pile: int) -> int:
        return min(position.sizes[0], self.present_limit(position))

    def why_not(self, position: Piles, pile: int, amount: int) -> str:
        if not 0 < amount <= position.sizes[0]:
            return super().why_not(position, pile, amount)
        if not position.last_move:
            return f"You cannot take {amount}: the first move may not take the whole pile."
        limit = f"the limit is {self.present_limit(position)}"
        return f"You cannot take {amount}: the last move took {position.last_move}, so {limit}."

    def outcome(self, position: Piles) -> Outcome | None:
        if self.most(position, 0):
            return None
        ending = by_the_last_move(position)
        return replace(ending, reason="by taking the last match") if position.last_move else ending

    # Who wins

    def bundle_sizes(self, largest: int) -> list[int]:
        """The sizes that a bundle can have, up to this: 1, 2, 3, 5, 8, or else 1, 2, 4, 8."""
        sizes = [1, 2]
        while sizes[-1] <= largest:
            sizes.append(sizes[-1] + sizes[-2] if self.times == 2 else 2 * sizes[-1])
        return [size for size in sizes if size <= largest]

    def bundles(self, size: int) -> list[int]:
        """A pile tied into bundles, each the largest that fits what is left."""
        tied = []
        for bundle in reversed(self.bundle_sizes(size)):
            if bundle <= size:
                tied.append(bundle)
                size -= bundle
        return tied

    def analyse(self, position: Piles, limits: Limits) -> Analysis:
        """A safe move takes the few smallest bundles, and leaves the next one out of reach."""
        smallest_first, most = self.bundles(position.sizes[0])[::-1], self.most(position, 0)
        next_bundles = [*smallest_first[1:], None]
        safe = tuple(
            str(amount)
            for amount, following in zip(accumulate(smallest_first), next_bundles, strict=True)
            if amount <= most and (following is None or following > self.times * amount)
        )
        if not safe:
            return Analysis("loss", "1")
        return Analysis("win", safe[-1] if most == position.sizes[0] else safe[0], safe)

    def tabulate(self, largest: int) -> Tabulation:
        from nim_tui.games.sums.table import tabulate_starts

        remark = f"They are the {self._size_words}: each is one bundle, which is out of reach."
        return tabulate_starts(self, largest, [0, *self.bundle_sizes(largest)], remark)

    # In words

    @property
    def _size_words(self) -> str:
        return "Fibonacci numbers" if self.times == 2 else "powers of two"

    def finish_words(self, position: Piles) -> str:
        return "Last match"

    def present_rule(self, position: Piles) -> str:
        most = f"take at most {self.present_limit(position)}."
        if position.last_move:
            return f"The last move took {position.last_move}: {most}"
        return f"Not all at first: {most}"

    def present_rule_data(self, position: Piles) -> dict[str, object]:
        return {"limit": self.present_limit(position)}

    def rule_in_brief(self) -> str:
        return f"{self.title}. {self._move_rules}"

    @property
    def _move_rules(self) -> str:
        most = "twice what" if self.times == 2 else "what"
        limit = f"Take at most {most} was just taken, or at first any number but all."
        return f"{limit} The last match wins."

    def picture_words(self, position: Piles) -> str:
        size, tied = position.sizes[0], self.bundles(position.sizes[0])
        if len(tied) == 1:
            return f"{size} is a single bundle."
        if len(tied) > _MOST_NAMED:
            return f"{size} is {count(len(tied), 'bundle')}, of which the smallest is {tied[-1]}."
        return f"In bundles, {size} is {' + '.join(map(str, tied))}."

    def explain(self, position: Piles) -> Explanation:
        smallest, limit = self.bundles(position.sizes[0])[-1], self.present_limit(position)
        analysis = self.analyse(position, Limits())
        reach = "within" if analysis.safe else "over"
        facts = f"{self.picture_words(position)} The smallest is {reach} the limit of {limit}."
        note = f"The bundles are {self._size_words}, the largest first."
        if not (analysis.safe and analysis.best):
            return Explanation(facts, f"No move is safe: none takes all of the {smallest}.", note)
        sizes = ", ".join(map(str, self.bundle_sizes(MOST_MATCHES)[:6]))
        look = (
            f"Tie the pile into bundles of {sizes} and so on, the largest first. Find the smallest."
        )
        advice = (
            "Take them all."
            if self.most(position, 0) == position.sizes[0]
            else "Take the smallest bundle."
        )
        why = self.working(position, analysis.best)
        return Explanation(facts, advice, note, look=look, move=analysis.best, why=why)

    def working(self, position: Piles, move: str) -> str:
        left, taken = self.bundles(position.sizes[0] - int(move)), self.bundles(int(move))
        if not left:
            return f"Take {move}: the limit allows all that are left."
        what = "the smallest bundle" if len(taken) == 1 else f"the {len(taken)} smallest bundles"
        reach = self.times * int(move)
        return f"Take {move}, {what}. Then the limit is {reach}, and the next bundle is {left[-1]}."

    def instructions(self) -> list[Section]:
        twice = "twice " if self.times == 2 else ""
        secret = (
            f"Tie the pile into bundles whose sizes are {self._size_words}:"
            f" {numbers(self.bundle_sizes(40))}, and so on. Always tie the largest that fits.",
            f"Each bundle is then more than {twice}the one after it. So if you take"
            " the smallest, the other player cannot take the whole of the next. Whatever they"
            " break off it leaves a smallest bundle that you can take again.",
            "The first move may not take everything, so a pile that is one bundle is lost.",
        )
        example = self.explain(Piles((20,)))
        return [
            Section("The rules", (f"There is one pile. {self._move_rules}",)),
            Section("How the computer finds a safe move", secret, about_strategy=True),
            Section("A worked example", (f"{example.facts} {example.why}",), about_strategy=True),
        ]
