import pytest

from nim_tui.ui.kit.scheduler import Scheduler


class Timer:
    def __init__(self, clock, due, callback):
        self.clock, self.due, self.callback = clock, due, callback

    def cancel(self):
        if self in self.clock.timers:
            self.clock.timers.remove(self)


class Clock:
    """Stands in for the screens' timers, so that a test turns the frames itself."""

    def __init__(self):
        self.timers = []
        self.seconds = 0

    def monotonic(self):
        return self.seconds

    async def tick(self, player):
        timer = min(self.timers, key=lambda each: each.due)
        timer.cancel()
        self.seconds = timer.due
        timer.callback()
        await player.settle()

    async def frames(self, player):
        seen = [player.text]
        while self.timers:
            await self.tick(player)
            seen.append(player.text)
        return seen


@pytest.fixture
def clock(monkeypatch):
    clock, soon = Clock(), Scheduler.soon

    def held(scheduler, callback, delay=0):
        if not delay:
            return soon(scheduler, callback)
        clock.timers.append(Timer(clock, clock.seconds + delay, callback))
        return clock.timers[-1]

    monkeypatch.setattr(Scheduler, "soon", held)
    monkeypatch.setattr("nim_tui.ui.kit.motion.time", clock)
    return clock
