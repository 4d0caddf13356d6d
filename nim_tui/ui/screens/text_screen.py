"""A screen of text that scrolls."""

from collections.abc import Sequence

from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, blank, indent
from nim_tui.ui.kit.scroll import BAR_WIDTH, Scroll
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH, ROOMY_BODY
from nim_tui.ui.screens.base import AppScreen, Navigator


class TextScreen(AppScreen):
    longest_line = 90
    is_centred = False
    """Whether text that needs no scrolling stands in the middle of the window."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._scroll = Scroll()

    def text(self, width: int) -> list[Line]:
        raise NotImplementedError

    def tabs(self, width: int) -> list[Line]:
        """Lines that stay above the text."""
        return []

    def rewind(self) -> None:
        self._scroll.first = 0

    def scroll_by(self, lines: int) -> None:
        self._scroll.move(lines)

    def use_key(self, key: Key) -> bool:
        page, whole = self._scroll.room - 1, self._scroll.total
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -page,
            "pagedown": page,
            "home": -whole,
            "end": whole,
        }
        step = page if key.name == " " else steps.get(key.meaning)
        if step is not None:
            self.scroll_by(step)
        return step is not None

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", "scroll"),
            Command("enter", "back", self.navigator.back, shown=False),
            *super().commands(),
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        inner = min(width - (4 if width >= MEDIUM_WIDTH else 1), self.longest_line)
        tabs, text = self.tabs(inner), self.text(inner - BAR_WIDTH)
        air = blank(when=height >= ROOMY_BODY and not self.is_centred)
        above = [*air, *tabs, *blank(when=bool(tabs))]
        shown = self._scroll.fit(len(text), height - len(above) - len(air))
        lines = self._scroll.beside(text[shown.start : shown.stop], inner)
        if self.is_centred:
            above = blank((height - len(lines)) // 2)
        return indent([*above, *lines], (width - inner + 1) // 2)
