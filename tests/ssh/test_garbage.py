"""A server needs no full collection: what closes unties itself, and the rest is young."""

import asyncio
import gc
import weakref
from contextlib import closing

import pytest

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.free_play import FreePlay
from nim_tui.classroom.lesson import LessonActivity
from nim_tui.classroom.tournament import Tournament
from nim_tui.classroom.vote import Vote
from nim_tui.hosting.host import Host
from nim_tui.hosting.limits import ServerLimits
from nim_tui.ssh import garbage
from nim_tui.study.topic import Topic
from tests.classroom.school import School, start
from tests.ssh.visitors import until
from tests.support.garbage import Leftovers
from tests.support.pseudo_terminal import ENTER
from tests.ui import tour
from tests.ui.classroom import attending
from tests.ui.player import Hasty
from tests.ui.visitor import visiting


class Knot:
    def __init__(self):
        self.itself = self


async def eventually(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0)


@pytest.fixture
async def collector(monkeypatch):
    monkeypatch.setattr(garbage, "_STEP_SECONDS", 0)
    monkeypatch.setattr(garbage, "_STEPS_BETWEEN_CHECKS", 2)
    monkeypatch.setattr(garbage, "_SPARE_BLOCKS", 100_000)
    task = asyncio.create_task(garbage.collect_in_steps([]))
    await asyncio.sleep(0)
    yield
    task.cancel()
    await asyncio.wait([task])
    assert gc.isenabled()


async def test_steps_free_what_is_new_and_only_a_pile_up_frees_the_rest(collector, caplog):
    knot = Knot()
    old, new = weakref.ref(knot), weakref.ref(Knot())
    await eventually(lambda: new() is None)
    del knot
    for _ in range(20):
        await asyncio.sleep(0)
    assert old() is not None and not caplog.text
    pile = [object() for _ in range(200_000)]
    await eventually(lambda: old() is None)
    assert pile and "memory had piled up" in caplog.text


def test_two_visits_at_a_table_leave_nothing_for_a_full_collection(host, keys):
    async def step():
        leftovers.step()

    def play():
        ann, bo, _ = host.pair(keys=(keys[0], None))
        host.await_(step())
        ann.send("12" + ENTER + "u")
        bo.wait("wants to take back")
        host.await_(step())
        bo.process.kill()
        ann.wait("End the wait")
        ann.send("xy")
        ann.wait("closed")
        host.await_(step())
        ann.send("q")
        until(lambda: not (host.server.visits or host.server.connections))

    with Leftovers() as leftovers:
        play()  # What is made once and for all.
        leftovers.count()
        play()
        assert leftovers.count() == {}


async def test_no_screen_leaves_anything_for_a_full_collection():
    parts = [part for part in tour.PARTS if part not in (tour.server, tour.classroom)]
    with closing(Host(ServerLimits())) as host:
        host.pool = Hasty()
        async with visiting(host) as (player, *_):
            await player.open("Lobby")
            with Leftovers() as leftovers:
                for label in ("Open a table", "Start"):
                    await player.click(label)
                    leftovers.step()
                await player.press("m")
                async for _ in tour.tour(player, parts):
                    leftovers.step()
                await player.press("m")
                assert leftovers.count() == {}


async def test_nor_do_a_pupils_screens_and_the_activities_of_a_class(home):
    async def go_through_them_all():
        for kind, *arguments in activities:
            school.begin(kind, *arguments)
            for keys in ("\n", "11\n"):
                await pupil.type(keys)
                leftovers.step()
        school.begin(Activity)
        await pupil.until("You are in")

    games = [(kind, start("1 2 3")) for kind in (Challenge, Tournament, Vote)]
    activities = [*games, (LessonActivity, Topic(3)), (FreePlay,)]
    with closing(School(home)) as school:
        school.join("ben")
        async with attending(school) as pupil:
            with Leftovers() as leftovers:
                await go_through_them_all()
                assert leftovers.count() == {}


async def test_nor_does_a_screen_that_closes_with_work_still_to_do():
    with closing(Host(ServerLimits())) as host:
        async with visiting(host) as (player, *_):
            await player.open("Lobby")
            with Leftovers() as leftovers:
                page = player.page
                page._on_timer_update = page._refresh_layout = lambda *_, **__: None
                page._layout_widgets[page] = {page}
                page._dirty_widgets.add(page)
                del page
                leftovers.step()
                await player.press("m")
                assert leftovers.count() == {}
