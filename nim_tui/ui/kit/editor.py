"""One line of typed text.

Textual's Input takes keys only once it has been given the focus, a few messages after it is
shown, so a move typed in one burst on a slow link would act as commands. This takes them at once.
"""

from nim_tui.text import harmless
from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.lines import Span, cells, fill
from nim_tui.ui.kit.marks import CARET, TEXT_BOX

BOX_INK, CARET_INK = f"text on field {TEXT_BOX}", f"accent reverse {TEXT_BOX} {CARET}"


class Editor:
    def __init__(self, text: str = "", longest: int = 300) -> None:
        self.text = text
        self.cursor = len(text)
        self._longest = longest

    def insert(self, text: str) -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        # Cleaned together, since whether a joiner is kept depends on the letter before it.
        before = harmless(before + text[: self._longest])[: self._longest - len(after)]
        self.text, self.cursor = before + after, len(before)

    def press(self, key: Key) -> bool:
        at, end = self.cursor, len(self.text)
        word_start = self.text[:at].rstrip().rfind(" ") + 1
        word_end = f"{self.text} ".index(" ", end - len(self.text[at:].lstrip()))
        moves = {
            "left": at - 1,
            "right": at + 1,
            **dict.fromkeys(("home", "ctrl+a"), 0),
            **dict.fromkeys(("end", "ctrl+e"), end),
            **dict.fromkeys(("alt+b", "alt+left", "ctrl+left"), word_start),
            **dict.fromkeys(("alt+f", "alt+right", "ctrl+right"), word_end),
        }
        cuts = {
            "backspace": (max(at - 1, 0), at),
            "delete": (at, at + 1),
            "ctrl+u": (0, at),
            "ctrl+k": (at, end),
            **dict.fromkeys(("ctrl+w", "alt+backspace", "ctrl+backspace"), (word_start, at)),
            **dict.fromkeys(("alt+d", "ctrl+delete"), (at, word_end)),
        }
        if key.typed:
            self.insert(key.typed)
        elif key.name in moves:
            self.cursor = max(0, min(moves[key.name], end))
        elif key.name in cuts:
            self.cursor, stop = cuts[key.name]
            self.text = self.text[: self.cursor] + self.text[stop:]
        else:
            return False
        return True

    def spans(self, width: int, placeholder: str = "", *, focused: bool = True) -> list[Span]:
        """A box of this width, scrolled to keep the cursor in view."""
        ink = BOX_INK if self.text else f"soft on field {TEXT_BOX}"
        text = self.text or placeholder
        if not focused:
            return fill([Span(text, ink)], width, ink)
        before, under, after = text[: self.cursor], text[self.cursor :][:1], text[self.cursor + 1 :]
        while before and cells(before) > width - 3:
            before = before[1:]
        line = [Span(before, ink), Span(under or " ", CARET_INK), Span(after, ink)]
        return fill(line, width, ink)
