"""The text of the main screens, as kept in snapshots/.

After a change that is meant, write them again and read the difference:

    NIM_TUI_SNAPSHOTS=update pytest tests/ui/test_snapshots.py
    git diff tests/ui/snapshots
"""

import os
from pathlib import Path

import pytest

from nim_tui.ui.look import Terminal
from tests.ui.player import playing
from tests.ui.tour import tour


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
        screens = [f"===== {screen}\n{player.text}\n" async for screen in tour(player)]
    path = Path(__file__).parent / "snapshots" / f"{name}.txt"
    if os.environ.get("NIM_TUI_SNAPSHOTS") == "update":
        path.write_text("".join(screens), "utf-8")
    assert "".join(screens) == path.read_text("utf-8")
