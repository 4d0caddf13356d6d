"""The theme and the switches. Each change shows, and is remembered, at once."""

from collections.abc import Sequence

from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.form import Form
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, blank, centre, centre_block, exactly, indent, middle, wrap
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH, ROOMY_BODY
from nim_tui.ui.screens.base import AppScreen, Navigator

_FORM_WIDTH = 54


class SettingsScreen(AppScreen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        settings = navigator.settings
        self.form = Form(settings.switches, lambda: settings.values, self._change)

    def _change(self, changes: dict[str, str]) -> None:
        for key, value in changes.items():
            self.navigator.choose_setting(key, value)

    def heading(self) -> Heading:
        return Heading("Settings")

    def use_key(self, key: Key) -> bool:
        return self.form.press(key)

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", "option"),
            Command("←→", "change"),
            Command("enter", "done", self.navigator.back, shown=False),
            *super().commands(),
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        inner, roomy = min(width, _FORM_WIDTH), height >= ROOMY_BODY
        words = wrap(self.form.field.help, inner - 2, "soft")
        advice = indent(exactly(2, words), 2)
        form = self.form.lines(self.form.fields, inner, airy=roomy, active=not self.focused_button)
        lines = [*form, *blank(when=not roomy), *advice]
        if width >= MEDIUM_WIDTH and roomy:
            lines = card([[], *lines], inner + CARD_EDGES)
        done = centre(button("Done", self.navigator.back, main=True), width)
        return middle([*centre_block(lines, width), [], done], height)
