"""One SSH session, from its command to its last line."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

import asyncssh

from nim_tui.game import GameError
from nim_tui.hosting.connection import LaunchRequest
from nim_tui.hosting.player import Player, shown_name
from nim_tui.hosting.refusal import Refused
from nim_tui.server import descriptors
from nim_tui.server.driver import ChannelDriver
from nim_tui.server.limits import LONGEST_COMMAND, UNSENT_BYTES, WAITING_KEYS
from nim_tui.store import data_folder
from nim_tui.terminal import crash, environment, modes
from nim_tui.terminal.capabilities import detect
from nim_tui.text import duration, shorten
from nim_tui.ui.visitor_app import VisitorApp

if TYPE_CHECKING:
    from nim_tui.ssh.login import Login

log = logging.getLogger(__name__)

ONLY_THE_GAME = "This server offers the game and nothing else."


class Visit(asyncssh.SSHServerSession[bytes]):
    """To the visitor's app, it is a `hosting.connection.Connection`."""

    def __init__(self, login: Login) -> None:
        self.login, self.server, self._host = login, login.server, login.server.host
        self.started = self.ended = False
        self.driver: ChannelDriver | None = None
        self.window = (0, 0)
        self.typed_ahead = b""
        self._app: VisitorApp | None = None
        self._player: Player | None = None
        self._paused = False
        self._refusals: set[str] = set()
        self._active_at = time.monotonic()
        self._idle_timer: asyncio.Handle | None = None
        self._user = shown_name(login.connection.get_extra_info("username", ""))
        key = login.key.get_fingerprint() if login.key else "guest"
        self.who = f"{self._user!r} ({key}) from {login.address}"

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
        """Accepted only so that its refusal can be put in words."""
        return True

    def session_started(self) -> None:
        self.started = True
        try:
            request = self._read_request()
            if request.help:
                self._channel.write(self._lines(request.help))
                self.end()
            else:
                self._admit(request)
        except GameError as error:
            self._refuse(error)
        except Exception as error:
            self.meet_bug(error)

    def _refuse(self, error: GameError) -> None:
        self.note_refusal(error.cause if isinstance(error, Refused) else "a wrong command")
        self.end(str(error), 2)

    def note_refusal(self, cause: str) -> None:
        """Each cause once, or a key that is held down could fill the log."""
        if cause not in self._refusals:
            self._refusals.add(cause)
            log.info("%s was refused: %s", self.who, cause)

    def _read_request(self) -> LaunchRequest:
        if self._channel.get_subsystem() is not None:
            raise GameError(ONLY_THE_GAME)
        command = self._channel.get_command() or ""
        if len(command) > LONGEST_COMMAND:
            raise GameError(f"A command has at most {LONGEST_COMMAND} characters.")
        return self.server.read_request(command)

    def _admit(self, request: LaunchRequest) -> None:
        server, login = self.server, self.login
        if self._channel.get_terminal_type() is None:
            raise Refused("The game needs a terminal: use ssh -t.", "no terminal")
        if environment.is_dumb(self._variables):
            raise Refused("This server needs a terminal that can move its cursor.", "no cursor")
        self._host.refuse_if_full()
        login.admitted()
        login.transport.on_resume = self._catch_up
        key = login.key.get_fingerprint() if login.key else None
        store = server.store_of(login.key)
        self._player = Player(self._user, key, login.address, store, self._user)
        self._host.admit(self._player)
        server.visits[self] = asyncio.create_task(self._play(self._player, request))
        log.info("%s came; %d here", self.who, len(server.visits))
        self._check_idle()

    @property
    def _variables(self) -> dict[str, str]:
        sent = self._channel.get_environment_bytes()
        variables = {name.decode("latin-1"): text.decode("latin-1") for name, text in sent.items()}
        return {**variables, "TERM": self._channel.get_terminal_type() or ""}

    async def _play(self, player: Player, request: LaunchRequest) -> None:
        server = self.server
        try:
            await server.arrivals.wait_for_turn()
            if not self.ended:
                if request.code:  # A wrong one is refused before the screen is taken over.
                    self._host.lobby.find(request.code, player)
                terminal = detect(self._variables, ascii=request.ascii, animation=request.animation)
                driver = partial(ChannelDriver, visit=self)
                self._app = server.make_app(player, self, terminal, request, driver)
                self._channel.write(modes.ENTER)
                await self._app.run_async()
        except Refused as refusal:
            self._refuse(refusal)
        except Exception as error:
            self.meet_bug(error)
        finally:
            self.end()
            await asyncio.to_thread(player.store.close)  # It waits for the disk.
            self._host.forget(player)
            del server.visits[self]
            log.info("%s left; %d here", self.who, len(server.visits))

    # Playing

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._active_at = time.monotonic()
        if self.driver:
            self.driver.throttle.receive(data)
        elif len(self.typed_ahead) <= WAITING_KEYS:
            self.typed_ahead += data

    def note_screen(self) -> None:
        if self.driver:
            self.driver.throttle.note_screen()

    def keep_alive(self) -> None:
        self.login.keep_alive()

    def eof_received(self) -> bool:
        """With no more input there can be no more play."""
        if self._player:
            self.end(dropped=True)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.window = (width, height)
        if self.driver:
            self.driver.repaint()

    @property
    def stalled(self) -> bool:
        return self._paused or self.login.transport.stalled

    def write(self, data: bytes) -> None:
        if data and not (self.ended or self._channel.is_closing()):
            self._channel.write(data)

    def pause_writing(self) -> None:
        self._paused = True

    def resume_writing(self) -> None:
        self._paused = False
        self._catch_up()

    def _catch_up(self) -> None:
        if self.driver and not self.stalled:
            self.driver.catch_up()

    def _check_idle(self) -> None:
        longest = self._host.limits.idle_seconds
        chair = self._player and self._player.chair
        since = max(self._active_at, chair.attentive_until if chair else 0)
        left = since + longest - time.monotonic()
        if left > 0:
            self._idle_timer = asyncio.get_running_loop().call_later(left, self._check_idle)
        else:
            self.end(f"You were idle for {duration(longest)}, so the visit ended.", 1, dropped=True)

    # Leaving

    def connection_lost(self, exc: Exception | None) -> None:
        self.end(dropped=True)

    def fate_of_games(self) -> str:
        return self._player.fate_of_games() if self._player else ""

    def meet_bug(self, error: Exception) -> None:
        if descriptors.have_run_out(error):
            self.note_refusal("no more files can be opened")
            self.end("The server is full. Try later.", 2, dropped=True)
        if not self.ended:
            crash.report(error, data_folder)
        self.end("Stopped by a bug. The host has the details.", crash.STATUS, dropped=True)

    def end(self, reason: str = "", status: int = 0, *, dropped: bool = False) -> None:
        """Every way out comes through here, perhaps more than once."""
        if self.ended:
            return
        self.ended = True
        if self._idle_timer:
            self._idle_timer.cancel()
        if self._player:
            if dropped:
                log.info("%s was dropped: %s", self.who, reason or "The connection closed.")
            self._host.see_off(self._player, dropped=dropped)
        if self._app:
            self._app.exit()
        if not self._channel.is_closing():
            words = " ".join(filter(None, (shorten(reason, 400), self._way_back())))
            last_line = self._lines(f"nim-tui: {words}\n" if words else "")
            if self._app:
                # Both by one stream: a client could print standard error ahead of the codes.
                self._channel.write(modes.LEAVE + last_line)
            else:
                self._channel.write_stderr(last_line)
            self._channel.exit(status)
        self.login.part()

    def _way_back(self) -> str:
        if self._player and not self.server.stopping:
            return self._host.way_back(self._player)
        return ""

    def _lines(self, text: str) -> bytes:
        raw = self._channel.get_terminal_type() is not None
        return (text.replace("\n", "\r\n") if raw else text).encode(errors="replace")
