"""The command that pupils join with, as large as there is room for, and the choice of address."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from nim_tui.game import GameError
from nim_tui.text import quote
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lettering import large_command
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    blank,
    centre,
    centred,
    first_to_fit,
    middle,
    row,
    stack,
)
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.console.base import ConsolePage
from nim_tui.ui.screens.console.teacher import Teacher

_FIRST_TIME = "The first time, answer yes. Then give your name."
_LOCAL = "So far only this computer can connect."
_WAY_OUT = " To change that, press b."
_MOST_ADDRESSES = 8


def command(teacher: Teacher) -> str:
    return teacher.network.join_command(teacher.address)


def join_panel(teacher: Teacher, width: int, height: int, way_out: str = _WAY_OUT) -> list[Line]:
    """The command and a note, if the words fit. `way_out` says how to let the network in."""
    words: list[Line] = [centre([Span(command(teacher), "text bold")], width)]
    if teacher.network.is_local:
        words += centred([Span(_LOCAL, "bad bold"), Span(way_out, "soft")], width)
    else:
        words += centred([Span(_FIRST_TIME, "soft")], width)
    for letters in _letterings(teacher, width):
        if len(letters) + len(words) < height:
            return [*letters, [], *words]
    return words if len(words) <= height else []


def _letterings(teacher: Teacher, width: int) -> Iterator[list[Line]]:
    whole, solid = command(teacher), teacher.appearance.terminal.ascii
    for scale in (3, 2, 1):
        for parts in ([whole], whole.rsplit(" ", 1)):
            blocks = [large_command(part, scale, solid=solid) for part in parts]
            if all(rows and len(rows[0]) <= width - 2 for rows in blocks):
                drawn = (
                    [centre([Span(each, "accent")], width) for each in rows] for rows in blocks
                )
                yield stack(drawn, 1 if scale > 1 or solid else 0)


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
        return middle([*join_panel(self.teacher, width, height - len(foot), ""), *foot], height)
