"""Why a learner's move was bad or safe, in the terms that they know."""

from nim_tui.game import Limits, Vocabulary
from nim_tui.games.columns import a_bundle, columns_in_words
from nim_tui.games.formula import bundles, nim_sum, odd_columns
from nim_tui.games.nim.working import ones_of
from nim_tui.games.piles import PileGame, Piles
from nim_tui.study.exercise import TaughtGame, Terms
from nim_tui.text import count, listing, numbers, sentence


def why_bad(game: TaughtGame, left: Piles, terms: Terms, vocabulary: Vocabulary) -> str:
    """What is wrong with the position that a bad move left. It speaks of no other position."""
    if outcome := game.outcome(left):
        if terms is Terms.COACH:
            return f"The computer wins: {outcome.reason}."
        return "Whoever takes the last match loses."
    if terms is Terms.COACH:
        explanation = game.explain_to(left, vocabulary)
        return explanation.gist or explanation.facts
    assert isinstance(game, PileGame)
    if terms is Terms.TWINS:
        reply = game.move_words(left, game.analyse(left, Limits()).safe[0])
        return (
            f"That leaves a piece with no twin of its own size. The computer can {reply}, and win."
        )
    if terms is Terms.WON_OR_LOST:
        reply = game.analyse(left, Limits()).safe[0]
        lost = game.play(left, reply).sizes[0]
        return f"That is a won pile: the computer can take {reply}, and leave you {lost}."
    if terms is Terms.GROUPS:
        return _in_groups(game, left)
    if terms is Terms.PILES:
        return _in_piles(game, left)
    odd = odd_columns(game.remainders(left))
    if terms is Terms.PARTNERS:
        alone = sentence(listing([a_bundle(size) for size in odd]))
        return f"{alone} {'has' if len(odd) == 1 else 'have'} no partner."
    if game.is_misere_ending(left):
        ones = ones_of(game)[1]
        return f"Now the computer can leave you an odd number of {ones}, and nothing larger."
    if game.group:
        remainders = f"The remainders are {numbers(game.remainders(left))}."
        return f"{remainders} In their bundles, {columns_in_words(odd)} are odd."
    return f"{sentence(columns_in_words(odd))} are odd."


def why_safe(game: TaughtGame, left: Piles, terms: Terms, vocabulary: Vocabulary) -> str:
    """Why a move was safe, from the position that it left. The game must not be over."""
    if terms is Terms.COACH:
        return game.explain_to(left, vocabulary).facts
    assert isinstance(game, PileGame)
    if terms is Terms.WON_OR_LOST:
        return f"{left.sizes[0]} is a lost pile."
    if terms is Terms.GROUPS:
        return f"{_groups(game, left)}, with none left over."
    if terms is not Terms.STEPS:
        return "Every bundle has a partner." if terms is Terms.PARTNERS else ""
    if game.is_misere_ending(left):
        return f"That is {count(game.remainders(left).count(1), *ones_of(game))}, an odd number."
    if game.group:
        return f"The remainders are {numbers(game.remainders(left))}, and every column is even."
    return "Every column is even."


def why_lost(game: TaughtGame, position: Piles, terms: Terms, vocabulary: Vocabulary) -> str:
    if terms is Terms.COACH:
        return game.explain_to(position, vocabulary).facts
    assert isinstance(game, PileGame)
    if game.is_misere_ending(position):
        return "An odd number of single matches leaves the last one to whoever starts."
    of = " of the remainders" if game.group else ""
    return f"Every column{of} is even, so any move makes one odd."


def _in_groups(game: PileGame, left: Piles) -> str:
    (size,), (over,) = left.sizes, game.remainders(left)
    if size == over:
        return f"The computer can take {'it' if size == 1 else 'them all'}, and win."
    return (
        f"{_groups(game, left)} and {over} left over. The computer can take {over}, and then"
        " finish each group that you start."
    )


def _groups(game: PileGame, left: Piles) -> str:
    assert game.group
    return f"That is {count(left.sizes[0] // game.group, 'group')} of {game.group}"


def _in_piles(game: PileGame, left: Piles) -> str:
    sizes = [size for size in left.sizes if size]
    if len(sizes) == 1:
        return "That is a single pile, so the computer can take it all."
    if len(sizes) == 2:
        return "They are not equal, so the computer can make them equal, and then copy you."
    reply = game.move_words(left, game.analyse(left, Limits()).safe[0])
    if len(set(sizes)) < len(sizes):
        return (
            f"Two piles are equal, but a third is there too. The computer can {reply},"
            " and leave just the equal piles to you."
        )
    return f"That is neither two equal piles nor 1, 2 and 3. The computer can {reply}, and win."


def step_missed(game: PileGame, before: Piles, move: str) -> str:
    """The step of the method at which a bad move went wrong, told of the position before it.

    Empty where a take limit or the ending of a game makes the four steps too little.
    """
    if game.group or game.is_misere_ending(game.play(before, move)):
        return ""
    pile, amount = game.take(move)
    size, odd = before.sizes[pile], odd_columns(before.sizes)
    if odd[0] not in bundles(size):
        return f"The largest odd column is the {odd[0]}s, and pile {pile + 1} has no {odd[0]}."
    lacked = [each for each in odd if each not in bundles(size)]
    if lacked and amount == sum(odd):
        return f"Pile {pile + 1} has no {lacked[0]} to untie, so it must tie one."
    if amount == size ^ nim_sum(before.sizes):
        return f"Pile {pile + 1} must keep {amount}. Take only the loose matches."
    return f"Pile {pile + 1} is a good choice. Untie or tie its bundle in each odd column."
