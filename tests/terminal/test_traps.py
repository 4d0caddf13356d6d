"""Keys that people really press, on a real terminal. None may do what was not meant."""

import json
import re
import time
from contextlib import closing

import pytest

from nim_tui.store import Store
from tests.support.command import call
from tests.support.pseudo_terminal import DOWN, ENTER, ESCAPE
from tests.terminal.support import piles, saved_moves, wait_for_piles

TWO = "play nim 3 4 5 --vs human --no-animation"


def catch_up(game):
    """Wait until every key so far has been dealt with, by opening a dialog behind them."""
    game.send("g")
    game.wait("This game")
    game.send(ESCAPE)
    game.wait(lambda: "This game" not in game.text)


def test_pile_enter_amount_enter_takes_that_amount_and_the_screen_asks_for_each_step(start):
    game = start(TWO)
    game.wait("Which pile?")
    game.send("2" + ENTER)
    game.wait("How many from pile 2?")
    game.send("3")
    game.wait("Take 3 from pile 2")
    game.send(ENTER)
    wait_for_piles(game, 3, 1, 5)
    assert saved_moves() == ("2:3",)


@pytest.mark.parametrize("against", ["--vs human --no-animation", "--seed 1"])
def test_an_enter_too_many_does_nothing_to_this_move_or_the_next(start, against):
    game = start(f"play nim 13 14 15 {against}")
    wait_for_piles(game, 13, 14, 15)
    game.send(f"2{ENTER}3{ENTER}{ENTER}" + f"1{ENTER}2{ENTER}{ENTER}{ENTER}" + f"31{ENTER}")
    catch_up(game)
    moves = saved_moves()
    assert (moves if "human" in against else moves[::2]) == ("2:3", "1:2", "3:1")


def test_four_enters_from_launch_take_nothing_and_ask_how_many(start):
    game = start()
    game.wait("Play the computer")
    game.send(ENTER * 4)
    game.wait("How many from pile 1?")
    game.send(ENTER * 20 + "   ")
    catch_up(game)
    assert saved_moves() == ()
    game.send("2" + ENTER)
    game.wait("You took 2 from pile 1")


def test_a_double_enter_on_start_does_not_choose_a_pile(start):
    game = start()
    game.wait("Play the computer")
    game.send(ENTER * 3 + f"2{ENTER}1{ENTER}")
    game.wait("You took 1 from pile 2")


def test_a_refused_pile_does_not_hand_its_amount_to_another(start):
    game = start(TWO)
    wait_for_piles(game, 3, 4, 5)
    game.send(f"7{ENTER}2{ENTER}")
    game.wait("How many from pile 2?")
    assert saved_moves() == ()


def test_enter_five_enter_from_the_menu_starts_with_five_small_piles(start):
    game = start()
    game.wait("Play the computer")
    game.send(f"{ENTER}5{ENTER}")
    game.wait(lambda: "Your turn" in game.text and "m menu" in game.text)
    assert len(piles(game)) == 5 and max(piles(game)) <= 7


@pytest.mark.parametrize("animation", ["", "--no-animation"])
def test_a_result_outlasts_enter_for_about_a_second(start, animation):
    game = start(f"play take-away 3 {animation}")
    game.wait("Your turn")
    before_the_move = time.monotonic()
    game.send("3" + ENTER + ENTER)
    game.wait("Play again")
    game.send_until(ENTER, "Your turn")  # So one of them comes after 0.3 s.
    assert time.monotonic() - before_the_move >= 1


def test_a_second_click_on_take_leaves_the_result_and_escape_then_goes_to_the_menu(start):
    game = start("play take-away 3 --no-animation")
    game.wait("Your turn")
    game.send("3")
    game.wait("Take 3")
    x, y = game.find("Take 3")
    game.send(f"\x1b[<0;{x + 4};{y + 1}M\x1b[<0;{x + 4};{y + 1}m" * 2)
    game.wait("Play again")
    menu = game.find("[m Menu]")
    assert menu[1] == y and menu[0] <= x + 3 < menu[0] + len("[m Menu]")
    catch_up(game)
    assert "You win" in game.text
    game.send(ESCAPE)
    game.wait("Play the computer")


def test_a_game_with_no_move_hides_no_other_and_is_not_listed(start):
    played = start(TWO)
    wait_for_piles(played, 3, 4, 5)
    played.send("12" + ENTER + "q")
    played.wait_for_exit()

    game = start("play nim 9 9 9")
    wait_for_piles(game, 9, 9, 9)
    game.send("m")
    game.wait("Continue")
    game.click(*game.find("Past games"))
    game.wait("1 game")
    assert re.findall(r"(\d+) +Unfinished", game.text) == ["1"]
    game.send(ESCAPE)
    game.wait("Continue")
    game.send(DOWN + DOWN + ENTER)
    wait_for_piles(game, 1, 4, 5)

    wait_for_piles(start("resume"), 1, 4, 5)
    with closing(Store.default()) as store:
        assert store.count() == 2
    assert json.loads(call("stats --json").out)["unfinished"] == 2


def test_in_a_lesson_an_enter_too_many_leaves_the_answer_to_be_read(start):
    game = start("learn 3 --no-animation")
    game.wait("Which pile?")
    game.send(f"2{ENTER}1{ENTER}{ENTER}" + "r")
    game.wait("After your bad move")
