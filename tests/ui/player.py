"""Someone at the real app in Textual's pilot, who knows only what the screen shows."""

import asyncio
import time
from contextlib import asynccontextmanager, closing
from random import Random
from unittest.mock import patch

from rich.cells import cell_len
from textual import events
from textual.geometry import Size

from nim_tui import games
from nim_tui.game import Limits
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.setup import Setup
from nim_tui.store import Store
from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.app import NimApp

STILL = Terminal(animation=False)
SIZES = [(80, 24), (160, 48), (40, 16)]


def setup(game="nim", moves="", **values):
    return Setup.read({"game": game, "seed": "1", **values}, tuple(moves.split()))


def nim(piles, **values):
    return setup(position=piles, **values)


class Hasty(SearchPool):
    """Searches a very little, in this process. While `held` is clear, it has not finished."""

    def __init__(self):
        super().__init__(longest=0.02)
        self.held = asyncio.Event()
        self.held.set()

    async def run(self, function, *arguments):
        await asyncio.sleep(0)
        await self.held.wait()
        return function(*map(_shallow, arguments))


def _seeded(seed=4):
    return Random(seed)


def _shallow(argument):
    return Limits(depth=2, seed=argument.seed) if isinstance(argument, Limits) else argument


@asynccontextmanager
async def playing(start=None, size=(80, 24), terminal=STILL, pool=None, result_seconds=0, theme=""):
    """A result takes Enter at once, unless `result_seconds` says otherwise."""
    with (
        closing(Store.default()) as store,
        closing(pool or Hasty()) as pool,
        patch("nim_tui.ui.screens.home.setup.Random", _seeded),
        patch("nim_tui.study.course.Random", _seeded),
        patch("nim_tui.ui.screens.game.animated_page.RESULT_SECONDS", result_seconds),
        # A style keeps the depth that it was first drawn in, and later tests share the styles.
        patch("textual.constants.COLOR_SYSTEM", "256"),
    ):
        if theme:
            store.put("theme", theme)
        app = NimApp(store, pool, terminal, start)
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player


class Player:
    """Input is posted as a driver posts it: the pilot's own waits for an idle CPU are slow."""

    def __init__(self, pilot):
        self.pilot = pilot

    @property
    def app(self):
        return self.pilot.app

    @property
    def page(self):
        return self.app.screen

    @property
    def playthrough(self):
        return self.page.playthrough

    @property
    def strips(self):
        return self.page._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.lines)

    @property
    def words(self):
        """The text, whatever way it is wrapped."""
        return " ".join(self.text.split())

    def line_with(self, text):
        return self.lines[self.find(text)[1]]

    def find(self, text, last=False):
        found = [(line, y) for y, line in enumerate(self.lines) if text in line]
        assert found, f"No {text!r} on:\n{self.text}"
        line, y = found[-last]
        return cell_len(line[: line.index(text)]), y

    async def settle(self):
        calm = 0
        while calm < 2 and self.app.is_running and not (self.app._exit or self.app._exception):
            with self.app._context():  # With several apps open, Textual would take the latest.
                await self.pilot.pause(0)
            calm = 0 if self._busy() else calm + 1

    def _busy(self):
        page = self.page
        parts = [page, *page.children]
        return (
            not page.is_mounted
            or page._compositor.size != self.app.size
            or any(each.message_queue_size for each in (self.app, *parts))
            or any(each._layout_required for each in parts if each.display)
        )

    async def until(self, condition):
        """Some words are on the screen, or a function returns true."""
        met = (lambda: condition in self.words) if isinstance(condition, str) else condition
        deadline = time.monotonic() + 60
        while not met():
            assert time.monotonic() < deadline, f"Never saw {condition!r} on:\n{self.text}"
            await self.pilot.pause(0.005)
        await self.settle()

    def post_key(self, key):
        name = "space" if key == " " else key
        self.app.post_message(events.Key(name, key if len(key) == 1 else None))

    def post_mouse(self, kind, x, y):
        self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))

    async def press(self, *keys):
        for key in keys:
            self.post_key(key)
            await self.settle()

    async def type(self, text):
        """In one burst, as it arrives over a slow link."""
        for key in text:
            self.post_key("enter" if key == "\n" else key)
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def mouse(self, x, y, *kinds):
        for kind in kinds:
            self.post_mouse(kind, x, y)
        await self.settle()

    async def click_at(self, x, y):
        await self.mouse(x, y, events.MouseDown, events.MouseUp)

    async def click(self, text, last=False):
        await self.click_at(*self.find(text, last))

    async def choose(self, label):
        """Move a list's or a form's cursor to this entry, by keys, opening "More options"."""
        for _ in range(30):
            if self.app.appearance.spell(f"› {label}") in self.text:
                return
            await self.press("enter" if "› + More options" in self.text else "down")
        raise AssertionError(f"Never reached {label!r} on:\n{self.text}")

    async def choose_game(self, name):
        """Choose a game on the setup screen by keys: by its card, or else from the list."""
        cards = [kind.name for kind in games.featured()]
        if name not in cards:
            listed = [kind.name for kind in games.not_featured()]
            await self.press("r", "home", *["right"] * listed.index(name), "enter")
        for _ in range(len(cards) + 1):
            if self.page.values["game"] == name:
                return
            await self.press("right")
        raise AssertionError(f"Never reached {name!r} on:\n{self.text}")

    async def open(self, label):
        await self.choose(label)
        await self.press("enter")

    async def resize(self, width, height):
        self.app._driver._size = size = Size(width, height)
        self.app.post_message(events.Resize(size, size))
        await self.settle()
