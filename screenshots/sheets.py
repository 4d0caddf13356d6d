"""`python -m screenshots.sheets FOLDER` writes contact sheets of every screen and state.

There are some for each part of the tour, at each size, in each look. They are for looking at, and
are not kept. It needs the development dependencies and the font DejaVu Sans Mono.
"""

import argparse
import asyncio
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image, ImageDraw

from nim_tui.terminal.capabilities import Terminal
from screenshots.render import font, render_strips
from tests.support.xterm import ON_BLACK, ON_WHITE
from tests.ui.player import STILL, playing
from tests.ui.tour import PARTS

SIZES = ("40x16", "80x24", "120x35", "200x55")
SHEET_WIDTH, GUTTER, CAPTION = 2000, 12, 28


class Look(NamedTuple):
    theme: str
    terminal: Terminal = STILL
    own_colours: tuple[str, str] = ON_BLACK
    """The terminal's ink and paper."""


LOOKS = {
    "dark": Look("dark"),
    "light": Look("light"),
    "terminal-on-black": Look("terminal"),
    "terminal-on-white": Look("terminal", own_colours=ON_WHITE),
    "ascii": Look("dark", STILL._replace(ascii=True)),
    "no-colour": Look("dark", STILL._replace(colour=False)),
    "console": Look("terminal", STILL._replace(rich_colour=False, figures=False)),
}


def sheet(shots, least_across):
    """The pictures in rows, each under its name, and made smaller if too few would fit a row."""
    width, height = shots[0][1].size
    columns = max(SHEET_WIDTH // (width + GUTTER), least_across)
    scale = min((SHEET_WIDTH / columns - GUTTER) / width, 1)
    width, height = int(width * scale), int(height * scale)
    rows = ceil(len(shots) / columns)
    page = Image.new("RGB", (SHEET_WIDTH, rows * (height + CAPTION) + GUTTER), "#707070")
    for number, (name, picture) in enumerate(shots):
        row, column = divmod(number, columns)
        x, y = GUTTER // 2 + column * (width + GUTTER), row * (height + CAPTION)
        ImageDraw.Draw(page).text((x, y + 2), name, "white", font(bold=False))
        page.paste(picture.resize((width, height), Image.LANCZOS), (x, y + CAPTION))
    return page


def save_sheets(shots, folder, name, each, least_across=2):
    """Write numbered sheets, with `each` pictures on every one but the last."""
    for number, first in enumerate(range(0, len(shots), each), 1):
        path = folder / f"{name}-{number}.png"
        sheet(shots[first : first + each], least_across).save(path, compress_level=1)
        print(path, flush=True)


async def take_tour(folder, size, name, parts):
    look, window = LOOKS[name], tuple(map(int, size.split("x")))
    each = 12 if window[0] < 80 else 6  # To a sheet, so that they can be read.
    async with playing(size=window, terminal=look.terminal, theme=look.theme) as player:
        for part in PARTS:  # Each is played, since the later ones show the earlier ones' games.
            wanted, shots = part.__name__ in parts, []
            async for screen in part(player):
                if wanted:
                    shots.append((screen, render_strips(player.strips, *look.own_colours)))
            save_sheets(shots, folder, f"{size}-{name}-{part.__name__}", each)


def run_tours(take, jobs):
    """Take a tour with the arguments of each job, side by side, each with its own data folder."""
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(_run_tour, take), jobs))


def _run_tour(take, job):
    with TemporaryDirectory() as home:
        os.environ["NIM_TUI_HOME"] = home
        asyncio.run(take(*job))


def main():
    parts = [part.__name__ for part in PARTS]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="COLUMNSxROWS")
    parser.add_argument("--looks", nargs="+", default=list(LOOKS), choices=LOOKS)
    parser.add_argument("--parts", nargs="+", default=parts, choices=parts)
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    run_tours(take_tour, product([asked.folder], asked.sizes, asked.looks, [asked.parts]))


if __name__ == "__main__":
    main()
