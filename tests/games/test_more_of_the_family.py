"""Coins, Chomp, Fibonacci Nim and the variants of take-away, beside searches of whole positions."""

from itertools import combinations
from math import isqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui import games, strategy
from nim_tui.game import Limits
from nim_tui.study.solution import Solution
from tests.support import brute_family
from tests.support import brute_more as brute

HUGE = 10**18
COINS = ["nimble", "silver-dollar", "staircase", "turtles"]
PRIMES = [n for n in range(2, 3000) if all(n % d for d in range(2, isqrt(n) + 1))]
NAMED = {
    "squares": [n * n for n in range(1, 55)],
    "primes": PRIMES,
    "powers-of-2": [2**n for n in range(12)],
}


def make(name, position, **options):
    text = position if isinstance(position, str) else " ".join(map(str, position))
    return games.load(name).create({"position": text, **options}, any_size=True)


def answer(game, position=None):
    data = Solution(game, position or game.start, Limits()).data()
    assert data["best"] in (data["safe"] or game.moves(position or game.start) or [None])
    fields = {key: data[key] for key in ("over", "result", "legal_count", "grundy")}
    return fields | {"safe": sorted(data["safe"])}


def result(game, position):
    return strategy.analyse(game, position, Limits()).result


def check_every_position(game, oracle):
    """Walk both in step from the start, through all that can be reached."""
    waiting, seen = [game.start], set()
    while waiting:
        position = waiting.pop()
        state = oracle.state_of(position)
        if state not in seen:
            seen.add(state)
            assert answer(game, position) == oracle.answer(state), state
            following = {move: game.play(position, move) for move in game.moves(position)}
            assert {m: oracle.state_of(p) for m, p in following.items()} == oracle.moves(state)
            waiting += following.values()


@pytest.mark.parametrize("name", [*COINS, "chomp"])
def test_every_small_position_has_the_moves_and_the_answer_of_a_search(name):
    oracle = brute.ORACLES[name]()
    assert len(oracle.small()) > 700
    for state in oracle.small():
        game = make(name, state)
        assert answer(game) == oracle.answer(state), state
        following = {move: game.play(game.start, move) for move in game.moves(game.start)}
        assert {move: oracle.state_of(left) for move, left in following.items()} == oracle.moves(
            state
        )


@pytest.mark.parametrize("times", [1, 2])
def test_fibonacci_nim_agrees_with_a_search(times):
    oracle = brute.Fibonacci(times)
    for pile in range(151):
        assert answer(make("fibonacci", [pile], times=str(times))) == oracle.answer((pile, None))
    check_every_position(make("fibonacci", [45], times=str(times)), oracle)


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("count_up", ["no", "yes"])
def test_no_repeats_agrees_with_a_search_under_every_small_rule(last, count_up):
    rules = [({"max_take": str(most)}, range(1, most + 1)) for most in (1, 2, 3, 4, 5, 6, 9, 40)]
    sets = [each for n in (1, 2, 3) for each in combinations(range(1, 7), n)]
    rules += [({"take": ",".join(map(str, each))}, each) for each in sets]
    rules += [({"take": name}, amounts) for name, amounts in NAMED.items()]
    for options, amounts in rules:
        game = make("take-away", [27], no_repeat="yes", count_up=count_up, last=last, **options)
        check_every_position(game, brute.NoRepeats(amounts, last))


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("amounts", [(1, 2, 3, 4, 5), (1, 2, 3), (2, 5, 7), (3,), (4, 9, 10, 13)])
def test_the_period_of_no_repeats_holds_past_the_table(amounts, last):
    oracle, take = brute.NoRepeats(amounts, last), ",".join(map(str, amounts))
    game = make("take-away", [HUGE], no_repeat="yes", take=take, last=last)
    for pile in range(1300):  # In rising order, so that the search need not go deep.
        assert game.is_lost_pile(pile) != oracle.is_won((pile, None))
        for barred in amounts:
            assert game.table.is_lost(pile, barred) != oracle.is_won((pile, barred))


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("rule", [{"max_take": "4"}, {"take": "2,5,7"}, {"take": "squares"}])
def test_counting_up_has_the_answers_of_take_away_and_aims_for_its_lost_piles(rule, last):
    up, down = (make("take-away", [40], count_up=on, last=last, **rule) for on in ("yes", "no"))
    piles = [make("take-away", [size], last=last, **rule).start for size in range(41)]
    assert [answer(up, each) for each in piles] == [answer(down, each) for each in piles]
    lost = [40 - size for size in reversed(range(41)) if result(down, piles[size]) == "loss"]
    assert list(up.aims(0)) == lost and list(up.aims(lost[1])) == lost[1:]


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("name", NAMED)
def test_a_named_set_agrees_with_a_search_of_two_piles(name, last):
    oracle = brute_family.TakeSet(NAMED[name], last)
    for piles in combinations(range(28), 2):
        found = answer(make("nim", piles, take=name, last=last))
        assert found == oracle.answer(piles)


@pytest.mark.parametrize("name", NAMED)
def test_a_named_sets_values_are_those_of_a_plain_loop(name):
    values = []
    for size in range(2500):
        reached = {values[size - amount] for amount in NAMED[name] if amount <= size}
        values.append(min(set(range(len(reached) + 1)) - reached))
    table = make("take-away", [0], take=name).tabulate(2499)
    assert (table.values, table.period) == (values, None)


class Cutting(brute_family.Octal):
    def in_pile(self, size):
        cuts = {f"0@{left + 1}": (left, size - left) for left in range(1, size)}
        return brute_family.Octal.in_pile(self, size) | cuts


