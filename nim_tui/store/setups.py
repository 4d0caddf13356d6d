"""What the setup screen remembers of each game."""

from collections.abc import Mapping

from nim_tui import games
from nim_tui.store.store import Store


def last_setup(store: Store, game: str) -> dict[str, str]:
    """The values that the player last started this game with, or those for a new player."""
    return store.get(f"setup.{game}", dict(games.load(game).first_setup))


def remember_setup(store: Store, game: str, values: Mapping[str, str]) -> None:
    store.put(f"setup.{game}", dict(values))
