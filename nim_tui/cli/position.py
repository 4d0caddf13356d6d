"""The arguments that `play` and `solve` share: a game, its rules and a position."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

from nim_tui import games
from nim_tui.cli.parser import Parser, add_flags
from nim_tui.game import GameError, OptionError
from nim_tui.play import flags
from nim_tui.play.setup import Setup
from nim_tui.text import listing

_POSITIONALS = ("game", "position")


def games_help(kinds: flags.Kinds) -> str:
    width = max(map(len, games.GAMES))
    lines = [f"  {kind.name:<{width}}   {kind.position_help}" for kind in kinds]
    return "\n".join(["games and their positions:", *lines])


def add_arguments(parser: Parser, kinds: flags.Kinds, *, game: bool = True) -> None:
    """The position, and the options of these games."""
    parser.kinds = kinds
    if game:
        parser.add_argument("game", nargs="?", metavar="GAME", help=", ".join(games.GAMES))
    parser.add_argument("position", nargs="*", metavar="POSITION", help="see below")
    rules = parser.add_argument_group("rules and position")
    for field in flags.rule_fields(kinds):
        flag = flags.flag_of(field)
        if not field.is_a_switch:
            add_flags(rules, [flag])
        for word, (key, value) in flags.shorthands([field]).items():
            if word.isascii():
                means = flag.help if field.is_a_switch else f"the same as {_spell(key)} {value}"
                rules.add_argument(f"--{word}", dest=word, action="store_true", help=means)
    add_flags(rules, [*flags.files(kinds), *flags.game_number(kinds), flags.RULES, flags.MOVES])
    add_flags(parser.add_argument_group("the computer"), flags.COMPUTER)


def read_words(
    make_parser: Callable[..., Parser], words: list[str]
) -> tuple[Namespace, flags.Kinds]:
    """The arguments, and the games whose options they were read with.

    At first that is only the game that is named, so that the others cost a launch nothing. All
    are needed for --help, and to tell an unknown option from another game's.
    `make_parser` takes the games, and `helps`.
    """
    named = [games.load(word) for word in words if word.lower() in games.GAMES]
    with suppress(GameError):
        if len(named) == 1:
            return make_parser(named, helps=False).read(words), named
    return make_parser(games.every()).read(words), games.every()


def given(arguments: Namespace, kinds: flags.Kinds, game: str = "") -> dict[str, str]:
    """The values given on the command line, as text. A batch line is told its `game`."""
    values = {key: value for key, value in vars(arguments).items() if isinstance(value, str)}
    if arguments.position:
        values["position"] = " ".join(arguments.position)
    for key, value in values.items():
        if not value.strip() and key != flags.MOVES.key:
            raise GameError(f"{_spell(key)} is empty.")
    for word, (key, value) in flags.shorthands(flags.rule_fields(kinds)).items():
        if getattr(arguments, word, False) and values.setdefault(key, value).lower() != value:
            raise GameError(f"--{word} means {_spell(key)} {value}: give only one of them.")
    values = flags.with_unquoted_value(values, kinds)
    if game := values.get("game", game):
        try:
            values = flags.with_rules_read(game, values)
        except OptionError as error:
            raise named(error) from None
    flags.refuse_clashes(values, kinds, _spell)
    return values


def read_setup(values: dict[str, str], kinds: flags.Kinds) -> Setup:
    if "game" not in values:
        raise GameError(f"Name a game: {listing(list(games.GAMES), 'or')}.")
    kind = games.load(values["game"])
    allowed = _rule_keys([kind])
    for key in _rule_keys(kinds):
        if key in values and key not in allowed:
            fixed = [field.key for field in kind.fields if field.is_fixed]
            own = listing([_spell(each) for each in allowed if each not in fixed]) or "none"
            raise GameError(f"{kind.title} has no option {_spell(key)}. Its rule options: {own}.")
    return Setup.from_command(values)


def named(error: GameError) -> GameError:
    """The error, with the flag that it is about in front, if there is one."""
    if not isinstance(error, OptionError) or error.key in _POSITIONALS:
        return error
    fields = [field for kind in games.every() for field in kind.fields if field.key == error.key]
    if fields and all(field.positional for field in fields):
        return error
    return GameError(f"{_spell(error.key)}: {error}")


def _rule_keys(kinds: flags.Kinds) -> list[str]:
    fields = [field.key for field in flags.rule_fields(kinds)]
    return [*fields, *(flag.key for flag in flags.files(kinds))]


def _spell(key: str) -> str:
    return key.upper() if key in _POSITIONALS else f"--{flags.word_for(key)}"
