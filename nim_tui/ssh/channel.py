"""The SSH channel that carries one visit."""

from collections.abc import Callable, Mapping
from typing import Protocol

import asyncssh

from nim_tui.game import GameError
from nim_tui.hosting.connection import LaunchRequest
from nim_tui.hosting.identity import Identity
from nim_tui.hosting.refusal import Refused
from nim_tui.server.limits import LONGEST_COMMAND, UNSENT_BYTES
from nim_tui.server.server import Server
from nim_tui.server.session import Session
from nim_tui.ssh.throttled_transport import ThrottledTransport
from nim_tui.terminal import environment, modes
from nim_tui.terminal.capabilities import Terminal, detect

ONLY_THE_GAME = "This server offers the game and nothing else."

RequestReader = Callable[[str], LaunchRequest]
"""A function that reads the command after the address, or raises GameError."""


class Carrier(Protocol):
    """The connection that a channel belongs to. `Login` says what each member does."""

    transport: ThrottledTransport

    def finish(self) -> None: ...
    def keep_alive(self) -> None: ...
    def check_alive(self) -> None: ...
    def part(self) -> None: ...


class ChannelLink(asyncssh.SSHServerSession[bytes]):
    """The `Link` for a visitor who comes by SSH."""

    def __init__(
        self, server: Server, login: Carrier, identity: Identity, read: RequestReader | None
    ) -> None:
        self.identity, self.window = identity, (0, 0)
        self.session: Session | None = None
        self._server, self._login, self._read = server, login, read
        self._is_paused = self._has_the_screen = self._is_closed = False

    # Arriving

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(UNSENT_BYTES)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self.window = term_size[:2]
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        """Accept a subsystem, only so that it can then be refused in words."""
        return True

    def session_started(self) -> None:
        self._login.finish()
        try:
            request = self._request()
            if request.help:
                self._channel.write(self._lines(request.help))
                self.close("", 0)
            else:
                self.session = self._server.admit(self, self._terminal(), request)
                self._login.transport.on_resume = self.session.note_end_of_stall
        except Exception as error:
            self._server.refuse(self, error)

    def _request(self) -> LaunchRequest:
        if self._channel.get_subsystem() is not None:
            raise GameError(ONLY_THE_GAME)
        command = self._channel.get_command() or ""
        if len(command) > LONGEST_COMMAND:
            raise GameError(f"A command has at most {LONGEST_COMMAND} characters.")
        if self._read is None and command.strip():
            raise GameError("A class takes no command. Leave out all after the address.")
        return self._read(command) if self._read else LaunchRequest()

    def _terminal(self) -> Terminal:
        name = self._channel.get_terminal_type()
        if name is None:
            raise Refused("The game needs a terminal: use ssh -t.", "no terminal")
        sent = self._channel.get_environment_bytes()
        variables = {key.decode("latin-1"): text.decode("latin-1") for key, text in sent.items()}
        variables["TERM"] = name
        if environment.is_dumb(variables):
            raise Refused("This server needs a terminal that can move its cursor.", "no cursor")
        return detect(variables)

    # Calls from asyncssh

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self.session:
            self.session.receive(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.window = (width, height)
        if self.session:
            self.session.note_resize()

    def pause_writing(self) -> None:
        self._is_paused = True

    def resume_writing(self) -> None:
        self._is_paused = False
        if self.session:
            self.session.note_end_of_stall()

    def eof_received(self) -> bool:
        """With no more input there can be no more play."""
        if self.session:
            self.session.note_loss()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.eof_received()
        self._login.part()

    # Calls from the session

    @property
    def is_stalled(self) -> bool:
        return self._is_paused or self._login.transport.stalled

    def keep_alive(self) -> None:
        self._login.keep_alive()

    def check_alive(self) -> None:
        self._login.check_alive()

    def write(self, data: bytes) -> None:
        if data and not (self._is_closed or self._channel.is_closing()):
            self._channel.write(data if self._has_the_screen else modes.ENTER + data)
            self._has_the_screen = True

    def close(self, last_words: str, status: int, *, reconnects: bool = False) -> None:
        self._is_closed = True
        if not self._channel.is_closing():
            last_line = self._lines(f"nim-tui: {last_words}\n" if last_words else "")
            if self._has_the_screen:
                # Use one stream, or a client could print standard error ahead of the codes.
                self._channel.write(modes.LEAVE + last_line)
            else:
                self._channel.write_stderr(last_line)
            self._channel.exit(status)
        self._login.part()

    def _lines(self, text: str) -> bytes:
        raw = self._channel.get_terminal_type() is not None
        return (text.replace("\n", "\r\n") if raw else text).encode(errors="replace")
