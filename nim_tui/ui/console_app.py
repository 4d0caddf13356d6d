"""The teacher's app. It runs on the teacher's own terminal, and is the only one with controls."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cached_property

from textual.driver import Driver

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.proofs import today
from nim_tui.classroom.record.stored_class import StoredClass
from nim_tui.game import AnyGame, GameError
from nim_tui.store import Store
from nim_tui.terminal.capabilities import Terminal
from nim_tui.terminal.private import Hosted
from nim_tui.text import count, harmless
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.console.classes import ClassesScreen
from nim_tui.ui.screens.console.overview import OverviewScreen
from nim_tui.ui.screens.console.teacher import ClassOpener, Network


class ConsoleApp(NimApp, Hosted, inherit_bindings=False):
    def __init__(
        self,
        classroom: Classroom,
        network: Network,
        store: Store,
        terminal: Terminal,
        *,
        opener: ClassOpener,
        asks_for_the_network: bool = False,
        report_bug: Callable[[Exception], None],
        end: Callable[[], None],
        make_driver: Callable[..., Driver] | None = None,
    ) -> None:
        """The store is the teacher's own, and is used only for settings and the setup screen.

        `end` ends the class, and with it this app.
        """
        super().__init__(store, classroom.pool, terminal, None, make_driver)
        self.share_the_process()
        self.classroom, self.network, self._report_bug = classroom, network, report_bug
        self.opener, self._end = opener, end
        self.questions: list[Callable[[Dialogs], None]] = []
        if asks_for_the_network:
            self.questions.append(self._ask_for_the_network)
        self._has_chosen_address = False
        self._errands: set[asyncio.Task[None]] = set()

    def meet_bug(self, error: Exception) -> None:
        self._report_bug(error)

    @property
    def has_help(self) -> bool:
        return self.classroom.helps

    def show_instructions(self, game: AnyGame | None = None, *, strategy: bool = True) -> None:
        super().show_instructions(game, strategy=strategy and self.has_help)

    def show_menu(self) -> None:
        if not self._pages:
            self.go(OverviewScreen(self) if self.classroom.has_a_class else ClassesScreen(self))
        with self.batch_update():
            while len(self._pages) > 1:
                self.back()

    def open_class(self, stored: StoredClass | None, *, resumes: bool) -> None:
        self.opener.open_class(stored, resumes=resumes)
        if resumes:
            self._run(self.opener.listen_as_stored)
        self.go(OverviewScreen(self))

    def set_activity(self, activity: Activity) -> None:
        def begin() -> None:
            self.classroom.begin(activity)
            self.show_menu()

        assert self.page
        current = self.classroom.activity
        if current.work_in_words:
            yes = Entry("Yes, end it", begin, key="y")
            self.page.dialogs.ask("End this activity?", [yes], " ".join(current.ending_warnings()))
        else:
            begin()

    def quit(self) -> None:
        assert self.page
        classroom = self.classroom
        if not classroom.has_a_class:
            self._end()
            return
        kept = "Everything is kept, and --resume brings it back."
        if not classroom.is_all_stored():
            kept = "The latest moves are NOT stored, and will be lost if you end it now."
        here = f"{count(len(classroom.present), 'pupil is', 'pupils are')} connected."
        words = " ".join(filter(None, [here, classroom.activity.work_in_words, kept]))
        self.page.dialogs.ask("End the class?", [Entry("Yes, end it", self._end, key="y")], words)

    def write_workbook(self) -> None:
        """Write it in a thread, since a year's takes seconds, and the pupils play on."""

        async def write() -> None:
            path = await asyncio.to_thread(self.classroom.stored.write_workbook, today())
            if self.page:
                self.page.say(f"The workbook is {harmless(str(path))}")

        assert self.page
        self.page.say("Writing the workbook...")
        self._run(write)

    # The address that pupils join at

    @cached_property
    def _own_address(self) -> str:
        """This computer's likeliest address. `_run` clears it, as the server may have moved."""
        return self.network.addresses()[0]

    @property
    def address(self) -> str:
        """The address to show. One from an earlier class is ignored until the network is let in."""
        is_usable = self._has_chosen_address or not self.network.is_local
        return (self.classroom.switches.address if is_usable else "") or self._own_address

    def show_address(self, address: str) -> None:
        self._has_chosen_address = True
        self.classroom.switch(self.classroom.switches._replace(address=address))

    def let_the_network_in(self) -> None:
        self._run(self.network.let_the_network_in)

    def _ask_for_the_network(self, dialogs: Dialogs) -> None:
        words = "Anyone who can reach this computer can then join. They get only the game."
        yes = Entry("Yes, let them in", self.let_the_network_in, key="y")
        dialogs.ask("Let the network in?", [yes], words, cancel="No, only this computer")

    def _run(self, errand: Callable[[], Awaitable[None]]) -> None:
        """Run an errand in the background, after the earlier ones: two may both move the server."""
        earlier = list(self._errands)

        async def run() -> None:
            await asyncio.gather(*earlier)
            try:
                await errand()
            except GameError as error:
                self.notice = str(error)
            except Exception as error:
                self.fail(error)
            vars(self).pop("_own_address", None)
            self.classroom.note()

        task = asyncio.create_task(run())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)
