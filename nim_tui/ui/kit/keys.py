"""Keys as the screens see them, and the commands that they stand for."""

from __future__ import annotations

import time
from typing import NamedTuple

from nim_tui.ui.kit.lines import Action

_ALIASES = {
    **dict.fromkeys("wk", "up"),
    **dict.fromkeys("sj", "down"),
    **dict.fromkeys("ah", "left"),
    **dict.fromkeys("dl", "right"),
    " ": "enter",
}
MOMENT = 1.0
"""Seconds. A key that comes sooner after another was pressed without reading the screen."""
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Key(NamedTuple):
    name: str
    """The character, or Textual's name for a key that types none."""
    follows: str = ""
    """The meaning of the key before it, if that was pressed only a moment ago."""

    @property
    def typed(self) -> str:
        return self.name if len(self.name) == 1 else ""

    @property
    def meaning(self) -> str:
        """With WASD and hjkl as arrows, and Space as Enter."""
        return _ALIASES.get(self.name, self.name)


class KeyHistory:
    """Tells each key what came just before it, also from one screen to the next."""

    def __init__(self) -> None:
        self._last, self._pressed_at = "", 0.0

    def press(self, name: str) -> Key:
        now = time.monotonic()
        key = Key(name, self._last if now - self._pressed_at < MOMENT else "")
        self._last, self._pressed_at = key.meaning, now
        return key


class Command(NamedTuple):
    """A key, what the footer calls it, and what it does. With no action it is only a reminder."""

    key: str
    label: str
    action: Action | None = None
    rank: int = 5
    """A narrow footer drops the highest ranks first."""
    shown: bool = True
    """Whether the footer lists it. It works either way."""
