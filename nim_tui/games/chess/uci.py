"""An outside engine in the computer's seat, through python-chess's UCI client.

Its `SimpleEngine` is not used. That gives up on an engine that thinks too long, where the manual
promises to tell it to stop and take its move, and its thread would keep the process from ending.
"""

from __future__ import annotations

import asyncio
import atexit
import subprocess
import threading
from collections.abc import Coroutine
from functools import cache
from typing import Any, TypeVar

import chess.engine

from nim_tui.game import GameError, Limits
from nim_tui.games.chess.position import ChessPosition
from nim_tui.games.chess.program import find_program
from nim_tui.text import quote

T = TypeVar("T")

START_SECONDS = 10.0
GRACE_SECONDS = 5.0
"""How long past its time an engine may think, and then how long it has to obey `stop`."""
DEPTH_SECONDS = 120.0
"""When a search with a depth and no time is told to stop."""
_QUIT_SECONDS = 0.2
_LONGEST_LINE = 1 << 16

_running: dict[str, _Engine] = {}


def ask(command: str, position: ChessPosition, limits: Limits) -> str:
    return _run(_ask(command, position, limits))


@atexit.register
def close_all() -> None:
    while _running:
        _run(_running.popitem()[1].close())


async def _ask(command: str, position: ChessPosition, limits: Limits) -> str:
    name = f"The engine {quote(command, 60)}"
    # An engine is out of the pool while it thinks, so one that fails is never asked again.
    engine = _running.pop(command, None)
    try:
        if engine is None:
            # It stays in our process group, and also sees the end of its input if we are killed.
            _, engine = await _Engine.popen(find_program(command), stderr=subprocess.DEVNULL)
        move = await engine.best_move(position, limits)
    except OSError as error:
        raise GameError(f"{name} could not be started: {error.strerror}.") from None
    except _Fault as fault:
        assert engine is not None
        await engine.close()
        raise GameError(f"{name} {fault}") from None
    if _running.setdefault(command, engine) is not engine:
        await engine.close()
    return move


class _Fault(Exception):
    """What an engine did wrong, in the words that follow its name."""


class _Engine(chess.engine.UciProtocol):
    def __init__(self) -> None:
        super().__init__()
        self._ready = self.loop.create_future()
        self._unfinished_line = b""
        self._last_move = ""

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        """Pass on the three answers that matter, and nothing else.

        The manual promises an engine its own default options. Shown the list of them,
        python-chess would set some, and refuse an engine over one that it cannot read.
        """
        assert isinstance(data, bytes)
        *lines, rest = (self._unfinished_line + data).split(b"\n")
        self._unfinished_line = rest[:_LONGEST_LINE]
        for line in lines:
            answer, *words = line.decode(errors="replace").split() or [""]
            if answer == "readyok" and not self._ready.done():
                self._ready.set_result(None)
            elif answer == "bestmove":
                self._last_move = words[0] if words else ""
                answer = f"bestmove {self._last_move}"
            elif answer != "uciok":
                continue
            super().pipe_data_received(fd, f"{answer}\n".encode())

    async def best_move(self, position: ChessPosition, limits: Limits) -> str:
        search = asyncio.create_task(self._search(position, limits))
        try:
            await self._wait_for(search, limits)
            move = search.result().move
        except chess.engine.EngineTerminatedError:
            when = "during the game" if self._ready.done() else "before it answered in UCI"
            raise _Fault(f"quit {when}.") from None
        except chess.engine.EngineError:
            move = None
        finally:
            search.cancel()
        if not move:
            raise _Fault(f"played an illegal move, {quote(self._last_move)}.")
        return move.uci()

    async def _search(self, position: ChessPosition, limits: Limits) -> chess.engine.PlayResult:
        if not self.initialized:
            await self.initialize()
        limit = chess.engine.Limit(time=limits.seconds, depth=limits.depth)
        return await self.play(position.board_with_recent_moves(), limit)

    async def _wait_for(self, search: asyncio.Task[Any], limits: Limits) -> None:
        started, _ = await asyncio.wait(
            [search, self._ready], timeout=START_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        if not started:
            raise _Fault("does not answer. Is it a UCI engine?")
        patience = DEPTH_SECONDS if limits.seconds is None else limits.seconds + GRACE_SECONDS
        await asyncio.wait([search], timeout=patience)
        if not search.done():
            self.send_line("stop")
            await asyncio.wait([search], timeout=GRACE_SECONDS)
        if not search.done():
            raise _Fault("stopped answering.")

    async def close(self) -> None:
        assert self.transport is not None
        if not self.returncode.done():
            self.send_line("quit")
            await asyncio.wait([self.returncode], timeout=_QUIT_SECONDS)
        self.transport.close()
        await asyncio.wait([self.returncode], timeout=_QUIT_SECONDS)


def _run(work: Coroutine[None, None, T]) -> T:
    return asyncio.run_coroutine_threadsafe(work, _engines_loop()).result()


@cache
def _engines_loop() -> asyncio.AbstractEventLoop:
    """In a thread of its own, since the caller may have no loop, or be inside one."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
