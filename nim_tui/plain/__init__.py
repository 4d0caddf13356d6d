"""The whole game as lines of text, for screen readers, dumb terminals and pipes."""

from nim_tui.plain import menu, reviews
from nim_tui.plain.console import Console, Quit
from nim_tui.plain.game import PlainGame
from nim_tui.plain.loop import Loop, Stopped
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.setup import Setup
from nim_tui.store import Saved, Store
from nim_tui.store.settings import Settings
from nim_tui.study.game_file import GameFile
from nim_tui.study.topic import Topic
from nim_tui.table import Chair, Table


def run(
    store: Store, pool: SearchPool, start: Setup | Saved | GameFile | Topic | None, *, ascii: bool
) -> int:
    """Play until the player quits or the input ends. Returns the exit status."""
    console = Console(store, ascii=ascii)
    try:
        with Loop(pool) as loop:
            if isinstance(start, GameFile):
                reviews.browse(console, loop, start)
                return 0
            settings = Settings(store)
            wanted: Setup | Saved | Record | Table | Topic | None = start
            while True:
                wanted = wanted or menu.choose(console, store, pool, settings)
                if isinstance(wanted, Topic):
                    from nim_tui.plain import learn  # Late, to keep a game's launch short.

                    learn.study(console, store, wanted)
                    wanted = None
                else:
                    chair = Chair(_table(wanted, store, pool), settings.aids)
                    wanted = PlainGame(console, loop, store, settings, chair).play()
    except Quit:
        return 0
    except Stopped as stop:
        return 128 + stop.signal


def _table(game: Setup | Saved | Record | Table, store: Store, pool: SearchPool) -> Table:
    if isinstance(game, Setup):
        return Table(game, pool, [store])
    if isinstance(game, Saved):
        return Table.resume(game, store, pool)
    return Table(game.setup, pool, [store], game) if isinstance(game, Record) else game
