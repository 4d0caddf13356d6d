"""Every board fits whatever room it is given, from the smallest window up."""

from itertools import product
from random import Random

import pytest

from nim_tui.ui.kit.canvas import Canvas
from nim_tui.ui.kit.lines import width_of
from tests.ui.player import STILL, nim, playing, setup
from tests.ui.tour import tour

BOARDS = {
    "a long pile": (nim("1 30"), "21"),
    "six piles": (nim("30 30 30 30 30 30"), "217"),
    "six piles coached": (nim("30 30 30 30 30 30"), "c217"),
    "a limit coached": (nim("13 9 22", max_take="9", last="loses"), "c"),
    "a win": (nim("1 2"), "21\n21\n"),
    "take-away": (setup("take-away", position="999"), "3"),
    "take-away coached": (setup("take-away", position="999", max_take="400"), "c"),
    "red-blue": (setup("red-blue", red="999", blue="40"), "21"),
    "red-blue coached": (setup("red-blue"), "c"),
    "a take set coached": (nim("30 1 17 30 9 2", take="2 5 7"), "c12"),
    "a long ruler": (setup("take-away", position="999", take="3 40 500"), "c3"),
    "wythoff coached": (setup("wythoff", position="30 29"), "c35"),
    "six rows coached": (setup("kayles", position="30 30 30 30 30 30", moves="1:1@2"), "c715"),
    "grundy won": (setup("grundy", position="3 1 2 1 2 2"), "11\n"),
    "bao": (setup("bao", vs="human"), "11"),
    "chess": (setup("chess", moves="e4 e5", vs="human"), ""),
}


@pytest.mark.parametrize("name", BOARDS)
async def test_a_board_never_draws_past_its_edges(name):
    start, keys = BOARDS[name]
    rng = Random(0)
    async with playing(start) as player:
        await player.type(keys)
        for width in range(40, 200):
            height = rng.randint(9, 60)
            lines = player.page.board.draw(width, height)
            assert 0 < max(map(width_of, lines)) <= width, (width, height)
            assert not any(map(width_of, lines[height:])), (width, height)


async def test_the_ruled_chess_board_keeps_its_last_rule_in_every_width():
    async with playing(setup("chess"), terminal=STILL._replace(ascii=True)) as player:
        for width in range(40, 50):
            assert max(map(width_of, player.page.board.draw(width, 30))) <= width


async def test_a_long_error_in_the_smallest_window_leaves_the_start_button_and_the_footer():
    async with playing(size=(40, 16)) as player:
        await player.open("Two players")
        await player.choose_game("chess")
        await player.choose("Start (FEN)")
        await player.paste("界" * 40)
        await player.choose("Contest")
        assert "Start" in player.lines[-2]
        assert "esc menu" in player.lines[-1]


async def test_every_screen_can_be_drawn_behind_the_notice_of_a_window_too_small():
    drawn = set()
    async with playing() as player:
        async for screen in tour(player):
            for canvas in player.page.query(Canvas):
                for size in [
                    *product((1, 2, 3, 5, 9, 20, 39), (0, 1, 2, 5, 40)),
                    (130, 0),
                    (130, 1),
                ]:
                    canvas.draw(*size)
                drawn.add(screen)
    assert {"past games", "stats", "chess", "a champion", "lobby"} <= drawn
