"""The list of games. Each is imported when it is first asked for."""

from importlib import import_module
from typing import Any

from nim_tui.game import AnyGame, FileFormat, GameError, OptionError
from nim_tui.text import count, listing, quote, suggestion

GAMES = {
    "nim": "nim_tui.games.nim:Nim",
    "take-away": "nim_tui.games.nim:TakeAway",
    "red-blue": "nim_tui.games.red_blue:RedBlue",
    "bao": "nim_tui.games.bao:Bao",
    "chess": "nim_tui.games.chess:Chess",
    "wythoff": "nim_tui.games.wythoff:Wythoff",
    "kayles": "nim_tui.games.kayles:Kayles",
    "octal": "nim_tui.games.octal:Octal",
    "grundy": "nim_tui.games.grundy:Grundy",
    "fibonacci": "nim_tui.games.fibonacci:Fibonacci",
    "nimble": "nim_tui.games.coins.nimble:Nimble",
    "silver-dollar": "nim_tui.games.coins.silver_dollar:SilverDollar",
    "staircase": "nim_tui.games.coins.staircase:Staircase",
    "turtles": "nim_tui.games.coins.turtles:Turtles",
    "chomp": "nim_tui.games.chomp:Chomp",
}
"""Each game's name, and where its class is. Plain mode numbers them, so a new one comes last."""

DEFAULT = "nim"
FEATURED = ("nim", "take-away", "red-blue", "bao", "chess")
"""The games with a card of their own on the setup screen, which has room for no more."""


def load(name: str) -> type[AnyGame]:
    if name.lower() not in GAMES:
        raise OptionError(
            "game",
            f"Unknown game {quote(name)}.{_guess(name)} The games are {listing(list(GAMES))}.",
        )
    module, _, attribute = GAMES[name.lower()].partition(":")
    game: type[AnyGame] = getattr(import_module(module), attribute)
    return game


def _guess(name: str) -> str:
    """' Did you mean X?' for a slip, or for the start of a title, as "race" is."""
    titles = {kind.title: kind.name for kind in every()}
    titles |= {each.title: each.command for kind in every() for each in kind.variants}
    words = name.lower().replace("-", " ").split()
    meant = [way for title, way in titles.items() if title.lower().split()[: len(words)] == words]
    return suggestion(name, GAMES) or (f" Did you mean {meant[0]}?" if len(meant) == 1 else "")


def file_format_of(name: str) -> type[FileFormat[Any]]:
    kind = load(name)
    if not issubclass(kind, FileFormat):
        raise GameError(f"{kind.title} has no file format.")
    return kind


def every() -> list[type[AnyGame]]:
    return [load(name) for name in GAMES]


def featured() -> list[type[AnyGame]]:
    return [load(name) for name in GAMES if name in FEATURED]


def not_featured() -> list[type[AnyGame]]:
    return [load(name) for name in GAMES if name not in FEATURED]


def _families() -> dict[str, list[type[AnyGame]]]:
    """The games of each family, by the family's name. A game with no family is one of its own."""
    families: dict[str, list[type[AnyGame]]] = {}
    for kind in every():
        families.setdefault(kind.family or kind.noun or kind.title, []).append(kind)
    return families


def by_family() -> list[type[AnyGame]]:
    """Every game, with each family standing together where its first game is in `GAMES`."""
    return [kind for family in _families().values() for kind in family]


def in_brief() -> str:
    """All the games in a few words: "Nim and 6 relatives, Bao or chess"."""
    names = [
        f"{title} and {count(len(kinds) - 1, 'relative')}" if len(kinds) > 1 else title
        for title, kinds in _families().items()
    ]
    return listing(names, "or")


def having(ability: type) -> list[type[AnyGame]]:
    return [kind for kind in every() if issubclass(kind, ability)]


def in_words(kinds: list[type[AnyGame]], last: str = "and") -> str:
    """These games in the middle of a sentence: "Bao and chess"."""
    return listing([kind.noun or kind.title for kind in kinds], last)


def longest_title() -> int:
    return max(len(kind.title) for kind in every())
