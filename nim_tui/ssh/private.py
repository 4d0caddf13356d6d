"""Every use that the server makes of Textual's and asyncssh's private parts.

tests/ssh/test_private.py fails when an upgrade moves one of them.
"""

from __future__ import annotations

import asyncio
import sys

import asyncssh

from nim_tui.terminal.private import Adjusted


class Hosted(Adjusted, inherit_bindings=False):
    def share_the_process(self) -> None:
        self.omit_popups()
        # A style keeps the codes of the first colour depth that it was drawn in, so all players
        # get one depth. The theme for 16 colours is the same at either.
        self.use_colours(rich=True)
        # Textual fills this from the server's own NO_COLOR.
        self._filters.clear()
        # Each app swaps these in for the process's own, and back in whatever order players leave.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    def on_load(self) -> None:
        """From Python 3.12, Textual makes the loop's tasks eager. Then no login ever completes."""
        asyncio.get_running_loop().set_task_factory(None)


def transport_of(connection: asyncssh.SSHServerConnection) -> asyncio.Transport:
    """asyncssh has no way to bound a read, and buffers for a stalled socket without end."""
    transport = connection._transport
    assert transport is not None
    return transport
