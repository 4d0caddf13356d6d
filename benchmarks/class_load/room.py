"""A `nim-tui class` on a pseudo-terminal, and simulated pupils on loopback. Linux only."""

import asyncio
import os
import re
import tempfile
import time
from contextlib import asynccontextmanager
from random import Random

import pyte

from benchmarks.ssh_load.crowd import PACE, Player, asyncssh, cpu_seconds
from tests.support.pseudo_terminal import COMMAND, Screen, Terminal

SIZE = (160, 48)
PILES, PILE = 3, 29
GAME = ["nim", *[str(PILE)] * PILES, "--max-take", "1"]
"""Long enough for every pupil to make 20 moves, whatever the computer takes."""
MOST_MOVES = 20
BETWEEN_KEYS = 0.15


class Console:
    """What it paints is only noted as it arrives. Drawing it would take the server's processor."""

    def __init__(self, terminal):
        self.pid = terminal.process.pid
        self.port = int(re.search(r"ssh -p (\d+)", terminal.text)[1])
        self.web_port = (found := re.search(r"http://\S+:(\d+)", terminal.text)) and int(found[1])
        self.paints = [(0.0, terminal.output)]
        self._terminal = terminal

    def read(self):
        data = os.read(self._terminal.master, 1 << 16)
        self.paints.append((time.perf_counter(), data))

    def send(self, keys):
        self._terminal.send(keys)

    @property
    def cpu_seconds(self):
        return cpu_seconds(self.pid)

    def screens(self):
        """The time of each paint, and the lines that it changed."""
        screen = Screen(*SIZE)
        stream = pyte.ByteStream(screen)
        for at, data in self.paints:
            screen.dirty.clear()
            stream.feed(data)
            rows = (screen.buffer[y] for y in screen.dirty)
            yield at, ["".join([row[x].data for x in range(SIZE[0])]) for row in rows]


@asynccontextmanager
async def holding_a_class(program=COMMAND, game=GAME):
    command = [program, "class", *game, "--host", "127.0.0.1", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal(command, SIZE, {"NIM_TUI_HOME": home}) as terminal,
    ):
        terminal.wait("ssh -p")
        console, loop = Console(terminal), asyncio.get_running_loop()
        loop.add_reader(terminal.master, console.read)
        try:
            yield console
        finally:
            loop.remove_reader(terminal.master)
            terminal.send("\x03")
            terminal.wait_for_exit()


class Pupil(Player):
    @classmethod
    async def knock(cls, console, number):
        """As far as the question of the name. `waited` is how long that took, in milliseconds."""
        pupil, started = cls(), time.perf_counter()
        pupil.name, pupil.moves = f"p{number:03}", []
        pupil.connection = await asyncssh.connect(
            "127.0.0.1",
            console.port,
            known_hosts=None,
            config=None,
            agent_path=None,
            client_keys=None,
            password="",  # With none at all, asyncssh would not try to sign in as a guest.
            username=pupil.name,
        )
        asked = pupil.expect(b"Your name")
        pupil.channel, _ = await pupil.connection.create_session(
            lambda: pupil, term_type="xterm-256color", term_size=(80, 24), encoding=None
        )
        pupil.waited = 1000 * (await asyncio.wait_for(asked, 60) - started)
        return pupil

    @classmethod
    async def join(cls, console, number, sees=b"Your turn"):
        pupil = await cls.knock(console, number)
        await asyncio.wait_for(pupil.press(f"{pupil.name}\r".encode(), sees), 60)
        return pupil

    async def move(self, waits, between):
        """By three keys, as a person types them: the pile, the amount and Enter."""
        for key in (b"%d" % (len(self.moves) % PILES + 1), b"1"):
            waits.append(await self.press(key))
            await asyncio.sleep(between)
        self.moves.append(time.perf_counter())
        waits.append(await self.press(b"\r"))


async def waits_of(pupils):
    waits, rng = [], Random(1)

    async def play(pupil):
        due = time.perf_counter() + rng.uniform(0, PACE)
        for _ in range(MOST_MOVES):
            await asyncio.sleep(due - time.perf_counter())
            await asyncio.wait_for(pupil.move(waits, BETWEEN_KEYS), 60)
            due += PACE

    await asyncio.gather(*map(play, pupils))
    return waits
