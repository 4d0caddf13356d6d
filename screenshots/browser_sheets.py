"""`python -m screenshots.browser_sheets FOLDER` writes contact sheets of the page in Chromium.

The tour runs at the size that the real page asks for, and the page paints each of its screens.
"""

import argparse
import asyncio
import os
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from PIL import Image
from playwright.async_api import async_playwright
from rich.console import Console

from screenshots.sheets import run_tours, save_sheets
from tests.ui.player import STILL, playing
from tests.ui.tour import PARTS, tour
from tests.web.browser import CHROMIUM, LAPTOP, ON_ITS_SIDE, PHONE, TABLET, device

SIZES = ["{}x{}".format(*size) for size in (PHONE, ON_ITS_SIDE, TABLET, LAPTOP)]
SHEET_SHAPES = {PHONE: (10, 5), TABLET: (8, 4), ON_ITS_SIDE: (18, 3)}
"""For each size of window: the pictures on a sheet, and the least in one row of it."""
RICH_COLOURS = {"TERM": "xterm-256color", "COLORTERM": ""}
"""A style keeps the colour depth that it was first drawn in. A server sets that for itself."""


class Easel:
    """The real page, with its files and its socket stood in for."""

    async def open(self, browser, size):
        self.page = await (await browser.new_context(**device(size))).new_page()
        connected = asyncio.Future()
        await self.page.route("**/*", self._serve)
        await self.page.route_web_socket("**/socket*", connected.set_result)
        await self.page.goto("http://localhost/")
        self._socket = await connected
        self._socket.on_message(lambda _: self._socket.send(b""))
        query = parse_qs(urlsplit(self._socket.url).query)
        self.size = tuple(map(int, query["size"][0].split("x")))
        self.terminal = STILL._replace(browser=True, touch="touch" in query)
        return self

    async def _serve(self, route):
        name = urlsplit(route.request.url).path[1:] or "index.html"
        await route.fulfill(path=files("nim_tui.web") / "page" / name)

    async def picture_of(self, player):
        console = Console(color_system="256")
        rows = (f"\x1b[{y};1H{row.render(console)}" for y, row in enumerate(player.strips, 1))
        self._socket.send("".join(rows).encode())
        await self.page.evaluate("new Promise(requestAnimationFrame)")
        await self.page.evaluate("new Promise(requestAnimationFrame)")
        return Image.open(BytesIO(await self.page.screenshot()))


async def take_tour(folder, size, theme, parts):
    window, shots = tuple(map(int, size.split("x"))), []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        easel = await Easel().open(browser, window)
        async with playing(size=easel.size, terminal=easel.terminal, theme=theme) as player:
            async for name in tour(player, [part for part in PARTS if part.__name__ in parts]):
                if player.app.terminal.browser:
                    shots.append((name, await easel.picture_of(player)))
    each, across = SHEET_SHAPES.get(window, (6, 2))
    save_sheets(shots, folder, f"{size}-{theme}", each, across)


def main():
    parts = [part.__name__ for part in PARTS]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WIDTHxHEIGHT")
    parser.add_argument("--theme", default="dark", choices=("dark", "light", "terminal"))
    parser.add_argument("--parts", nargs="+", default=parts, choices=parts)
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    os.environ.update(RICH_COLOURS)
    run_tours(take_tour, [(asked.folder, size, asked.theme, asked.parts) for size in asked.sizes])


if __name__ == "__main__":
    main()
