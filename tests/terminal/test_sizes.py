from random import Random

import pytest

from tests.support.pseudo_terminal import ENTER
from tests.terminal.support import GAME, make_a_move, saved_moves, wait_for_piles

SIZES = [(1, 1), (40, 16), (2, 60), (200, 1), (39, 16), (160, 48), (40, 15), (80, 24)]


def test_any_resize_and_back_keeps_the_game_and_the_selection(start):
    game = make_a_move(start(GAME))
    game.send("23")
    wait_for_piles(game, 11, "14 → 11", 15)
    game.wait("Take 3 from pile 2")
    before = game.text
    for width, height in SIZES:
        game.resize(width, height)
        game.wipe()
        if width >= 40 and height >= 16:
            game.wait(lambda: "menu" in game.screen.display[-1] and "Take 3" in game.text)
        else:
            game.wait("too small" if width > 20 else lambda: game.text.strip())
            game.send(ENTER)  # Nobody can see what this would confirm.
            game.wait(game.has_read_all)
    game.wait(lambda: game.text == before)
    assert saved_moves() == ("1:2",)


@pytest.mark.parametrize("name", ["nim 3 4 5", "red-blue", "bao", "chess"])
def test_a_storm_of_resizes_ends_with_the_same_screen(start, name):
    game, rng = start(f"play {name} --vs human"), Random(name)
    game.wait(lambda: "m menu" in game.text)
    game.send("g")
    game.wait(lambda: "Resign" in game.text and "m menu" not in game.text)
    before = game.text
    for _ in range(12):
        game.resize(*rng.choice([(1, 1), (rng.randint(1, 120), rng.randint(1, 40))]))
        game.read(rng.choice([0, 0.01, 0.05]))
    game.resize(1, 1)
    game.resize(80, 24)
    game.wait(lambda: game.text == before)


def test_a_game_can_start_in_a_window_of_one_cell(start):
    game = start(GAME, size=(1, 1))
    game.wait(lambda: game.text.strip())
    game.resize(80, 24)
    make_a_move(game)


def test_a_terminal_that_does_not_know_its_size_is_taken_for_80x24(start):
    game = start(GAME, size=(0, 0), COLUMNS="300", LINES="5")
    game.screen.resize(24, 80)
    make_a_move(game)
    assert "m menu" in game.screen.display[-1]
