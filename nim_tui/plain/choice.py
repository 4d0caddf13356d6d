"""A line such as `nim 3 4 5 easy last loses`, read as a Setup."""

from __future__ import annotations

from collections.abc import Iterator

from nim_tui import games
from nim_tui.game import AnyGame, GameError
from nim_tui.play.setup import LEVELS, STARTS, Setup
from nim_tui.terminal import stdin
from nim_tui.text import listing, quote, suggestion

_PLAYERS = ("vs", "level", "first", "best-of", "name1", "name2", "depth", "time", "seed", "moves")
_RULES = ("piles", "last", "max-take", "fen")
_SHORTHANDS = {
    **{level: ("level", level) for level in LEVELS},
    "misere": ("last", "loses"),
    "misère": ("last", "loses"),
    "friend": ("vs", "human"),
}
_NUMBERED = {str(number): name for number, name in enumerate(games.TITLES, 1)}


def read_choice(line: str) -> Setup:
    """The words are those of `nim-tui play`, whose dashes may be left out."""
    words = stdin.words(line)
    if words and words[0].lower() == "play":
        del words[0]
    kind = _take_game(words)
    values, position = {"game": kind.name}, []
    rest = iter(words)
    for word in rest:
        if _is_name(word):
            key, value = _read_option(kind, word, rest)
            values[key.replace("-", "_")] = value
        else:
            position.append(word)
    if position:
        values["position"] = " ".join(position)
    starts = [key for key in STARTS if key in values]
    if len(starts) > 1:
        raise GameError(f"Give only one of {listing(starts)}.")
    return Setup.from_command(values)


def _is_name(word: str) -> bool:
    return word.removeprefix("--")[:1].isalpha() and "/" not in word.partition("=")[0]


def _take_game(words: list[str]) -> type[AnyGame]:
    """A line that starts with piles or an option is about Nim."""
    first = words[0].lower() if words else ""
    if first in _NUMBERED and (len(words) == 1 or _is_name(words[1])):
        return games.load(_NUMBERED[words.pop(0)])
    option = first.removeprefix("--").partition("=")[0]
    if not _is_name(first) or option in (*_SHORTHANDS, *_PLAYERS, *_RULES):
        return games.load("nim")
    return games.load(words.pop(0))


def _read_option(kind: type[AnyGame], word: str, rest: Iterator[str]) -> tuple[str, str]:
    own = {each.key.replace("_", "-") for each in kind.fields}
    known = [*_PLAYERS, *(key for key in _RULES if key in own)]
    known += ["pgn", "game-number"] * bool(kind.file_suffix) + ["engine"] * kind.takes_engines
    name, _, value = word.removeprefix("--").partition("=")
    key, value = _SHORTHANDS.get(name.lower(), (name.lower(), value))
    if key not in known:
        guess = "" if key in _RULES else suggestion(name, [*known, *_SHORTHANDS])
        raise GameError(
            f"{kind.title} has no option {quote(name)}.{guess} Its options are {listing(known)}."
        )
    value = value or next(rest, "")
    if not value.strip():
        raise GameError(f"Give a value after {key}.")
    return key, value
