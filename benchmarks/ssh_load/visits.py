"""Short visits that pass a seated crowd. Each comes with a new key, makes a move and leaves."""

import asyncio
import sys

from benchmarks.ssh_load import report
from benchmarks.ssh_load.crowd import Address, Player, crowd
from benchmarks.ssh_load.report import p99
from benchmarks.ssh_load.waits import delays_of, one_alone

VISITS, AT_ONCE = 1500, 10


async def visits_to_30(host, seconds):
    await _visits(host, seconds, seated=30, target=75)


async def visits_to_200(host, seconds):
    await _visits(host, seconds, seated=200, target=250)


async def _visits(host, seconds, seated, target):
    players, alone = await one_alone(host, seconds)
    players += await crowd(host, seated - 1)
    await delays_of(players, asyncio.sleep(5))
    before, started = host.megabytes, asyncio.get_running_loop().time()
    delays = await delays_of(players, _from_another_process(host))
    report.ratio(f"Worst wait of {seated} during {VISITS} visits", max(delays), alone, target)
    report.ratio("Peak memory, over that before the visits", host.peak_megabytes, before, 1.5, "MB")
    rate = VISITS / (asyncio.get_running_loop().time() - started)
    report.note(f"{rate:.0f} visits a second; 99th percentile {p99(delays):.1f} ms")


async def _from_another_process(host):
    """In this one, the visitors' own logins would hold up the seated players' clocks."""
    process = await asyncio.create_subprocess_exec(sys.executable, "-m", __name__, str(host.port))
    assert await process.wait() == 0


async def _pass_by(host):
    async def one_after_another():
        for _ in range(VISITS // AT_ONCE):
            player = await Player.arrive(host)
            await player.press(b"11\r", b"took")
            await player.leave()

    await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))


if __name__ == "__main__":
    asyncio.run(_pass_by(Address(int(sys.argv[1]))))
