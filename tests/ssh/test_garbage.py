import asyncio
import gc
import weakref

import pytest
from nim_tui.ssh.gc_scheduler import GcScheduler


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def gc_scheduler():
    """Only its steps and its full collections free anything."""
    thresholds, gc_scheduler = gc.get_threshold(), GcScheduler([])
    gc.disable()
    yield gc_scheduler
    gc.set_threshold(*thresholds)
    gc.unfreeze()
    gc.enable()


async def test_steps_free_what_is_new_and_quiet_frees_the_rest(gc_scheduler, monkeypatch):
    knot = Knot()
    gc_scheduler.take_over()
    old, new = weakref.ref(knot), weakref.ref(Knot())
    del knot
    for _ in range(5):
        gc_scheduler.note_screen()
    await asyncio.sleep(0)
    assert new() is None and old() is not None
    monkeypatch.setattr("nim_tui.ssh.gc_scheduler._QUIET_SECONDS", 0)
    gc_scheduler.note_departure()
    assert old() is None
