from itertools import combinations
from random import Random

import pytest

from nim_tui.game import Limits, OptionError
from nim_tui.games.nim import Nim, TakeAway
from tests.support.brute import Rules

# Bouton (1901) counts 35. They are written out, so that the test has no formula in it.
BOUTON = """
1 2 3, 1 4 5, 1 6 7, 1 8 9, 1 10 11, 1 12 13, 1 14 15, 2 4 6, 2 5 7, 2 8 10, 2 9 11, 2 12 14,
2 13 15, 3 4 7, 3 5 6, 3 8 11, 3 9 10, 3 12 15, 3 13 14, 4 8 12, 4 9 13, 4 10 14, 4 11 15, 5 8 13,
5 9 12, 5 10 15, 5 11 14, 6 8 14, 6 9 15, 6 10 12, 6 11 13, 7 8 15, 7 9 14, 7 10 13, 7 11 12
"""


def analysis(piles, last="wins", limit=None, name="nim"):
    game = Rules(name, last, limit).ours(piles)
    return game.analyse(game.start, Limits())


def test_the_safe_combinations_under_16_are_boutons_35():
    listed = [tuple(map(int, piles.split())) for piles in BOUTON.split(",")]
    lost = [piles for piles in combinations(range(1, 16), 3) if analysis(piles).result == "loss"]
    assert (lost, len(lost)) == (listed, 35)


@pytest.mark.parametrize(
    ("piles", "last", "limit", "safe"),
    [
        ((1, 3, 5, 7), "wins", None, ()),
        ((1, 3, 5, 7), "loses", None, ()),
        ((3, 4, 5), "loses", None, ("1:2",)),
        ((1, 1, 5), "wins", None, ("3:5",)),
        ((1, 1, 5), "loses", None, ("3:4",)),
        ((4, 1), "wins", 3, ("1:3", "2:1")),
        ((4, 5), "loses", 3, ()),
        ((4, 4), "loses", 3, ("1:3", "2:3")),
    ],
)
def test_well_known_positions(piles, last, limit, safe):
    assert analysis(piles, last, limit).safe == safe


def test_with_no_safe_move_the_expert_takes_one_from_the_first_largest_pile():
    assert analysis((2, 7, 2, 7)).best == "2:1"


def test_with_no_safe_move_in_take_away_it_takes_the_limit_or_what_is_left():
    assert analysis((20,), "wins", 3, "take-away").best == "3"
    assert analysis((1,), "loses", 3, "take-away").best == "1"


def test_a_deal_has_as_many_piles_as_asked_of_1_to_30():
    deals = [Nim({"piles": "6"}, Random(seed)).start.sizes for seed in range(60)]
    assert {len(piles) for piles in deals} == {6}
    assert {size for piles in deals for size in piles} == set(range(1, 31))


def test_the_options_of_a_dealt_game_give_the_same_game_again():
    dealt = Nim({"last": "LOSES", "max_take": "04"}, Random(1))
    again = Nim(dealt.options)
    assert (again.start, again.rule) == (dealt.start, "last match loses, take at most 4")
    assert (dealt.dealt, again.dealt) == (True, False)


def test_take_away_is_21_and_3_by_default():
    game = TakeAway({})
    assert (game.start.sizes, game.moves(game.start)) == ((21,), ["1", "2", "3"])


@pytest.mark.parametrize(
    ("kind", "key", "value", "allowed"),
    [
        (Nim, "position", "5", "2 to 6"),
        (Nim, "position", "1 1 1 1 1 1 1", "2 to 6"),
        (Nim, "piles", "7", "2 to 6"),
        (Nim, "max_take", "0", "from 1 to 10^18"),
        (Nim, "max_take", "1" + "0" * 19, "from 1 to 10^18"),
        (Nim, "last", "lose", "wins or loses"),
        (TakeAway, "position", "1000", "1 to 999"),
        (TakeAway, "max_take", "", "from 1"),
    ],
)
def test_a_wrong_option_is_refused_with_its_key_and_what_is_allowed(kind, key, value, allowed):
    with pytest.raises(OptionError) as refusal:
        kind.create({key: value})
    assert refusal.value.key == key
    assert f"'{value}'" in str(refusal.value) and allowed in str(refusal.value)
