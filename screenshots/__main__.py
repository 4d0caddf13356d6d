"""`python -m screenshots` makes every picture in this folder again, from the installed command.

It needs the development dependencies, Chromium and the font DejaVu Sans Mono.
"""

import asyncio
import os
import tempfile
import time
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from PIL import Image
from playwright.async_api import async_playwright

from screenshots.browser_sheets import RICH_COLOURS, Easel
from screenshots.render import render, render_strips
from tests.support.pseudo_terminal import COMMAND, DOWN, ENTER, RIGHT, UP, Terminal
from tests.ui.class_tour import classroom
from tests.ui.player import playing
from tests.web.browser import CHROMIUM, PHONE

FOLDER = Path(__file__).parent
OPENING = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5 Bb5 c6 dxc6 bxc6 Be2 h6 Nf3 e4"

# The arguments, the window, then pairs of keys and the words that they bring up.
STILLS = {
    "board": (
        ["play", "nim", "6", "8", "12"],
        (148, 48),
        [
            ("12" + ENTER, "Computer took"),
            ("11" + ENTER, "4 Computer"),
            ("23", "Take 3 from pile 2"),
        ],
    ),
    "setup": ([], (80, 24), [(ENTER, "More options")]),
    "ending": (
        ["play", "nim", "1", "2"],
        (80, 24),
        [("21" + ENTER, "Computer took"), ("21" + ENTER, "unaided")],
    ),
    "coach": (["play", "nim", "13", "9", "22"], (80, 24), [("3c", "no partner")]),
    "lesson": (["learn", "8"], (80, 24), [("2" + ENTER, "2 loose"), ("1", "Tie a 1")]),
    "red-blue": (
        ["play", "red-blue", "6", "8", "--max-take", "2"],
        (80, 24),
        [("22" + ENTER, "Computer took"), ("21", "Take 1 blue")],
    ),
    "kayles": (["play", "kayles", "9", "7"], (80, 24), [("cn", "This would be safe")]),
    "wythoff": (["play", "wythoff", "7", "10"], (80, 24), [("c33", "This would be safe")]),
    "coins": (["play", "silver-dollar", "1", "4", "7", "12"], (80, 24), [("c", "no partner")]),
    "staircase": (["play", "staircase", "2", "1", "4", "3"], (80, 24), [("32", "Move 2 coins")]),
    "race": (
        ["play", "take-away", "100", "--max-take", "10", "--count-up", "--moves", "1 7 4 10"],
        (80, 24),
        [("c", "totals to aim for")],
    ),
    "chomp": (["play", "chomp", "4x7", "--moves", "4:6 1:7"], (80, 24), [("35", "Eat from")]),
    "bao": (
        ["play", "bao", "--depth", "3"],
        (80, 24),
        [("31" + ENTER, "Computer sowed"), ("2", "clockwise →")],
    ),
    "chess": (
        ["play", "chess", "--moves", OPENING],
        (160, 50),
        [(UP + RIGHT + ENTER + UP + UP + "h", "Choose its square")],
    ),
}


@contextmanager
def running(arguments, size):
    with tempfile.TemporaryDirectory() as home:
        env = {"NIM_TUI_HOME": home, "NO_COLOR": "", "LC_ALL": "C.UTF-8"}
        seed = ["--seed", "1"] if "play" in arguments else []
        with Terminal([COMMAND, *arguments, *seed], size, env) as terminal:
            terminal.wait("? help")
            yield terminal


def drain(terminal, quiet):
    while terminal.read(quiet):
        pass


def take_still(name, arguments, size, steps):
    with running([*arguments, "--no-animation"], size) as terminal:
        for keys, words in steps:
            terminal.send(keys)
            terminal.wait(words)
        drain(terminal, 1)
        picture = render(terminal.screen).quantize()
    picture.save(FOLDER / f"{name}.png", optimize=True)


