"""Noticing a player who keeps losing, so that they can be pointed to the lessons."""

from nim_tui import games
from nim_tui.game import Tabulated
from nim_tui.play.record import Record
from nim_tui.store import Saved, Store
from nim_tui.table import Chair, Seating

_LOSSES = 3
_GAMES_LOOKED_AT = 30
_POINTED = "learn.pointed"


def time_to_point(store: Store, chair: Chair) -> bool:
    """Whether the game that has just ended is the third lost in a row. True only once, ever."""
    if chair.has_won is not False or not chair.advice.has_hints:
        return False
    if not _counts_towards_a_run(chair.record()) or store.get(_POINTED, False):
        return False
    saves = store.page(0, _GAMES_LOOKED_AT, listed=True)
    records = [saved.record for saved in saves if isinstance(saved, Saved) and saved.record.over]
    winners = [record.winner for record in records if _counts_towards_a_run(record)]
    if len(winners) < _LOSSES or any(seat in chair.seats for seat in winners[:_LOSSES]):
        return False
    store.put(_POINTED, True)
    return True


def _counts_towards_a_run(record: Record) -> bool:
    """Whether the lessons teach this game, and its result is one player's own."""
    is_alone = len(Seating.of(record).own_players()) == 1
    return is_alone and issubclass(games.load(record.setup.game), Tabulated)
