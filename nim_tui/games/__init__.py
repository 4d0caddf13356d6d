"""The list of games. Each is imported only when it is asked for."""

from importlib import import_module

from nim_tui.game import AnyGame, OptionError
from nim_tui.text import listing, quote, suggestion

# name: (title, module, class)
_GAMES = {
    "nim": ("Nim", "nim", "Nim"),
    "take-away": ("Take-away", "nim", "TakeAway"),
    "red-blue": ("Red-blue Nim", "red_blue", "RedBlue"),
    "bao": ("Bao", "bao", "Bao"),
    "chess": ("Chess", "chess", "Chess"),
}

TITLES = {name: title for name, (title, _, _) in _GAMES.items()}


def load(name: str) -> type[AnyGame]:
    if name.lower() not in _GAMES:
        raise OptionError(
            "game",
            f"Unknown game {quote(name)}.{suggestion(name, _GAMES)}"
            f" The games are {listing(list(_GAMES))}.",
        )
    _, module, attribute = _GAMES[name.lower()]
    game: type[AnyGame] = getattr(import_module(f"{__name__}.{module}"), attribute)
    return game
