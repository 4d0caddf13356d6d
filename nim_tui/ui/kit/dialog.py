"""Small boxes over a screen: a choice, or a line to type."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from nim_tui.game.errors import GameError
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.editor import Editor
from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.lines import Action, Line, aimed, blank, row, spread, wrap
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.kit.touch import LEAST_ROWS

_SPARE_FOR_A_MARGIN = 8


class Dialog(Protocol):
    """An open dialog takes every key but Esc, which closes it."""

    def press(self, key: Key) -> bool:
        """True if the key was used."""

    def paste(self, text: str) -> None: ...

    def swipe(self, lines: int) -> None: ...

    def lines(self, width: int, height: int, *, touch: bool) -> list[Line]: ...


class Dialogs:
    """A page's dialogs, of which one at a time is open."""

    def __init__(self) -> None:
        self.current: Dialog | None = None
        self._inline: Prompt | None = None

    @property
    def inline(self) -> Prompt | None:
        """The open prompt, if the page draws it in a place of its own."""
        return self._inline if self._inline is self.current else None

    @property
    def floating(self) -> Dialog | None:
        """The open dialog, if it is drawn over the page."""
        return None if self.inline else self.current

    def ask(
        self,
        title: str,
        entries: Sequence[Entry],
        text: str = "",
        cancel: str = "Cancel",
        *,
        wary: bool = False,
    ) -> None:
        """A `wary` choice ignores an Enter that comes straight after another."""
        self.current = Choice(self.close, title, entries, text, cancel, wary=wary)

    def prompt(
        self,
        title: str,
        submit: Callable[[str], object],
        text: str = "",
        typed: str = "",
        *,
        inline: bool = False,
    ) -> None:
        def close() -> None:
            """Close the prompt, but not a choice that `submit` has opened in its place."""
            if isinstance(self.current, Prompt):
                self.close()

        self.current = prompt = Prompt(close, title, submit, text, typed)
        self._inline = prompt if inline else None

    def close(self) -> None:
        self.current = self._inline = None


class Choice:
    def __init__(
        self,
        close: Action,
        title: str,
        entries: Sequence[Entry],
        text: str,
        cancel: str,
        *,
        wary: bool,
    ) -> None:
        def choose(action: Action) -> None:
            close()
            action()

        self._title, self._text, self._is_wary = title, text, wary
        closing = [entry._replace(action=partial(choose, entry.action)) for entry in entries]
        self._entries = [*closing, Entry(cancel, close, key="esc")]
        self._picker = Picker(self._entries)

    def press(self, key: Key) -> bool:
        if self._is_wary and key.meaning == key.follows == "enter":
            return True
        for entry in self._entries:
            if entry.key == key.name:
                entry.action()
                return True
        return self._picker.press(key)

    def paste(self, text: str) -> None:
        pass

    def swipe(self, lines: int) -> None:
        self._picker.swipe(lines)

    def lines(self, width: int, height: int, *, touch: bool) -> list[Line]:
        text = [*wrap(self._text, width - CARD_EDGES), []] if self._text else []
        room = height - len(text) - 2
        if touch:
            self._picker.entries = [entry._replace(key="") for entry in self._entries]
            choices = self._picker.lines(width - CARD_EDGES, room // LEAST_ROWS)
            return _box([*text, *choices], width, height - len(choices), self._title)
        choices = self._picker.lines(width - CARD_EDGES, room)
        return _box([*text, *choices], width, height, self._title)


class Prompt:
    """A line to type. It stays open, showing the reason, if `submit` raises GameError."""

    def __init__(
        self, close: Action, title: str, submit: Callable[[str], object], text: str, typed: str
    ) -> None:
        self._close, self._submit = close, submit
        self.title, self.text = title, text
        self.editor = Editor(typed)
        self.error = ""

    def press(self, key: Key) -> bool:
        self.error = ""
        if key.name == "enter":
            self.accept()
        return key.name == "enter" or self.editor.press(key)

    def paste(self, text: str) -> None:
        self.editor.insert(text.strip())

    def box(self, width: int) -> Line:
        """The box is a target only so that a touch screen makes it tall."""
        return aimed(self.editor.spans(width), self.editor)

    def accept(self) -> None:
        try:
            if self.editor.text.strip():
                self._submit(self.editor.text.strip())
        except GameError as error:
            self.error = str(error)
        else:
            self._close()

    def swipe(self, lines: int) -> None:
        pass

    def lines(self, width: int, height: int, *, touch: bool) -> list[Line]:
        inner = width - CARD_EDGES
        buttons = row(
            button("Cancel", self._close, key="esc"), button("OK", self.accept, main=True)
        )
        words = wrap(self.error, inner, "bad bold") or wrap(self.text, inner, "soft")
        body = [self.box(inner), *words[: height - 5], [], spread([], buttons, inner)]
        return _box(body, width, height, self.title)


def _box(lines: list[Line], width: int, height: int, title: str) -> list[Line]:
    margin = blank(when=height - len(lines) >= _SPARE_FOR_A_MARGIN)
    return card([*margin, *lines, *margin], width, title, "accent")
