"""Saves and settings in SQLite. Stats are queries over the saves."""

from nim_tui.store.files import data_folder
from nim_tui.store.rows import Saved, Unreadable
from nim_tui.store.store import Slot, Store

__all__ = ["Saved", "Slot", "Store", "Unreadable", "data_folder"]