@pytest.mark.parametrize("code", ["4.0", "4.07", "4.3", "4.7", "4.12", "4.56"])
def test_a_code_that_begins_with_4_agrees_with_a_search(code):
    oracle = Cutting(code)
    for rows in (each for total in range(1, 12) for each in brute_family.partitions(total)):
        assert answer(make("octal", rows, code=code)) == oracle.answer(rows)


@pytest.mark.parametrize("code", [f"4.{digits:02o}" for digits in range(0, 64, 3)])
def test_a_period_that_is_claimed_for_such_a_code_holds_in_a_plain_loop(code):
    oracle, values = Cutting(code), []
    for size in range(150):
        pieces = ((*left, 0, 0)[:2] for left in oracle.in_pile(size).values())
        reached = {values[a] ^ values[b] for a, b in pieces}
        values.append(min(set(range(len(reached) + 1)) - reached))
    solver = make("octal", [1], code=code).values
    solver.period(within=100)
    assert list(map(solver.of, range(150))) == values


# Near 10^18

huge = st.integers(HUGE - 10**9, HUGE)
HUGE_STARTS = st.one_of(
    st.tuples(st.just("fibonacci"), st.tuples(huge), st.sampled_from([{}, {"times": "1"}])),
    st.tuples(
        st.just("take-away"), st.tuples(huge), st.just({"no_repeat": "yes", "max_take": "5"})
    ),
    st.tuples(st.just("take-away"), st.tuples(huge), st.just({"count_up": "yes"})),
    st.tuples(st.just("octal"), st.lists(huge, min_size=1, max_size=3), st.just({"code": "4.07"})),
    st.tuples(st.sampled_from(COINS[:3]), st.lists(huge, min_size=1, unique=True), st.just({})),
)


@given(HUGE_STARTS)
def test_after_a_safe_move_from_a_huge_position_the_position_is_lost(start):
    game = make(*start[:2], **start[2])
    solution = Solution(game, game.start, Limits())
    assert all(len(line) < 200 for line in solution.lines())
    for move in solution.analysis.safe:
        assert result(game, game.position_after([move])) == "loss"
    if not solution.analysis.safe:
        assert result(game, game.position_after([solution.best])) == "win"


@pytest.mark.parametrize("name", ["silver-dollar", "turtles"])
def test_solve_takes_200_000_coins_and_its_safe_move_leaves_a_lost_position(name):
    rng = Random(1)
    coins = rng.choices("HT", k=200_000) if name == "turtles" else rng.sample(range(HUGE), 200_000)
    game = make(name, coins)
    best = game.analyse(game.start, Limits()).best
    assert game.value(game.start) and not game.value(game.position_after([best]))


def test_a_step_may_come_to_hold_more_than_any_that_can_be_typed():
    game = make("staircase", [HUGE] * 12)
    position = game.position_after([f"{step}:{(13 - step) * HUGE}" for step in range(12, 1, -1)])
    assert answer(game, position)["safe"] == [f"1:{12 * HUGE}"]


# The coach


@pytest.mark.parametrize("name", ["silver-dollar", "staircase"])
def test_when_a_move_from_a_lost_position_makes_a_pile_grow_the_coach_takes_that_back(name):
    grown = 0
    for state in brute.ORACLES[name]().small()[::5]:
        game = make(name, state)
        sizes = [size for _, size in game.piles(game.start)]
        for move in game.moves(game.start) if result(game, game.start) == "loss" else ():
            after = game.play(game.start, move)
            has_grown = sum(size for _, size in game.piles(after)) > sum(sizes)
            said = game.explain(after)
            assert ("just grew" in said.advice) == has_grown
            if has_grown:
                grown += 1
                assert [size for _, size in game.piles(game.play(after, said.move))] == sizes
    assert grown > 20


def test_whatever_chomps_coach_says_to_leave_the_recommended_bite_leaves():
    def is_as_told(rows, advice):
        columns = [sum(length > x for length in rows) for x in range(rows[0])]
        if "equal arms" in advice:
            return rows[0] == len(rows) and set(rows[1:]) <= {1}
        lines = [*(rows if "top row" in advice else columns), 0]
        return len(lines) <= 3 and lines[0] == lines[1] + 1

    told = 0
    for state in brute.Chomp().small():
        game = make("chomp", state)
        said = None if state == (1,) else game.explain(game.start)
        if said and said.advice.startswith("Leave"):
            told += 1
            assert is_as_told(game.play(game.start, said.move).sizes, said.advice), state
    assert told > 200


def test_the_first_player_wins_every_whole_bar_on_the_board():
    for rows in range(1, 9):
        for columns in range(2, 11):
            game = make("chomp", f"{rows}x{columns}")
            assert result(game, game.start) == "win"


def test_a_pile_that_is_won_once_its_only_move_is_barred_is_not_called_lost_whatever_is_barred():
    options = {"position": "3", "max_take": "3", "no_repeat": "yes", "last": "loses"}
    game = games.load("take-away").create(options)
    assert game.working(game.start, "2") == "Take 2 to leave 1, from which the only move loses."
    left = game.play(game.start, "2")
    assert game.explain(left).facts == "A pile of 1 is lost, since its only move loses."


@pytest.mark.parametrize(("amounts", "aims"), [("1 4", [0]), ("1 2 3", [2])])
def test_a_total_whose_only_move_can_be_barred_is_no_aim_when_the_last_move_loses(amounts, aims):
    rules = {"take": amounts, "count_up": "yes", "no_repeat": "yes", "last": "loses"}
    assert list(games.load("take-away").create({"position": "4", **rules}).aims(0)) == aims
