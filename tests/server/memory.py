"""A way in that is all in memory: a link with a terminal emulator at its far end."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import pyte

from nim_tui.hosting.connection import LaunchRequest
from nim_tui.hosting.host import Host
from nim_tui.hosting.identity import Identity
from nim_tui.hosting.limits import ServerLimits
from nim_tui.server.server import Server
from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.visitor_app import VisitorApp


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.005)


class MemoryLink:
    window, is_stalled, parting = (80, 24), False, None

    def __init__(self, server, user="ann", proof=None, **request):
        self.identity = Identity(user, "memory", proof)
        self.screen = pyte.Screen(*self.window)
        self._stream = pyte.ByteStream(self.screen)
        self.session = server.admit(self, Terminal(animation=False), LaunchRequest(**request))

    def write(self, data):
        if self.parting is None:
            self._stream.feed(data)

    def close(self, last_words, status, *, reconnects=False):
        self.parting = (last_words, status)

    def keep_alive(self):
        pass

    check_alive = keep_alive

    @property
    def text(self):
        return "\n".join(self.screen.display)

    async def press(self, keys, words):
        self.session.receive(keys.encode())
        await until(lambda: words in self.text)


@asynccontextmanager
async def serving(folder, **limits):
    host = Host(ServerLimits(**limits))
    server = Server(host, folder, partial(VisitorApp, host))
    try:
        yield server
    finally:
        await server.stop()
