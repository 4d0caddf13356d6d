"""The banner for the end of a game at a table."""

from nim_tui.store import Store
from nim_tui.table import Chair
from nim_tui.table.finale import Deed
from nim_tui.ui.kit.banner import Banner, Fanfare
from nim_tui.ui.kit.palette import SEATS

_MOODS = {
    Deed.LOSS: Fanfare.DARK,
    Deed.DRAW: Fanfare.CALM,
    Deed.WIN: Fanfare.LIT,
    Deed.MASTERY: Fanfare.SPARKLING,
    Deed.CHAMPIONSHIP: Fanfare.CROWNED,
}


def banner_for(chair: Chair, store: Store) -> Banner:
    deed, winner, score, earned, counts_for_streak = chair.finale()
    if winner is None:
        return Banner("Draw", "accent", _MOODS[deed], score, earned)
    if deed is Deed.CHAMPIONSHIP:
        earned = ("Champion", *earned)
    if counts_for_streak and (stats := store.stats()).streak > 1:
        streak = f"{stats.streak} wins in a row"
        earned += (f"New best streak: {streak}" if stats.streak_is_a_record else streak,)
    ink = "gold" if deed in (Deed.MASTERY, Deed.CHAMPIONSHIP) else SEATS[winner]
    return Banner(chair.words.seat_name(winner).does("win"), ink, _MOODS[deed], score, earned)
