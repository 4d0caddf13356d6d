"""The actions that a game and its review both offer."""

from __future__ import annotations

import time
from collections.abc import Callable

from nim_tui.play.playthrough import Record
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.animated_page import AnimatedPage


def board_entries(page: AnimatedPage, record: Callable[[], Record]) -> list[Entry]:
    board, game = page.board, page.board.playthrough.game

    def turn() -> None:
        board.facing = 3 - board.facing

    def write(path: str) -> None:
        from nim_tui.store.export import save_game

        page.say(save_game(record(), path))

    def save() -> None:
        name = f"{game.name}-{time.strftime('%Y-%m-%d')}{game.file_suffix}"
        page.prompt(label, write, "If the file exists, this game is added.", name)

    label = f"Save as {game.file_suffix[1:].upper()}"
    entries = [Entry("Turn the board", turn, key="t")] if board.turns_round else []
    if game.file_suffix and page.nim.has_files:
        entries.append(Entry(label, save, key="p"))
    return [*entries, Entry("Settings", page.nim.show_settings)]
