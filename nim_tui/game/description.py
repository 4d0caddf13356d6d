"""What a game says of itself. Menus, flags, help texts and column widths are made from it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from nim_tui.game.errors import OptionError
from nim_tui.game.options import Field
from nim_tui.text import quote


class Variant(NamedTuple):
    """Options that make a game look like another one, so that they get an entry in the list."""

    title: str
    tagline: str
    pitch: str
    emblem: str
    ascii_emblem: tuple[str, ...]
    options: Mapping[str, str]
    """The values that choosing it gives the setup screen."""
    command: str
    """What stands for it after `play`, to suggest to someone who types its title there."""


class Description:
    """A game's plain data. Every launch reads it, so a game must import slow libraries late."""

    name: ClassVar[str]
    """The game's name, as it is typed in a command and as it is saved."""
    title: ClassVar[str]
    """The name on screen: 16 characters at most, to fit a column in the stats and past games."""
    noun: ClassVar[str] = ""
    """The title in the middle of a sentence, where that differs."""
    pitch: ClassVar[str] = ""
    """One line on the game, for someone who has never played it."""
    tagline: ClassVar[str] = ""
    """The pitch in about four words, for the game's card or entry on the setup screen."""
    emblem: ClassVar[str] = """
        .h..h..h..h
        .h..h..h..h
        .w..w..w..w
        .w..w..w..w
        .w..w..w..w
        .w..w..w..w
    """
    """The card's picture: six rows of 11 pixels, in the letters of `ui/kit/art.py`."""
    ascii_emblem: ClassVar[tuple[str, ...]] = ()
    """The card's picture as three lines of text, for a terminal without block characters."""
    notation: ClassVar[str]
    """A short sentence on how to type a move. `Game.how_to_type` adds a legal example."""
    sides: ClassVar[tuple[str, str]] = ("", "")
    """What players 1 and 2 are called, where the game has names for them."""
    told_by_side: ClassVar[bool] = False
    """Whether each player has their own pieces, so a position in words must say whose they are."""
    family: ClassVar[str] = ""
    """The game that this one is a relative of. The menu counts a family's games together."""
    board: ClassVar[str]
    """The kind of board that draws the game, by its name in `ui/boards/__init__.py`."""
    fields: ClassVar[tuple[Field, ...]] = ()
    position_help: ClassVar[str] = "no position"
    """What --help says of the game's POSITION argument."""
    position_word: ClassVar[str] = ""
    """A pattern for the words of a POSITION that begin with a letter, and yet are no option."""
    position_example: ClassVar[str] = ""
    """An example of choosing the game and a start, for plain mode's help: "take-away 21"."""
    first_setup: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """What the setup screen begins with for a new player, in place of the fields' defaults."""
    variants: ClassVar[tuple[Variant, ...]] = ()
    usual_starter: ClassVar[str] = "human"
    """Who starts against the computer, until the setup screen is told otherwise."""
    expert_alias: ClassVar[str] = ""
    """A key of `LEVEL_ALIASES` that this game's players look for. The setup screen mentions it."""

    @classmethod
    def worded_fields(cls, options: Mapping[str, str]) -> tuple[Field, ...]:
        """The fields as the setup screen words them, while it holds these unchecked options."""
        return cls.fields

    @classmethod
    def position_options(cls, text: str) -> dict[str, str]:
        """The options that POSITION stands for. Override it if several fields are positional."""
        for field in cls.fields:
            if field.positional:
                return {field.key: text}
        raise OptionError("position", f"{cls.title} takes no position, but got {quote(text)}.")
