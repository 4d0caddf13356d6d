"""One browser's socket: an HTTP request and its answer, and then perhaps a visit's messages."""

from __future__ import annotations

import asyncio
import logging
from contextvars import Context
from dataclasses import dataclass, field
from typing import cast

from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from nim_tui.hosting.identity import Identity, Proof
from nim_tui.hosting.token_bucket import TokenBucket
from nim_tui.server.limits import BYTES_A_SECOND, BYTES_AT_ONCE, FLOODED, READ_BYTES, UNSENT_BYTES
from nim_tui.server.server import Server
from nim_tui.web import limits
from nim_tui.web.link import MALFORMED, WebLink
from nim_tui.web.site import Site, Visit

_ELSEWHERE = "The game is now open in another tab."

_silent = logging.getLogger("websockets.nim_tui")
_silent.disabled = True  # It would log each request, and each visitor's mistakes.


@dataclass
class Sockets:
    """All the sockets of one listener."""

    connected: set[BrowserSocket] = field(default_factory=set)
    without_a_visit: dict[BrowserSocket, None] = field(default_factory=dict)
    """Those that are asking or parting, the oldest first."""
    visits: dict[Proof, WebLink] = field(default_factory=dict)
    """The one visit that each browser has."""


class BrowserSocket(asyncio.BufferedProtocol):
    """The `Wire` of a `WebLink`. websockets does the parsing, and this bounds what it can cost."""

    def __init__(self, server: Server, site: Site, sockets: Sockets) -> None:
        self.is_stalled = self._has_flooded = False
        self._server, self._site, self._sockets = server, site, sockets
        self._protocol = ServerProtocol(max_size=limits.LONGEST_MESSAGE, logger=_silent)
        self._buffer = bytearray(READ_BYTES)
        self._bytes = TokenBucket(BYTES_AT_ONCE, BYTES_A_SECOND)
        self._frames = TokenBucket(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        self._request_size = 0
        self._fragments: list[Frame] = []
        self._link: WebLink | None = None
        self._deadline: asyncio.Handle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(UNSENT_BYTES)
        self._sockets.connected.add(self)
        self._wait_without_a_visit(limits.REQUEST_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.connected.discard(self)
        if self._link:
            self._link.note_loss()
        self._sockets.without_a_visit.pop(self, None)
        self._cut_in(None)

    @property
    def is_parting(self) -> bool:
        return self._protocol.state is State.CLOSING

    def cut(self) -> None:
        """Close the socket without waiting for the other end to read anything."""
        self._sockets.without_a_visit.pop(self, None)
        self._transport.abort()

    def _cut_in(self, seconds: float | None) -> None:
        """Set the deadline in place of any earlier one, or with None lift it."""
        if self._deadline:
            self._deadline.cancel()
        if seconds is not None:
            loop = asyncio.get_running_loop()
            self._deadline = loop.call_later(seconds, self.cut, context=Context())

    def _wait_without_a_visit(self, seconds: float) -> None:
        """With too many waiting the oldest gives way, so silent sockets keep nobody out."""
        waiting = self._sockets.without_a_visit
        if len(waiting) >= self._server.host.limits.logins:
            next(iter(waiting)).cut()
        waiting[self] = None
        self._cut_in(seconds)

    # Reading

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self._has_flooded:
            return  # The rest is dropped unread, for the moment that is left.
        data = bytes(self._buffer[:nbytes])
        if self._protocol.state is State.CONNECTING and not self._may_be_a_request(data):
            self.cut()
            return
        self._bytes.spend(nbytes)
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Request):
                self._answer(event)
            elif isinstance(event, Frame):
                self._take(event)
        if self._link and self._protocol.parser_exc:
            self._link.end(MALFORMED)
        if min(self._bytes.left, self._frames.left) < 0:
            self._has_flooded = True
            if self._link:
                self._link.end(FLOODED)
        self._flush()

    def _may_be_a_request(self, data: bytes) -> bool:
        """Someone who typed https:// sends no letter first, and should not be kept waiting."""
        begins_well = self._request_size > 0 or data[:1].isalpha()
        self._request_size += len(data)
        return begins_well and self._request_size <= limits.LONGEST_REQUEST

    def _answer(self, request: Request) -> None:
        answer = self._site.answer(request)
        response = self._protocol.accept(request) if isinstance(answer, Visit) else answer
        self._protocol.send_response(response)
        if isinstance(answer, Visit) and self._protocol.state is State.OPEN:
            self._begin(answer)

    def _begin(self, visit: Visit) -> None:
        """A browser has one visit. That also replaces a link that died while a phone slept."""
        self._sockets.without_a_visit.pop(self, None)
        self._cut_in(None)
        if earlier := self._sockets.visits.get(visit.proof):
            earlier.end(_ELSEWHERE)
        address = (self._transport.get_extra_info("peername") or ("unknown",))[0]
        self._link = WebLink(
            self._server, self, Identity("", address, visit.proof, is_a_browser=True)
        )
        self._sockets.visits[visit.proof] = self._link
        self._link.begin(visit.query)

    def _take(self, frame: Frame) -> None:
        self._frames.spend(1)
        if self._link is None:
            return
        if frame.opcode is Opcode.PONG:
            self._link.note_sign_of_life()
        elif frame.opcode is Opcode.CLOSE:
            self._link.note_loss()
        elif frame.opcode is not Opcode.PING:  # websockets has answered that.
            self._fragments.append(frame)
            if frame.fin:
                fragments, self._fragments = self._fragments, []
                data = b"".join(each.data for each in fragments)
                if fragments[0].opcode is Opcode.TEXT:
                    self._link.receive_order(data)
                else:
                    self._link.receive_input(data)

    # Writing

    def send(self, message: bytes | str) -> None:
        if self._protocol.state is State.OPEN:
            if isinstance(message, str):
                self._protocol.send_text(message.encode(errors="replace"))
            else:
                self._protocol.send_binary(message)
            self._flush()

    def ping(self) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_ping(b"")
            self._flush()

    def part(self) -> None:
        link, self._link = self._link, None
        if link and link.identity.proof:
            del self._sockets.visits[link.identity.proof]
        if self in self._sockets.connected:
            self._wait_without_a_visit(limits.PARTING_SECONDS)
            if self._protocol.state is State.OPEN:
                self._protocol.send_close()
            self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                break
            if data:
                self._transport.write(data)
            else:  # That is how websockets asks for the end of the stream.
                self._transport.close()

    def pause_writing(self) -> None:
        self.is_stalled = True
        if self._link:
            self._cut_in(limits.STALL_SECONDS)

    def resume_writing(self) -> None:
        self.is_stalled = False
        if self._link:
            self._cut_in(None)
            self._link.note_end_of_stall()
