"""Every use that the server makes of asyncssh's and asyncio's private parts.

tests/ssh/test_private.py fails when an upgrade moves one of them.
"""

from __future__ import annotations

import asyncio
from typing import Any

import asyncssh
from asyncssh.constants import MSG_IGNORE
from asyncssh.kex import get_default_kex_algs


def default_key_exchanges() -> list[str]:
    """Its public patterns can put one first or leave some out, but not both."""
    return [name.decode() for name in get_default_kex_algs()]


def transport_of(connection: asyncssh.SSHServerConnection) -> asyncio.Transport:
    """asyncssh has no way to bound a read, and buffers for a stalled socket without end."""
    transport = connection._transport
    assert transport is not None
    return transport


class _WithoutEmptyPackets(asyncssh.SSHServerConnection):
    def send_packet(self, pkttype: int, *args: bytes, handler: Any = None) -> None:
        if pkttype != MSG_IGNORE:
            super().send_packet(pkttype, *args, handler=handler)


def send_no_empty_packets(connection: asyncssh.SSHServerConnection) -> None:
    """asyncssh sends one before each real one, which costs a tenth of a key's time.

    They guard only ciphers in CBC mode (RFC 4251, 9.3.1), and the server offers none.
    """
    connection.__class__ = _WithoutEmptyPackets


def untie(connection: asyncssh.SSHServerConnection, transport: asyncio.Transport) -> None:
    """Once they have closed. Each keeps one of its own methods, and so would never be freed."""
    connection._recv_handler = lambda: False
    transport._read_ready_cb = None  # type: ignore[attr-defined]
