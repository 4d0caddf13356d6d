"""The front door."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from importlib import import_module

from nim_tui.game import GameError
from nim_tui.games import TITLES
from nim_tui.text import count
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.art import large, logo
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, centre_block, centred, indent, middle
from nim_tui.ui.kit.page import Page
from nim_tui.ui.kit.picker import Entry, Picker


class MenuScreen(Page):
    has_header = False

    def __init__(self, nim: NimApp) -> None:
        super().__init__(nim)
        games = "Nim, take-away, red-blue Nim, Bao or chess."
        entries = [
            Entry("Play the computer", partial(self._open, "setup", "computer"), games),
            Entry(
                "Two players", partial(self._open, "setup", "human"), "Take turns at this screen."
            ),
            *nim.menu_entries(),
        ]
        if saved := nim.store.peek_unfinished():
            record = saved.record
            stage = "the next game" if record.over else f"after {count(record.ply, 'move')}"
            entries.append(
                Entry("Continue", self._continue, f"{TITLES[record.setup.game]}, {stage}.")
            )
        entries += [
            Entry("Learn", partial(self._open, "learn"), "Seven short lessons, then puzzles."),
            Entry(
                "Past games", partial(self._open, "history"), "Review, go on with or delete one."
            ),
            Entry("Stats", partial(self._open, "stats"), "Your wins, streaks and safe moves."),
            Entry("Settings", nim.show_settings, "The theme, verdicts and hints."),
            Entry("Instructions", nim.show_instructions, "The rules, the keys and the secret."),
            Entry("Exit", nim.exit, "Every game is saved as you play."),
        ]
        self.picker = Picker(entries)

    def _open(self, screen: str, *arguments: str) -> None:
        module = import_module(f"nim_tui.ui.screens.{screen}")
        self.nim.go(getattr(module, f"{screen.capitalize()}Screen")(self.nim, *arguments))

    def _continue(self) -> None:
        saved = self.nim.store.unfinished()
        if saved is None:
            raise GameError("There is no unfinished game that can be opened.")
        self.nim.resume(saved)

    def use_key(self, key: Key) -> bool:
        return self.picker.press(key) or key.name == "m"

    def scroll_by(self, lines: int) -> None:
        self.picker.move(lines)

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", "choose"),
            Command("enter", "open", self.picker.current.action),
            Command("?", "help", self.nim.show_instructions, 6),
            Command("q", "quit", self.nim.exit, 1),
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        entries = indent(self.picker.lines(26, height - 3, notes=False), (width - 26) // 2)
        note = self.message if self.message.text else Span(self.picker.current.note, "soft")
        notes = [*centred([note], width), []][: 1 + (width < 60)]
        spare = height - len(entries) - len(notes)
        name = large("NIM") if spare >= 5 and not self.nim.terminal.ascii else ["N I M"]
        title = centre_block([[Span(each, "accent bold")] for each in name], width)
        if spare >= 10:
            title = centre_block(logo(2 if spare >= 22 and width >= 70 else 1), width)
        airy = spare - len(title) >= len(entries) + 6
        if airy:
            entries = [line for entry in entries for line in (entry, [])][:-1]
        pause: list[Line] = [[]] * ((spare > 2) + airy)
        title = [*pause, *title] if len(title) == 3 else [*title, *pause]
        return middle([*title, *entries, *pause, *notes], height)
