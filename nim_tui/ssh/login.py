"""One connection: who is let in, and all that they are refused."""

from __future__ import annotations

import asyncio
import logging
from typing import TYPE_CHECKING, NoReturn

import asyncssh

from nim_tui.hosting.player import shown_name
from nim_tui.server.session import ONLY_THE_GAME, Visit
from nim_tui.ssh.authorized_keys import NOT_LISTED
from nim_tui.ssh.throttled_transport import ThrottledTransport
from nim_tui.text import duration

if TYPE_CHECKING:
    from nim_tui.server.server import Server

log = logging.getLogger(__name__)

_PARTING_SECONDS = 2


class Login(asyncssh.SSHServer):
    """It counts as a login in progress whenever it is not carrying a game."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.key: asyncssh.SSHKey | None = None
        self._offered: asyncssh.SSHKey | None = None
        self._visit: Visit | None = None
        self._timer: asyncio.Handle | None = None
        self._parting = self._signed_in = False
        self._tried, self._objection = "", NOT_LISTED if server.authorized else "it gave up"

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection, limits = conn, self.server.host.limits
        self.address: str = (conn.get_extra_info("peername") or ("unknown",))[0]
        self.transport = ThrottledTransport(conn, self._flooded)
        self.server.connections.add(self)
        loop = asyncio.get_running_loop()
        if len(self.server.logins) >= limits.logins:
            log.warning("%s turned away: too many logins in progress", self.address)
            self._timer = loop.call_soon(self.turn_away, "Too many logins at once. Try again.")
        else:
            self.server.logins.add(self)
            late = f"No game was started within {duration(limits.login_seconds)}."
            self._timer = loop.call_later(limits.login_seconds, self.turn_away, late)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._tried and not self._signed_in:
            log.info("%r from %s could not sign in: %s", self._tried, self.address, self._objection)
        self.admitted()
        self.transport.cut()
        self.server.connections.discard(self)

    def admitted(self) -> None:
        self.server.logins.discard(self)
        if self._timer:
            self._timer.cancel()

    def keep_alive(self) -> None:
        """Ask the client for a sign of life now and then, and hang up if none comes."""
        self.connection.set_keepalive(self.server.probe_seconds, self.server.unanswered_probes)

    def part(self) -> None:
        """The client hangs up once it has the last line. One that does not is cut off."""
        if not self._parting and self in self.server.connections:
            self._parting = True
            self.admitted()
            self._timer = asyncio.get_running_loop().call_later(
                _PARTING_SECONDS, self.transport.cut
            )

    def turn_away(self, reason: str) -> None:
        self._parting = True
        if len(self.server.lingering) < self.server.host.limits.logins:
            self.transport.linger(_PARTING_SECONDS, self.server.lingering)
        self.connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def dismiss(self, reason: str) -> None:
        if self._visit and self._visit.started:
            self._visit.end(reason, 1, dropped=True)
        elif not self._parting:
            self.turn_away(reason)

    def fate_of_games(self) -> str:
        return self._visit.fate_of_games() if self._visit else ""

    def _flooded(self) -> None:
        self.dismiss("You sent far more than a game needs, so the connection was closed.")

    # Signing in

    def begin_auth(self, username: str) -> bool:
        self._tried = shown_name(username)
        return self.server.asks_for_keys

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Called for a key that is merely offered, too. Only `auth_completed` shows it is held."""
        self._offered = key
        allowed = self.server.authorized
        objection = allowed.objection(key, self.address) if allowed else ""
        if objection and objection != NOT_LISTED:
            self._objection = objection
        return not objection

    def kbdint_auth_supported(self) -> bool:
        return self.server.authorized is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Clients try this after their keys. With no question to answer, it shows no prompt."""
        self._offered = None
        return self.server.authorized is None

    def auth_completed(self) -> None:
        self.key, self._signed_in = self._offered, True

    # What may be opened. Listening ports, tunnels, agents and X11 are refused by default.

    def session_requested(self) -> Visit:
        if self._visit or self._parting:
            _prohibit("One game for each connection.")
        self._visit = Visit(self)
        return self._visit

    def connection_requested(
        self, dest_host: str, dest_port: int, orig_host: str, orig_port: int
    ) -> NoReturn:
        _prohibit(ONLY_THE_GAME)

    def unix_connection_requested(self, dest_path: str) -> NoReturn:
        _prohibit(ONLY_THE_GAME)


def _prohibit(reason: str) -> NoReturn:
    raise asyncssh.ChannelOpenError(asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, reason)
