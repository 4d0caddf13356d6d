"""Starts the full screen."""

from __future__ import annotations

from argparse import Namespace

from nim_tui.cli.memory import opened_store
from nim_tui.review import Shelf
from nim_tui.setup import Setup
from nim_tui.store import Saved, Store


def launch(
    arguments: Namespace, start: Setup | Saved | Shelf | None = None, store: Store | None = None
) -> int:
    if store is None:
        with opened_store() as store:
            return launch(arguments, start, store)

    import os

    from nim_tui.thinker import Thinker
    from nim_tui.ui.app import NimApp
    from nim_tui.ui.look import Terminal

    terminal = Terminal(
        ascii=arguments.ascii,
        animation=not arguments.no_animation,
        colour=not os.environ.get("NO_COLOR"),
    )
    thinker = Thinker()
    app = NimApp(store, thinker, terminal, start)
    try:
        app.run()
    finally:
        thinker.close()
    return app.return_code or 0
