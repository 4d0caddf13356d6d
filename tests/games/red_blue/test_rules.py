from functools import cache
from itertools import product

import pytest

from nim_tui import games
from nim_tui.game import Limits, OptionError
from nim_tui.games.red_blue import RedBlue
from tests.support.brute import RED_BLUE


@cache
def minimax(rules, piles, depth):
    """The value, and how many positions plain minimax visits below this one."""
    if depth == 0 or rules.over(piles):
        stake = 2 * piles[0] + 3 * piles[1]
        return (-stake if rules.last == "wins" else stake), 0
    below = [minimax(rules, left, depth - 1) for left in rules.moves(piles).values()]
    return max(-value for value, _ in below), sum(1 + nodes for _, nodes in below)


@pytest.mark.parametrize("rules", RED_BLUE, ids=str)
def test_alpha_beta_agrees_with_plain_minimax_and_visits_no_more(rules):
    for red, blue, depth in product(range(1, 8), range(1, 8), range(1, 8)):
        game = rules.ours((red, blue))
        found = game.search(game.start, Limits(depth))
        value, nodes = minimax(rules, (red, blue), depth)
        left = rules.moves((red, blue))[found.best]
        assert found.estimate == 100 * value == -100 * minimax(rules, left, depth - 1)[0]
        assert found.nodes <= nodes


@pytest.mark.parametrize("rules", RED_BLUE, ids=str)
def test_a_deep_search_visits_under_a_quarter_of_the_positions(rules):
    game = rules.ours((9, 12))
    assert 4 * game.search(game.start, Limits(10)).nodes < minimax(rules, (9, 12), 10)[1]


@pytest.mark.parametrize("rules", RED_BLUE, ids=str)
def test_a_search_to_the_end_finds_the_exact_score(rules):
    game = rules.ours((9, 13))
    assert game.search(game.start, Limits(22)).estimate == 100 * rules.value((9, 13))


def test_by_default_it_is_5_and_8_taking_one_and_the_emptier_loses():
    game = RedBlue({})
    assert (game.start.sizes, game.moves(game.start)) == ((5, 8), ["r1", "b1"])
    position = game.start
    for _ in range(5):
        position = game.play(position, "r1")
    outcome = game.outcome(position)
    assert (outcome.winner, outcome.score) == (2, 24)


@pytest.mark.parametrize(("key", "value"), [("red", "0"), ("blue", "1000"), ("max_take", "3")])
def test_a_wrong_option_is_refused_with_its_key(key, value):
    with pytest.raises(OptionError, match=f"'{value}'") as refusal:
        RedBlue({key: value})
    assert refusal.value.key == key


def test_in_words_the_stake_and_then_the_score_are_what_is_left():
    game = games.load("red-blue").create({"red": "1", "blue": "4"})
    during, after = map(game.position_words, (game.start, game.play(game.start, "r1")))
    assert during[-1] == "The stake is what is left on the table: 14 points."
    assert after[-1] == "The winner scores what is left on the table: 12 points."
