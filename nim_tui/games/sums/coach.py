"""Why a sum of piles is won or lost: each pile counts as a pile of Nim, the size of its value."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from nim_tui.game import Explanation, Section, Vocabulary
from nim_tui.games.columns import all_even, column_facts, one_odd, table_of, where_to_look
from nim_tui.games.piles import PileGame, Piles
from nim_tui.games.sums.rule import Cut
from nim_tui.games.sums.values import Period, Values
from nim_tui.text import count, numbers, sentence

_MOST_NAMED = 8
"""A longer list of numbers is left out of a sentence."""
_LARGEST_SHOWN_IN_FULL = 100
"""The longest row whose every move is looked at, to say which values are in reach."""
_LOOK_AHEAD = 2500
"""A board looks for a period only this far, which takes a moment with any take set."""
_VALUES_IN_THE_MANUAL = 16


def repeat_in_sight(values: Values, largest: int = 0) -> Period | None:
    """The period, if it is quick to find. Rows need it only when they are too long for a board."""
    if values.rule.in_rows and largest <= _LARGEST_SHOWN_IN_FULL:
        return None
    return values.period(largest if values.rule.in_rows else _LOOK_AHEAD)


def repeat_words(period: Period) -> str:
    start = f"From {period.start} on, the" if period.start else "The"
    if period.length == 1:
        return f"{start} values stay the same."
    return f"{start} values repeat every {period.length}."


def how_the_value_follows(game: PileGame, values: Values, size: int) -> str:
    """Why a pile has its value: "A pile of 5 can reach the values 0, 1 and 2, so it has ..." """
    value, name = values.of(size), f"A {game.pile_noun} of {size}"
    if not values.rule.count(size):
        return f"{name} has no move, so its value is 0."
    is_in_view = size <= _LARGEST_SHOWN_IN_FULL or not values.rule.in_rows
    reached = values.in_reach(size) if is_in_view else []
    if not 0 < len(reached) <= _MOST_NAMED:
        return f"{name} has the value {value}."
    which = "only the value" if len(reached) == 1 else "the values"
    return f"{name} can reach {which} {numbers(reached)}, so it has the value {value}."


def explain(
    game: PileGame,
    values: Values,
    position: Piles,
    move: str | None,
    why: str,
    vocabulary: Vocabulary,
    *,
    lists_all: bool,
) -> Explanation:
    """`move` is a safe move, if there is one. `lists_all` says that every safe move is known."""
    sizes, counts = position.sizes, game.counts(position)
    period = repeat_in_sight(values, max(sizes))
    note = repeat_words(period) if period else ""
    if len(sizes) == 1:
        aim = 0 if game.last_wins else 1
        facts = how_the_value_follows(game, values, sizes[0])
        goal = f"Leave the value {aim}."
        if not game.last_wins:
            goal = f"The last move loses, so leave the value {aim}."
        why_not = f"none leaves the value {aim}"
        look = f"Work out the values from 0 upward, and look for a move that leaves {aim}."
        if values.rule.leaving_two:
            look = "Look for a move whose pieces have equal values, or that leaves the value 0."
    elif game.is_misere_ending(position):
        facts = f"{_the_values(counts)} {_ending_facts(counts)}".strip()
        goal = "The ending changes the rule: leave an odd number of 1s, and no larger value."
        why_not = "none leaves an odd number of 1s and no larger value"
        if max(counts) > 1:
            note = (
                f"{note} It is safe too to raise a value, and leave {all_even(vocabulary)}.".strip()
            )
        look = "Count the piles of value 1. The last move loses, so leave an odd number."
    else:
        facts = f"{_the_values(counts)} {column_facts(counts, vocabulary)}".strip()
        goal = f"Play Nim with the values: leave {all_even(vocabulary)}."
        why_not = f"each leaves {one_odd(vocabulary)}"
        look = f"{_the_values(counts)} {where_to_look(counts, 'value', vocabulary)}".strip()
        if not game.last_wins:
            note = f"{note} The rule changes when only one value is above 1.".strip()
    table = _table(game, values, sizes, counts, vocabulary)
    if move is None:
        return Explanation(facts, f"No move is safe: {why_not}.", note, table)
    if not lists_all:
        note = f"{note} Other moves may be safe too.".strip()
    return Explanation(facts, goal, note, table, look, move, why)


def _the_values(counts: Sequence[int]) -> str:
    if len(counts) <= _MOST_NAMED:
        return f"The values are {numbers(counts)}."
    counted = [each for each in counts if each]
    if 0 < len(counted) <= _MOST_NAMED:
        return f"Besides 0, the values are {numbers(counted)}."
    return ""


def _ending_facts(counts: Sequence[int]) -> str:
    if max(counts) > 1:
        return "Only one is above 1."
    ones = counts.count(1)
    parity = "odd" if ones % 2 else "even"
    return f"That is {count(ones, 'value')} of 1, an {parity} number, and none larger."


def _table(
    game: PileGame,
    values: Values,
    sizes: Sequence[int],
    counts: Sequence[int],
    vocabulary: Vocabulary,
) -> tuple[str, ...]:
    if len(sizes) == 1:
        return ruler_lines(values, sizes[0])
    return table_of(
        counts,
        lambda pile: (game.pile_name(pile), f"{sizes[pile]} has the value {counts[pile]}"),
        vocabulary,
    )


def ruler_lines(values: Values, largest: int, width: int = 70) -> tuple[str, ...]:
    """The sizes up to this one above their values, from as far down as there is room for."""
    heads = ("size ", "value")
    above, below = "", ""
    for size in range(largest, -1, -1):
        value = values.of(size)
        column = max(len(str(largest)), len(str(value)), 2) + 1
        if len(heads[0]) + len(above) + column > width:
            break
        above, below = f"{size:>{column}}{above}", f"{value:>{column}}{below}"
    return heads[0] + above, heads[1] + below


def working(game: PileGame, values: Values, position: Piles, pile: int, cut: Cut) -> str:
    """How a move is found: "Pile 1 goes from the value 2 to 0: a pile of 7 has that, so ..." """
    size, noun = position.sizes[pile], game.pile_noun
    pieces, wanted = cut.pieces(size), values.after(size, cut)
    if not game.splits_piles:
        name, change = sentence(game.pile_name(pile)), f"{values.of(size)} to {wanted}"
        left = f"a {noun} of {pieces[0]} has that" if pieces else "nothing is left of it"
        return f"{name} goes from the value {change}: {left}, so take {cut.taken}."
    need = f"{_by_size(game, position, pile)} needs the value {wanted}"
    if not pieces:
        return f"{need}, so take all of it."
    if len(pieces) == 1:
        return f"{need}. A {noun} of {pieces[0]} has that, so take {_end_taken(cut)}."
    deed = f"split it into {numbers(pieces)}"
    if cut.taken:
        deed = f"take {cut.in_words()} and leave {noun}s of {numbers(pieces)}"
    sum_up = f"leave {wanted} unpaired" if wanted else "cancel out"
    return f"{need}, so {deed}. Their values, {numbers(map(values.of, pieces))}, {sum_up}."


def _by_size(game: PileGame, position: Piles, pile: int) -> str:
    """A row's name by its size, since the picture may have numbered the rows afresh."""
    size = position.sizes[pile]
    if position.sizes.count(size) > 1:
        return f"{sentence(game.pile_name(pile))}, with {game.things(size)},"
    return f"The {game.pile_noun} of {size}"


