"""The server of a class: anyone gets in, and gets a pupil's app and nothing else."""

from __future__ import annotations

import socket
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.driver import Driver

from nim_tui.classroom.classroom import Classroom
from nim_tui.game import GameError
from nim_tui.hosting.connection import LaunchRequest
from nim_tui.hosting.player import Player
from nim_tui.server.addresses import is_loopback, own_addresses
from nim_tui.server.server import Server
from nim_tui.server.session import Visit
from nim_tui.ssh.login import Login
from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.pupil_app import PupilApp

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"


class ClassServer(Server):
    """To the console, it is an `Entrance`."""

    asks_for_keys = False
    # A silent link is dropped after 50 s. More probes would keep an idle class of 200 busy.
    probe_seconds, unanswered_probes = 25, 1

    def __init__(self, folder: Path, classroom: Classroom, display: LaunchRequest) -> None:
        """`display` is what the teacher's flags ask of every screen."""
        super().__init__(folder, partial(_read_request, display), classroom)
        self.classroom = classroom
        self.address, self.port, self.is_local = LOOPBACK, 0, True

    def make_app(
        self,
        player: Player,
        visit: Visit,
        terminal: Terminal,
        request: LaunchRequest,
        make_driver: Callable[..., Driver],
    ) -> PupilApp:
        return PupilApp(self.classroom, player, visit, terminal, make_driver)

    def farewell(self, login: Login) -> str:
        return "The class has ended."

    async def listen(self, address: str, port: int) -> int:
        self.port = await super().listen(address, port)
        self.address, self.is_local = address, is_loopback(address)
        return self.port

    @property
    def fingerprint(self) -> str:
        return self.host_key.get_fingerprint()

    def addresses(self) -> list[str]:
        if self.address not in (EVERY_ADDRESS, "::"):
            return [self.address]
        return [*own_addresses(), socket.gethostname()]

    async def let_the_network_in(self) -> None:
        await self._move(EVERY_ADDRESS, self.port)

    async def move_to(self, port: int) -> None:
        await self._move(self.address, port)
        self.classroom.recorder.keep({"port": self.port})

    async def _move(self, address: str, port: int) -> None:
        if (address, port) == (self.address, self.port):
            return
        self.stop_listening()  # The two could not share a port.
        try:
            await self.listen(address, port)
        except GameError:
            await self.listen(self.address, self.port)
            raise


def _read_request(display: LaunchRequest, command: str) -> LaunchRequest:
    if command.strip():
        raise GameError("A class takes no command. Leave out all after the address.")
    return display
