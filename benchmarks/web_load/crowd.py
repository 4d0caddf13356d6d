"""200 pupils on one way in at a time, who all make the same moves by the same keys."""

import asyncio
import gc
import secrets
from statistics import median
from types import SimpleNamespace

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from benchmarks.class_load.room import Pupil, holding_a_class, waits_of
from benchmarks.ssh_load import report
from benchmarks.ssh_load.crowd import PACE, megabytes
from benchmarks.ssh_load.report import p99

PUPILS, ROUNDS = 200, 3


class BrowserPupil(Pupil):
    """Like the SSH pupil it is called straight from the socket, with no task in between."""

    query = "size=80x24"

    @classmethod
    async def knock(cls, console, number):
        pupil = cls()
        pupil.name, pupil.moves = f"p{number:03}", []
        asked = pupil.expect(b"Your name")
        url = f"ws://127.0.0.1:{console.web_port}/socket?{cls.query}"
        _, pupil.channel = await asyncio.get_running_loop().create_connection(
            lambda: _Socket(url, pupil), "127.0.0.1", console.web_port
        )
        await asyncio.wait_for(asked, 60)
        return pupil


class PhonePupil(BrowserPupil):
    query = "size=42x38&touch=yes"


class _Socket(asyncio.Protocol):
    def __init__(self, url, pupil):
        self._protocol, self._pupil = ClientProtocol(parse_uri(url)), pupil

    def connection_made(self, transport):
        self._transport, request = transport, self._protocol.connect()
        request.headers["Cookie"] = f"nim_tui={secrets.token_hex(32)}"
        self._protocol.send_request(request)
        self._flush()

    def data_received(self, data):
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.BINARY:
                self._pupil.data_received(bytes(event.data), None)
        self._flush()

    def write(self, keys):
        self._protocol.send_binary(keys)
        self._flush()

    def _flush(self):
        self._transport.write(b"".join(self._protocol.data_to_send()))


async def _hold_a_class(kind):
    async with holding_a_class() as console:
        pupils = [await kind.join(console, 0)]  # What only the first costs is left out.
        before = megabytes(console.pid)
        for first in range(1, PUPILS, 20):
            numbers = range(first, min(first + 20, PUPILS))
            pupils += await asyncio.gather(*(kind.join(console, each) for each in numbers))
        await asyncio.sleep(PACE)
        waits = await waits_of(pupils)
        memory = (megabytes(console.pid) - before) / (PUPILS - 1)
    return SimpleNamespace(middle=median(waits), slow=p99(waits), memory=memory)


def crowd():
    """The ways in take turns, and each figure is the median of its rounds."""
    gc.disable()  # A pause in this process would be counted against the server.
    rounds = {Pupil: [], BrowserPupil: [], PhonePupil: []}
    for _ in range(ROUNDS):
        for kind, results in rounds.items():
            results.append(one := asyncio.run(_hold_a_class(kind)))
            report.note(
                f"{kind.__name__}: {one.middle:.2f} and {one.slow:.2f} ms, {one.memory:.3f} MB"
            )
    gc.enable()
    for figure, title, unit in (
        ("middle", "Key to paint, median", "ms"),
        ("slow", "Key to paint, 99th percentile", "ms"),
        ("memory", "Memory for each pupil", "MB"),
    ):
        ssh, browser, phone = (
            median(vars(one)[figure] for one in each) for each in rounds.values()
        )
        report.ratio(f"{title}, browsers over SSH", browser, ssh, 1.1, unit)
        report.note(f"The same with a phone's screens: {phone / ssh:.2f} times")
