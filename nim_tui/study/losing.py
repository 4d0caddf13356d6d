"""Pointing a player who has lost to the lessons."""

from nim_tui.game import AnyGame, Puzzled
from nim_tui.store import Store
from nim_tui.study.vocabulary import vocabulary_of
from nim_tui.table import Chair

_POINTED = "learn.pointed"


def is_taught(game: AnyGame) -> bool:
    """Whether the lessons teach how to win this game."""
    return isinstance(game, Puzzled)


def time_to_point(store: Store, chair: Chair) -> bool:
    """Whether the game that has just ended is the first lost by a player new to the method."""
    if chair.has_won is not False or not (chair.advice.has_hints and is_taught(chair.game)):
        return False
    if store.get(_POINTED, False) or vocabulary_of(store).columns:
        return False
    store.put(_POINTED, True)
    return True
