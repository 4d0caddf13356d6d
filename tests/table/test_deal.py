from random import Random

import pytest

from nim_tui.game import IllegalMove
from nim_tui.play.setup import Setup
from nim_tui.table import deal
from tests.support.brute import NIM, RED_BLUE, TAKE_AWAY


@pytest.mark.parametrize("first", ["human", "computer", "random"])
@pytest.mark.parametrize("rules", NIM, ids=str)
def test_the_human_can_win_every_random_deal(rules, first):
    setup, leads = Setup(options=rules.options() | {"piles": "2"}, first=first), set()
    for seed in range(12):
        playthrough, lead = deal(setup, Random(seed), previous=seed % 2 or None)
        assert (rules.value(playthrough.position.sizes) > 0) == (lead == 0)
        leads.add(lead)
    assert leads == {"human": {0}, "computer": {1}, "random": {0, 1}}[first]


@pytest.mark.parametrize("first", ["human", "computer"])
@pytest.mark.parametrize("piles", "3456")
def test_bigger_deals_too_can_be_won_by_the_columns(piles, first):
    for seed in range(20):
        playthrough, _ = deal(Setup(options={"piles": piles}, first=first), Random(seed))
        columns = zip(*(f"{size:05b}" for size in playthrough.position.sizes), strict=True)
        assert any(column.count("1") % 2 for column in columns) == (first == "human")


def test_custom_piles_are_played_as_given_even_if_lost():
    playthrough, lead = deal(Setup(options={"position": "1 2 3"}), Random(0))
    assert (playthrough.position.sizes, lead) == ((1, 2, 3), 0)


@pytest.mark.parametrize("rules", [*NIM, *TAKE_AWAY, *RED_BLUE], ids=str)
def test_left_to_choose_the_computer_takes_the_side_that_wins(rules):
    for size in range(1, 10):
        piles = (size,) if rules.game == "take-away" else (size, 4)
        setup = Setup(rules.game, rules.options(piles), first="auto")
        _, lead = deal(setup, Random(size), previous=size % 2)
        assert (lead == 1) == (rules.value(piles) > 0)


def test_in_bao_auto_means_random():
    assert {deal(Setup("bao", first="auto"), Random(seed))[1] for seed in range(12)} == {0, 1}


def test_first_names_who_moves_after_the_opening():
    playthrough, lead = deal(Setup(options={"position": "3 4 5"}, opening=("1:1",)), Random(0))
    assert (playthrough.to_move(), lead) == (2, 1)


def test_an_opening_that_fits_no_deal_is_refused():
    with pytest.raises(IllegalMove, match="no pile 4"):
        deal(Setup(opening=("4:1",)), Random(0))
