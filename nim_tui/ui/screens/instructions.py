"""The rules in force, how the computer plays, and the keys."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from nim_tui import games
from nim_tui.game import AnyGame
from nim_tui.ui.app import NimApp
from nim_tui.ui.boards import board_for
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, beside, fill, indent, row, width_of, wrap
from nim_tui.ui.screens.text_screen import TextScreen

_KEYS = (
    ("enter", "Select, then confirm. Space does the same."),
    ("esc", "Clear the selection, or close a dialog."),
    ("u  r", "Undo and redo, also after the game has ended."),
    ("i  c", "A hint (press again for the move); the coach on or off."),
    ("e", "Skip to the end, once the expert has proved that it wins."),
    ("v", "Review the game, once it is over."),
    ("g", "More: resign, the settings, and this game's own actions."),
    ("m  q", "Back to the menu; quit. The game is saved either way."),
)
_VERDICTS = (
    "Safe move means that the mover now wins with best play, and Bad move that the mover now "
    "loses. Neither is said unless it is proved."
)


def _table(rows: Sequence[str], width: int) -> list[Line]:
    """A row that is too long for the window goes on beneath itself."""
    lines: list[Line] = []
    for text in rows:
        first, *rest = wrap(text, width, "marked") or [[]]
        more = "".join(span.text for line in rest for span in (*line, Span(" ")))
        lines += [first, *indent(wrap(more, width - 4, "marked"), 4)]
    return indent(lines, 2 * (max(map(len, rows)) + 2 <= width))


class InstructionsScreen(TextScreen):
    def __init__(self, nim: NimApp, game: AnyGame | None = None) -> None:
        """Of one game with its options, or of each game in turn."""
        super().__init__(nim)
        self._browsing = game is None
        self.game = game or games.load("nim")({})

    def heading(self) -> tuple[str, str, str]:
        return "Instructions", f"{self.game.title}: {self.game.rule}", ""

    def _choose(self, name: str) -> None:
        self.game = games.load(name)({})
        self.rewind()

    def _turn(self, by: int) -> None:
        names = list(games.TITLES)
        self._choose(names[(names.index(self.game.name) + by) % len(names)])

    def use_key(self, key: Key) -> bool:
        if self._browsing and key.meaning in ("left", "right", "tab"):
            self._turn(-1 if key.meaning == "left" else 1)
            return True
        return super().use_key(key)

    def commands(self) -> list[Command]:
        turn = Command("←→", "game", partial(self._turn, 1), 4 * self._browsing)
        return [turn, *super().commands(), Command("?", "back", self.nim.back, 0)]

    def tabs(self, width: int) -> list[Line]:
        tabs = row(
            *(
                [Span(f" {title} ", ink, partial(self._choose, name))]
                for name, title in games.TITLES.items()
                for ink in ["accent reverse bold" if name == self.game.name else "soft"]
            )
        )
        return [tabs] if self._browsing and width_of(tabs) <= width else []

    def text(self, width: int) -> list[Line]:
        sections = self.game.instructions()
        # The keys come between the rules and how the computer plays.
        rules = 1 if self.game.solved else len(sections) - 1
        lines: list[Line] = []
        for section in (*sections[:rules], None, *sections[rules:]):
            if section is None:
                lines += self._keys(width)
                continue
            lines.append([Span(section.heading, "accent bold")])
            for paragraph in section.paragraphs:
                lines += [*wrap(paragraph, width), []]
            if section.table:
                lines += [*_table(section.table, width), []]
        return [*lines, [Span("Verdicts", "accent bold")], *wrap(_VERDICTS, width)]

    def _keys(self, width: int) -> list[Line]:
        lines: list[Line] = [[Span("The keys", "accent bold")]]
        for key, words in (*board_for(self.game).key_help, ("/", self.game.notation), *_KEYS):
            lines += beside([fill([Span(key, "text bold")], 6)], wrap(words, width - 8), 2)
        return [*lines, []]
