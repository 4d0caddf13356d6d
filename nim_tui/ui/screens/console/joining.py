"""The screen that shows how to join, and the choice of address."""

import re
from collections.abc import Sequence
from functools import partial

from nim_tui.game import GameError
from nim_tui.text import quote
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, Span, blank, centre, centred, first_to_fit, middle, row
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.console.base import ConsolePage
from nim_tui.ui.screens.console.invitation import invitation

_MOST_ADDRESSES = 8


class JoinScreen(ConsolePage):
    def _show_address(self, address: str) -> None:
        if not re.fullmatch(r"[A-Za-z0-9:][A-Za-z0-9.:%_-]{0,99}", address):
            raise GameError(
                f"{quote(address)} is not an address, such as 192.168.1.20 or lab.local."
            )
        self.teacher.show_address(address)

    def _type_address(self) -> None:
        words = "An address or a name by which the pupils' computers reach this one."
        self.dialogs.prompt("Address", self._show_address, words)

    def _choose_address(self) -> None:
        addresses = self.teacher.network.addresses()[:_MOST_ADDRESSES]
        entries = [
            Entry(address, partial(self._show_address, address), key=str(number))
            for number, address in enumerate(addresses, 1)
        ]
        entries.append(Entry("Type another", self._type_address, key="t"))
        self.dialogs.ask("Which address?", entries, "It changes only what the console shows.")

    @property
    def _main(self) -> Entry:
        if self.teacher.network.is_local:
            return Entry("Let the network in", self.teacher.let_the_network_in)
        return Entry("Another address", self._choose_address)

    def commands(self) -> list[Command]:
        return [
            Command("enter", self._main.label.lower(), self._main.action, 2),
            Command("t", "type an address", self._type_address, 3),
            Command("escape", "back", self.navigator.back, 1),
            Command("b", "back", self.navigator.back, shown=False),
            *super().commands(),
        ]

    def heading(self) -> Heading:
        here = f"{len(self.classroom.present)} here"
        return Heading("Join the class", aside=", ".join([here, *self.switch_words]))

    def paint(self, width: int, height: int) -> Sequence[Line]:
        key = [Span(self.teacher.network.key_words, "soft")]
        main = button(self._main.label, self._main.action, main=True)
        typing = button("Type an address", self._type_address, key="t")
        back = button("Back", self.navigator.back, key="esc")
        buttons = first_to_fit(width, row(main, typing, back), row(main, back))
        foot = [*centred(key, width), *blank(), centre(buttons, width)]
        return middle([*invitation(self.teacher, width, height - len(foot), ""), *foot], height)
