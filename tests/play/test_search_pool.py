import asyncio
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from nim_tui import games
from nim_tui.game import GameError
from nim_tui.play.search_pool import Thinker, ThinkerStopped


@pytest.fixture
def thinker():
    with closing(Thinker()) as thinker:
        yield thinker


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)


async def test_one_child_answers_job_after_job_and_passes_on_a_refusal(thinker):
    child = await thinker.run(os.getpid)
    with pytest.raises(GameError, match="Unknown game 'go'"):
        await thinker.run(games.load, "go")
    assert await thinker.run(os.getpid) == child != os.getpid()
    thinker.close()
    assert not is_running(child)


async def test_cancelling_a_job_ends_its_process_and_the_next_job_gets_another(thinker):
    child = await thinker.run(os.getpid)
    job = asyncio.create_task(thinker.run(signal.pause))
    await asyncio.sleep(0)
    job.cancel()
    await until(lambda: not is_running(child))
    assert await thinker.run(os.getpid) != child


async def test_a_child_that_dies_is_reported_and_replaced(thinker):
    with pytest.raises(ThinkerStopped):
        await thinker.run(os._exit, 3)
    assert await thinker.run(abs, -2) == 2


async def test_a_module_in_the_current_folder_is_not_imported(thinker, tmp_path, monkeypatch):
    Path(tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert await thinker.run(abs, -2) == 2


PARENT = """
import asyncio, os, signal
from nim_tui.play.search_pool import Thinker

async def main():
    thinker = Thinker()
    child = await thinker.run(os.getpid)
    job = asyncio.create_task(thinker.run(signal.pause))
    await asyncio.sleep(0)
    print(child, flush=True)
    await job

asyncio.run(main())
"""


async def test_a_child_does_not_outlive_a_killed_parent():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        child = int(parent.stdout.readline())
        assert is_running(child)
        parent.kill()
    await until(lambda: not is_running(child))


async def test_a_search_gives_way_to_painting():
    """Niceness counts only among the processes of one session."""
    with closing(Thinker()) as thinker:
        assert await thinker.run(os.nice, 0) > os.nice(0)
        assert await thinker.run(os.getsid, 0) == os.getsid(0)
