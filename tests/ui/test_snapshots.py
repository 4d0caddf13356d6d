"""The main screens, as kept in snapshots/: their text, and beside it their colours and styles.

After a change that is meant, write them again and read the difference:

    NIM_TUI_SNAPSHOTS=update pytest tests/ui/test_snapshots.py
    git diff tests/ui/snapshots
"""

import os
from pathlib import Path

import pytest
from rich.cells import cell_len
from rich.style import Style

from nim_tui.terminal.capabilities import Terminal
from tests.ui.player import nim, playing
from tests.ui.tour import tour

FOLDER = Path(__file__).parent / "snapshots"


def name_of(colour):
    return colour.name.removeprefix("color(").removesuffix(")") if colour else "-"


def style_words(style):
    """Such as "114/235 bold": the ink, the paper, then any attributes."""
    attributes = [name for name in ("bold", "reverse", "underline") if getattr(style, name)]
    return " ".join([f"{name_of(style.color)}/{name_of(style.bgcolor)}", *attributes])


def look_of_a_space(style):
    return style if style.reverse or style.underline else style.bgcolor


def style_changes(strip):
    """Each column at which the style changes in a way that can be seen."""
    x, current = 0, None
    for segment in strip:
        style = segment.style or Style()
        for char in segment.text:
            look = look_of_a_space if char == " " else style_words
            if current is None or look(style) != look(current):
                current = style
                yield f"{x}: {style_words(style)}"
            x += cell_len(char)


def styles(player):
    rows = (", ".join(style_changes(strip)) for strip in player.strips)
    return "\n".join(f"{y:>2} | {row}" for y, row in enumerate(rows))


def check(name, screens):
    path = FOLDER / f"{name}.txt"
    if os.environ.get("NIM_TUI_SNAPSHOTS") == "update":
        path.write_text("".join(screens), "utf-8")
    assert "".join(screens) == path.read_text("utf-8")


async def take_snapshots(player):
    texts, inks = [], []
    async for screen in tour(player):
        texts.append(f"===== {screen}\n{player.text}\n")
        inks.append(f"===== {screen}\n{styles(player)}\n")
    return texts, inks


@pytest.mark.parametrize(
    ("name", "size", "ascii"),
    [
        ("80x24", (80, 24), False),
        ("160x48", (160, 48), False),
        ("40x16", (40, 16), False),
        ("80x24-ascii", (80, 24), True),
    ],
)
async def test_the_main_screens_look_as_they_did(name, size, ascii):
    async with playing(size=size, terminal=Terminal(ascii=ascii, animation=False)) as player:
        texts, inks = await take_snapshots(player)
    check(name, texts)
    check(f"{name}-styles", inks)


@pytest.mark.parametrize("theme", ["light", "terminal", "no-colour"])
async def test_the_other_themes_look_as_they_did(theme):
    coloured = theme != "no-colour"
    async with playing(terminal=Terminal(colour=coloured, animation=False)) as player:
        if coloured:
            player.app.choose_setting("theme", theme)
            await player.press("down", "up")
        _, inks = await take_snapshots(player)
    check(f"80x24-{theme}-styles", inks)


@pytest.mark.parametrize("theme", ["dark", "light", "terminal"])
async def test_safe_is_green_and_bad_is_red_whatever_the_snapshots_say(theme):
    def colour_of(words):
        segments = (each for strip in player.strips for each in strip)
        return next(each for each in segments if words in each.text).style.color.get_truecolor()

    async with playing(nim("3 4 5")) as player:
        player.app.choose_setting("theme", theme)
        await player.type("11\n")
        safe, bad = colour_of("Safe move"), colour_of("Bad move")
    assert safe.green > safe.red and bad.red > bad.green
