"""Writing a game to a file of the player's choosing."""

from __future__ import annotations

import os

from nim_tui import games
from nim_tui.game import GameError
from nim_tui.match import Record
from nim_tui.text import quote


def written(record: Record) -> str:
    return games.load(record.setup.game).write_file(record.transcript())


def save_game(record: Record, path: str) -> str:
    """Add the game to the end of a file, so that nothing in it is lost. Says what it did."""
    path = os.path.expanduser(path)
    suffix = games.load(record.setup.game).file_suffix
    try:
        added = os.path.isfile(path) and os.path.getsize(path) > 0
        if added and not (path.lower().endswith(suffix) and _is_narrow_text(path)):
            raise GameError(f"{quote(path, 60)} already exists. Choose another name.")
        with open(path, "a", encoding="utf-8") as file:
            file.write(("\n" if added else "") + written(record))
    except GameError:
        raise
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "that is not a file name"
        raise GameError(f"Cannot write {quote(path, 60)}: {str(cause).lower()}.") from None
    return f"{'Added to' if added else 'Saved as'} {quote(os.path.abspath(path), 200)}."


def _is_narrow_text(path: str) -> bool:
    """UTF-8 must not be appended to UTF-16 or to a binary file."""
    with open(path, "rb") as file:
        return b"\0" not in file.read(512)
