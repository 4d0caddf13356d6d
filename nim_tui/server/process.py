"""The server as the owner of its process: the log, the signals and the collector."""

from __future__ import annotations

import asyncio
import gc
import logging
import pkgutil
import signal
import sys
import time
from functools import partial
from importlib import import_module
from typing import Any

from nim_tui import games, store
from nim_tui.server import descriptors
from nim_tui.server.server import Server
from nim_tui.terminal import crash
from nim_tui.ui import boards, screens

log = logging.getLogger("nim_tui")

_QUIET_SECONDS = 60
"""For so long, the same trouble with the system is not logged again."""


async def serve(server: Server, address: str, port: int) -> None:
    """Until a signal asks it to stop."""
    start_log()
    for line in server.authorized.left_out if server.authorized else ():
        log.warning("--authorized-keys: %s", line)
    prepare(server)
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT"):
        number = getattr(signal, name, None)
        if number and (name != "SIGHUP" or signal.getsignal(number) is not signal.SIG_IGN):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    await server.listen(address, port)
    print(f"Listening. Join with: {server.host.lobby.way_in}")
    print(f"The host key is {server.host_key.get_fingerprint()}. Ctrl-C stops the server.")
    sys.stdout.flush()
    await stop.wait()
    log.info("stopping; %d here", len(server.visits))
    await server.stop()


def prepare(server: Server) -> None:
    """Fit the process for many players."""
    server.host.limits = descriptors.fitted(server.host.limits)
    _import_everything()
    asyncio.get_running_loop().set_exception_handler(partial(_on_loop_error, {}))
    gc.collect()
    gc.freeze()  # What is loaded by now lives for ever, so no collection need look at it again.


def start_log() -> None:
    """asyncssh's own log is left off: it would hold the commands that visitors type."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    logging.getLogger("asyncssh").disabled = True
    logging.getLogger("asyncio").setLevel(logging.ERROR)


def _import_everything() -> None:
    """Or the first player to open a screen or a game would make all the others wait."""
    for kind in games.every():
        kind({})  # A game imports its libraries when it is first set up.
    for package in (boards, screens, store):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)


def _on_loop_error(
    quiet_until: dict[int | None, float], _: asyncio.AbstractEventLoop, context: dict[str, Any]
) -> None:
    error = context.get("exception")
    if isinstance(error, OSError):
        if time.monotonic() >= quiet_until.get(error.errno, 0):
            quiet_until[error.errno] = time.monotonic() + _QUIET_SECONDS
            log.warning("%s", error.strerror or error)
    elif isinstance(error, Exception):
        crash.report(error, store.data_folder)
