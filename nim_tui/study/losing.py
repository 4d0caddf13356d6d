"""Pointing a player who has lost to the lessons."""

from nim_tui.game import AnyGame, Tabulated
from nim_tui.store import Store
from nim_tui.study.topic import Topic
from nim_tui.study.vocabulary import vocabulary_of
from nim_tui.table import Chair

_POINTED = "learn.pointed"


def is_taught(game: AnyGame) -> bool:
    """Whether the lessons teach how to win this game, by its table or in a part of its own."""
    from nim_tui.study.disguise import DISGUISE_LESSONS  # Late, to keep the launch short.

    names = (exercise.name for lesson in DISGUISE_LESSONS for exercise in lesson.exercises)
    return isinstance(game, Tabulated) or game.name in names


def topic_for(game: AnyGame) -> Topic:
    """Where to learn this game: in a lesson of its own, or else from the list of lessons."""
    from nim_tui.study.syllabus import LESSONS

    own = (at for at, lesson in enumerate(LESSONS, 1) if lesson.teaches_alone == game.name)
    return Topic(next(own, None))


def time_to_point(store: Store, chair: Chair) -> bool:
    """Whether the game that has just ended is the first lost by a player new to the method."""
    if chair.has_won is not False or not (chair.advice.has_hints and is_taught(chair.game)):
        return False
    if store.get(_POINTED, False) or vocabulary_of(store).columns:
        return False
    store.put(_POINTED, True)
    return True
