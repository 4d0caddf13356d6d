"""Text from a user stays text."""

import pytest
from rich.cells import cell_len

from nim_tui import games
from nim_tui.study.game_file import GameFile
from tests.ui.player import playing

NAMES = [
    ("[bold]Al[/]", "[bold]Al[/]"),
    ("[/]{0}%s", "[/]{0}%s"),
    ("A\x1b[2J\x07\x9bB", "A[2JB"),
    ("\u202eAnn", "Ann"),
    ("李小龍", "李小龍"),
]


def assert_shown(player, name):
    assert name in player.text
    assert all(line.isprintable() for line in player.lines)
    assert {cell_len(line) for line in player.lines} == {80}


@pytest.mark.parametrize(("typed", "shown"), NAMES)
async def test_a_name_shows_as_text_from_the_setup_to_past_games(typed, shown):
    async with playing() as player:
        await player.click("Two players")
        await player.click("Name 1")
        await player.paste(typed)
        assert_shown(player, shown)
        await player.type("\n11\ng")
        await player.click("Resign")
        assert_shown(player, f"{shown} wins")
        await player.press("v")
        assert_shown(player, f"{shown} vs")
        await player.press("m")
        await player.click("Past games")
        assert_shown(player, f"{shown} wins")


@pytest.mark.parametrize(("tag", "shown"), NAMES)
async def test_a_pgn_tag_shows_as_text_in_the_list_and_the_review(tag, shown, tmp_path):
    game = f'[Event "x{tag}"]\n[White "{tag}"]\n[Black "Bo"]\n\n1. e4 1-0\n\n'
    (tmp_path / "[red].pgn").write_text(game * 2, "utf-8")
    async with playing(GameFile(games.load("chess"), str(tmp_path / "[red].pgn"))) as player:
        assert_shown(player, "[red].pgn")
        assert_shown(player, f"x{shown}")
        await player.press("enter")
        assert_shown(player, f"{shown} played e4")


async def test_a_paste_on_the_board_is_not_a_string_of_keys():
    async with playing() as player:
        await player.press("enter", "enter")
        before = player.text
        await player.paste("11\nq")
        assert player.text == before
