"""The server serves any link, and waits for no visitor without a bound."""

import asyncio
import gc
import subprocess
import sys
import weakref
from pathlib import Path

from nim_tui.hosting.identity import Proof
from nim_tui.ui.visitor_app import VisitorApp
from tests.server.memory import MemoryLink, serving, until
from tests.ui.player import nim

WITHOUT_SSH = """
import asyncio, pathlib, sys
from nim_tui.server import class_process, process
from tests.server.memory import MemoryLink, serving, until

async def visit():
    async with serving(pathlib.Path(sys.argv[1])) as server:
        link = MemoryLink(server)
        await link.press("", "Play the computer")
        await link.press("\\r\\r", "Your turn")
        await link.press("11\\r", "You took 1 from pile 1")
    print(*link.parting)

asyncio.run(visit())
print([name for name in sys.modules if name.startswith(("asyncssh", "nim_tui.ssh"))])
"""


def test_a_visitor_is_served_through_a_link_in_memory_with_no_ssh_loaded(home):
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_SSH, home],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.stderr == ""
    assert done.stdout == "The server is shutting down. A guest's game is not kept. 1\n[]\n"


async def test_past_the_limit_on_stored_players_a_newcomer_is_a_guest_and_is_told(home):
    ann, bo = Proof("ann's", "aa"), Proof("bo's", "bb")
    async with serving(home, stored_players=1) as server:
        first = MemoryLink(server, proof=ann, setup=nim("3 4 5"))
        second = MemoryLink(server, proof=bo, setup=nim("3 4 5"))
        await second.press("", "You play as a guest")
        for link in (first, second):
            await link.press("11\r", "You took 1 from pile 1")
    assert [folder.name for folder in (home / "players").iterdir()] == ["aa"]
    async with serving(home, stored_players=0) as server:
        back = MemoryLink(server, proof=ann)
        await back.press("", "Continue")
        assert "guest" not in back.text


async def test_any_proof_brings_its_saves_back_and_no_other_does(home):
    ann = Proof("cookie 1", "a1")
    async with serving(home) as server:
        first = MemoryLink(server, proof=ann, setup=nim("3 4 5"))
        await first.press("11\r", "Computer took")
        first.session.note_loss()
        await MemoryLink(server, proof=ann).press("", "Continue")
        other = MemoryLink(server, proof=Proof("cookie 2", "b2"))
        await other.press("", "Exit")
        assert "Continue" not in other.text
    assert (home / "players/a1/store.db").exists()


async def test_a_link_that_stalled_is_sent_nothing_and_then_the_whole_screen(home):
    async with serving(home) as server:
        link = MemoryLink(server, setup=nim("3 4 5"))
        await link.press("", "Your turn")
        link.is_stalled = True
        link.session.receive(b"11\r")
        await until(lambda: link.session.player.table.playthrough.ply == 2)
        assert "took" not in link.text
        link.is_stalled = False
        link.session.note_end_of_stall()
        await link.press("", "Computer took")


async def test_the_app_and_the_screens_of_a_visit_are_freed_once_it_has_ended(home):
    async with serving(home) as server:
        link = MemoryLink(server, setup=nim("3 4 5"))
        await link.press("", "Your turn")
        board = weakref.ref(link.session._app.page)
        await link.press("m", "Exit")
        app = weakref.ref(link.session._app)
        await until(lambda: gc.collect() is not None and board() is None)
        link.session.receive(b"q")
        await until(lambda: not server.sessions)
        del link
        await until(lambda: gc.collect() is not None and app() is None)


async def test_an_app_that_will_not_stop_gives_its_place_up(home, monkeypatch):
    monkeypatch.setattr("nim_tui.server.session.WINDING_DOWN_SECONDS", 0.05)
    monkeypatch.setattr(VisitorApp, "on_unmount", lambda _: asyncio.Event().wait())
    async with serving(home, players=1) as server:
        stuck = MemoryLink(server)
        await stuck.press("", "Exit")
        assert MemoryLink(server).parting == ("The server is full: it takes 1. Try later.", 2)
        stuck.session.receive(b"\x03")
        await until(lambda: not server.sessions)
        assert stuck.parting == ("", 0) and not server.host.players
