from dataclasses import dataclass
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui.game import Limits
from nim_tui.games import search as search_module
from nim_tui.games.search import search

WIN = 1000


@dataclass(frozen=True)
class Heaps:
    """Two heaps, played for arbitrary points until one is empty. States recur at many depths."""

    salt: int = 0
    win = None

    def moves(self, state):
        return [(heap, take) for heap in (0, 1) for take in (1, 2) if take <= state[heap]]

    def play(self, state, move):
        heap, take = move
        return (state[0], state[1] - take) if heap else (state[0] - take, state[1])

    def final(self, state):
        return None if all(state) else self.estimate(state)

    def estimate(self, state):
        return hash((self.salt, *state)) % 41 - 20


class LastStone:
    """Take 1 to 3 from a heap; the last stone wins. A multiple of four is lost."""

    win = WIN

    def moves(self, state):
        return range(1, min(state, 3) + 1)

    def play(self, state, move):
        return state - move

    def final(self, state):
        return None if state else -WIN

    def estimate(self, state):
        return 0


@dataclass(frozen=True)
class Drawn:
    """A state is a tuple of the states that follow it, or a final value."""

    win = WIN

    def moves(self, state):
        return range(len(state))

    def play(self, state, move):
        return state[move]

    def final(self, state):
        return state if isinstance(state, int) else None

    def estimate(self, state):
        return 0


@cache
def minimax(tree, state, depth):
    """The value, and how many positions plain minimax visits below this one."""
    if tree.final(state) is not None:
        return tree.final(state), 0
    if depth == 0:
        return tree.estimate(state), 0
    below = [minimax(tree, tree.play(state, move), depth - 1) for move in tree.moves(state)]
    return max(-value for value, _ in below), sum(1 + nodes for _, nodes in below)


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves a millisecond each time it is read."""
    readings = []

    def read():
        readings.append(len(readings) / 1000)
        return readings[-1]

    monkeypatch.setattr(search_module, "perf_counter", read)
    return readings


heaps = st.builds(Heaps, st.integers(0, 999))
states = st.tuples(st.integers(1, 12), st.integers(1, 12))
seeds = st.none() | st.integers(0, 99)


@given(heaps, states, st.integers(1, 12), seeds, st.sampled_from([None, 3600]))
def test_value_and_move_are_those_of_plain_minimax(tree, state, depth, seed, seconds):
    found = search(tree, state, Limits(depth, seconds, seed=seed))
    assert found.value == minimax(tree, state, depth)[0]
    assert found.value == -minimax(tree, tree.play(state, found.best), depth - 1)[0]


@given(heaps, states, st.integers(1, 12))
def test_it_never_visits_more_than_plain_minimax(tree, state, depth):
    assert search(tree, state, Limits(depth)).nodes <= minimax(tree, state, depth)[1]


def test_it_visits_far_fewer_positions_than_plain_minimax():
    assert search(Heaps(), (20, 20), Limits(8)).nodes * 20 < minimax(Heaps(), (20, 20), 8)[1]


def test_depth_64_is_within_reach_when_positions_recur():
    found = search(Heaps(), (25, 70), Limits(64))
    assert (found.value, found.depth) == (minimax(Heaps(), (25, 70), 64)[0], 64)


@given(heaps, states, st.integers(1, 12), st.sampled_from([None, 3600]))
def test_a_proved_score_is_the_score_of_the_whole_game(tree, state, depth, seconds):
    found = search(tree, state, Limits(depth, seconds))
    assert found.proved or depth < sum(state) - 1
    assert not found.proved or found.value == minimax(tree, state, 30)[0]


@given(heaps, states, st.integers(1, 8))
def test_a_full_table_does_not_change_the_value(tree, state, depth):
    found = search(tree, state, Limits(depth), table_entries=3)
    assert found.value == minimax(tree, state, depth)[0]


def test_the_table_keeps_to_its_size():
    run = search_module._Search(Heaps(), (20, 20), Limits(), float("inf"), table_entries=25)
    run.deepen(1, 10)
    assert 0 < sum(map(len, run.tables)) <= 25


@pytest.mark.parametrize("stones", range(1, 18))
def test_it_stops_at_the_depth_that_proves_the_result(stones):
    found = search(LastStone(), stones, Limits(64))
    rounds, spare = divmod(stones, 4)
    assert found.proved
    assert found.depth == 2 * rounds + bool(spare)
    assert (found.value, found.best) == (WIN, spare) if spare else found.value == -WIN


def test_a_win_beyond_the_depth_is_not_claimed():
    found = search(LastStone(), 9, Limits(4))
    assert (found.proved, found.value) == (False, 0)


@pytest.mark.parametrize("seed", range(6))
def test_it_takes_the_quickest_win_and_the_slowest_loss(seed):
    limits = Limits(9, seed=seed)
    assert search(Drawn(), (((-WIN,),), -WIN, 0), limits).best == 1
    assert search(Drawn(), (WIN, (((-WIN,),),), (-WIN,)), limits).best == 1


def test_a_seed_varies_equal_moves_and_no_others():
    tree = (-5, 3, -5, -4)
    assert {search(Drawn(), tree, Limits(1, seed=seed)).best for seed in range(30)} == {0, 2}


@given(heaps, states, seeds, st.integers(0, 30))
def test_the_same_limits_give_the_same_answer(tree, state, seed, noise):
    limits = Limits(4, noise=noise, seed=seed)
    assert search(tree, state, limits) == search(tree, state, limits)


def test_noise_picks_worse_moves_but_only_within_twice_its_size():
    tree = (0, 5, 21)
    picks = [search(Drawn(), tree, Limits(1, noise=10, seed=seed)) for seed in range(60)]
    assert {(found.best, found.value) for found in picks} == {(0, 0), (1, -5)}
    assert not any(found.proved for found in picks)


@pytest.mark.parametrize("seconds", [0.002, 0.005, 0.02])
def test_it_stops_at_the_first_look_at_the_clock_past_its_time(clock, seconds):
    found = search(Heaps(), (500, 500), Limits(seconds=seconds))
    assert clock[-2] < seconds <= clock[-1]
    assert 1 <= found.depth < 64
    assert found.nodes < 200 * len(clock)


def test_with_no_limits_it_still_has_a_time(clock, monkeypatch):
    monkeypatch.setattr("nim_tui.game.analysis.DEFAULT_SECONDS", 0.01)
    search(Heaps(), (500, 500), Limits())
    assert clock[-1] == 0.01


def test_with_no_time_at_all_it_still_finds_a_win_in_one(clock):
    for seed in Random(0).sample(range(999), 10):
        assert search(LastStone(), 3, Limits(seconds=1e-9, seed=seed)).best == 3
        assert search(LastStone(), 99, Limits(seconds=1e-9, seed=seed)).depth == 1
