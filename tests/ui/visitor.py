"""Someone at a visitor's app, with a host and no SSH."""

from contextlib import asynccontextmanager

from nim_tui.hosting.connection import LaunchRequest
from nim_tui.hosting.player import Player as Visitor
from nim_tui.store import Store
from nim_tui.ui.visitor_app import VisitorApp
from tests.ui.player import STILL, Player


class NotedConnection:
    who = "a test"

    def __init__(self):
        self.endings, self.screens, self.kept_alive = [], 0, False
        self.refusals = []

    def end(self, reason="", status=0):
        self.endings.append((reason, status))

    def meet_bug(self, error):
        raise error

    def note_refusal(self, cause):
        self.refusals.append(cause)

    def note_screen(self):
        self.screens += 1

    def keep_alive(self):
        self.kept_alive = True


@asynccontextmanager
async def visiting(host, name="ann", size=(80, 24), terminal=STILL, theme="", key=None, **request):
    visitor, connection = Visitor(name, key, "here", Store(None), name), NotedConnection()
    if theme:
        visitor.store.put("theme", theme)
    host.admit(visitor)
    app = VisitorApp(host, visitor, connection, terminal, LaunchRequest(**request))
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player, visitor, connection
