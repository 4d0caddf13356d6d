"""The worked examples in docs/architecture.md work."""

import re
from pathlib import Path

from tests.support import finish_line
from tests.ui.player import playing

MANUAL = (Path(__file__).parents[1] / "docs" / "architecture.md").read_text("utf-8")
GAME, _, SCREEN, _ = re.findall(r"^```python\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL)


def test_its_game_is_the_toy_that_the_tests_add_to_the_list():
    assert Path(finish_line.__file__).read_text("utf-8") == GAME


async def test_its_screen_works_by_keys_and_by_mouse():
    module = {}
    exec(SCREEN, module)
    async with playing() as player:
        for toss in (lambda: player.press("enter"), lambda: player.click(" Toss ", last=True)):
            player.app.visit(module["CoinScreen"](player.app))
            await player.settle()
            assert "Toss a coin" in player.lines[0] and "Not tossed yet" in player.text
            await toss()
            assert re.search("Heads|Tails", player.text)
            await player.press("escape")
            assert "Play the computer" in player.text
