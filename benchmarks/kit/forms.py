"""Nim's setup form in our own kit, beside the same rows in Textual's stock widgets.

Run `python -m benchmarks.kit.forms`. docs/measurements.md gives the method.
"""

import asyncio
import gc
import subprocess
import sys
import time
import tracemalloc
from contextlib import AsyncExitStack
from statistics import median

from textual import events
from textual.app import App
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Button, Input, Label, RadioButton, RadioSet

from nim_tui.games.nim import Nim
from nim_tui.play.search_pool import SearchPool
from nim_tui.store import Store
from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.app import NimApp
from nim_tui.ui.screens.home.setup import ComputerSetupScreen

APPS = 25


class StockForm(Screen):
    DEFAULT_CSS = "Horizontal { height: 1; } Label { width: 16; } RadioSet { layout: horizontal; }"

    def __init__(self, fields):
        super().__init__()
        self.fields = fields

    def compose(self):
        for field in self.fields:
            with Horizontal():
                yield Label(field.label)
                if field.choices:
                    yield RadioSet(*map(RadioButton, field.choices.values()), compact=True)
                else:
                    yield Input(field.default, compact=True)
        yield Button("Start", compact=True)


class StockMoveLine(App):
    """`/` opens a line to type a move in, and `e` is a command."""

    BINDINGS = (("/", "open"), ("e", "skip"))
    skipped = False

    def action_open(self):
        line = Input()
        self.mount(line)
        line.focus()

    def action_skip(self):
        self.skipped = True


def our_app():
    return NimApp(Store(None), SearchPool(), Terminal(animation=False))


async def open_forms(kit):
    """The CPU seconds and the bytes that each form adds to an app that is already running."""
    async with AsyncExitStack() as running:
        make_app = our_app if kit == "ours" else App
        pilots = [await running.enter_async_context(make_app().run_test()) for _ in range(APPS + 1)]
        fields = ComputerSetupScreen(our_app()).form.fields
        assert all(field in fields for field in Nim.fields)
        seconds, sizes = [], []
        for pilot in pilots:
            with pilot.app._context():
                gc.collect()
                before, began = tracemalloc.get_traced_memory()[0], time.process_time()
                form = ComputerSetupScreen(pilot.app) if kit == "ours" else StockForm(fields)
                await pilot.app.push_screen(form)
                for _ in range(3):
                    await pilot.pause(0)
                assert "Start" in "".join(each.text for each in form._compositor.render_strips())
                seconds.append(time.process_time() - began)
                gc.collect()
                sizes.append(tracemalloc.get_traced_memory()[0] - before)
    return median(seconds[1:]), median(sizes[1:])  # The first one fills the caches.


async def type_a_burst():
    async with StockMoveLine().run_test() as pilot:
        for name, char in (("slash", "/"), ("e", "e"), ("4", "4")):
            pilot.app.post_message(events.Key(name, char))
        await pilot.pause()
        await pilot.pause()
        return pilot.app.query_one(Input).value, pilot.app.skipped


def in_a_new_process(kit, *flags):
    """Tracing memory slows everything, so time is taken in a run without it."""
    command = [sys.executable, *flags, "-m", __spec__.name, kit]
    return list(map(float, subprocess.check_output(command).split()))


def main():
    if len(sys.argv) > 1:
        print(*asyncio.run(open_forms(sys.argv[1])))
        return
    print(f"{'':8}{'ms to open':>12}{'MB':>8}")
    for kit in ("ours", "stock"):
        seconds, size = in_a_new_process(kit)[0], in_a_new_process(kit, "-X", "tracemalloc")[1]
        print(f"{kit:8}{seconds * 1e3:>12.1f}{size / 1e6:>8.2f}", flush=True)
    typed, skipped = asyncio.run(type_a_burst())
    print(f"After a burst of /e4, a stock Input holds {typed!r}; the e command ran: {skipped}")


if __name__ == "__main__":
    main()
