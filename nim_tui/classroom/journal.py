"""What is stored of a class, so that it can be resumed: JSON under keys, in a store of its own."""

import json
import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nim_tui.game import GameError
from nim_tui.store import Store
from nim_tui.store.files import FILE_NAME

FORMAT = 2
_LATEST = "latest"

Entries = Mapping[str, Any]
"""Entries as read from the disk, unchecked. Using them may raise any exception in DAMAGE."""
DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RecursionError,
    OverflowError,
    GameError,
)


class Journal:
    """Every class on this machine has its keys under an id. One of them is the latest."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.store = Store(folder / "classes.db")
        self.id = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"

    @property
    def latest(self) -> str:
        """The latest class's id, or "". It names a folder, so any unsafe text counts as none."""
        found = self.store.get(_LATEST, "")
        return found if found.replace("-", "").isalnum() else ""

    def become_the_latest(self) -> None:
        self.store.put(_LATEST, self.id)

    def write(self, entries: Mapping[str, object]) -> None:
        """Write all the entries or none. What the disk refuses goes along with the next write."""
        self.store.put_all({f"{self.id}/{key}": value for key, value in entries.items()})

    def read(self, id: str) -> Entries:
        return {key: json.loads(text) for key, text in self.store.texts_under(f"{id}/").items()}

    def store_of(self, pupil: int, id: str = "") -> Store:
        """The store of a pupil in this class, or in the class with that id."""
        return Store(self._folder / (id or self.id) / str(pupil) / FILE_NAME)


def under(prefix: str, entries: Entries) -> Entries:
    """The entries under `prefix/`, with that prefix taken off their keys."""
    found = (key for key in entries if key.startswith(f"{prefix}/"))
    return {key.removeprefix(f"{prefix}/"): entries[key] for key in found}
