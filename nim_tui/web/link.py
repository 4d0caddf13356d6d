"""One visit from a browser. docs/web.md has the messages, and page/link.js is their other end."""

import asyncio
import json
import re
from collections.abc import Callable, Mapping
from contextvars import Context
from typing import Protocol

from nim_tui.game import GameError
from nim_tui.hosting.connection import LaunchRequest
from nim_tui.hosting.identity import Identity
from nim_tui.hosting.limits import CHECK_SECONDS
from nim_tui.server.server import Server
from nim_tui.server.session import Session
from nim_tui.terminal.capabilities import Terminal

MALFORMED = "The page sent something that the game cannot read. Load it again."

_SIZE = re.compile(r"([1-9][0-9]{0,3})x([1-9][0-9]{0,3})")
_PROBE = b"ping"


class Wire(Protocol):
    """The socket that a link runs on."""

    is_stalled: bool

    def send(self, message: bytes | str) -> None: ...
    def ping(self) -> None: ...

    def cut(self) -> None:
        """Hang up at once. The link is then told of its loss."""

    def part(self) -> None:
        """Give the page a moment to read what was sent, and tell the link nothing more."""


class WebLink:
    """The `Link` for a visitor who comes by a browser."""

    def __init__(self, server: Server, wire: Wire, identity: Identity) -> None:
        self.identity, self.window = identity, (0, 0)
        self._server, self._wire = server, wire
        self._session: Session | None = None
        self._timer: asyncio.Handle | None = None
        self._is_closed = self._is_being_checked = False

    def begin(self, query: Mapping[str, str]) -> None:
        self.note_sign_of_life()
        try:
            if not self._take_size(query.get("size", "")):
                raise GameError(MALFORMED)
            terminal = Terminal(
                animation="still" not in query, browser=True, touch="touch" in query
            )
            code = query.get("code", "") if self._server.host.takes_codes else ""
            self._session = self._server.admit(self, terminal, LaunchRequest(code=code))
        except Exception as error:
            self._server.refuse(self, error)

    def _take_size(self, text: str) -> bool:
        if found := _SIZE.fullmatch(text):
            self.window = (int(found[1]), int(found[2]))
        return found is not None

    # Calls from the socket

    def receive_input(self, data: bytes) -> None:
        if self._session:
            self._session.receive(data)

    def receive_order(self, order: bytes) -> None:
        """A page cannot see the socket's own pings, so it has a probe of its own."""
        if order == _PROBE:
            self._wire.send(b"")
        elif not self._take_size(order.decode("latin-1")):
            self.end(MALFORMED)
        elif self._session:
            self._session.note_resize()

    def note_sign_of_life(self) -> None:
        self._is_being_checked = False
        self._after(self._server.host.limits.probe_seconds, self._probe)

    def note_end_of_stall(self) -> None:
        if self._session:
            self._session.note_end_of_stall()

    def note_loss(self) -> None:
        if self._session:
            self._session.note_loss()

    def end(self, reason: str) -> None:
        if self._session:
            # A browser comes back by reloading, so it is not told a command to come back with.
            self._session.end(reason, 1, dropped=True, can_return=False)

    # Calls from the session

    @property
    def is_stalled(self) -> bool:
        return self._wire.is_stalled

    def write(self, data: bytes) -> None:
        if data and not self._is_closed:
            self._wire.send(data)

    def close(self, last_words: str, status: int, *, reconnects: bool = False) -> None:
        self._is_closed = True
        if self._timer:
            self._timer.cancel()
        self._wire.send(json.dumps({"words": last_words, "reconnects": reconnects}))
        self._wire.part()

    def keep_alive(self) -> None:
        """Every browser is asked for signs of life already, since phones go without a word."""

    def check_alive(self) -> None:
        if not self._is_being_checked:  # Or each new asker would put the deadline off.
            self._is_being_checked = True
            self._wire.ping()
            self._after(CHECK_SECONDS * 3 / 4, self._wire.cut)

    def _probe(self) -> None:
        limits = self._server.host.limits
        self._wire.ping()
        self._after(limits.probe_seconds * limits.unanswered_probes, self._wire.cut)

    def _after(self, seconds: float, step: Callable[[], None]) -> None:
        """Set the one timer. Its context is empty, or it could keep another player's app alive."""
        if self._timer:
            self._timer.cancel()
        if not self._is_closed:
            self._timer = asyncio.get_running_loop().call_later(seconds, step, context=Context())
