"""The theme and the switches. Each change shows, and is remembered, at once."""

from __future__ import annotations

from collections.abc import Sequence

from nim_tui.store.settings import SWITCHES
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.form import Form
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, button, centre, indent, middle, wrap
from nim_tui.ui.kit.page import Page


class SettingsScreen(Page):
    def __init__(self, nim: NimApp) -> None:
        super().__init__(nim)
        values = dict(nim.settings.values)
        self.form = Form(SWITCHES, values, lambda key: nim.choose_setting(key, values[key]))

    def heading(self) -> tuple[str, str, str]:
        return "Settings", "", ""

    def use_key(self, key: Key) -> bool:
        return self.form.press(key)

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", "option"),
            Command("←→", "change"),
            Command("enter", "done", self.nim.back, 0),
            Command("escape", "back", self.nim.back, 1),
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        inner = min(width, 54)
        advice = [*wrap(self.form.field.help, inner - 2, "soft"), []][:2]
        lines = [
            *self.form.lines(inner, airy=height > 16),
            *[[]] * (height <= 16),
            *indent(advice, 2),
        ]
        done = centre(button("Done", self.nim.back, main=True), width)
        return middle([*indent(lines, (width - inner) // 2), [], done], height)
