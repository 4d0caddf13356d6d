"""A game's rules in the words that it prints, read back as its options."""

import re
from collections.abc import Mapping

from nim_tui.game import ON, AnyGame, OptionError
from nim_tui.text import plain_punctuation, quote


def in_words(game: AnyGame) -> str:
    """The line that heads a game: "Nim: last match wins, take at most 3"."""
    return f"{game.title}: {game.rule}"


def read_rules(kind: type[AnyGame], text: str, start: Mapping[str, str]) -> dict[str, str]:
    """The options that such a line gives. The title and any of its phrases may be left out.

    `start` has the options that give the start, of which the line may speak too.
    """
    rest = " ".join(plain_punctuation(text).lower().replace("’", "'").split()).removesuffix(".")
    rest = rest.removeprefix(kind.title.lower()).lstrip(":·")
    options = {}
    for field in kind.fields:
        if field.in_rule and (found := re.search(rf"\b{field.in_rule}(?= ?,|$)", rest)):
            options[field.key] = (
                ON if field.is_a_switch else (field.aliases or {}).get(found[1], found[1])
            )
            rest = rest.replace(found[0], "", 1)
    # What is left must be true of the game anyway, as "checkmate wins" is.
    usual, given = (kind.create({**each, **options}, any_size=True).rule for each in ({}, start))
    for phrase in map(str.strip, rest.split(",")):
        if phrase and phrase not in f"{usual}, {given}".lower().split(", "):
            example = f'Type its rules as it prints them, such as "{kind.create({}).rule}".'
            raise OptionError("rules", f"{quote(phrase)} is no rule of {kind.title}. {example}")
    return options
