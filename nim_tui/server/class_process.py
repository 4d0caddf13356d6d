"""A class as the owner of its process: the console, the server behind it, and the last words."""

import asyncio
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stderr, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.journal import Journal
from nim_tui.classroom.recorder import ClassRecorder
from nim_tui.classroom.results import HEAD, ResultsFile
from nim_tui.classroom.start import Start
from nim_tui.classroom.stored_class import StoredClass
from nim_tui.classroom.tournament import Tournament
from nim_tui.game import GameError
from nim_tui.hosting.connection import LaunchRequest
from nim_tui.server import process
from nim_tui.server.addresses import LOOPBACK
from nim_tui.server.class_network import ClassNetwork
from nim_tui.server.limits import STOPPING_SECONDS
from nim_tui.server.listener import Listener
from nim_tui.server.server import Server
from nim_tui.store import Store, data_folder
from nim_tui.terminal.capabilities import Terminal
from nim_tui.terminal.ending import Ending
from nim_tui.text import count
from nim_tui.ui.console_app import ConsoleApp, Offer
from nim_tui.ui.pupil_app import PupilApp

DEFAULT_PORT = 2323


class ClassRequest(NamedTuple):
    """What the command asks for. None stands for an option that was not given."""

    start: Start | None
    is_a_tournament: bool
    host: str | None
    port: int | None
    results: Path | None
    helps: bool
    resumes: bool
    display: LaunchRequest


class ClassProcess:
    def __init__(
        self,
        request: ClassRequest,
        store: Store,
        terminal: Terminal,
        make_listener: Callable[[Server, int], Listener],
    ) -> None:
        """Raises GameError for whatever is wrong, before the screen is taken over."""
        self._request, self._store, self._terminal = request, store, terminal
        folder = Path(os.path.abspath(data_folder()))
        self._classes = folder / "classes"
        self._stored = self._read_stored_class()
        results, port = folder / f"class-{time.strftime('%Y-%m-%d')}.csv", DEFAULT_PORT
        if request.resumes and self._stored:
            results, port = self._stored.results, self._stored.port
        if request.port is not None:
            port = request.port
        results_file = ResultsFile(request.results or results)
        self._classroom = Classroom(self._classes, results_file, helps=request.helps)
        make_app = partial(PupilApp, self._classroom, display=request.display)
        self._server = server = Server(self._classroom, folder / "ssh", make_app)
        server.listeners.append(make_listener(server, port))
        self._network = ClassNetwork(server, request.host or LOOPBACK)
        self._ending = Ending(self._ask_to_exit, data_folder, STOPPING_SECONDS)
        self._app: ConsoleApp | None = None

    def _read_stored_class(self) -> StoredClass | None:
        journal = Journal(self._classes)
        with closing(journal.store):
            if self._request.resumes:
                return StoredClass(journal)
            with suppress(GameError):
                return StoredClass(journal)
        return None

    def run(self) -> int:
        """Hold the class until it ends, and return the exit status."""
        ending = self._ending
        with ending.on_signals():
            try:
                with _errors_to(self._classes / "log.txt"), asyncio.Runner() as runner:
                    self._loop = runner.get_loop()
                    runner.run(self._hold_the_class())
            finally:
                ending.finish()
            return ending.conclude()

    async def _hold_the_class(self) -> None:
        server, recorder = self._server, self._classroom.recorder
        process.start_log()
        process.prepare(server)
        try:
            await server.listen(self._network.address)
        except GameError as error:
            raise GameError(
                f"{error} If a class is still running, end it; or give another --port."
            ) from None
        try:
            await self._open()
            self._ending.say_last_words = lambda: print(_last_words(recorder), flush=True)
            self._app = self._make_app()
            if not self._ending.begun:
                await self._app.run_async()
        finally:
            self._ending.begin(0)
            self._classroom.dismiss()
            self._ending.restore()
            await server.stop()

    async def _open(self) -> None:
        request, classroom = self._request, self._classroom
        if self._stored and request.resumes:
            await self._resume(self._stored)
            return
        activity = Activity(classroom)
        if request.start:
            kind = Tournament if request.is_a_tournament else Challenge
            activity = kind(classroom, request.start)
        classroom.recorder.defers_to_earlier = self._offer is not None
        classroom.open(activity, self._network.listener.port)
        if self._stored:
            classroom.recorder.rescue_rows(self._stored)

    @property
    def _offer(self) -> Offer | None:
        stored = self._stored
        if stored and stored.is_worth_offering and not self._request.resumes:
            return Offer(stored, partial(self._resume, stored))
        return None

    async def _resume(self, stored: StoredClass) -> None:
        """Resume the stored class. Options on the command line win over the stored ones."""
        request, classroom = self._request, self._classroom
        classroom.take_over(stored, ResultsFile(request.results or stored.results))
        if not request.helps:
            classroom.switch(classroom.switches._replace(helps=False))
        port = stored.port if request.port is None else self._network.listener.port
        await self._network.move_to(self._network.address, port)
        classroom.recorder.keep({"port": port})

    def _make_app(self) -> ConsoleApp:
        make_driver = None
        if sys.platform != "win32":  # There, Textual's own.
            from nim_tui.terminal.local_driver import LocalDriver

            make_driver = partial(
                LocalDriver, terminal=self._terminal, ending=self._ending, may_suspend=False
            )
        return ConsoleApp(
            self._classroom,
            self._network,
            self._store,
            self._terminal,
            offer=self._offer,
            asks_for_the_network=self._request.host is None,
            report_bug=self._ending.fail,
            end=partial(self._ending.begin, 0),
            make_driver=make_driver,
        )

    def _ask_to_exit(self) -> None:
        if self._app and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._app.exit)


@contextmanager
def _errors_to(path: Path) -> Iterator[None]:
    """Send standard error to a file, since the console is using the terminal."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        log = path.open("a", buffering=1, encoding="utf-8", errors="replace")
    except OSError:
        log = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    try:
        with redirect_stderr(log):
            yield
    finally:
        with suppress(OSError):  # The disk may be full.
            log.close()


def _last_words(recorder: ClassRecorder) -> str:
    """The text to print at exit. It includes any unwritten rows, so that they are not lost."""
    results, is_stored = recorder.results, recorder.journal.store.is_all_on_disk
    lines = [f"The results are in {results.name}"]
    if results.trouble:
        lines = [f"Cannot write the results to {results.name}: {results.trouble}."]
    if is_stored:
        lines.append("nim-tui class --resume brings this class back.")
    else:
        lines.append("The latest moves could not be stored: the disk may be full or read-only.")
    if results.waiting:
        missing = count(len(results.waiting), "row is", "rows are")
        later = " With --resume --results FILE they are written there." if is_stored else ""
        lines += [f"{missing} not in the file.{later}", *map(str.rstrip, [HEAD, *results.waiting])]
    return "\n".join(lines)
