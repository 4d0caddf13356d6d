"""Take-away: one-pile Nim with a take limit. Only its notation and its words are its own."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import ClassVar

from nim_tui.game import ON, Explanation, Field, Limits, Section, Variant, Vocabulary, switch
from nim_tui.games.nim.rules import LAST, LIMIT, TAKE_SET, FormulaNim
from nim_tui.games.one_pile import FROM_ONE_PILE, MOST_MATCHES, OnePile
from nim_tui.games.piles import LARGEST_PILE, Piles
from nim_tui.games.typed import AMOUNT, match_move
from nim_tui.text import count

MATCHES = Field(
    "position",
    "Matches",
    "21",
    "How many matches the pile holds.",
    span=(1, MOST_MATCHES),
    positional=True,
)
TAKE = replace(LIMIT, default="3", blank="")
COUNT_UP = switch(
    "count_up", "Count up", "Add to a total, on a number line, up to the target.", "counting up"
)
NO_REPEAT = switch(
    "no_repeat", "No repeats", "A move may not repeat the amount of the move before.", "no repeats"
)
TO_A_TOTAL = (
    rf"(?:(?:i |you )?add(?:s|ed)? |plus |\+ ?)?{AMOUNT}(?: to make (?P<total>\d{{1,20}}))?"
)

_WORDS_OF_A_RACE = {
    MATCHES.key: ("Target", "The total to count up to."),
    TAKE.key: ("Add at most", "The most that one move may add."),
    LAST.key: ("Last move", "Whether reaching the target wins or loses the game."),
    TAKE_SET.key: ("Add only", "The only amounts that a move may add: 1 3 4, 1 to 3, or primes."),
}


def _worded_for_a_race(field: Field) -> Field:
    label, help = _WORDS_OF_A_RACE.get(field.key, (field.label, field.help))
    return replace(field, label=label, help=help)


"""The label and the help of each field, while the players count up."""
# Both starts are won by whoever moves first, so the player does.
_PLAIN_START = {
    "first": "human",
    TAKE_SET.key: "",
    COUNT_UP.key: COUNT_UP.default,
    NO_REPEAT.key: NO_REPEAT.default,
}
_RACE = Variant(
    "Race to 100",
    "Count up to a target",
    "Take turns to add 1 to 10 to a total. Whoever reaches 100 wins.",
    """
        ........hhh
        .sss.ss.hhh
        s...s..s#..
        s...s..s#..
        wwwwwwwwwww
        w.w.w.w.w.w
    """,
    (" _  _    >", "/ \\/ \\   |", "+-+-+-+-+"),
    _PLAIN_START | {MATCHES.key: "100", TAKE.key: "10", COUNT_UP.key: ON},
    "take-away 100 --max-take 10 --count-up",
)
_NO_REPEATS = Variant(
    "No repeats",
    "Never the same amount",
    "Take 1 to 5 matches, but never as many as the other player just took.",
    """
        s.s........
        s.s...r...r
        #.#....r.r.
        #.#.....r..
        #.#....r.r.
        ......r...r
    """,
    ("o o  \\ /", "| |   X", "     / \\"),
    _PLAIN_START | {MATCHES.key: "37", TAKE.key: "5", NO_REPEAT.key: ON},
    "take-away 37 --max-take 5 --no-repeat",
)


class FormulaTakeAway(OnePile, FormulaNim):
    name = "take-away"
    title = "Take-away"
    noun = "take-away"
    fields = (MATCHES, TAKE, LAST, TAKE_SET, COUNT_UP, NO_REPEAT)
    variants = (_RACE, _NO_REPEATS)
    pitch = "One pile, and a limit on what a move may take."
    tagline = "One pile, a few at a time"
    emblem = """
        ........s.s
        h.h.h.h.s.s
        h.h.h.h.#.#
        w.w.w.w.#.#
        w.w.w.w.#.#
        w.w.w.w....
    """
    ascii_emblem = ("        o o", "o o o o | |", "| | | |")
    position_help = "one pile (default 21, taking at most 3)"
    position_example = "take-away 21"
    first_setup: ClassVar[Mapping[str, str]] = {}
    usual_starter = "auto"
    coaches_in_bundles = False
    resizable_to = 0

    limit: int

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        matches = replace(MATCHES, span=(0, LARGEST_PILE)) if any_size else MATCHES
        self._set_up((int(matches.read(options)),), options, TAKE)

    @classmethod
    def worded_fields(cls, options: Mapping[str, str]) -> tuple[Field, ...]:
        is_a_race = options.get(COUNT_UP.key) == ON
        return tuple(map(_worded_for_a_race, cls.fields)) if is_a_race else cls.fields

    @classmethod
    def puzzle_options(cls, difficulty: float, rng: Random) -> dict[str, str]:
        """Half of the puzzles have a take set. The rest count up, or allow no repeats."""
        size, limit = rng.randint(5, 10) + round(difficulty * 40), rng.randint(3, 5)
        with_a_set = super().puzzle_options(difficulty, rng) | {MATCHES.key: str(size)}
        race = {MATCHES.key: str(size + limit), TAKE.key: str(limit), COUNT_UP.key: ON}
        no_repeats = {MATCHES.key: str(size // 2 + limit), TAKE.key: str(limit), NO_REPEAT.key: ON}
        return rng.choice((with_a_set, with_a_set, race, no_repeats))

    def spells_a_move(self, text: str) -> bool:
        """A list of moves is split before the options are read, so it may be of either kind."""
        return match_move([FROM_ONE_PILE, TO_A_TOTAL], text) is not None

    def _stall(self, position: Piles) -> str:
        return str(self.most(position, 0))

    @property
    def amount_words(self) -> str:
        """What a move may take, such as "1 to 3"."""
        return f"1 to {self.limit}" if self.limit > 1 else "1"

    @property
    def _unusual_ending(self) -> str:
        """The end of a `rule` that is too long for a phone to name the usual ending too."""
        return "" if self.last_wins else ", last move loses"

    def is_lost_pile(self, size: int) -> bool:
        """Whether whoever starts from a pile of this size loses."""
        return size % (self.limit + 1) == (0 if self.last_wins else 1)

    def is_always_lost(self, size: int) -> bool:
        """Whether a pile of this size is lost whichever move left it."""
        return self.is_lost_pile(size)

    @property
    def _target(self) -> str:
        return f"{'' if self.last_wins else 'one more than '}a multiple of {self.limit + 1}"

    def explain(self, position: Piles) -> Explanation:
        (size,), group = position.sizes, self.limit + 1
        groups, over = divmod(size, group)
        facts = f"{size} is {count(groups, 'group')} of {group}, with {over or 'none'} left over."
        note = "" if self.last_wins else "The last match loses, so leave one over for the opponent."
        table = (f"{size} = {groups} x {group} + {over}",)
        safe = self.analyse(position, Limits()).safe
        if not safe:
            return Explanation(facts, f"No move is safe: none leaves {self._target}.", note, table)
        return Explanation(
            facts,
            f"Leave {self._target}.",
            note,
            table,
            f"Count the matches in groups of {group}, and look at what is left over.",
            safe[0],
            f"That leaves {size - int(safe[0])}, {self._target}.",
        )

    def explain_to(self, position: Piles, vocabulary: Vocabulary) -> Explanation:
        """Groups need no lesson."""
        return self.explain(position)

    def working_for(self, position: Piles, move: str, vocabulary: Vocabulary) -> str:
        """Unlike Nim's, this working has no term that needs a lesson."""
        return self.working(position, move)

    def working(self, position: Piles, move: str) -> str:
        (size,), group = position.sizes, self.limit + 1
        left = size - int(move)
        if not left:
            return f"One move can take all that are left, so take {move}."
        if left < group:
            keep = "Leave just the last match"
        else:
            more = "" if self.last_wins else " and 1 more"
            keep = f"Keep {count(left // group, 'group')} of {group}{more}"
        return f"{keep}: {size} − {left} = {move}, so take {move}."

    def instructions(self) -> list[Section]:
        group = self.limit + 1
        amount = f"1 to {self.limit} matches" if self.limit > 1 else "one match"
        position = Piles((5 * group + (1 if self.last_wins else 0),))
        example = self.explain(position)
        return [
            Section(
                "The rules",
                (
                    f"There is one pile. Two players take turns, and each takes {amount}. "
                    f"Whoever takes the last match {'wins' if self.last_wins else 'loses'}.",
                ),
            ),
            Section(
                "How the computer finds a safe move",
                (
                    f"Whatever one player takes, the other can make it up to {group}. So a move is "
                    f"safe if it leaves {self._target}: from then on, each round removes one "
                    f"group of {group}, until {'none' if self.last_wins else 'one match'} is left.",
                ),
                about_strategy=True,
            ),
            Section(
                "A worked example",
                (f"{example.facts} So take {example.move}. {example.why}",),
                example.table,
                about_strategy=True,
            ),
        ]
