"""Options as plain data, and the checks on their typed values."""

from collections.abc import Mapping
from dataclasses import dataclass

from nim_tui.game.errors import OptionError
from nim_tui.text import bound, listing, quote, suggestion

OFF, ON = "no", "yes"
"""The two values of a switch."""


@dataclass(frozen=True)
class Field:
    """One option. Its value is always text, as typed on the setup screen or the command line.

    It is a choice if it has `choices` (value: words), a whole number if it has `span`,
    and free text otherwise. `blank` names what an empty value means, where one is allowed.
    """

    key: str
    label: str
    default: str = ""
    help: str = ""
    choices: Mapping[str, str] | None = None
    span: tuple[int, int] | None = None
    blank: str = ""
    overridden_by: str = ""
    """The key of a field that, while it is filled in, leaves this one without effect."""

    # The rest is for the command line and plain mode, where the key is the option's name.
    positional: bool = False
    """Whether the POSITION argument fills this field in, so that it has no flag."""
    gives_start: bool = False
    """Whether this field gives the start. A command may give the start in only one way."""
    metavar: str = ""
    """What --help calls the value. By default it shows the choices, or N."""
    flag_help: str = ""
    """What --help says of the flag. By default it shows `help`."""
    example: str = ""
    """A sample value for plain mode's help. By default it shows the choices, or `default`."""
    shorthands: Mapping[str, str] | None = None
    """Words that each stand for a value of this field, as "misere" does for "loses"."""
    is_a_switch: bool = False
    """Whether the flag takes no value, and turns the option on. See `switch`."""
    aliases: Mapping[str, str] | None = None
    """Other names for some of the choices, each with the choice that it is read as."""
    goes_on_with: tuple[str, ...] = ()
    """A value may lack its quotes if its second word is one of these, as "w" is in a FEN."""
    is_a_list: bool = False
    """Whether the value is several numbers. They need no quotes where no position can follow."""
    in_rule: str = ""
    """A pattern whose group finds the value in the game's `rule`, so that it can be typed back."""

    refusals: Mapping[str, str] | None = None
    """Values that other games accept under this key, each with this game's reason to refuse it."""
    suggestions: Mapping[str, str] | None = None
    """Well-known values of a free text, with their names, for the setup screen to offer."""

    @property
    def is_fixed(self) -> bool:
        """Whether there is only one choice. Such a field exists to give its `refusals`."""
        return self.choices is not None and len(self.choices) == 1

    def read(self, options: Mapping[str, str]) -> str:
        """The checked value in its usual spelling."""
        text = options.get(self.key, self.default).strip()
        if not text and self.blank:
            return ""
        if self.refusals and text.lower() in self.refusals:
            raise OptionError(self.key, self.refusals[text.lower()])
        if self.choices is not None:
            if self.aliases and text.lower() in self.aliases:
                return self.aliases[text.lower()]
            if text.lower() not in self.choices:
                allowed = listing(list(self.choices), "or")
                guess = suggestion(text, [*self.choices, *(self.aliases or ())])
                raise OptionError(self.key, f"{quote(text)} is not {allowed}.{guess}")
            return text.lower()
        if self.span is not None:
            low, high = self.span
            number = whole_number(text)
            if number is None or not low <= number <= high:
                allowed = f"from {low} to {bound(high)}"
                raise OptionError(self.key, f"{quote(text)} is not a number {allowed}.")
            return str(number)
        return text


def switch(key: str, label: str, help: str, in_rule: str) -> Field:
    """An option that is off until its flag is given, or its rule matches `in_rule`."""
    return Field(
        key,
        label,
        OFF,
        help,
        choices={OFF: OFF, ON: ON},
        shorthands={key.replace("_", "-"): ON},
        is_a_switch=True,
        in_rule=in_rule,
    )


def positive_number(text: str, most: float) -> float | None:
    """The value of a decimal above 0, up to `most`; otherwise None."""
    try:
        number = float(text)
    except ValueError:
        return None
    return number if 0 < number <= most else None


def whole_number(text: str) -> int | None:
    """The value of plain digits; None for signs, fractions and absurd lengths."""
    return int(text) if text.isdecimal() and len(text) <= 40 else None
