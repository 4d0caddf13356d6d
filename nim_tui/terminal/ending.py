"""However the full screen is told to stop, it stops, and the terminal is put back."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

STOP_SIGNALS = [
    getattr(signal, f"SIG{name}")
    for name in ("HUP", "INT", "QUIT", "TERM", "ALRM", "USR1", "USR2", "XCPU", "VTALRM", "PWR")
    if hasattr(signal, f"SIG{name}")
]
GRACE_SECONDS = 1.5


class Ending:
    """Asks the app to exit. If the app is stuck, the process is ended without it."""

    def __init__(self, ask: Callable[[], object], data_folder: Callable[[], Path]) -> None:
        self.begun = False
        self.restore: Callable[[], None] = lambda: None
        """Puts the terminal back. The driver provides it."""
        self._ask, self._data_folder = ask, data_folder
        self._status = 0
        self._bug: BaseException | None = None
        self._deadline = Timer(GRACE_SECONDS, self._force)
        self._deadline.daemon = True

    @contextmanager
    def on_signals(self) -> Iterator[None]:
        """Not the event loop's handlers, which a stuck app would never get to."""
        before = {number: signal.getsignal(number) for number in STOP_SIGNALS}
        for number, handler in before.items():
            # Under nohup the game goes on for as long as its terminal does.
            if number.name != "SIGHUP" or handler is not signal.SIG_IGN:
                signal.signal(number, lambda number, _: self.begin(128 + number))
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def begin(self, status: int) -> None:
        if not self.begun:
            self.begun, self._status = True, status
            self._deadline.start()
            self._ask()

    def fail(self, bug: BaseException) -> None:
        if self._bug is None:
            self._bug = bug
        self.begin(1)

    def finish(self) -> None:
        """The app has stopped."""
        self.begun = True
        self._deadline.cancel()
        self.restore()

    def conclude(self) -> int:
        """The exit status, after telling the player of a bug if there was one."""
        if self._bug is None:
            return self._status
        from nim_tui.terminal.crash import report

        return report(self._bug, self._data_folder)

    def _force(self) -> None:
        """Every move is already on the disk, and a search dies with this process."""
        status = 1
        try:
            self.restore()
            status = self.conclude()
            sys.stderr.flush()
        finally:
            os._exit(status)
