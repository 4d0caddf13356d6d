"""The options that a command can give, made from the list of games.

The command line spells them with dashes and plain mode without, and both take them from here.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from nim_tui import games
from nim_tui.game import AnyGame, Engines, Estimated, Field, FileFormat, GameError, OptionError
from nim_tui.play.rule_words import read_rules
from nim_tui.text import listing, quote

Kinds = Sequence[type[AnyGame]]


class Flag(NamedTuple):
    key: str
    metavar: str
    help: str

    @property
    def word(self) -> str:
        return word_for(self.key)


def word_for(key: str) -> str:
    """A key as it is typed."""
    return key.replace("_", "-")


MOVES = Flag("moves", "MOVES", 'play these first, such as "1:2 3:1"')
RULES = Flag("rules", "WORDS", 'the rules as the game prints them, such as "last match loses"')
COMPUTER = (
    Flag("depth", "N", "search at most N moves ahead"),
    Flag("time", "SECONDS", "search for at most this long"),
    Flag("seed", "N", "fix the deal and the computer's random choices"),
)


def players(kinds: Kinds) -> list[Flag]:
    unsolved = games.in_words([kind for kind in kinds if issubclass(kind, Estimated)])
    return [
        Flag("vs", "WHO", "computer (default) or human"),
        Flag("level", "LEVEL", f"easy, medium, hard or expert (default; medium in {unsolved})"),
        Flag("first", "WHO", "human (default), computer, random or auto"),
        Flag("best_of", "N", "play a championship of at most N games"),
    ]


def rule_fields(kinds: Kinds) -> list[Field]:
    """The games' own options that have a flag. Of several that share a key, the first is used."""
    fields: dict[str, Field] = {}
    for kind in kinds:
        for field in kind.fields:
            if not field.positional:
                fields.setdefault(field.key, field)
    return list(fields.values())


def flag_of(field: Field) -> Flag:
    as_a_phrase = field.help[:1].lower() + field.help[1:].removesuffix(".")
    return Flag(field.key, field.metavar or _metavar(field), field.flag_help or as_a_phrase)


def _metavar(field: Field) -> str:
    if field.choices:
        return "|".join(field.choices)
    return "N" if field.span else field.key.upper()


def shorthands(fields: Sequence[Field]) -> dict[str, tuple[str, str]]:
    """The key and the value that each word stands for."""
    return {
        word: (field.key, value)
        for field in fields
        for word, value in (field.shorthands or {}).items()
    }


def files(kinds: Kinds) -> list[Flag]:
    """The options that name a file of games to start from."""
    return [
        Flag(kind.file_format.lower(), "FILE", f"start where a {games.in_words([kind])} game ends")
        for kind in kinds
        if issubclass(kind, FileFormat)
    ]


def file_formats(kinds: Kinds) -> str:
    return listing([kind.file_format for kind in kinds if issubclass(kind, FileFormat)], "or")


def game_number(kinds: Kinds) -> list[Flag]:
    """The option that chooses within such a file, if any of these games has files."""
    if formats := file_formats(kinds):
        return [Flag("game_number", "N", f"which game of the {formats} file (default 1)")]
    return []


def engine(kinds: Kinds) -> list[Flag]:
    """The option that seats an outside program, if any of these games takes one."""
    programs = [
        f"a {kind.engine_protocol} {games.in_words([kind])} engine"
        for kind in kinds
        if issubclass(kind, Engines)
    ]
    if programs:
        return [Flag("engine", "COMMAND", f"{listing(programs, 'or')} in place of the computer")]
    return []


def start_keys(kinds: Kinds) -> list[str]:
    fields = [field.key for field in rule_fields(kinds) if field.gives_start]
    return ["position", *fields, *(flag.key for flag in files(kinds))]


def with_unquoted_value(values: Mapping[str, str], kinds: Kinds) -> dict[str, str]:
    """Give the "position" back to an option, if it is only the rest of that option's value."""
    joined = dict(values)
    second_word = values.get("position", "").partition(" ")[0].lower()
    for field in rule_fields(kinds):
        if field.key in values and second_word in field.goes_on_with:
            joined[field.key] += " " + joined.pop("position")
    return joined


def list_keys(kinds: Kinds) -> list[str]:
    """The options whose value is a list."""
    return [MOVES.key, *(field.key for field in rule_fields(kinds) if field.is_a_list)]


def with_rules_read(game: str, values: Mapping[str, str]) -> dict[str, str]:
    """Replace "rules" by the options that its words stand for. No other option may disagree."""
    options = dict(values)
    if RULES.key in options:
        kind = games.load(game)
        start = {key: values[key] for key in start_keys([kind]) if key in values}
        if "position" in start:
            start = kind.position_options(start["position"])
        for key, value in read_rules(kind, options.pop(RULES.key), start).items():
            if options.setdefault(key, value).lower() != value:
                clash = f"They give {word_for(key)} as {quote(value)}, and an option gives it as"
                raise OptionError(RULES.key, f"{clash} {quote(options[key])}. Give only one.")
    return options


def rivals(key: str) -> list[str]:
    """The options that cannot be given together with this one, besides the other starts."""
    fields = rule_fields(games.every())
    pairs = [{field.key, field.overridden_by} for field in fields if field.overridden_by]
    return [other for pair in pairs if key in pair for other in pair - {key}]


def refuse_clashes(values: Mapping[str, str], kinds: Kinds, spell: Callable[[str], str]) -> None:
    """Refuse two starts, or two rival options. `spell` gives a key as the player typed it."""
    for field in rule_fields(kinds):
        if field.key in values and field.overridden_by in values:
            raise GameError(
                f"Give only one of {spell(field.overridden_by)} and {spell(field.key)}."
            )
    starts = [spell(key) for key in start_keys(kinds) if key in values]
    if len(starts) > 1:
        raise GameError(f"Give only one of {listing(starts)}.")
