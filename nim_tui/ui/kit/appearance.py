"""Colours and characters: the themes, and what is left of them on a limited terminal."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from functools import cache

from rich.cells import cell_len
from rich.style import Style

from nim_tui.terminal.capabilities import Terminal

# Each role in the dark and the light theme, as one of xterm's 256 colours, which look the same
# everywhere and are short to send; then in the terminal's own palette.
_ROLES: dict[str, tuple[int, int, str]] = {
    "paper": (233, 231, "default"),
    "panel": (235, 255, "default"),
    "bar": (237, 253, "default"),
    "field": (237, 253, "default"),
    "text": (254, 234, "default"),
    "soft": (248, 240, "default"),
    "faint": (240, 248, "bright_black"),
    "accent": (214, 130, "cyan"),
    "good": (114, 28, "green"),
    "bad": (210, 160, "red"),
    "head": (203, 160, "red"),
    "wood": (180, 137, "yellow"),
    "flame": (220, 208, "yellow"),
    "marked": (81, 26, "magenta"),
    "red": (203, 160, "red"),
    "blue": (75, 26, "bright_blue"),
    "board": (94, 137, "default"),
    "hollow": (234, 230, "default"),
    "light": (109, 109, "white"),
    "dark": (66, 66, "cyan"),
    "last": (143, 143, "yellow"),
    "cursor": (172, 172, "magenta"),
    "picked": (32, 32, "green"),
    "check": (167, 167, "red"),
    "white": (231, 231, "bright_white"),
    "black": (16, 16, "black"),
}
# With only 16 colours, the dark and the light theme are the terminal's palette on black or white.
_SIXTEEN = {"dark": ("white", "black"), "light": ("black", "bright_white")}
_ATTRIBUTES = ("bold", "reverse", "underline")

_ASCII = {
    "O": "●",
    "X": "◆",
    "*": "◉",
    ".": "○◇·╭╮…╻",
    "'": "╰╯",
    "|": "┃│▐▌╿▝▘",
    ":": "┆▕▏░▒",
    "-": "─–−━",
    "#": "█▀▄",
    "/": "▟",
    "\\": "▙",
    "<": "‹←",
    ">": "›→",
    "^": "↑▲",
    "v": "↓▼",
    "o": "•",
    "x": "×",
    "+": "┼",
}
_TO_ASCII = {ord(fancy): plain for plain, group in _ASCII.items() for fancy in group}
# The Linux console's fonts stop at about code page 437.
_TO_CONSOLE = str.maketrans("┃╿╻┆▕▏╭╮╰╯▟▙▝▘‹›−━◇◉", "││·:::┌┐└┘██▐▌<>-─○●")


@dataclass(frozen=True)
class Appearance:
    terminal: Terminal
    theme: str = "dark"
    letters: bool = False
    """Letters for chess pieces."""

    @property
    def painted(self) -> bool:
        """Whether two colours side by side can be relied on to differ."""
        return self.terminal.colour and self.terminal.rich_colour and self.theme != "terminal"

    @property
    def fine(self) -> bool:
        """Whether it has quarter blocks."""
        return self.terminal.figures and not self.terminal.ascii

    @property
    def blocky(self) -> bool:
        """Whether it can draw painted shapes finer than a cell."""
        return self.painted and self.fine

    def style(self, ink: str, paper: str = "paper") -> Style:
        """An ink is a role, then perhaps "on" and another role, then attributes."""
        terminal = self.terminal
        return _style(ink, paper, self.theme if terminal.colour else "", terminal.rich_colour)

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
def _style(ink: str, paper: str, theme: str, rich: bool) -> Style:
    words = ink.split()
    roles = [word for word in words if word in _ROLES]
    front, back = roles[0], roles[1] if len(roles) > 1 else paper
    bold, reverse, underline = (True if each in words else None for each in _ATTRIBUTES)
    if theme not in _SIXTEEN or not rich:
        # With no shades to stand out in, a bar is reversed and a field is underlined.
        if back == "bar":
            front, reverse = "text", True
        underline = underline or back == "field" or None
    if not theme:
        return Style(bold=bold, reverse=reverse, underline=underline)
    color, bgcolor = _colour(front, theme, rich, 0), _colour(back, theme, rich, 1)
    return Style(color=color, bgcolor=bgcolor, bold=bold, reverse=reverse, underline=underline)


def _colour(role: str, theme: str, rich: bool, layer: int) -> str:
    dark, light, named = _ROLES[role]
    if theme == "terminal":
        return named
    if not rich:
        return _SIXTEEN[theme][layer] if named == "default" else named
    return f"color({dark if theme == 'dark' else light})"
