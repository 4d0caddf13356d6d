"""Colours and characters: the themes, and what is left of them on a limited terminal."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from functools import cache

from rich.cells import cell_len
from rich.style import Style


@dataclass(frozen=True)
class Terminal:
    """What the player's terminal can do, and what they asked for at launch."""

    ascii: bool = False
    colour: bool = True
    rich_colour: bool = True
    """256 colours or more. With fewer, the terminal's own palette is the default theme."""
    figures: bool = True
    """Its font can be trusted to have chess pieces and quarter blocks."""
    animation: bool = True


# Each role in the dark and the light theme, as one of xterm's 256 colours, which look the same
# everywhere and are short to send; then in the terminal's own palette.
_ROLES: dict[str, tuple[int, int, str]] = {
    "paper": (234, 231, "default"),
    "bar": (236, 254, "default"),
    "text": (253, 235, "default"),
    "soft": (247, 241, "default"),
    "faint": (240, 249, "bright_black"),
    "accent": (214, 130, "cyan"),
    "good": (114, 28, "green"),
    "bad": (210, 160, "red"),
    "head": (203, 160, "red"),
    "wood": (180, 137, "yellow"),
    "flame": (220, 208, "bright_yellow"),
    "marked": (81, 26, "cyan"),
    "red": (203, 160, "red"),
    "blue": (75, 26, "bright_blue"),
    "light": (137, 137, "yellow"),
    "dark": (95, 95, "green"),
    "last": (100, 100, "cyan"),
    "picked": (31, 31, "bright_blue"),
    "check": (167, 167, "red"),
    "white": (231, 231, "bright_white"),
    "black": (16, 16, "black"),
}
_ATTRIBUTES = ("bold", "reverse", "underline")

_ASCII = {
    "O": "●",
    "X": "◆",
    ".": "○◇·╭╮…",
    "'": "╰╯",
    "|": "┃│▐▌╿",
    ":": "┆▕▏░▒",
    "-": "─–−━",
    "#": "█▀▄",
    "/": "▟▛",
    "\\": "▙▜",
    "<": "‹←",
    ">": "›→",
    "^": "↑▲",
    "v": "↓▼",
    "o": "•",
    "x": "×",
}
_TO_ASCII = {ord(fancy): plain for plain, group in _ASCII.items() for fancy in group}
# The Linux console's fonts stop at about code page 437.
_TO_CONSOLE = str.maketrans("┃╿┆▕▏╭╮╰╯▟▙▜▛‹›−━◇", "││:::┌┐└┘████<>-─○")


@dataclass(frozen=True)
class Look:
    terminal: Terminal = Terminal()
    theme: str = "dark"
    letters: bool = False
    """Letters for chess pieces."""

    @property
    def painted(self) -> bool:
        """Whether two colours side by side can be relied on to differ."""
        return self.terminal.colour and self.theme != "terminal"

    def style(self, ink: str) -> Style:
        """An ink is a role, then perhaps "on" and another role, then attributes."""
        return _style(ink, self.theme if self.terminal.colour else "")

    def spell(self, text: str) -> str:
        """The text in characters that the terminal has, at the same width."""
        if text.isascii():
            return text
        if not self.terminal.ascii:
            return text if self.terminal.figures else text.translate(_TO_CONSOLE)
        text = text.translate(_TO_ASCII)
        return text if text.isascii() else "".join(map(_unaccented, text))


def _unaccented(char: str) -> str:
    width, base = cell_len(char), unicodedata.normalize("NFKD", char)[0]
    return base if base.isascii() and width == 1 else "?" * width


@cache
def _style(ink: str, theme: str) -> Style:
    words = ink.split()
    roles = [word for word in words if word in _ROLES]
    front, back = roles[0], roles[1] if len(roles) > 1 else "paper"
    bold, reverse, underline = (True if each in words else None for each in _ATTRIBUTES)
    if not theme:
        return Style(bold=bold, reverse=reverse, underline=underline)
    colours = [_ROLES[role][("dark", "light", "terminal").index(theme)] for role in (front, back)]
    color, bgcolor = (each if isinstance(each, str) else f"color({each})" for each in colours)
    return Style(color=color, bgcolor=bgcolor, bold=bold, reverse=reverse, underline=underline)
