"""A teacher at the console and pupils at their apps, with a classroom and no SSH."""

from contextlib import asynccontextmanager, closing, contextmanager
from unittest.mock import patch

from nim_tui.hosting.connection import LaunchRequest
from nim_tui.hosting.player import Player as Visitor
from nim_tui.hosting.ways_in import WaysIn
from nim_tui.store import Store
from nim_tui.ui.console_app import ConsoleApp
from nim_tui.ui.pupil_app import PupilApp
from tests.classroom.school import by_ssh
from tests.ui.player import STILL, Player, _seeded
from tests.ui.visitor import NotedConnection


class PretendNetwork:
    has_web = True
    key_words = "The host key is SHA256:" + "k" * 43

    def __init__(self, is_local=False):
        self.is_local = is_local

    def addresses(self):
        return ["127.0.0.1"] if self.is_local else ["192.168.1.20", "10.0.0.7"]

    def ways_in(self, address):
        return WaysIn(f"ssh -p 2323 {address}", f"http://{address}:2324" if self.has_web else "")

    async def let_the_network_in(self):
        self.is_local = False


@contextmanager
def no_bugs():
    """An app in a class reports its bugs, and does not raise them."""
    bugs = []
    try:
        yield bugs.append
    finally:
        if bugs:
            raise bugs[0]


class Teacher(Player):
    async def settle(self):
        """The console paints on a timer, which need not be waited for."""
        if follow := getattr(self.app.page, "follow", None):
            follow()
            self.app.page.update()
        await super().settle()


@asynccontextmanager
async def teaching(school, size=(160, 48), terminal=STILL, theme="", is_local=False, **options):
    with (
        closing(Store(None)) as store,
        patch("nim_tui.ui.screens.home.setup.Random", _seeded),
        no_bugs() as report,
    ):
        if theme:
            store.put("theme", theme)
        network = PretendNetwork(is_local)
        app = ConsoleApp(
            school.room,
            network,
            store,
            terminal,
            opener=school,
            report_bug=report,
            end=lambda: app.exit(),
            **options,
        )
        async with app.run_test(size=size) as pilot:
            teacher = Teacher(pilot)
            await teacher.settle()
            yield teacher


class PupilConnection(NotedConnection):
    def __init__(self, classroom, visitor, identity=None):
        super().__init__()
        self.identity = identity or by_ssh(visitor.address)
        self._classroom, self._visitor = classroom, visitor

    def check_alive(self):
        pass

    def start_over(self):
        self.end()

    def end(self, reason="", status=0):
        super().end(reason, status)
        self._classroom.see_off(self._visitor, dropped=False)


@asynccontextmanager
async def attending(
    school, user="ann", size=(80, 24), terminal=STILL, theme="", joins=True, identity=None
):
    visitor = Visitor("student", None, user.casefold(), Store(None), "student")
    if theme:
        visitor.store.put("theme", theme)
    connection = PupilConnection(school.room, visitor, identity)
    app = PupilApp(
        school.room, visitor, connection, terminal, LaunchRequest(), display=LaunchRequest()
    )
    with patch("nim_tui.ui.screens.game.animated_page.RESULT_SECONDS", 0), no_bugs() as report:
        connection.meet_bug = report
        async with app.run_test(size=size) as pilot:
            pupil = Player(pilot)
            await pupil.settle()
            if joins:
                await pupil.paste(user)
                await pupil.press("enter")
            yield pupil
            connection.end()
