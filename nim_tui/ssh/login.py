"""One connection: who is let in, and all that they are refused."""

from __future__ import annotations

import asyncio
import hashlib
import logging
from contextvars import Context
from dataclasses import dataclass, field
from socket import socket
from typing import NamedTuple, NoReturn

import asyncssh

from nim_tui.hosting.identity import Identity, Proof
from nim_tui.hosting.limits import CHECK_SECONDS
from nim_tui.hosting.player import shown_name
from nim_tui.server.limits import FLOODED
from nim_tui.server.server import Server
from nim_tui.ssh.authorized_keys import NOT_LISTED
from nim_tui.ssh.channel import ONLY_THE_GAME, ChannelLink, RequestReader
from nim_tui.ssh.key_file import KeyFile
from nim_tui.ssh.throttled_transport import ThrottledTransport
from nim_tui.text import duration

log = logging.getLogger(__name__)

_PARTING_SECONDS = 2


class Policy(NamedTuple):
    """Who gets in, and what they may ask for. By default it is anyone, and no command."""

    authorized: KeyFile | None = None
    read_request: RequestReader | None = None


@dataclass
class Logins:
    """All the connections of one listener."""

    connected: set[Login] = field(default_factory=set)
    in_progress: set[Login] = field(default_factory=set)
    """The connections that have not yet asked for a game."""
    lingering: set[socket] = field(default_factory=set)
    """The sockets of those who were turned away a moment ago."""


class Login(asyncssh.SSHServer):
    def __init__(self, server: Server, policy: Policy, logins: Logins) -> None:
        self._server, self._policy, self._logins = server, policy, logins
        self._limits = server.host.limits
        self._key: asyncssh.SSHKey | None = None
        """The last key offered. Once the client has signed in, it is known to hold this key."""
        self._link: ChannelLink | None = None
        self._timer: asyncio.Handle | None = None
        self._parting = self._signed_in = self._is_being_checked = False
        self._tried, self._objection = "", NOT_LISTED if policy.authorized else "it gave up"

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection, limits = conn, self._limits
        self.address: str = (conn.get_extra_info("peername") or ("unknown",))[0]
        self.transport = ThrottledTransport(conn, self._flooded)
        self._logins.connected.add(self)
        loop = asyncio.get_running_loop()
        if len(self._logins.in_progress) >= limits.logins:
            log.warning("%s turned away: too many logins in progress", self.address)
            self._timer = loop.call_soon(self.turn_away, "Too many logins at once. Try again.")
        else:
            self._logins.in_progress.add(self)
            late = f"No game was started within {duration(limits.login_seconds)}."
            self._timer = loop.call_later(limits.login_seconds, self.turn_away, late)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._tried and not self._signed_in:
            log.info("%r from %s could not sign in: %s", self._tried, self.address, self._objection)
        self.finish()
        self.transport.cut()
        self._logins.connected.discard(self)

    def finish(self) -> None:
        """Stop counting as a login in progress, and stop the timer that would end it."""
        self._logins.in_progress.discard(self)
        if self._timer:
            self._timer.cancel()

    def keep_alive(self) -> None:
        """Ask the client for a sign of life now and then, and hang up if none comes."""
        if not self._is_being_checked:
            limits = self._limits
            self.connection.set_keepalive(limits.probe_seconds, limits.unanswered_probes)

    def check_alive(self) -> None:
        """Probe quickly for a while. asyncssh hangs up after the third quiet interval."""

        def relax() -> None:
            self._is_being_checked = False
            if self in self._logins.connected:
                self.keep_alive()

        if not self._is_being_checked:
            self._is_being_checked = True
            self.connection.set_keepalive(CHECK_SECONDS / 4, 2)
            asyncio.get_running_loop().call_later(CHECK_SECONDS, relax, context=Context())

    def part(self) -> None:
        """Give the client a moment to read the last line and hang up, and then cut it off."""
        if not self._parting and self in self._logins.connected:
            self._parting = True
            self.finish()
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(_PARTING_SECONDS, self.transport.cut)

    def turn_away(self, reason: str) -> None:
        if not self._parting:
            self._parting = True
            if len(self._logins.lingering) < self._limits.logins:
                self.transport.linger(_PARTING_SECONDS, self._logins.lingering)
            self.connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def _flooded(self) -> None:
        if self._link and self._link.session:
            self._link.session.end(FLOODED, 1, dropped=True)
        else:
            self.turn_away(FLOODED)

    # Signing in

    def begin_auth(self, username: str) -> bool:
        self._tried = shown_name(username)
        return True  # With no sign-in, a client would never offer its keys.

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Check a key that may be merely offered: only `auth_completed` shows that it is held."""
        self._key = key
        allowed = self._policy.authorized
        objection = allowed.objection(key, self.address) if allowed else ""
        if objection and objection != NOT_LISTED:
            self._objection = objection
        return not objection

    def kbdint_auth_supported(self) -> bool:
        return self._policy.authorized is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Admit a guest with no prompt, by asking nothing. Clients try this after their keys."""
        self._key = None
        return self._policy.authorized is None

    def auth_completed(self) -> None:
        self._signed_in = True

    # What may be opened. Listening ports, tunnels, agents and X11 are refused by default.

    def session_requested(self) -> ChannelLink:
        if self._link or self._parting:
            _prohibit("One game for each connection.")
        user, proof = self.connection.get_extra_info("username", ""), None
        if key := self._key:
            proof = Proof(key.get_fingerprint(), hashlib.sha256(key.public_data).hexdigest())
        identity = Identity(user, self.address, proof, may_go_by_address=True)
        self._link = ChannelLink(self._server, self, identity, self._policy.read_request)
        return self._link

    def connection_requested(
        self, dest_host: str, dest_port: int, orig_host: str, orig_port: int
    ) -> NoReturn:
        _prohibit(ONLY_THE_GAME)

    def unix_connection_requested(self, dest_path: str) -> NoReturn:
        _prohibit(ONLY_THE_GAME)


def _prohibit(reason: str) -> NoReturn:
    raise asyncssh.ChannelOpenError(asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, reason)
