"""One visit, from its admission to its last words."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

from textual.driver import Driver

from nim_tui.game import GameError
from nim_tui.hosting.connection import Connection, LaunchRequest
from nim_tui.hosting.host import Host
from nim_tui.hosting.player import Player, shown_name
from nim_tui.hosting.refusal import Refused
from nim_tui.server import descriptors
from nim_tui.server.arrival_queue import ArrivalQueue
from nim_tui.server.driver import LinkDriver
from nim_tui.server.limits import WAITING_KEYS, WINDING_DOWN_SECONDS
from nim_tui.server.link import Link
from nim_tui.store import Store, data_folder
from nim_tui.terminal import crash
from nim_tui.terminal.capabilities import Terminal
from nim_tui.text import duration, shorten
from nim_tui.ui.visitor_app import VisitorApp

log = logging.getLogger(__name__)

_NO_ROOM = "This server can store no more players. You play as a guest: your games are not kept."

AppMaker = Callable[
    [Player, Connection, Terminal, LaunchRequest, Callable[..., Driver]], VisitorApp
]


class Session:
    """The `Connection` that a visitor's app is given."""

    def __init__(self, link: Link, host: Host, store: Store | None) -> None:
        """With no store the visitor is a guest, whose games are kept in memory for the visit."""
        self.link, self._host = link, host
        self.identity = identity = link.identity
        user, address = shown_name(identity.user), identity.address
        key = identity.proof.name if identity.proof else None
        self.player = Player(user, key if store else None, address, store or Store(None), user)
        self.who = f"{user!r} ({key or 'guest'}) from {address}"
        self.has_ended = False
        self._app: VisitorApp | None = None
        self._driver: LinkDriver | None = None
        self._typed_ahead = bytearray()
        self._refusals: set[str] = set()
        self._idle_timer: asyncio.Handle | None = None
        self._patience: asyncio.Timeout | None = None
        """A timeout that bounds the wait for the app to stop, once the visit has ended."""

    def admit(self) -> None:
        """Take a place on the host, or raise Refused if it is full."""
        self._host.admit(self.player)
        log.info("%s came; %d here", self.who, len(self._host.players))
        self._check_idle()

    async def play(
        self, arrivals: ArrivalQueue, make_app: AppMaker, terminal: Terminal, request: LaunchRequest
    ) -> None:
        """Run the visitor's app until the visit ends, and then give their place up."""
        try:
            await arrivals.wait_for_turn()
            if not self.has_ended:
                if request.code:  # A wrong one is refused before the screen is taken over.
                    self._host.lobby.find(request.code, self.player)
                self._app = make_app(self.player, self, terminal, request, self._make_driver)
                if self._host.keeps_saves and self.identity.proof and self.player.key is None:
                    log.info("%s plays as a guest: no more players can be stored", self.who)
                    self._app.warn(_NO_ROOM)
                await self._run(self._app)
        except Exception as error:
            self.fail(error)
        finally:
            self.end()
            await asyncio.to_thread(self.player.store.close)  # It waits for the disk.
            self._host.forget(self.player)
            log.info("%s left; %d here", self.who, len(self._host.players))

    async def _run(self, app: VisitorApp) -> None:
        """Run the app in a task of its own, which can be left behind if it will not stop."""
        running = asyncio.create_task(app.run_async())
        try:
            async with asyncio.timeout(None) as self._patience:
                await asyncio.shield(running)
        except TimeoutError:
            log.warning("the app of %s would not stop", self.who)
        finally:
            self._patience = None
            running.cancel()

    def _make_driver(self, app: VisitorApp, **options: Any) -> LinkDriver:
        self._driver = LinkDriver(app, self.link, self._typed_ahead, self.end, **options)
        return self._driver

    # Calls from the link

    def receive(self, data: bytes) -> None:
        self.player.heard_at = time.monotonic()
        if self._driver and self._driver.is_running:
            self._driver.throttle.receive(data)
        elif len(self._typed_ahead) <= WAITING_KEYS:
            self._typed_ahead += data

    def note_resize(self) -> None:
        if self._driver:
            self._driver.repaint()

    def note_end_of_stall(self) -> None:
        if self._driver:
            self._driver.catch_up()

    def note_loss(self) -> None:
        self.end(dropped=True, reconnects=True)

    # Calls from the app

    def note_screen(self) -> None:
        if self._driver:
            self._driver.throttle.note_screen()

    def keep_alive(self) -> None:
        self.link.keep_alive()

    def check_alive(self) -> None:
        self.link.check_alive()

    def note_refusal(self, cause: str) -> None:
        """Each cause is logged once, or a key that is held down could fill the log."""
        if cause not in self._refusals:
            self._refusals.add(cause)
            log.info("%s was refused: %s", self.who, cause)

    def meet_bug(self, error: Exception) -> None:
        if descriptors.have_run_out(error):
            self.note_refusal("no more files can be opened")
            self.end("The server is full. Try later.", 2, dropped=True)
        if not self.has_ended:
            crash.report(error, data_folder)
        self.end("Stopped by a bug. The host has the details.", crash.STATUS, dropped=True)

    # Ending

    def fail(self, error: Exception) -> None:
        """End the visit because of a request that cannot be granted, or else because of a bug."""
        if isinstance(error, GameError):
            self.note_refusal(error.cause if isinstance(error, Refused) else "a wrong command")
            self.end(str(error), 2)
        else:
            self.meet_bug(error)

    def _check_idle(self) -> None:
        longest, chair = self._host.limits.idle_seconds, self.player.chair
        since = max(self.player.heard_at, chair.attentive_until if chair else 0)
        left = since + longest - time.monotonic()
        if left > 0:
            self._idle_timer = asyncio.get_running_loop().call_later(left, self._check_idle)
        else:
            self.end(f"You were idle for {duration(longest)}, so the visit ended.", 1, dropped=True)

    def say_farewell(self) -> None:
        """End the visit because the server is stopping."""
        words = self._host.farewell(self.player)
        self.end(words, 1, dropped=True, can_return=False, reconnects=True)

    def start_over(self) -> None:
        self.end(can_return=False, reconnects=True)

    def end(
        self,
        reason: str = "",
        status: int = 0,
        *,
        dropped: bool = False,
        can_return: bool = True,
        reconnects: bool = False,
    ) -> None:
        """End the visit. Every way out comes through here, perhaps more than once."""
        if self.has_ended:
            return
        self.has_ended, way_back = True, ""
        if self._idle_timer:
            self._idle_timer.cancel()
        if self.player in self._host.players:
            if dropped:
                log.info("%s was dropped: %s", self.who, reason or "The connection closed.")
            self._host.see_off(self.player, dropped=dropped)
            way_back = self._host.way_back(self.player) if can_return else ""
        if self._app and self._patience:
            self._patience.reschedule(asyncio.get_running_loop().time() + WINDING_DOWN_SECONDS)
            self._app.exit()
        self.link.close(f"{shorten(reason, 400)} {way_back}".strip(), status, reconnects=reconnects)
