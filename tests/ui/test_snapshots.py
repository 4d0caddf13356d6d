"""Every screen, as kept in snapshots/: their text, and beside it their colours and styles.

After a change that is meant, write them again and read the difference:

    NIM_TUI_SNAPSHOTS=update pytest tests/ui/test_snapshots.py
    git diff tests/ui/snapshots
"""

import os
import time
from functools import cache
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from rich.cells import cell_len
from rich.style import Style

from nim_tui import games
from tests.support.xterm import ON_BLACK, ON_WHITE, contrast, shown_colours
from tests.ui.player import STILL, nim, playing
from tests.ui.tour import tour

FOLDER = Path(__file__).parent / "snapshots"


def name_of(colour):
    return colour.name.removeprefix("color(").removesuffix(")") if colour else "-"


@cache
def style_words(style):
    """Such as "114/235 bold": the ink, the paper, then any attributes."""
    attributes = [name for name in ("bold", "dim", "reverse", "underline") if getattr(style, name)]
    return " ".join([f"{name_of(style.color)}/{name_of(style.bgcolor)}", *attributes])


def look_of_a_space(style):
    return style if style.reverse or style.underline else style.bgcolor


def style_changes(strip):
    """Each column at which the style changes in a way that can be seen."""
    x, current = 0, None
    for segment in strip:
        style = segment.style or Style()
        for is_space, run in groupby(segment.text, str.isspace):
            look = look_of_a_space if is_space else style_words
            if current is None or look(style) != look(current):
                current = style
                yield f"{x}: {style_words(style)}"
            x += cell_len("".join(run))


def styles(player):
    rows = (", ".join(style_changes(strip)) for strip in player.strips)
    return "\n".join(f"{y:>2} | {row}" for y, row in enumerate(rows))


@pytest.fixture
def only_the_pictured_games():
    """A new game changes no snapshot until it is named here."""
    names = "nim take-away red-blue bao chess wythoff kayles octal grundy"
    names += " fibonacci nimble silver-dollar staircase turtles chomp"
    with patch.dict(games.GAMES, {name: games.GAMES[name] for name in names.split()}, clear=True):
        yield


def check(name, screens):
    path = FOLDER / f"{name}.txt"
    if os.environ.get("NIM_TUI_SNAPSHOTS") == "update":
        path.write_text("".join(screens), "utf-8")
    assert "".join(screens) == path.read_text("utf-8")


def faint_letters(player, theme):
    """Each run of text that lacks the contrast, with the ratio that it has."""
    least = 3 if theme == "terminal" else 4.5
    page, strips = player.page, player.strips
    spared = page.frame.overlay.region if page.dialogs.floating else None
    for y, strip in enumerate(strips):
        x = 0
        for text, style, _ in strip:
            is_footer = y == len(strips) - 1
            is_dimmed = spared is not None and not (is_footer or spared.contains(x, y))
            if any(map(str.isalnum, text)) and not is_dimmed:
                for own_colours in (ON_BLACK, ON_WHITE):
                    ratio = contrast(*shown_colours(style, *own_colours))
                    if ratio < least:
                        yield text.strip(), round(ratio, 2)
            x += cell_len(text)


STILL_ASCII, NO_COLOUR = STILL._replace(ascii=True), STILL._replace(colour=False)


@pytest.mark.parametrize(
    ("name", "size", "theme", "terminal"),
    [
        ("40x16", (40, 16), "dark", STILL),
        ("80x24", (80, 24), "dark", STILL),
        ("120x35", (120, 35), "dark", STILL),
        ("160x48", (160, 48), "light", STILL),
        ("80x24-ascii", (80, 24), "dark", STILL_ASCII),
        ("80x24-light", (80, 24), "light", STILL),
        ("80x24-terminal", (80, 24), "terminal", STILL),
        ("80x24-no-colour", (80, 24), "dark", NO_COLOUR),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.usefixtures("only_the_pictured_games")
async def test_every_screen_looks_as_it_did_and_every_letter_has_its_contrast(
    name, size, theme, terminal, monkeypatch
):
    at_noon = SimpleNamespace(localtime=lambda _: time.gmtime(43200), strftime=time.strftime)
    monkeypatch.setattr("nim_tui.ui.screens.home.history.time", at_noon)
    texts, inks, faint = [], [], []
    async with playing(size=size, terminal=terminal, theme=theme) as player:
        async for screen in tour(player):
            texts.append(f"===== {screen}\n{player.text}\n")
            inks.append(f"===== {screen}\n{styles(player)}\n")
            faint += [(screen, *each) for each in faint_letters(player, theme)]
    assert faint == []
    check(name, texts)
    check(f"{name}-styles", inks)


@pytest.mark.parametrize("theme", ["dark", "light", "terminal"])
async def test_a_verdict_is_a_green_or_a_red_badge_whatever_the_snapshots_say(theme):
    def background_of(words):
        segments = (each for strip in player.strips for each in strip)
        style = next(each for each in segments if words in each.text).style
        return bytes.fromhex(shown_colours(style, *ON_BLACK)[1])

    async with playing(nim("3 4 5"), theme=theme) as player:
        await player.type("11\n")
        safe, bad = background_of("Safe move"), background_of("Bad move")
    assert safe[1] > safe[0] and bad[0] > bad[1]
