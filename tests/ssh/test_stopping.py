"""Quitting and SIGTERM end the process, whatever state a visitor's app is in."""

import re
import signal
import sys

import pytest

from tests.ssh.classes import RunningClass
from tests.ssh.visitors import Visitors, last_words
from tests.support.pseudo_terminal import Terminal

# As it closes, the app waits for ever and ignores being cancelled, or else stops the whole loop.
STUCK = """
import asyncio, sys, threading
from nim_tui.cli import main
from nim_tui.server import limits
limits.GOODBYE_SECONDS, limits.STOPPING_SECONDS = 0.2, 1.5
from nim_tui.ui.visitor_app import VisitorApp

async def waits(app):
    while True:
        try:
            await asyncio.Event().wait()
        except asyncio.CancelledError:
            pass

def blocks(app):
    threading.Event().wait()

VisitorApp.on_unmount = globals()[sys.argv[1]]
sys.exit(main(sys.argv[2:]))
"""


@pytest.mark.parametrize("fault", ["waits", "blocks"])
def test_sigterm_ends_a_server(fault, bytecode):
    command = [sys.executable, "-c", STUCK, fault, "serve", "--port", "0"]
    with Terminal(command, env=bytecode) as server, Visitors() as visitors:
        server.wait("Ctrl-C stops")
        visitors.port = int(re.search(r"-p (\d+)", server.text)[1])
        visitor = visitors.visit()
        visitor.wait("Exit")
        server.process.send_signal(signal.SIGTERM)
        assert server.wait_for_exit() == 0
        assert last_words(visitor)[1][0] == "nim-tui: The server is shutting down."


@pytest.mark.parametrize(("fault", "keys"), [("waits", "qy"), ("blocks", "\x03"), ("waits", "")])
def test_quitting_or_sigterm_ends_a_class_with_its_last_words(fault, keys, bytecode):
    with RunningClass(bytecode, program=[sys.executable, "-c", STUCK, fault]) as lab:
        console = lab.open("--port", "0")
        lab.join("ann", "You are in")
        console.send(keys)
        if not keys:
            console.process.send_signal(signal.SIGTERM)
        status, words = last_words(console)
        assert status == (0 if keys else 128 + signal.SIGTERM) and console.restored
        assert words[0].startswith("The results are in") and "--resume" in words[1]
