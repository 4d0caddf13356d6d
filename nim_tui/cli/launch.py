"""Starts the game: the full screen where the terminal allows it, or else plain mode."""

from __future__ import annotations

import gc
import signal
import sys
from argparse import Namespace
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from nim_tui.cli import collector
from nim_tui.cli.store import opened_store
from nim_tui.terminal import environment

if TYPE_CHECKING:
    from nim_tui.play.setup import Setup
    from nim_tui.store import Saved, Store
    from nim_tui.study.game_file import GameFile
    from nim_tui.study.topic import Topic


def launch(
    arguments: Namespace,
    start: Setup | Saved | GameFile | Topic | None = None,
    store: Store | None = None,
) -> int:
    if store is None:
        with opened_store() as store:
            return launch(arguments, start, store)
    status = _run(arguments, start, store)
    store.close()  # It tries the disk once more.
    if not store.has_unsaved_play:
        return status
    with suppress(OSError):  # The terminal may have gone.
        for notice in (*store.take_notices(), "Your latest play is not saved."):
            print(f"nim-tui: {notice}", file=sys.stderr)
    return status or 1


def _run(arguments: Namespace, start: Setup | Saved | GameFile | Topic | None, store: Store) -> int:
    variables = environment.own_variables()
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    ascii = arguments.ascii or not environment.has_unicode(variables, encoding)
    if arguments.plain or not has_a_full_screen(variables):
        from nim_tui import plain
        from nim_tui.play.search_pool import SearchPool

        with closing(SearchPool()) as pool:
            return plain.run(store, pool, start, ascii=ascii)

    # The app has handlers of its own. Before and after it there is nothing to save or restore,
    # and a KeyboardInterrupt could be swallowed by an import, or printed as Python exits.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with collector.paused():
        from nim_tui.play.search_pool import SearchPool
        from nim_tui.terminal.capabilities import detect
        from nim_tui.ui.local_app import LocalApp

        gc.freeze()  # Modules live for ever, so the collector need never look at them.

    terminal = detect(variables, ascii=ascii, animation=not arguments.no_animation)
    with closing(SearchPool()) as pool:
        return LocalApp(store, pool, terminal, start).run_to_the_end()


def has_a_full_screen(variables: environment.Variables) -> bool:
    on_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return on_a_terminal and not environment.is_dumb(variables)
