"""The rules in force, how the computer plays, and the keys."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from random import Random

from nim_tui import games
from nim_tui.game import AnyGame, Section
from nim_tui.ui.boards import board_for
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, beside, fill, indent, row, width_of, wrap
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.text_screen import TextScreen

_KEYS = (
    ("enter", "Select, then confirm. Space does the same."),
    ("tab", "Go from button to button; Enter presses it."),
    ("esc", "Clear the selection, close a dialog, or leave a result."),
    ("u  r", "Undo and redo, also after the game has ended."),
    ("i  c", "A hint (press again for the move); the coach on or off."),
    ("n", "Mark each safe move in turn, with the coach."),
    ("y", "Why a move of yours threw the win away."),
    ("e", "Skip to the end, once the expert has proved that it wins."),
    ("t", "After a loss, see the move where it turned."),
    ("v", "Review the game, once it is over."),
    ("g", "More: resign, the settings, and this game's own actions."),
)
_KEYS_FOR_HELP = ("u  r", "i  c", "n", "y", "e", "t", "v")
_POINTING = ("mouse", "grid")
"""The rows of a board's own help that a touch screen needs."""
_BUTTONS = "All else is a button. In a game, More has the rest, such as resigning."
_MOST_LINES_OF_TABS = 3
_VERDICTS = (
    "Safe move means that the mover now wins with best play, and Bad move that the mover now "
    "loses. Neither is said unless it is proved."
)


def _table(rows: Sequence[str], width: int) -> list[Line]:
    """Draw a section's table. A row that is too long goes on, indented, on the next line."""
    lines: list[Line] = []
    for text in rows:
        first, *rest = wrap(text, width, "marked") or [[]]
        more = "".join(span.text for line in rest for span in (*line, Span(" ")))
        lines += [first, *indent(wrap(more, width - 4, "marked"), 4)]
    has_room = max(map(len, rows)) + 2 <= width
    return indent(lines, 2) if has_room else lines


def _section(section: Section, width: int) -> list[Line]:
    lines: list[Line] = [[Span(section.heading, "accent bold")]]
    for paragraph in section.paragraphs:
        lines += [*wrap(paragraph, width), []]
    if section.table:
        lines += [*_table(section.table, width), []]
    return lines


def _sample(name: str) -> AnyGame:
    """The game with its usual rules, and always the same deal, so that its example stays put."""
    return games.load(name).create({}, Random(0))


class InstructionsScreen(TextScreen):
    def __init__(self, navigator: Navigator, game: AnyGame | None, *, strategy: bool) -> None:
        """Explain one game with its options or, if `game` is None, let the player browse all."""
        super().__init__(navigator)
        self._browsing, self._tells_strategy = game is None, strategy
        self.game = game or _sample(games.DEFAULT)

    def heading(self) -> Heading:
        return Heading("Instructions", f"{self.game.title}: {self.game.rule}")

    def _choose(self, name: str) -> None:
        self.game = _sample(name)
        self.rewind()

    def _turn(self, by: int) -> None:
        names = [kind.name for kind in games.by_family()]
        self._choose(names[(names.index(self.game.name) + by) % len(names)])

    def use_key(self, key: Key) -> bool:
        if self._browsing and key.meaning in ("left", "right", "tab"):
            self._turn(-1 if key.meaning == "left" else 1)
            return True
        return super().use_key(key)

    def commands(self) -> list[Command]:
        turn = Command(
            "←→", "game", partial(self._turn, 1), 4, shown=self._browsing, on_touch=False
        )
        return [turn, *super().commands(), Command("?", "back", self.navigator.back, shown=False)]

    def tabs(self, width: int) -> list[Line]:
        def tab(kind: type[AnyGame]) -> Line:
            ink = "accent reverse bold" if kind.name == self.game.name else "soft"
            return [Span(f" {kind.title} ", ink, partial(self._choose, kind.name))]

        if not self._browsing:
            return []
        kinds = games.by_family()
        for number in range(1, _MOST_LINES_OF_TABS + 1):
            each = ceil(len(kinds) / number)
            lines: list[Line] = [
                row(*map(tab, kinds[at : at + each])) for at in range(0, len(kinds), each)
            ]
            if max(map(width_of, lines)) <= width:
                return lines
        # The tabs do not all fit, so arrows lead from this game's tab to the others.
        back = Span(" ‹ ", "accent on panel bold", partial(self._turn, -1))
        on = Span(" › ", "accent on panel bold", partial(self._turn, 1))
        shown = games.load(self.game.name)
        place = Span(f"{kinds.index(shown) + 1} of {len(kinds)}", "soft")
        return [row([back], [on], tab(shown), [place])]

    def text(self, width: int) -> list[Line]:
        rules: list[Line] = []
        strategy: list[Line] = []
        for section in self.game.instructions():
            if not section.about_strategy:
                rules += _section(section, width)
            elif self._tells_strategy:
                strategy += _section(section, width)
        lines = [*rules, *(self._taps if self.appearance.touch else self._keys)(width), *strategy]
        if self.navigator.has_help:
            lines += [[Span("Verdicts", "accent bold")], *wrap(_VERDICTS, width)]
        return lines

    def _how_to_type(self) -> str:
        game = self.game
        if game.outcome(game.start):
            return game.notation
        example = game.example_words(game.start, game.example_move(game.start))
        return f"{game.notation} At the start, {example}"

    def _taps(self, width: int) -> list[Line]:
        own = (words for key, words in board_for(self.game).key_help if key in _POINTING)
        section = Section("How to move", (*map(self.appearance.with_taps, own), _BUTTONS))
        return _section(section, width)

    def _keys(self, width: int) -> list[Line]:
        lines: list[Line] = [[Span("The keys", "accent bold")]]
        saved = " The game is saved either way." if self.navigator.store.is_all_on_disk else ""
        typing, leaving = ("/", self._how_to_type()), ("m  q", f"Back to the menu; quit.{saved}")
        if not self.navigator.has_menu:
            leaving = ("q", "Quit. Your place in the class is kept.")
        keys = [each for each in _KEYS if self.navigator.has_help or each[0] not in _KEYS_FOR_HELP]
        for key, words in (*board_for(self.game).key_help, typing, *keys, leaving):
            lines += beside([fill([Span(key, "text bold")], 6)], wrap(words, width - 8), 2)
        return [*lines, []]
