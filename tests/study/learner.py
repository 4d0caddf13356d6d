"""The method as a child would work it: with lists of bundles, counting, and no XOR."""

from nim_tui.study.lessons import NIM_LESSONS

EXERCISES = {
    f"{lesson.key}-{part}": exercise
    for lesson in NIM_LESSONS
    for part, exercise in enumerate(lesson.exercises, 1)
}
SIZES = (16, 8, 4, 2, 1)


def tie(pile):
    """ "Tie a pile into bundles of 16, 8, 4, 2 or 1, always the largest that still fits." """
    tied = []
    for size in SIZES:
        if size <= pile - sum(tied):
            tied.append(size)
    return tied


def odd_columns(piles):
    return [size for size in SIZES if sum(size in tie(pile) for pile in piles) % 2 == 1]


def find_the_largest_odd_column(piles):
    return max(odd_columns(piles))


def choose_a_pile_that_has_that_bundle(piles, column):
    """Any will do, so all are given."""
    return [at for at, pile in enumerate(piles) if column in tie(pile)]


def untie_or_tie(piles, at):
    """The bundles that the pile has afterwards."""
    held = tie(piles[at])
    for column in odd_columns(piles):
        if column in held:
            held.remove(column)
        else:
            held.append(column)
    return held


def take_the_loose_matches(piles, at, held):
    before = tie(piles[at])
    untied = [size for size in before if size not in held]
    tied = [size for size in held if size not in before]
    return sum(untied) - sum(tied)


METHOD = {
    "Find the largest odd column.": find_the_largest_odd_column,
    "Choose a pile that has that bundle.": choose_a_pile_that_has_that_bundle,
    "In each odd column, untie the pile's bundle, or tie one if it has none.": untie_or_tie,
    "Take the matches that are left loose.": take_the_loose_matches,
}


def moves_by(steps, piles):
    """Every move that these four steps can lead to."""
    find, choose, change, take = steps
    chosen = choose(piles, find(piles))
    return [f"{at + 1}:{take(piles, at, change(piles, at))}" for at in chosen]


def method_move(piles):
    return moves_by(METHOD.values(), piles)[0]
