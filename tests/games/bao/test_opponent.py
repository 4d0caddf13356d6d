from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from nim_tui.game import GameError, Limits
from nim_tui.games.bao import Bao, rings
from tests.games.bao import reference
from tests.games.bao.reference import GAME, after, board, full_boards, random_game, scatter

RESULTS = {(1, 1): "win", (-1, -1): "loss", (0, 0): "draw"}


def level(name, seed):
    return replace(Bao.handicaps[name], seconds=None, seed=seed)


def with_history(position, earlier):
    return replace(position, earlier=tuple(each.state for each in earlier))


def wins_at_once(position, move):
    rows = reference.sow(position.rows, position.to_move, move)
    return reference.winner(rows, 3 - position.to_move) == position.to_move


def test_results_are_those_of_brute_force_with_the_repetition_rule():
    rng, results = Random(1), Counter()
    for seed in range(200):
        position = scatter(seed, rng.randint(8, 24))
        earlier = []
        for move in GAME.moves(position):
            child = GAME.play(position, move)
            replies = [GAME.play(child, reply) for reply in GAME.moves(child)]
            for each in child, *replies:
                if not GAME.outcome(each):
                    earlier += [each] * rng.choice((0, 0, 1, 2))
        seen = tuple((each.rows, each.to_move) for each in earlier)
        least, most = reference.forced(position.rows, position.to_move, 4, seen)
        analysis = GAME.analyse(with_history(position, earlier), Limits(4))
        expected = RESULTS.get((least, most), "unknown")
        # A draw may go unproved, because the search cuts off on estimates.
        assert analysis.result in ({"draw", "unknown"} if expected == "draw" else {expected})
        assert (analysis.estimate is None) == (analysis.result != "unknown")
        assert bool(analysis.safe) == (expected == "win")
        for move in analysis.safe:
            child = GAME.play(position, move)
            assert reference.forced(child.rows, child.to_move, 3, seen) == (-1, -1)
        results[analysis.result] += 1
    assert all(results[result] >= 5 for result in ("win", "loss", "draw", "unknown"))


def test_a_position_is_drawn_when_every_move_repeats_a_third_time():
    children = [GAME.play(GAME.start, move) for move in GAME.moves(GAME.start)]
    assert GAME.analyse(with_history(GAME.start, children * 2), Limits(3)).result == "draw"
    assert GAME.analyse(with_history(GAME.start, children), Limits(3)).result == "unknown"


def test_a_proved_win_is_delivered_in_time_against_the_best_defence():
    long_wins = 0
    for seed in range(40):
        for position in random_game(seed)[-8:]:
            analysis = GAME.analyse(position, Limits(5))
            if analysis.result != "win":
                continue
            winner = position.to_move
            for ply in range(analysis.depth):
                if not GAME.outcome(position):
                    position = GAME.play(position, GAME.analyse(position, Limits(5, seed=ply)).best)
            assert GAME.outcome(position).winner == winner
            long_wins += analysis.depth == 5
    assert long_wins


@pytest.mark.parametrize("name", ["medium", "hard"])
def test_medium_and_hard_never_miss_a_win_in_one(name):
    chances = [
        position
        for seed in range(25)
        for position in random_game(seed)[-5:]
        if any(wins_at_once(position, move) for move in GAME.moves(position))
    ]
    assert len(chances) > 20
    for seed, position in enumerate(chances):
        assert wins_at_once(position, GAME.search(position, level(name, seed)).best)


def test_easy_often_misses_a_win_in_one_and_analysis_never_does():
    position = after("12 21 22")
    easy = [GAME.search(position, level("easy", seed)) for seed in range(20)]
    assert sum(not wins_at_once(position, each.best) for each in easy) >= 10
    assert all(each.result != "loss" for each in easy)
    assert all(GAME.analyse(position, level("easy", seed)).result == "win" for seed in range(20))


@settings(max_examples=40)
@given(full_boards)
def test_every_level_plays_a_legal_move(position):
    for name in Bao.handicaps:
        assert GAME.search(position, level(name, 1)).best in GAME.moves(position)


@given(full_boards)
def test_the_estimate_weighs_stones_and_pits_as_documented(position):
    outer, inner = position.rows[::-1][:2] if position.to_move == 1 else position.rows[:2]
    far_outer, far_inner = position.rows[:2] if position.to_move == 1 else position.rows[::-1][:2]
    assert rings.estimate(position.state) == (
        100 * (sum(outer) - sum(far_outer))
        + 60 * sum(inner)
        + 260 * sum(pit > 1 for pit in outer)
        - 190 * (sum(pit > 1 for pit in far_outer) + sum(pit > 0 for pit in far_inner))
        + 450
    )


def test_a_finished_game_is_not_searched():
    with pytest.raises(GameError):
        GAME.analyse(board("20000000 00000000 10000000 20000000"), Limits(3))
