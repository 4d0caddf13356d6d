"""One game that most of these tests play, and ways to see what became of it."""

import re
import sys
import time
from contextlib import closing

from nim_tui.store import Store
from tests.support.pseudo_terminal import ENTER, state_of

GAME = "play nim 13 14 15 --vs human --no-animation"
LONG_SEARCH = "play chess --level expert --time 600 --no-animation"
LEAVE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def piles(terminal):
    """The counts at the right of the board. One with an amount marked reads "14 → 12"."""
    found = re.findall(r"(?m)^ *[›>]? +[1-6] (?:.*  )?(\d+(?: [→>] \d+)?) *$", terminal.text)
    return [int(each) if each.isdigit() else each for each in found]


def wait_for_piles(terminal, *counts):
    terminal.wait(lambda: piles(terminal) == list(counts) and "m menu" in terminal.text)


def make_a_move(terminal):
    """In GAME, takes 2 from pile 1."""
    wait_for_piles(terminal, 13, 14, 15)
    terminal.send("12" + ENTER)
    wait_for_piles(terminal, 11, 14, 15)
    return terminal


def set_the_computer_thinking(terminal):
    """In LONG_SEARCH, plays a3. Returns the processes that search."""
    terminal.wait("Your turn")
    terminal.send("/a3" + ENTER)
    terminal.wait(lambda: "thinking" in terminal.text and terminal.descendants())
    return terminal.descendants()


def saved_moves():
    with closing(Store.default()) as store:
        record = store.unfinished().record
        assert not store.take_notices()
    return record.moves[: record.ply]


def last_words(terminal):
    """What is left on the player's own screen, once the program has ended."""
    return terminal.output.rpartition(LEAVE_ALTERNATE_SCREEN)[2].replace(b"\x1b[?25h", b"").decode()


def wait_until_gone(pids):
    deadline = time.monotonic() + 30
    while living := list(filter(state_of, pids)):
        assert time.monotonic() < deadline, f"Processes {living} are still there"
        time.sleep(0.01)


def patched(code):
    """The command, with some Python run first."""
    return [sys.executable, "-c", f"{code}\nimport sys, nim_tui.cli\nsys.exit(nim_tui.cli.main())"]
