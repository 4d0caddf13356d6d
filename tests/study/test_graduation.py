from random import Random

import pytest

from nim_tui.game import GameError
from nim_tui.store import Store
from nim_tui.store.stats import Results
from nim_tui.study.drill import State
from nim_tui.study.graduation import Graduation
from nim_tui.study.lessons import GRADUATION
from nim_tui.study.progress import Progress
from tests.study.learner import method_move, odd_columns, tie


@pytest.fixture
def store():
    store = Store(None)
    yield store
    store.close()


@pytest.fixture
def progress(store):
    return Progress(store)


def win(graduation):
    drill = graduation.drill
    while drill.state is State.ASKING:
        assert not drill.picture.tied
        graduation.answer("claim" if drill.can_claim else method_move(drill.position.sizes))
    return drill.playthrough


@pytest.mark.parametrize("seed", range(20))
def test_the_four_steps_win_three_growing_deals_that_each_begin_by_building(progress, seed):
    graduation, totals = Graduation(progress, Random(seed)), []
    for game in range(3):
        if game:
            graduation.advance()
        assert not progress.is_done(GRADUATION)
        playthrough = win(graduation)
        assert playthrough.outcome.winner == 1
        piles = playthrough.game.start.sizes
        assert not any(set(odd_columns(piles)) <= set(tie(pile)) for pile in piles)
        totals.append(sum(piles))
        for position, move in zip(
            playthrough.positions[1::2], playthrough.moves[1::2], strict=False
        ):
            assert move == f"{position.sizes.index(max(position.sizes)) + 1}:1", (
                "as the expert plays"
            )
    assert totals[0] < totals[1] < totals[2]
    assert progress.is_done(GRADUATION) and graduation.sequel.day


def test_it_has_no_hints_and_no_coach(progress):
    graduation = Graduation(progress, Random(1))
    for aid in (graduation.hint, graduation.consult_coach):
        with pytest.raises(GameError, match="no hints and no coach"):
            aid()


def test_a_bad_move_cannot_be_taken_back_and_games_that_were_won_stay_won(progress):
    graduation = Graduation(progress, Random(1))
    win(graduation)
    graduation = Graduation(progress, Random(2))
    start = graduation.drill.position
    graduation.answer(f"1:{start.sizes[0]}")
    assert graduation.drill.state is State.WRONG
    assert "so take" not in graduation.drill.feedback[-1].text
    graduation.retry()
    assert graduation.drill.position == start and ", so take " in graduation.drill.feedback[-1].text
    graduation.answer(graduation.drill.marked_move)
    assert graduation.drill.position == start, "The answer is shown, but cannot be played"
    graduation.retry()
    assert graduation.drill.position != start and "game 2 of 3" in graduation.place


def test_a_game_that_is_left_goes_on_where_it_was(progress):
    left = Graduation(progress, Random(1))
    left.answer(method_move(left.drill.position.sizes))
    assert Graduation(progress, Random(2)).drill.position.sizes == left.drill.position.sizes


@pytest.mark.parametrize("stored", ["1 2 3", "0 0 0", "1 2", "99 1 1", "x", "3 4 5,1:1", "3 4 5,?"])
def test_a_spoiled_game_is_dealt_again(store, progress, stored):
    store.put("graduation.piles", stored)
    graduation = Graduation(progress, Random(1))
    assert graduation.drill.playthrough.ply == 0 and graduation.drill.exercise.piles != stored
    assert win(graduation).outcome.winner == 1


def test_a_bad_move_in_a_good_pile_is_given_that_piles_working(progress):
    progress.set_game_under_way("4 5 6", [])
    graduation = Graduation(progress, Random(1))
    graduation.answer("3:1")
    graduation.retry()
    assert graduation.drill.feedback[-1].text.startswith("Pile 3 unties")


def test_its_games_are_saved_whole_and_count_in_the_stats_as_unhelped(store, progress):
    graduation = Graduation(progress, Random(1))
    graduation.answer(f"1:{graduation.drill.position.sizes[0]}")
    for seed in range(3):
        left = Graduation(progress, Random(seed))
        left.answer(method_move(left.drill.position.sizes))
        won = win(Graduation(progress, Random(99)))
        saved = store.page(0, 1)[0].record.replay()
        assert saved.moves == won.moves and saved.game.start == left.drill.game.start
    stats = store.stats()
    ((row),) = stats.rows
    assert (row.game, row.level, row.unhelped, row.helped) == (
        "nim",
        "expert",
        Results(wins=3, losses=1),
        Results(),
    )
    assert (stats.streak, stats.unfinished) == (3, 0) and stats.safe.found == stats.safe.chances - 1
