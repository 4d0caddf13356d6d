"""A line such as `nim 3 4 5 easy last loses`, read as a Setup."""

import re
from collections.abc import Iterator

from nim_tui import games
from nim_tui.game import AnyGame, GameError
from nim_tui.play import flags
from nim_tui.play.command_words import given_again, with_whole_values
from nim_tui.play.setup import LEVEL_ALIASES, LEVELS, Setup
from nim_tui.terminal import stdin
from nim_tui.text import listing, quote, shorten, suggestion


def read_choice(line: str) -> Setup:
    """Read a line in the words of `nim-tui play`, whose dashes may be left out."""
    words = _words_of_a_heading(line) or stdin.words(line)
    if words and words[0].lower() == "play":
        del words[0]
    for kind in games.every():  # A title of two words, as in "take away" or "Fibonacci Nim".
        if " ".join(words[:2]).lower() in (kind.title.lower(), kind.name.replace("-", " ")):
            words[:2] = [kind.name]
    if len(words) > 1 and words[0] in numbered_games() and not _is_name(words[1]):
        return _numbered_game_or_piles(words)
    return _read_words(words)


def _numbered_game_or_piles(words: list[str]) -> Setup:
    """In "2 21", the 2 may be a game's number or a pile of the default game."""
    readings = [[games.DEFAULT, *words], [numbered_games()[words[0]], *words[1:]]]
    playable = list(filter(_is_playable, readings))
    if len(playable) > 1:
        ways = " or ".join(shorten(" ".join(each), 40) for each in playable)
        raise GameError(f"{words[0]} could be a pile or a game's number. Type {ways}.")
    return _read_words((playable or readings)[0])


def _is_playable(words: list[str]) -> bool:
    try:
        setup = _read_words(list(words))
        games.load(setup.game).create(setup.options)
    except GameError:
        return False
    return True


def _read_words(words: list[str]) -> Setup:
    kind = _take_game(words)
    values, position = {"game": kind.name}, []
    with_values = set(map(flags.word_for, _keys_of(kind))) - _shorthands().keys()

    def names_an_option(word: str) -> bool:
        return _is_name(word) and not re.fullmatch(kind.position_word, word.lower())

    def takes_a_value(word: str) -> bool:
        return word.lower().removeprefix("--") in with_values

    rest = iter(with_whole_values(words, [kind], names_an_option, takes_a_value))
    second_words = [word for field in kind.fields for word in field.goes_on_with]
    is_unquoted = False
    for word in rest:
        # The parts of a value that lacks its quotes, such as w and KQkq, are not options.
        is_unquoted = word.lower() in second_words or (is_unquoted and not _is_option(kind, word))
        if names_an_option(word) and not is_unquoted:
            key, value = _read_option(kind, word, rest)
            if key in values:
                value = given_again(key, flags.word_for(key), values[key], value)
            values[key] = value
        else:
            position.append(word)
    if position:
        values["position"] = " ".join(position)
    values = flags.with_rules_read(kind.name, flags.with_unquoted_value(values, [kind]))
    flags.refuse_clashes(values, [kind], flags.word_for)
    return Setup.from_command(values)


def _words_of_a_heading(line: str) -> list[str]:
    """The words of `play` for a line such as "Nim: last match loses.", which heads a game."""
    title, _, rules = line.partition(": ")
    names = [kind.name for kind in games.every() if kind.title.lower() == title.lower()]
    return [names[0], flags.RULES.word, rules] if names and rules else []


def numbered_games() -> dict[str, str]:
    """Only the first nine have numbers, so that a line such as "10 12 14" is always piles."""
    return dict(zip("123456789", games.GAMES, strict=False))


def _common_keys() -> list[str]:
    """The options of every game. Only plain mode lets a line name the players."""
    players = [flag.key for flag in flags.players(games.every())]
    others = [flag.key for flag in (*flags.COMPUTER, flags.RULES, flags.MOVES)]
    return [*players, "name1", "name2", *others]


def _every_rule_key() -> list[str]:
    return [field.key for field in flags.rule_fields(games.every())]


def _keys_of(kind: type[AnyGame]) -> list[str]:
    own = {field.key for field in flags.rule_fields([kind])}
    others = [*flags.files([kind]), *flags.game_number([kind]), *flags.engine([kind])]
    rules = [key for key in _every_rule_key() if key in own]
    return [*_common_keys(), *rules, *(flag.key for flag in others)]


def _shorthands() -> dict[str, tuple[str, str]]:
    levels = {word: ("level", LEVEL_ALIASES.get(word, word)) for word in (*LEVELS, *LEVEL_ALIASES)}
    rules = flags.shorthands(flags.rule_fields(games.every()))
    return {**levels, **rules, "friend": ("vs", "human")}


def _is_name(word: str) -> bool:
    return word.removeprefix("--")[:1].isalpha() and "/" not in word.partition("=")[0]


def _is_option(kind: type[AnyGame], word: str) -> bool:
    name = word.partition("=")[0].lower()
    return name.startswith("--") or name in [*_shorthands(), *map(flags.word_for, _keys_of(kind))]


def _take_game(words: list[str]) -> type[AnyGame]:
    """Take the game off the front of `words`. Piles or an option there mean the default game."""
    first = words[0].lower() if words else ""
    numbered = numbered_games()
    if first in numbered:
        return games.load(numbered[words.pop(0)])
    options = [*_shorthands(), *map(flags.word_for, [*_common_keys(), *_every_rule_key()])]
    is_option = first not in games.GAMES and first.removeprefix("--").partition("=")[0] in options
    if is_option or not _is_name(first):
        return games.load(games.DEFAULT)
    return games.load(words.pop(0))


def _read_option(kind: type[AnyGame], word: str, rest: Iterator[str]) -> tuple[str, str]:
    known, shorthands = {flags.word_for(key): key for key in _keys_of(kind)}, _shorthands()
    typed, _, value = word.removeprefix("--").partition("=")
    name = typed.lower()
    if name in shorthands:
        key, value = shorthands[name]
        name = flags.word_for(key)
    if name not in known:
        belongs_to_another_game = name in map(flags.word_for, _every_rule_key())
        guess = "" if belongs_to_another_game else suggestion(typed, [*known, *shorthands])
        own = listing(list(known))
        raise GameError(f"{kind.title} has no option {quote(typed)}.{guess} Its options are {own}.")
    value = value or next(rest, "")
    if not value.strip():
        raise GameError(f"Give a value after {name}.")
    return known[name], value
