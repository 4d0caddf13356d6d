"""The player's store, for the length of a command."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nim_tui.store import Store


@contextmanager
def opened_store() -> Iterator[Store]:
    """Open the store. On closing, print any trouble that the player has not yet been told of."""
    from nim_tui.store import Store

    store = Store.default()
    try:
        yield store
    finally:
        store.close()
        for notice in store.take_notices():
            print(f"nim-tui: {notice}", file=sys.stderr)