def _end_taken(cut: Cut) -> str:
    """What goes from one end of a row: "the first match", or "the last 2 matches"."""
    end = "last" if cut.before else "first"
    return f"the {end} match" if cut.taken == 1 else f"the {end} {cut.taken} matches"


def strategy_sections(
    game: PileGame, values: Values, explain: Callable[[Piles], Explanation]
) -> list[Section]:
    """The part of the instructions that follows the rules."""
    noun = game.pile_noun
    secret = [
        f"Give each size of {noun} a value, from 0 upward: the least whole number that is not the "
        f"value of anything that one move can make of it. A {noun} then plays just like a pile of "
        "Nim with that many matches.",
        f"Several {noun}s have the nim-sum of their values: tie the values into bundles, as in "
        "Nim, and add up the columns that are odd. A move is safe if it leaves a nim-sum of 0.",
    ]
    if not game.last_wins:
        secret.append(
            "The last move loses, so the ending differs: when your move would leave only values "
            "of 0 and 1, leave an odd number of 1s."
        )
    if period := repeat_in_sight(values):
        secret.append(repeat_words(period))
    ruler = ruler_lines(values, _VALUES_IN_THE_MANUAL)
    found = [Section("How the computer finds a safe move", tuple(secret), ruler, True)]
    smallest = min(values.rule.amounts, default=0)
    live = [size for size in range(1, smallest + 12) if not game.is_dead(size)]
    # Two piles make a better example than one, and the smallest sizes make the worst.
    starts = list(pairwise(live[2:])) if len(game.start.sizes) > 1 else []
    for sizes in (*starts, *((size,) for size in (*live[3:], *live))):
        position = Piles(sizes)
        example = explain(position)
        if example.move:
            start = f"Start from {numbers(sizes)}."
            move = game.move_words(position, example.move)
            words = (f"{start} {example.facts} So {move}.", example.why)
            return [*found, Section("A worked example", words, example.table, True)]
    return found
