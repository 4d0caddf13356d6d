"""The whole game as lines of text, for screen readers, dumb terminals and pipes."""

from __future__ import annotations

from nim_tui.plain import menu, reviews
from nim_tui.plain.console import Console, Quit
from nim_tui.plain.game import PlainGame
from nim_tui.plain.loop import Loop, Stopped
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.setup import Setup
from nim_tui.store import Saved, Store
from nim_tui.store.settings import Settings
from nim_tui.study.game_file import GameFile
from nim_tui.table import Chair, Table


def run(
    store: Store, pool: SearchPool, start: Setup | Saved | GameFile | None, *, ascii: bool
) -> int:
    """Play until the player quits or the input ends. Returns the exit status."""
    console = Console(store, ascii=ascii)
    try:
        with Loop(pool) as loop:
            if isinstance(start, GameFile):
                reviews.browse(console, loop, start)
                return 0
            settings, table = Settings(store), None
            if isinstance(start, Setup):
                table = Table(start, pool, [store])
            elif isinstance(start, Saved):
                table = Table.resume(start, store, pool)
            while True:
                table = table or menu.choose(console, store, pool, settings)
                chair = Chair(table, settings.aids)
                branch = PlainGame(console, loop, settings, chair).play()
                table = Table(branch.setup, pool, [store], branch) if branch else None
    except Quit:
        return 0
    except Stopped as stop:
        return 128 + stop.signal
