"""What is left of the colours and the characters on a limited terminal."""

import unicodedata
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style

from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.kit import marks, palette

_ASCII = {
    "O": "●",
    "X": "◆",
    "*": "◉",
    ".": "○◇·╭╮…╻",
    "'": "╰╯",
    "=": "═╚╝",
    "|": "┃╹│▐▌╿▝▘▗▖",
    ":": "┆▕▏░▒",
    "-": "─–−━",
    "#": "█▀▄■║▇",
    "/": "▟▛",
    "\\": "▙▜",
    "<": "‹←◄",
    ">": "›→►",
    "^": "↑▲",
    "v": "↓▼",
    "o": "•",
    "x": "×",
    "+": "┼╋",
}
_TO_ASCII = {ord(fancy): plain for plain, group in _ASCII.items() for fancy in group}
# The fonts of Linux's console, and of the classic one of Windows, stop at about code page 437.
_TO_CONSOLE = str.maketrans("┃╹╿╻┆▕▏╭╮╰╯▟▙▜▛▝▘▗▖‹›−━◆◇◉╋▼▇", "│││·:::┌┐└┘████▐▌▐▌<>-─■○●┼↓▄")
_TAPS = {"click": "tap", "Click": "Tap", "Press any key": "Tap anywhere"}


class Appearance(NamedTuple):
    terminal: Terminal
    theme: str = "dark"
    letters: bool = False
    """Whether chess pieces are drawn as letters."""

    @property
    def painted(self) -> bool:
        """Whether two colours side by side can be relied on to differ."""
        return self.terminal.colour and self.terminal.rich_colour and self.theme != "terminal"

    @property
    def fine(self) -> bool:
        """Whether the terminal has quarter blocks."""
        return self.terminal.figures and not self.terminal.ascii

    @property
    def blocky(self) -> bool:
        """Whether the terminal can draw painted shapes finer than a cell."""
        return self.painted and self.fine

    def style(self, ink: str, paper: str = "paper", dimmed: bool = False) -> Style:
        terminal = self.terminal
        theme = self.theme if terminal.colour else ""
        style = palette.style(ink, paper, theme, terminal.rich_colour, dimmed)
        if not terminal.magenta:
            style = palette.with_bright_magenta(style)
        return marks.with_marks(style, ink, dimmed=dimmed) if terminal.browser else style

    @property
    def touch(self) -> bool:
        return self.terminal.touch

    def worded(self, for_keys: str, for_touch: str) -> str:
        """The wording that suits the player's device: a touch screen is told of no key."""
        return for_touch if self.touch else for_keys

    def with_taps(self, text: str) -> str:
        """Words that were written with no device in mind, and speak of clicks."""
        if self.touch:
            for usual, tap in _TAPS.items():
                text = text.replace(usual, tap)
        return text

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
