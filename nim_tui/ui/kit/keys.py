"""Keys as the screens see them, and the footer that lists them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from nim_tui.ui.kit.lines import Action, Line, Span, cells, fill, gap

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
    """A narrow footer drops the highest ranks first. 0 is never listed."""


def footer(commands: Sequence[Command], width: int) -> Line:
    listed = [command for command in commands if command.rank]
    listed = [each._replace(key="esc") if each.key == "escape" else each for each in listed]

    def fits(between: int) -> bool:
        words = cells("".join([each.key + each.label for each in listed]))
        return 1 + words + len(listed) + between * (len(listed) - 1) < width

    while len(listed) > 1 and not fits(2):
        listed.remove(max(reversed(listed), key=lambda command: command.rank))
    line, space = [gap(1, "soft on bar")], gap(3 if fits(3) else 2, "soft on bar")
    for key, label, action, _ in listed:
        line += [Span(key, "accent on bar bold", action), Span(f" {label}", "soft on bar", action)]
        line.append(space)
    return fill(line[:-1], width, "soft on bar")
