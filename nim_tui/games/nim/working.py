"""How a safe move in Nim is worked out, as one line."""

from collections.abc import Sequence

from nim_tui.games.formula import bundles
from nim_tui.games.piles import PileGame, Piles
from nim_tui.text import count, listing, numbers

_MOST_NAMED = 5
"""Enough to name every bundle of a pile on a board. More bundles than this are only counted."""


def working(game: PileGame, position: Piles, move: str) -> str:
    """How a move is found: "Pile 3 drops its 8 and gains a 2: 28 − 8 + 2 = 22, so take 6." """
    pile, amount = game.take(move)
    counts = game.remainders(position.less(pile, amount))
    old, new = game.remainders(position)[pile], counts[pile]
    who = f"Pile {pile + 1}'s remainder" if game.group else f"Pile {pile + 1}"
    take = f"break a group of {game.group} and take" if new > old else "take"
    if not game.last_wins and max(counts) <= 1:
        ones = count(counts.count(1), *ones_of(game))
        return f"{who} goes from {old} to {new}, which leaves {ones}, so {take} {amount}."
    return f"{drop_and_add(who, old, new)}, so {take} {amount}."


def drop_and_add(who: str, old: int, new: int) -> str:
    """The working as far as the new size: "Pile 3 drops its 8 and gains a 2: 28 − 8 + 2 = 22"."""
    dropped, gained = bundles(old & ~new), bundles(new & ~old)
    drops = f"its {numbers(dropped)}"
    gains = listing([a_bundle(size) for size in gained])
    if len(dropped) + len(gained) > _MOST_NAMED:
        drops, gains = count(len(dropped), "bundle"), count(len(gained), "bundle")
        dropped, gained = _as_one(dropped), _as_one(gained)
    deeds = [f"drops {drops}"] if dropped else []
    if gained:
        deeds.append(f"gains {gains}")
    terms = [str(old), *(f"− {size}" for size in dropped), *(f"+ {size}" for size in gained)]
    return f"{who} {' and '.join(deeds)}: {' '.join(terms)} = {new}"


def ones_of(game: PileGame) -> tuple[str, str]:
    """The singular and the plural of what is counted when the last match loses."""
    if game.group:
        return "remainder of 1", "remainders of 1"
    return "single match", "single matches"


def a_bundle(size: int) -> str:
    return f"an {size}" if str(size).startswith("8") else f"a {size}"


def columns_in_words(sizes: Sequence[int]) -> str:
    """The columns of these bundles, by name: "the 8s and the 2s"."""
    return listing([f"the {size}s" for size in sizes])


def _as_one(sizes: list[int]) -> list[int]:
    return [sum(sizes)] if sizes else []
