"""Take-away told the other way round: the players add to a total, up to a target.

The position is still the pile, which is what is left to go. Only the words and the board differ.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from nim_tui.game import ON, Explanation, IllegalMove, Limits, Outcome, Section, Vocabulary
from nim_tui.games.endings import by_the_last_move
from nim_tui.games.nim.no_repeats import NoRepeats
from nim_tui.games.nim.rules import LAST, LIMIT
from nim_tui.games.nim.take_away import COUNT_UP, NO_REPEAT, TO_A_TOTAL, FormulaTakeAway
from nim_tui.games.nim.take_set import TakeAwayWithATakeSet
from nim_tui.games.piles import Piles
from nim_tui.games.typed import match_move
from nim_tui.text import numbers

_MOST_NAMED, _NAMED_OF_MANY = 10, 4
"""A sentence names up to ten totals to aim for. If there are more, it names the first four."""
_SIGHT = 1000
"""How far ahead the totals to aim for are looked for, where no formula gives them."""


class Race(FormulaTakeAway):
    board = "line"
    verb = "add"
    unit = ("number", "numbers")
    notation = "Type the amount to add."
    working_names_the_move = True

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        super().__init__(options, rng, any_size=any_size)
        (self.target,) = self.start.sizes
        self.options[COUNT_UP.key] = ON
        amounts = f"at most {self.limit}" if self.options[LIMIT.key] else self.amount_words
        repeats = ", no repeats" if NO_REPEAT.key in self.options else ""
        self.rule = f"counting up, add {amounts}{repeats}{self._unusual_ending}"

    def total(self, position: Piles) -> int:
        return self.target - position.sizes[0]

    def aims(self, total: int) -> Iterator[int]:
        """The totals, from this one on, that are safe to reach with any amount."""
        ahead = range(total, min(total + _SIGHT, self.target) + 1)
        return (each for each in ahead if self.is_always_lost(self.target - each))

    def split(self, text: str) -> tuple[int, int] | None:
        found = match_move([TO_A_TOTAL], text)
        return (0, int(found["amount"])) if found else None

    def _checked(self, position: Piles, text: str) -> str:
        move, found = super()._checked(position, text), match_move([TO_A_TOTAL], text)
        made = self.total(position) + int(move)
        if found and found["total"] and int(found["total"]) != made:
            raise IllegalMove(f"Adding {move} makes {made}, and not {found['total']}.")
        return move

    def why_not(self, position: Piles, pile: int, amount: int) -> str:
        if amount > position.sizes[0]:
            return f"You cannot add {amount}: that would pass {self.target}."
        if self.options[LIMIT.key] and not 1 <= amount <= self.limit:
            return f"You cannot add {amount}: a move adds {self.amount_words}."
        return super().why_not(position, pile, amount)

    def outcome(self, position: Piles) -> Outcome | None:
        if position.sizes[0]:
            return super().outcome(position)
        winner = by_the_last_move(position, last_wins=self.last_wins).winner
        how = "by reaching" if self.last_wins else "the other side reached"
        return Outcome(winner, f"{how} {self.target}")

    # In words

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        return f"{'added' if past else 'add'} {move} to make {self.total(position) + int(move)}"

    def move_brief(self, position: Piles, move: str) -> str:
        return f"+{move} to make {self.total(position) + int(move)}"

    def example_words(self, position: Piles, move: str) -> str:
        return f"{move} adds {move} to the total."

    def finish_words(self, position: Piles) -> str:
        return "Last move"

    def dead_words(self, position: Piles, piles: Sequence[int] = ()) -> str:
        """A total with no move ends the game, so there is nothing to explain."""
        return ""

    def position_words(self, position: Piles) -> list[str]:
        return [f"The total is {self.total(position)}, and the target is {self.target}."]

    def position_phrase(self, position: Piles) -> str:
        return f"a total of {self.total(position)}"

    def rule_in_brief(self) -> str:
        return f"{self.title}, counting up. {self.move_rules()}"

    def move_rules(self) -> str:
        return (
            f"Take turns to add {self.amount_words} to the total, without passing {self.target}."
            f" Whoever makes the last move {self.options[LAST.key]}."
        )

    # The coach

    def picture_words(self, position: Piles) -> str:
        aims = list(islice(self.aims(self.total(position)), _MOST_NAMED + 1))
        if len(aims) > _MOST_NAMED:
            return (
                f"The totals to aim for are {', '.join(map(str, aims[:_NAMED_OF_MANY]))} and so on."
            )
        which = "totals to aim for are" if len(aims) > 1 else "total to aim for is"
        return f"The {which} {numbers(aims)}." if aims else ""

    def why_those(self) -> str:
        """How the totals to aim for are found."""
        return f"Work back from {self.target}: aim for each total from which no move is safe."

    def explain(self, position: Piles) -> Explanation:
        total, analysis = self.total(position), self.analyse(position, Limits())
        facts = f"{self.picture_words(position)} The total is {total}.".strip()
        if not analysis.safe:
            advice = "No move is safe: none reaches a total to aim for."
            return Explanation(facts, advice, self.why_those())
        move = analysis.safe[0]
        return Explanation(
            facts,
            "Reach a total to aim for.",
            self.why_those(),
            look=f"Work back from {self.target}. Which totals leave the other player no safe move?",
            move=move,
            why=self.working(position, move),
            gist=f"From {total}, adding {move} makes {total + int(move)}, which is safe.",
        )

    def explain_to(self, position: Piles, vocabulary: Vocabulary) -> Explanation:
        """Totals need no lesson."""
        return self.explain(position)

    def working(self, position: Piles, move: str) -> str:
        total = self.total(position)
        aim = total + int(move)
        found = f"Aim for {aim}: {aim} − {total} = {move}, so add {move}."
        if self.is_lost_pile(self.target - aim):
            return found
        return f"{found} Only adding {move} wins from there, and it is barred."

    def instructions(self) -> list[Section]:
        secret = (
            f"This is take-away in disguise: what is left to go is a pile of {self.target}.",
            f"{self.why_those()} {self.picture_words(self.start)}",
        )
        return [
            Section("The rules", (f"The total starts at 0. {self.move_rules()}",)),
            Section("How the computer finds a safe move", secret, about_strategy=True),
        ]


class RaceWithALimit(Race):
    def move_rules(self) -> str:
        return (
            f"Take turns to add {self.amount_words} to the total."
            f" Whoever reaches {self.target} {self.options[LAST.key]}."
        )

    def aims(self, total: int) -> Iterator[int]:
        last, apart = self.target if self.last_wins else self.target - 1, self.limit + 1
        return iter(range(total + (last - total) % apart, last + 1, apart))

    def why_those(self) -> str:
        apart = self.limit + 1
        return f"Whatever one player adds, the other can make it up to {apart}, so go in {apart}s."


class RaceWithATakeSet(Race, TakeAwayWithATakeSet):
    pass


class RaceWithNoRepeats(Race, NoRepeats):
    def why_those(self) -> str:
        return f"{super().why_those()} Or bar the one amount that is safe from it."

    def move_rules(self) -> str:
        return f"{super().move_rules()} Never add the amount that was just added."
