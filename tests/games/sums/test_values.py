"""Published values and periods, huge piles, and how much is worked out."""

import pickle
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui import games
from nim_tui.game import Limits
from nim_tui.games.sums import rule
from nim_tui.games.sums.values import Values
from nim_tui.games.wythoff.staircase import lost_pair, partner
from tests.support.command import call

HUGE = 10**18


def table(words, largest=11):
    return call(f"solve {words} --table {largest} --json").objects[0]


@pytest.mark.parametrize(
    ("words", "values", "preperiod", "period"),
    [
        ("take-away --take 1,3,4", "0 1 0 1 2 3 2", 0, 7),
        ("nim --take 2,4,7", "", 8, 3),
        ("nim --take 2,5,7", "", 0, 22),
        ("kayles", "0 1 2 3 1 4 3 2 1 4 2 6", 71, 12),
        ("octal --code .137", "0 1 1 2 0 3 1 1 0 3 3 2", 52, 34),
        ("octal", "0 0 1 1 2 0 3 1 1 0 3 3", 53, 34),
        ("octal --code 0.4", "0 0 0 1 1 2 0 3 1 1 0 3", 54, 34),
        ("octal --code 0.156", "", 3479, 349),
        ("octal --code 0.6", "0 0 1 2 0 1 2 3 1 2 3 4", None, None),
        ("grundy", "0 0 0 1 0 2 1 0 2 1 0 2", None, None),
        ("nim", "0 1 2 3 4 5", None, None),
        ("take-away", "0 1 2 3 0 1", 0, 4),
        (f"nim --max-take {HUGE}", "0 1 2", 0, HUGE + 1),
    ],
)
def test_the_published_values_and_periods(words, values, preperiod, period):
    found, expected = table(words), list(map(int, values.split()))
    assert found["values"][: len(expected)] == expected
    assert (found["preperiod"], found["period"]) == (preperiod, period)
    assert found["lost"] == [size for size, value in enumerate(found["values"]) if not value]


@pytest.mark.parametrize(
    ("words", "value"), [("kayles", 1), ("octal --code .137", 7), ("octal", 3)]
)
def test_the_published_values_of_a_huge_row(words, value):
    assert call(f"solve {words} {HUGE} --json").objects[0]["grundy"] == value


def by_a_plain_loop(digits, largest):
    values = []
    for size in range(largest + 1):
        reached = set()
        for taken, digit in enumerate(map(int, digits), 1):
            rest = size - taken
            if (digit & 1 and rest == 0) or (digit & 2 and rest > 0):
                reached.add(values[rest])
            if digit & 4:
                reached.update(values[a] ^ values[rest - a] for a in range(1, rest // 2 + 1))
        values.append(next(value for value in count() if value not in reached))
    return values


def test_values_that_outgrow_a_byte(monkeypatch):
    expected = by_a_plain_loop("70000004", 1200)
    monkeypatch.setattr("nim_tui.games.sums.working_out._BYTE_VALUES", bytes(range(32)))
    assert max(expected) > 64
    assert list(map(Values(rule.octal("0.70000004")).of, range(1201))) == expected


def test_a_value_above_255_is_the_least_that_is_missing():
    values = Values(rule.octal("0.70000004"))
    size = next(size for size in count() if values.of(size) > 256)
    reached = set(values.in_reach(size))
    assert values.of(size) not in reached and reached >= set(range(values.of(size)))


def holds_and_is_least(period, values):
    start, length = period
    assert values[start:-length] == values[start + length :]
    assert start == 0 or values[start - 1] != values[start - 1 + length]
    assert not any(values[start:-less] == values[start + less :] for less in range(1, length))


@given(st.sets(st.integers(1, 20), min_size=1, max_size=4))
def test_a_take_sets_period_holds_and_is_the_least(amounts):
    period, values = Values(rule.take_set(tuple(sorted(amounts)))).period(), []
    for size in range(period.start + 3 * period.length + 100):
        reached = {values[size - amount] for amount in amounts if amount <= size}
        values.append(next(value for value in count() if value not in reached))
    holds_and_is_least(period, values)


def test_every_two_digit_codes_period_holds_far_beyond_its_proof():
    proved = 0
    for digits in (f"{number:02o}" for number in range(64)):
        if period := Values(rule.octal(f"0.{digits}")).period(within=300):
            holds_and_is_least(period, by_a_plain_loop(digits, 600))
            proved += 1
    assert proved > 40


def test_no_more_is_worked_out_than_the_question_needs():
    unproved, kayles = Values(rule.octal("0.6")), Values(rule.octal("0.77"))
    unproved.of(100)
    kayles.of(HUGE)
    assert len(unproved._known) == 101 and len(kayles._known) < 2 * 168


def test_a_board_works_out_little_even_for_its_coach():
    amounts = " ".join(str(7 * at * at % 997 + 1) for at in range(100))
    game = games.load("take-away").create({"position": "999", "take": amounts})
    assert game.explain(game.start).facts and game.instructions()
    assert len(game.values._known) < 3000
    assert pickle.loads(pickle.dumps(game)).values.of(999) == game.values.of(999)


@given(
    st.sampled_from(
        [
            ("kayles", {}),
            ("octal", {}),
            ("octal", {"code": "0.137"}),
            ("octal", {"code": "0.4"}),
            ("octal", {"code": "0.55"}),
            ("nim", {"take": "2 4 7"}),
            ("nim", {"take": "1 3 4", "last": "loses"}),
            ("wythoff", {}),
            ("wythoff", {"last": "loses"}),
        ]
    ),
    st.integers(HUGE - 200, HUGE),
    st.integers(1, 200) | st.integers(1, HUGE),
)
def test_after_a_safe_move_from_a_huge_pile_the_position_is_lost(rules, first, second):
    name, options = rules
    game = games.load(name).create({"position": f"{first} {second}", **options}, any_size=True)
    analysis = game.analyse(game.start, Limits())
    assert bool(analysis.safe) == (analysis.result == "win")
    for move in analysis.safe or [analysis.best]:
        after = game.play(game.start, game.read_move(game.start, move))
        assert (game.analyse(after, Limits()).result == "loss") == bool(analysis.safe)


@pytest.mark.parametrize("gap", [102_334_155, 102_334_156, HUGE, HUGE // 3])
def test_a_huge_lost_pair_is_the_golden_ratio_rounded_down(gap):
    smaller, larger = lost_pair(gap, last_wins=True)
    # The golden ratio is where x * x - x - 1 changes its sign.
    assert (
        smaller**2 - smaller * gap - gap**2 < 0 < (smaller + 1) ** 2 - (smaller + 1) * gap - gap**2
    )
    assert (partner(smaller, True), partner(larger, True)) == (larger, smaller)
    assert gap != HUGE or smaller == 1618033988749894848
