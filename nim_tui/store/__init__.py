"""Saves and settings in SQLite. Stats are queries over the saves."""

from nim_tui.store.files import data_folder
from nim_tui.store.rows import Saved, Unreadable
from nim_tui.store.stats import Fill, Point, Results, SafeMoves, Stats, StatsRow
from nim_tui.store.store import Slot, Store

__all__ = [
    "Fill",
    "Point",
    "Results",
    "SafeMoves",
    "Saved",
    "Slot",
    "Stats",
    "StatsRow",
    "Store",
    "Unreadable",
    "data_folder",
]
