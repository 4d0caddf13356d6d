"""Keys as the screens see them, and the commands that they stand for."""

from __future__ import annotations

from typing import NamedTuple

from nim_tui.ui.kit.lines import Action

_ALIASES = {
    **dict.fromkeys("wk", "up"),
    **dict.fromkeys("sj", "down"),
    **dict.fromkeys("ah", "left"),
    **dict.fromkeys("dl", "right"),
    " ": "enter",
}
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Key(NamedTuple):
    name: str
    """The character, or Textual's name for a key that types none."""

    @property
    def typed(self) -> str:
        return self.name if len(self.name) == 1 else ""

    @property
    def meaning(self) -> str:
        """With WASD and hjkl as arrows, and Space as Enter."""
        return _ALIASES.get(self.name, self.name)


class Command(NamedTuple):
    """A key, what the footer calls it, and what it does. With no action it is only a reminder."""

    key: str
    label: str
    action: Action | None = None
    rank: int = 5
    """A narrow footer drops the highest ranks first."""
    shown: bool = True
    """Whether the footer lists it. It works either way."""
