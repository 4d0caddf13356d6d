"""The worked examples in docs/recipes.md work."""

import re
from pathlib import Path

from nim_tui import games
from tests.support import finish_line
from tests.ui.player import playing

MANUAL = (Path(__file__).parents[1] / "docs" / "recipes.md").read_text("utf-8")
GAME, LIST_LINE, SCREEN, MENU_LINE = re.findall(r"(?ms)^```(?:python|text)\n(.*?)^```", MANUAL)


def test_its_game_is_the_toy_that_the_tests_add_to_the_list(toy):
    assert Path(finish_line.__file__).read_text("utf-8") == GAME
    line = LIST_LINE.replace("nim_tui.games", "tests.support")
    assert eval(f"{{{line}}}") == {toy.name: games.GAMES[toy.name]}


async def test_its_screen_opens_from_the_menu_and_works_by_keys_and_by_mouse():
    async with playing() as player:
        names = {"navigator": player.app}
        exec(f"{SCREEN}\nfrom nim_tui.ui.kit.picker import Entry", names)
        player.page.picker.entries += eval(f"[{MENU_LINE}]", names)
        for toss in (lambda: player.press("enter"), lambda: player.click(" Toss ", last=True)):
            await player.open("Toss a coin")
            assert "Toss a coin" in player.lines[0] and "Not tossed yet" in player.text
            await toss()
            assert re.search("Heads|Tails", player.text)
            await player.press("escape")
            assert "Play the computer" in player.text
