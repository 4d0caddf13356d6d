"""A `nim-tui serve` on loopback, and simulated players for the load benchmark. Linux only."""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
import time
import warnings
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import asyncssh

NIM = "play nim 30 30 30 30 30 30"
CHESS = "play chess --level expert"
PACE = 2.0


class Address(NamedTuple):
    port: int


class Host:
    def __init__(self, process):
        self.pid = process.pid
        self.port = int(re.search(r"-p (\d+)", process.stdout.readline())[1])
        process.stdout.readline()  # The host key.
        self.url = process.stdout.readline().split()[-1]

    @property
    def megabytes(self):
        return megabytes(self.pid)

    @property
    def peak_megabytes(self):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6

    @property
    def cpu_seconds(self):
        return cpu_seconds(self.pid)

    @property
    def thinking_seconds(self):
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        return sum(map(cpu_seconds, children))


def megabytes(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def hosting():
    command = [sys.executable, "-m", "nim_tui", "serve", "--port", "0", "--max-players", "9999"]
    with tempfile.TemporaryDirectory() as home:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        with subprocess.Popen(command, env={**os.environ, "NIM_TUI_HOME": home}, **pipes) as server:
            try:
                yield Host(server)
            finally:
                server.terminate()


class Player(asyncssh.SSHClientSession):
    """Each has a key of its own, and so a store on disk."""

    def __init__(self):
        self._seen, self._wanted, self._painted = b"", [], None

    @classmethod
    async def arrive(cls, host, command=NIM):
        player = cls()
        player.connection = await asyncssh.connect(
            "127.0.0.1",
            host.port,
            known_hosts=None,
            config=None,
            agent_path=None,
            username="player",
            client_keys=[asyncssh.generate_private_key("ssh-ed25519")],
        )
        ready = player.expect(b"Your turn")
        player.channel, _ = await player.connection.create_session(
            lambda: player, command, term_type="xterm-256color", term_size=(80, 24), encoding=None
        )
        await asyncio.wait_for(ready, 60)
        return player

    def expect(self, *wanted):
        """The time at which these have all been sent, in this order; with none, the next byte."""
        self._seen, self._wanted = b"", list(wanted)
        self._painted = asyncio.get_running_loop().create_future()
        return self._painted

    def data_received(self, data, datatype):
        if self._painted and not self._painted.done():
            self._seen += data
            while self._wanted and self._wanted[0] in self._seen:
                self._seen = self._seen.partition(self._wanted.pop(0))[2]
            self._seen = self._seen[-100:]
            if not self._wanted:
                self._painted.set_result(time.perf_counter())

    async def press(self, key, *wanted):
        """Milliseconds until the paint arrives."""
        painted, started = self.expect(*wanted), time.perf_counter()
        self.channel.write(key)
        return 1000 * (await painted - started)

    async def move_the_cursor(self, delays, start, stop):
        keys, due = cycle((b"\x1b[B", b"\x1b[A")), time.perf_counter() + start
        while True:
            await asyncio.sleep(due - time.perf_counter())
            if stop.is_set():
                return
            delays.append((time.perf_counter(), await self.press(next(keys))))
            due += PACE

    async def play_the_hints(self, start):
        await asyncio.sleep(start)
        for key in cycle((b"i", b"\r")):
            self.channel.write(key)
            await asyncio.sleep(PACE)

    async def leave(self):
        self.connection.close()
        await self.connection.wait_closed()


async def crowd(host, number, command=NIM):
    players = []
    while len(players) < number:
        batch = min(number - len(players), 20)
        players += await asyncio.gather(*(Player.arrive(host, command) for _ in range(batch)))
    return players
