"""Why a Nim position is won or lost, in bundles and columns."""

from collections.abc import Sequence

from nim_tui.game import Explanation, Limits, Vocabulary
from nim_tui.games.columns import all_even, column_facts, one_odd, table_of, where_to_look
from nim_tui.games.nim.working import ones_of
from nim_tui.games.piles import PileGame, Piles
from nim_tui.text import count


def explain(game: PileGame, position: Piles, vocabulary: Vocabulary) -> Explanation:
    counts = game.remainders(position)
    large = [pile for pile, each in enumerate(counts) if each > 1]
    analysis = game.analyse(position, Limits())
    move = analysis.best if analysis.safe else None
    ending = game.is_misere_ending(position)
    one, ones = ones_of(game)
    more = "a remainder above 1" if game.group else "more than one match"
    can_grow = (game.limit or 0) > 1  # A take can turn a remainder of 0 or 1 into a larger one.
    note = ""

    def tally(remainders: Sequence[int]) -> str:
        number = remainders.count(1)
        return f"{count(number, one, ones)}, an {'odd' if number % 2 else 'even'} number"

    if ending and not large:
        facts = f"No pile has {more}. That makes {tally(counts)}."
        goal = f"The ending changes the rule: leave an odd number of {ones}"
        goal += ", and none larger." if can_grow else "."
        look = f"Count the {ones}. The last match loses, so leave an odd number."
    elif ending:
        facts = f"Only pile {large[0] + 1} has {more}."
        goal = f"The ending changes the rule: leave an odd number of {ones}, and none larger."
        if len(analysis.safe) > 1:
            note = f"It is safe too to raise a remainder, and leave {all_even(vocabulary)}."
        look = f"Look at the one pile with {more}, then count the {ones}."
    else:
        facts, goal = column_facts(counts, vocabulary), f"Leave {all_even(vocabulary)}."
        look = where_to_look(counts, "remainder" if game.group else "pile", vocabulary)
        if game.group:
            look = f"Set groups of {game.group} aside, which leaves each pile's remainder. {look}"
        if not game.last_wins:
            note = f"The rule changes when only one pile has {more}."
    if game.group:
        aside = f"Groups of {game.group} cancel out, so only the remainders count."
        facts = f"{aside} {facts}"

    table = _table(position.sizes, game.group, vocabulary)
    if move is None:
        spoils = "makes that number even" + (", or a remainder larger" if can_grow else "")
        why_not = spoils if ending else f"leaves {one_odd(vocabulary)}"
        return Explanation(facts, f"No move is safe: each one {why_not}.", note, table)
    pile, amount = game.take(move)
    after = game.remainders(position.less(pile, amount))
    left = f"a remainder of {after[pile]}" if game.group else str(after[pile])
    result = f"so {tally(after)}" if ending else all_even(vocabulary)
    why = f"That leaves {left} in pile {pile + 1}, and {result}."
    return Explanation(facts, goal, note, table, look, move, why)


def _table(sizes: Sequence[int], group: int | None, vocabulary: Vocabulary) -> tuple[str, ...]:
    """The bundles of the piles, or of their remainders."""

    def captions(pile: int) -> tuple[str, str]:
        size = sizes[pile]
        split = f" = {size // group} x {group} + {size % group}" if group else ""
        return f"pile {pile + 1}", f"{size}{split}"

    return table_of([size % group if group else size for size in sizes], captions, vocabulary)
