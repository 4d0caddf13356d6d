"""The instructions, when they are opened from the menu and have a tab for each game."""

from nim_tui import games
from tests.ui.player import playing


async def test_the_arrows_go_through_the_games_in_the_order_of_their_tabs():
    async with playing(size=(160, 48)) as player:
        await player.open("Instructions")
        tabs, reached = " ".join(player.lines[1:5]), []
        for _ in games.GAMES:
            reached.append(player.page.game.title)
            await player.press("right")
        assert reached == sorted((kind.title for kind in games.every()), key=tabs.index)
