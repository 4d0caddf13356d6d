"""Take-away, red-blue Nim and Bao, each played to its end."""

import re

import pytest

from nim_tui.terminal.capabilities import Terminal
from tests.ui.hands import best, pit_at, sow_by_keys, sow_by_mouse, take_by_buttons, take_by_keys
from tests.ui.player import SIZES, playing, setup


@pytest.mark.parametrize("take", [take_by_keys, take_by_buttons])
@pytest.mark.parametrize(
    ("game", "result"), [("take-away", "after 11 turns"), ("red-blue", "Score: 2")]
)
async def test_best_play_wins_a_game_of_piles(game, result, take):
    async with playing(setup(game)) as player:
        while "Your turn" in player.text:
            await take(player, best(player))
        assert "You win" in player.text
        assert result in player.words


@pytest.mark.parametrize("size", [(80, 24), (160, 48), (40, 16)])
async def test_what_cannot_be_drawn_of_a_long_pile_is_a_number(size):
    async with playing(setup("take-away", position="999"), size) as player:
        for _ in range(3):
            hidden = int(re.search(r"(\d+) more", player.text)[1])
            assert hidden + player.text.count("●") == player.playthrough.position.sizes[0]
            await player.type("3\n")


async def test_the_computer_says_which_side_it_chooses():
    async with playing(setup("take-away", position="20", first="auto")) as player:
        assert "Computer chooses to go second" in player.words


async def test_red_and_blue_differ_in_shape_and_the_stake_follows_the_game():
    async with playing(setup("red-blue", red="20", blue="21", vs="human")) as player:
        assert "103 points" in player.line_with("Stake")
        await player.type("/b1\n")
        assert "100 points" in player.line_with("Stake")
        await player.resize(40, 16)
        assert (player.text.count("●"), player.text.count("◆")) == (20, 20)


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_the_stake_is_said_to_be_what_is_left_and_the_score_is_worked_out_from_it(size):
    async with playing(setup("red-blue", red="1", blue="4", last="wins"), size) as player:
        assert "The winner scores what is left" in player.words
        await player.type("11\n")
        assert "Left" in player.line_with("4 blue × 3 = 12") and "Score: 12" in player.words


@pytest.mark.parametrize("sow", [sow_by_keys, sow_by_mouse])
async def test_two_players_play_the_shortest_game_of_bao(sow):
    async with playing(setup("bao", vs="human")) as player:
        for move in ("12", "21", "22", "51"):
            await sow(player, move)
            assert player.playthrough.moves[-1] == move
        assert "Player 2 wins" in player.text
        assert "after 4 turns" in player.words


async def test_bao_against_the_computer_shows_every_pit_and_each_total():
    async with playing(setup("bao")) as player:
        while "Your turn" in player.text:
            rows = player.playthrough.position.rows
            for row, top in ((0, True), (3, False)):
                spots = [pit_at(player, column, top) for column in range(1, 9)]
                assert [int(player.lines[y][x - 1 : x + 2].strip("█")) for x, y in spots] == list(
                    rows[row]
                )
            totals = re.findall(r"(\d+) stones?", "\n".join(player.lines[:19]))
            assert list(map(int, totals)) == [sum(map(sum, side)) for side in (rows[:2], rows[2:])]
            await player.type(player.playthrough.game.moves(player.playthrough.position)[0] + "\n")
            await player.until(lambda: "thinking" not in player.text)
        assert "Play again" in player.text


async def test_a_pit_that_cannot_be_sown_is_refused_in_words():
    async with playing(setup("bao")) as player:
        await player.click_at(*pit_at(player, 1, top=True))
        assert "Sow from a pit of your outer row" in player.text
        await player.press("9")
        assert "9" in player.lines[-3]
        assert player.playthrough.moves == []


async def test_in_ascii_the_goal_is_marked_on_the_line_of_its_pits():
    async with playing(setup("bao"), terminal=Terminal(ascii=True, animation=False)) as player:
        assert re.match(r">( *\( \d\)){8} *< Empty this", player.line_with("Empty this"))
