"""A pupil's first screen."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from nim_tui.classroom.admissions import Wait
from nim_tui.classroom.pupil import LONGEST_NAME
from nim_tui.hosting.doing import Doing
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.editor import BOX_INK, Editor
from nim_tui.ui.kit.keys import TABS, Command, Key
from nim_tui.ui.kit.lines import Line, Span, at_least, centre, centred, fill, row
from nim_tui.ui.kit.marks import SHY_CARET, TEXT_BOX
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.base import AppScreen, Navigator
from nim_tui.ui.screens.pupil.poster import under_the_logo

_SAME_NAME = "If you were here before, give the same name."
_ADVICE_LINES = 4
_NAME_IS_TAKEN = (
    "That name is in this class already. If it is yours, wait for the teacher to let you in."
    " If not, type another name."
)
_WAITING_WORDS = {
    Wait.TOO_EARLY: "The class has not begun. Wait here for the teacher.",
    Wait.NEW: "Wait here for the teacher to let you in.",
    Wait.TWICE: "Someone else gave that name too. Wait for the teacher, or type another name.",
}
_AROUND_THE_BOX = 11
_SELECTED_INK = f"marked reverse {TEXT_BOX} {SHY_CARET}"


class NameScreen(AppScreen):
    """Asks for a name. One that did not get in counts as selected, so typing replaces it."""

    doing = Doing.ARRIVING

    def __init__(
        self,
        navigator: Navigator,
        join: Callable[[str], None],
        why_waiting: Callable[[], Wait | None],
    ) -> None:
        super().__init__(navigator)
        self._editor, self._join, self._why_waiting = Editor(), join, why_waiting
        self._is_selected = False

    def show_refusal(self, reason: str) -> None:
        self.message = Span(reason, "bad bold")

    def fill_in(self, name: str) -> None:
        self._editor, self._is_selected = Editor(name), True

    def ask_whether(self, name: str) -> None:
        """Ask a browser's last user whether it is them again."""

        def join() -> None:
            self.fill_in(name)
            self._join(name)

        words = f"Are you {name}?"
        self.dialogs.ask("Welcome back", [Entry("Yes, I am", join, key="y")], words, "No, I am not")
        self.update()

    def _submit(self) -> None:
        self._is_selected = bool(self._editor.text)  # Typing then replaces a refused name.
        self._join(self._editor.text)

    def _drop_the_selection(self, *, erase: bool) -> None:
        if self._is_selected and erase:
            self._editor = Editor()
        self._is_selected = False

    def use_key(self, key: Key) -> bool:
        if key.name == "enter":
            self._submit()
        elif key.name not in TABS:
            self._drop_the_selection(erase=bool(key.typed) or key.name in ("backspace", "delete"))
            self._editor.press(key)
        return key.name not in TABS

    def use_paste(self, text: str) -> None:
        self._drop_the_selection(erase=True)
        self._editor.insert(text.strip())

    def commands(self) -> list[Command]:
        return [
            Command("enter", "join", self._submit),
            Command("ctrl+c", "quit", self.navigator.quit, on_touch=False),
        ]

    def _advice(self) -> Line:
        wait = self._why_waiting()
        if self.message.text:
            return [self.message]
        if wait is None:
            how = self.appearance.worded("Type it and press Enter.", "Tap the box, and type it.")
            return [Span(f"{how} {_SAME_NAME}", "soft")]
        words = _WAITING_WORDS.get(wait, _NAME_IS_TAKEN)
        return row([badge("Please wait", "marked")], [Span(words)])

    def paint(self, width: int, height: int) -> Sequence[Line]:
        size = min(LONGEST_NAME + 2, width - _AROUND_THE_BOX)
        box = self._editor.spans(size)
        if self._is_selected:
            box = fill([Span(self._editor.text, _SELECTED_INK)], size, BOX_INK)
        below = [
            centre([Span("Your name", "accent bold")], width),
            [],
            centre(row(box, button("Join", self._submit, main=True)), width),
            [],
            *_advice_lines(tuple(self._advice()), width),
        ]
        return under_the_logo(below, width, height, self.appearance)


@lru_cache(16)
def _advice_lines(advice: tuple[Span, ...], width: int) -> Sequence[Line]:
    """Cached, since it is drawn at each key while a whole class types."""
    return at_least(_ADVICE_LINES, centred(advice, width, min(width - 2, 56)))
