"""The child process of a SearchPool: reads a job, answers it, and dies with its parent."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from nim_tui.game import GameError


def serve() -> None:
    if sys.platform != "win32":
        os.nice(10)  # Painting comes before thinking.
    jobs: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    try:
        while True:
            function, arguments = jobs.get()
            answer: tuple[object, str | None]
            try:
                answer = (function(*arguments), None)
            except GameError as error:
                answer = (None, str(error))
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    finally:
        _leave()


def _listen(jobs: SimpleQueue[Any]) -> None:
    """Read jobs until input ends, as it does however the parent dies, even during a search."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        _leave()


def _leave() -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(os.getpid(), signal.SIGKILL)  # Our own group: an engine goes too.
    os._exit(0)
