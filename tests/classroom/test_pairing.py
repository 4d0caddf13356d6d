"""Pairing, against brute force for a few pupils and against its rules for up to 200."""

from collections import Counter
from itertools import combinations
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from nim_tui.classroom.pairing import Entrant, pair_up


def every_way(numbers):
    """To pair them, with one alone if their number is odd."""
    if len(numbers) < 2:
        yield [tuple(numbers)] if numbers else []
        return
    first, *rest = numbers
    if len(numbers) % 2:
        yield from ([(first,), *way] for way in every_way(rest))
    for other in rest:
        for way in every_way([each for each in rest if each != other]):
            yield [(first, other), *way]


def repeats(way, entrants):
    return sum(len(pair) == 2 and pair[1] in entrants[pair[0]].has_met for pair in way)


def is_fair_with_the_computer(way, entrants):
    least = min(each.computer_rounds for each in entrants.values())
    return all(entrants[pair[0]].computer_rounds == least for pair in way if len(pair) == 1)


@settings(max_examples=400)
@given(st.integers(1, 9), st.floats(0, 1), st.integers(0, 2**32))
def test_it_makes_as_few_repeats_as_the_best_of_every_way_to_pair(size, density, seed):
    rng = Random(seed)
    met = [set(pair) for pair in combinations(range(size), 2) if rng.random() < density]
    entrants = {
        number: Entrant(
            number,
            rng.randrange(6) / 2,
            {other for pair in met if number in pair for other in pair},
            rng.randrange(2),
        )
        for number in range(size)
    }
    way = pair_up(list(entrants.values()))
    fair = [each for each in every_way([*entrants]) if is_fair_with_the_computer(each, entrants)]
    assert sorted(number for pair in way for number in pair) == list(range(size))
    assert is_fair_with_the_computer(way, entrants)
    assert repeats(way, entrants) == min(repeats(each, entrants) for each in fair)


def test_equal_scores_meet_even_where_the_first_choice_would_leave_two_who_have_met():
    scores = {1: 2, 2: 2, 3: 2, 4: 2, 5: 0, 6: 0}
    met = {3: {4}, 4: {3}}
    way = pair_up([Entrant(each, points, met.get(each, ()), 0) for each, points in scores.items()])
    assert all(scores[one] == scores[other] for one, other in way)
    assert (3, 4) not in way


def test_the_computer_goes_to_the_lowest_score_among_those_who_have_had_it_least():
    entrants = [Entrant(1, 2, (), 0), Entrant(2, 1, (), 0), Entrant(3, 0, (), 1)]
    assert pair_up(entrants) == [(1, 3), (2,)]


def test_two_odd_halves_that_have_each_met_the_whole_other_half_need_one_repeat():
    """Trying partner after partner would never finish this one."""
    halves = [range(99), range(99, 200)]
    entrants = {each: Entrant(each, 0, set(halves[each < 99]), 0) for each in range(200)}
    assert repeats(pair_up(list(entrants.values())), entrants) == 1


@settings(max_examples=25)
@given(st.integers(2, 200), st.integers(0, 2**32))
@example(2, 0)
@example(199, 0)
@example(200, 0)
def test_round_after_round_nobody_is_left_out_or_gets_the_computer_out_of_turn(size, seed):
    rng, points, alone = Random(seed), Counter(), Counter()
    met = {number: set() for number in range(size)}
    for _ in range(8):
        here = [number for number in range(size) if rng.random() < 0.9]
        entrants = {each: Entrant(each, points[each], met[each], alone[each]) for each in here}
        way = pair_up(list(entrants.values()))
        assert sorted(number for pair in way for number in pair) == here
        assert sum(len(pair) == 1 for pair in way) == len(here) % 2
        assert not here or is_fair_with_the_computer(way, entrants)
        if len(here) > 20:  # Each has met at most 7, and so a way with no repeat exists (Dirac).
            assert repeats(way, entrants) == 0
        for pair in way:
            points[rng.choice(pair)] += 1
            alone[pair[0]] += len(pair) == 1
            for number in pair:
                met[number] |= set(pair) - {number}
