"""How a safe move in Nim is worked out, as one line."""

from nim_tui.game import Vocabulary
from nim_tui.games.columns import a_bundle
from nim_tui.games.formula import bundles
from nim_tui.games.piles import PileGame, Piles
from nim_tui.text import count, listing, numbers

_MOST_NAMED = 5
"""Enough to name every bundle of a pile on a board. More bundles than this are only counted."""


def working(game: PileGame, position: Piles, move: str, vocabulary: Vocabulary) -> str:
    """How a move is found: "Pile 3 unties its 8 and ties a 2: 8 − 2 = 6, so take 6." """
    pile, amount = game.take(move)
    counts = game.remainders(position.less(pile, amount))
    old, new = game.remainders(position)[pile], counts[pile]
    who = f"Pile {pile + 1}'s remainder" if game.group else f"Pile {pile + 1}"
    take = f"break a group of {game.group} and take" if new > old else "take"
    if not game.last_wins and max(counts) <= 1:
        ones = count(counts.count(1), *ones_of(game))
        return f"{who} goes from {old} to {new}, which leaves {ones}, so {take} {amount}."
    if new > old:
        return f"{who} must grow from {old} to {new}, so {take} {amount}."
    deed = _untie_and_tie(who, old, new) if vocabulary.columns else _keep(who, new)
    return f"{deed}, so take {amount}."


def _keep(who: str, new: int) -> str:
    """The working for someone who has not met the method."""
    kept = bundles(new)
    if not kept:
        return f"{who} must keep nothing"
    return f"{who} must keep just {'bundles' if len(kept) > 1 else 'a bundle'} of {numbers(kept)}"


def _untie_and_tie(who: str, old: int, new: int) -> str:
    """The working as far as the loose matches: "Pile 3 unties its 8 and ties a 2: 8 − 2 = 6"."""
    untied, tied = bundles(old & ~new), bundles(new & ~old)
    unties, ties = f"its {numbers(untied)}", listing([a_bundle(size) for size in tied])
    if len(untied) + len(tied) > _MOST_NAMED:
        unties, ties = count(len(untied), "bundle"), str(len(tied))
        untied, tied = _as_one(untied), _as_one(tied)
    deeds = f"{who} unties {unties}" + (f" and ties {ties}" if tied else "")
    if len(untied) + len(tied) == 1:
        return deeds
    terms = " − ".join([" + ".join(map(str, untied)), *map(str, tied)])
    return f"{deeds}: {terms} = {old - new}"


def ones_of(game: PileGame) -> tuple[str, str]:
    """The singular and the plural of what is counted when the last match loses."""
    if game.group:
        return "remainder of 1", "remainders of 1"
    return "single match", "single matches"


def _as_one(sizes: list[int]) -> list[int]:
    return [sum(sizes)] if sizes else []
