"""Why a Nim position is won or lost, in bundles and columns."""

from collections.abc import Sequence

from nim_tui.game import Explanation, Limits
from nim_tui.games.columns import column_facts, columns_table
from nim_tui.games.formula import bundles, nim_sum
from nim_tui.games.nim.working import columns_in_words, ones_of
from nim_tui.games.piles import PileGame, Piles
from nim_tui.text import count, sentence


def explain(game: PileGame, position: Piles) -> Explanation:
    counts = game.remainders(position)
    large = [pile for pile, each in enumerate(counts) if each > 1]
    analysis = game.analyse(position, Limits())
    move = analysis.best if analysis.safe else None
    ending = game.is_misere_ending(position)
    one, ones = ones_of(game)
    more = "a remainder above 1" if game.group else "more than one match"
    can_grow = (game.limit or 0) > 1  # A take can turn a remainder of 0 or 1 into a larger one.
    note = gist = ""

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
            note = "It is safe too to raise a remainder so that every column is even."
        look = f"Look at the one pile with {more}, then count the {ones}."
    else:
        total = nim_sum(counts)
        facts, gist = column_facts(total), column_gist(total)
        goal = "Leave every column even."
        top = 1 << max(total.bit_length() - 1, 0)
        where = "a remainder" if game.group else "a pile"
        look = f"The largest odd column is the {top}. Look for {where} with a bundle of {top}."
        if not game.last_wins:
            note = f"The rule changes when only one pile has {more}."
    if game.group:
        aside = f"Groups of {game.group} cancel out, so only the remainders count."
        facts = f"{aside} {facts}"
        if gist:
            gist = f"{aside} {gist}"

    table = binary_table(position.sizes, game.group)
    if move is None:
        spoils = "makes that number even" + (", or a remainder larger" if can_grow else "")
        why_not = spoils if ending else "leaves an odd column"
        return Explanation(facts, f"No move is safe: each one {why_not}.", note, table, gist=gist)
    pile, amount = game.take(move)
    after = game.remainders(position.less(pile, amount))
    left = f"a remainder of {after[pile]}" if game.group else str(after[pile])
    result = f"so {tally(after)}" if ending else "every column is even"
    why = f"That leaves {left} in pile {pile + 1}, and {result}."
    return Explanation(facts, goal, note, table, look, move, why, gist)


def column_gist(total: int) -> str:
    if not total:
        return "Every column is even: each bundle has a partner."
    odd = bundles(total)
    where = "there" if len(odd) == 1 else "in each"
    return f"{sentence(columns_in_words(odd))} are odd: one bundle {where} has no partner."


def binary_table(sizes: Sequence[int], group: int | None = None) -> tuple[str, ...]:
    """The piles (or their remainders) in binary, with each column's parity beneath."""

    def captions(pile: int) -> tuple[str, str]:
        size = sizes[pile]
        split = f" = {size // group} x {group} + {size % group}" if group else ""
        return f"pile {pile + 1}", f"{size}{split}"

    return columns_table([size % group if group else size for size in sizes], captions)
