"""Keys as the screens see them, and the commands that they stand for."""

import time
from collections.abc import Callable
from typing import NamedTuple

from nim_tui.terminal.layouts import key_of
from nim_tui.ui.kit.lines import Action

_ALIASES = {
    **dict.fromkeys("wk", "up"),
    **dict.fromkeys("sj", "down"),
    **dict.fromkeys("ah", "left"),
    **dict.fromkeys("dl", "right"),
    " ": "enter",
}
MOMENT = 1.0
"""A key that follows another within this many seconds was pressed without reading the screen."""
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
TABS = {"tab": 1, "shift+tab": -1}


class Key(NamedTuple):
    pressed: str
    """The character, or Textual's name for a key that types none."""
    follows: str = ""
    """The meaning of the key before it, if that was pressed only a moment ago."""

    @property
    def typed(self) -> str:
        """The character that a text field takes, or nothing for a key that types none."""
        return self.pressed if len(self.pressed) == 1 else ""

    @property
    def name(self) -> str:
        """The name that commands go by, whatever the case or layout: Q and й are both q."""
        return key_of(self.typed) if self.typed else self.pressed

    @property
    def meaning(self) -> str:
        """The key's name, with WASD and hjkl read as arrows, and Space as Enter."""
        return _ALIASES.get(self.name, self.name)


class KeyHistory:
    """Tells each key what came just before it, also from one screen to the next."""

    def __init__(self) -> None:
        self._last, self._handled_at = "", 0.0

    def press(self, pressed: str, handle: Callable[[Key], None]) -> None:
        key = Key(pressed, self._last if time.monotonic() - self._handled_at < MOMENT else "")
        handle(key)
        # Timed after handling, or a key that waited for a slow screen would seem to follow a pause.
        self._last, self._handled_at = key.meaning, time.monotonic()


class Command(NamedTuple):
    """A key, what the footer calls it, and what it does. With no action it is only a reminder."""

    key: str
    label: str
    action: Action | None = None
    rank: int = 5
    """A narrow footer drops the highest ranks first."""
    shown: bool = True
    """Whether the footer lists the command. The key works either way."""
    on_touch: bool | None = None
    """Whether a touch screen's footer has a button for it, where the usual rule will not do."""

    @property
    def is_a_button(self) -> bool:
        """Enter usually needs none, since whatever it would press can itself be tapped."""
        if self.on_touch is None:
            return self.shown and self.action is not None and self.key != "enter"
        return self.on_touch
