"""Stands between a socket and asyncssh, to bound what one connection can cost the others."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from socket import socket

import asyncssh

from nim_tui.hosting.token_bucket import TokenBucket
from nim_tui.server.limits import BYTES_A_SECOND, BYTES_AT_ONCE, READ_BYTES, UNSENT_BYTES
from nim_tui.ssh.private import transport_of


class ThrottledTransport(asyncio.BufferedProtocol):
    def __init__(
        self, connection: asyncssh.SSHServerConnection, flooded: Callable[[], None]
    ) -> None:
        self.stalled = False
        self.on_resume: Callable[[], None] | None = None
        self._connection, self._flooded = connection, flooded
        self._buffer = bytearray(READ_BYTES)
        self._bucket = TokenBucket(BYTES_AT_ONCE, BYTES_A_SECOND)
        self._transport = transport_of(connection)
        self._transport.set_protocol(self)
        self._transport.set_write_buffer_limits(UNSENT_BYTES)

    def cut(self) -> None:
        """Close the socket without waiting for the other end to read anything."""
        self._transport.abort()

    def linger(self, seconds: float, among: set[socket]) -> None:
        """Keep the socket open, or a reset could overtake our last words."""

        def close() -> None:
            among.remove(twin)
            twin.close()

        with suppress(OSError):
            among.add(twin := self._transport.get_extra_info("socket").dup())
            asyncio.get_running_loop().call_later(seconds, close)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self._bucket.spend(nbytes)
        if self._bucket.left < 0:
            self._flooded()
        self._connection.data_received(bytes(self._buffer[:nbytes]))

    def eof_received(self) -> None:
        self._connection.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.connection_lost(exc)

    def pause_writing(self) -> None:
        self.stalled = True

    def resume_writing(self) -> None:
        self.stalled = False
        if self.on_resume:
            self.on_resume()