class Film:
    """The program's own frames at its own pace, with a pause wherever a player would read."""

    def __init__(self, terminal):
        self.terminal = terminal
        self.frames, self.seconds = [], []

    def _shoot(self, seconds):
        screen = self.terminal.screen
        rows = {y: copy(screen.buffer[y]) for y in range(screen.lines)}
        self.frames.append(SimpleNamespace(columns=screen.columns, lines=screen.lines, buffer=rows))
        self.seconds.append(seconds)

    def press(self, keys, pause):
        self.terminal.send(keys)
        drain(self.terminal, 0.25)
        self._shoot(pause)

    def watch(self, keys, until, pause):
        """Every frame from these keys until some words show and the screen is still."""
        terminal, last = self.terminal, None
        terminal.send(keys)
        deadline = time.monotonic() + 30
        while (arrived := terminal.read(0.5)) or until not in terminal.text:
            assert time.monotonic() < deadline, f"Never saw {until!r} on:\n{terminal.text}"
            if arrived:
                now = time.monotonic()
                if last:
                    self.seconds[-1] = now - last
                drain(terminal, 0.015)
                self._shoot(pause)
                last = now

    def save(self, path):
        pictures = [render(frame) for frame in self.frames]
        width, height = pictures[0].size
        strip = Image.new("RGB", (width, height * len(pictures)))
        for number, picture in enumerate(pictures):
            strip.paste(picture, (0, height * number))
        palette = strip.quantize()
        first, *rest = (
            palette.crop((0, height * n, width, height * (n + 1))) for n in range(len(pictures))
        )
        durations = [max(round(each * 1000), 40) for each in self.seconds]
        first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def record_game():
    with running(["play", "nim", "2", "3", "7"], (80, 24)) as terminal:
        film = Film(terminal)
        film.press("", 1.5)
        for key in (DOWN, DOWN, RIGHT, RIGHT):
            film.press(key, 0.35)
        film.press("c", 2.2)
        for pause in (0.7, 0.7, 0.7, 2.2):
            film.press(RIGHT, pause)
        film.press("c", 0.8)
        film.watch(ENTER, "Computer took 1 from pile 2", 1.5)
        for marks, words in (("31", "Your turn"), ("21", "Your turn"), ("21", "You win")):
            film.press(marks, 0.6)
            film.watch(ENTER, words, 3 if words == "You win" else 0.9)
    film.save(FOLDER / "game.gif")


async def take_the_console():
    """The real console in a headless terminal, with thirty simulated pupils and no network."""
    names = {"a challenge": "console", "a tournament": "tournament", "a vote": "vote"}
    names["a run of lessons"] = "lessons"
    async with playing(size=(160, 48), theme="dark") as player:
        async for screen in classroom(player):
            if screen in names:
                picture = render_strips(player.strips, "d0d0d0", "101010").quantize()
                picture.save(FOLDER / f"{names[screen]}.png", optimize=True)


async def take_a_phone_beside_the_console():
    """The real page, painted by Chromium, beside the console of the same class."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        easel = await Easel().open(browser, PHONE)
        async with playing(size=easel.size, terminal=easel.terminal, theme="dark") as player:
            async for screen in classroom(player):
                if screen == "the class gathers":
                    await player.resize(120, 35)
                    console = render_strips(player.strips, "d0d0d0", "101010")
                elif screen == "a pupil's vote":
                    await player.type("13")
                    phone = await easel.picture_of(player)
    gap = 24
    picture = Image.new(
        "RGB", (console.width + phone.width + 3 * gap, phone.height + 2 * gap), "#555"
    )
    picture.paste(console, (gap, gap + (phone.height - console.height) // 2))
    picture.paste(phone, (console.width + 2 * gap, gap))
    picture.quantize().save(FOLDER / "phone.png", optimize=True)


if __name__ == "__main__":
    for name, still in STILLS.items():
        take_still(name, *still)
    record_game()
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, NIM_TUI_HOME=home):
        os.environ.update(RICH_COLOURS)
        asyncio.run(take_the_console())
        asyncio.run(take_a_phone_beside_the_console())
    for path in sorted([*FOLDER.glob("*.png"), *FOLDER.glob("*.gif")]):
        print(f"{path.name}: {path.stat().st_size // 1000} kB")
