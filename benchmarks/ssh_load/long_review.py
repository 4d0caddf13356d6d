"""What a review costs the event loop, as the game gets longer. It needs no server."""

import time
from contextlib import closing
from random import Random
from unittest.mock import patch

from benchmarks.ssh_load import report
from nim_tui import games
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.setup import Setup
from nim_tui.store import Store
from nim_tui.study.review import Review
from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.app import NimApp

SEARCH_SECONDS = 0.03
"""Shorter than a real one, which is not timed, but long enough for each to be painted."""
_QUIET_PLIES = 60


def _long_game(plies):
    """Random chess that takes a piece or moves a pawn only to put off the fifty-move rule."""
    game, rng = games.load("chess")({}), Random(1)
    position, moves = game.start, []
    while len(moves) < plies:
        after = {move: game.play(position, move) for move in sorted(game.moves(position))}
        open_ = [move for move in after if not game.outcome(after[move])]
        must_reset = len(position.earlier) >= _QUIET_PLIES
        fitting = [move for move in open_ if (not after[move].earlier) == must_reset]
        moves.append(rng.choice(fitting or open_))
        position = after[moves[-1]]
    return Record(Setup("chess", vs="human"), game.options, tuple(moves), plies, 0)


async def _loop_seconds(record, pool):
    """From the key that asks for the review to the paint of its last position."""
    app = NimApp(Store(None), pool, Terminal(animation=False))
    async with app.run_test() as pilot:
        await pilot.pause()
        started = time.thread_time()
        app.show_review(Review(record))
        await pilot.pause()
        await app.page._search
        await pilot.pause()
        return time.thread_time() - started


async def long_review(*_):
    short, long = _long_game(100), _long_game(1000)
    with closing(SearchPool()) as pool, patch("nim_tui.strategy.GLANCE_SECONDS", SEARCH_SECONDS):
        await _loop_seconds(short, pool)  # For the imports.
        base = await _loop_seconds(short, pool)
        seconds = await _loop_seconds(long, pool)
    report.ratio("A review of 1,000 plies over one of 100", seconds, base, 12, "s")
