import asyncio
import gc
import weakref

import pytest

from nim_tui.ssh.gc_scheduler import Sweeper


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def sweeper():
    """Only its steps and its full collections free anything."""
    thresholds, sweeper = gc.get_threshold(), Sweeper([])
    gc.disable()
    yield sweeper
    gc.set_threshold(*thresholds)
    gc.unfreeze()
    gc.enable()


async def test_steps_free_what_is_new_and_quiet_frees_the_rest(sweeper, monkeypatch):
    knot = Knot()
    sweeper.take_over()
    old, new = weakref.ref(knot), weakref.ref(Knot())
    del knot
    for _ in range(5):
        sweeper.note_screen()
    await asyncio.sleep(0)
    assert new() is None and old() is not None
    monkeypatch.setattr("nim_tui.ssh.gc_scheduler._QUIET_SECONDS", 0)
    sweeper.note_departure()
    assert old() is None
