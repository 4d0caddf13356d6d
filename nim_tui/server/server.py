"""The SSH server in front of a host, from the first connection to the last goodbye."""

from __future__ import annotations

import asyncio
import hashlib
import os
import socket
import time
from collections.abc import Callable
from pathlib import Path
from weakref import WeakValueDictionary

import asyncssh
from textual.driver import Driver

from nim_tui.game import GameError
from nim_tui.hosting.connection import LaunchRequest
from nim_tui.hosting.host import Host
from nim_tui.hosting.player import Player
from nim_tui.server.arrival_queue import ArrivalQueue
from nim_tui.server.session import Visit
from nim_tui.ssh.authorized_keys import AuthorizedKeys
from nim_tui.ssh.host_key import host_key
from nim_tui.ssh.login import Login
from nim_tui.ssh.private import default_key_exchanges
from nim_tui.store import Store
from nim_tui.store.files import FILE_NAME
from nim_tui.terminal.capabilities import Terminal
from nim_tui.text import quote
from nim_tui.ui.visitor_app import VisitorApp

_GOODBYE_SECONDS = 3


class Server:
    asks_for_keys = True
    """If not, anyone gets in, with no question."""
    probe_seconds, unanswered_probes = 15, 3
    """For a link that is kept alive: how often it is asked for a sign of life, and in vain."""

    def __init__(
        self,
        folder: Path,
        read_request: Callable[[str], LaunchRequest],
        host: Host,
        authorized: AuthorizedKeys | None = None,
    ) -> None:
        self.read_request, self.authorized = read_request, authorized
        self.host_key = host_key(folder / "host_key")
        self.host = host
        self.connections: set[Login] = set()
        self.logins: set[Login] = set()
        self.visits: dict[Visit, asyncio.Task[None]] = {}
        self.lingering: set[socket.socket] = set()
        """Of those who were turned away a moment ago."""
        self.arrivals = ArrivalQueue()
        self.stopping = False
        self._folder = folder
        self._stores: WeakValueDictionary[str, Store] = WeakValueDictionary()

    async def listen(self, address: str, port: int) -> int:
        """The port that it listens on, which the system picks if this one is 0."""
        try:
            self._acceptor = await asyncssh.listen(
                address,
                port,
                backlog=self.host.limits.logins,
                server_factory=lambda: Login(self),
                server_host_keys=[self.host_key],
                server_version="nim-tui",
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                gss_host=None,
                x509_trusted_certs=None,
                login_timeout=0,  # Login has a timer of its own, which also gives the reason.
                kex_algs=_key_exchanges(),
                encryption_algs="-chacha20*",  # asyncssh sets it up anew for every packet.
                compression_algs=["none"],
            )
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0
            reason = os.strerror(number) if number > 0 else "No such address"
            raise GameError(f"Cannot listen on {quote(address)}, port {port}: {reason}.") from None
        port = self._acceptor.get_port()
        name = socket.gethostname() if address in ("0.0.0.0", "::") else address
        if self.host.lobby.way_in:
            self.host.lobby.way_in = f"ssh -t -p {port} {name}"
        return port

    def make_app(
        self,
        player: Player,
        visit: Visit,
        terminal: Terminal,
        request: LaunchRequest,
        make_driver: Callable[..., Driver],
    ) -> VisitorApp:
        return VisitorApp(self.host, player, visit, terminal, request, make_driver)

    def farewell(self, login: Login) -> str:
        return f"The server is shutting down. {login.fate_of_games()}".strip()

    def store_of(self, key: asyncssh.SSHKey | None) -> Store:
        """A guest's is kept in memory, for the length of the visit."""
        if key is None:
            return Store(None)
        fingerprint = hashlib.sha256(key.public_data).hexdigest()
        path = self._folder / "players" / fingerprint / FILE_NAME
        return self._stores.setdefault(fingerprint, Store(path))

    def stop_listening(self) -> None:
        """Those who are connected stay."""
        self._acceptor.close()

    async def stop(self) -> None:
        self.stopping = True
        self.stop_listening()
        for login in list(self.connections):
            login.dismiss(self.farewell(login))
        deadline = time.monotonic() + _GOODBYE_SECONDS
        while (self.connections or self.visits) and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        self.host.close()


def _key_exchanges() -> list[str]:
    """Dropbear guesses which comes first, and asyncssh cannot recover from a wrong guess."""
    # These work with huge numbers, on the loop that every player shares.
    slow = ("diffie-hellman-", "rsa", "gss-")
    quick = [name for name in default_key_exchanges() if not name.startswith(slow)]
    return sorted(quick, key=lambda name: name != "curve25519-sha256")
