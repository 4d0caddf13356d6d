"""The day's puzzles: the same for everyone, one try at each, and a run of days."""

import datetime
import re
from contextlib import closing, contextmanager
from datetime import date, timedelta
from unittest.mock import patch

import pytest

from nim_tui.cli.remote import read_request
from nim_tui.game import GameError
from nim_tui.store import Store
from nim_tui.study.daily import Daily
from nim_tui.study.daily_deals import puzzles_of
from nim_tui.study.days import daily_note
from nim_tui.study.progress import Progress
from nim_tui.study.topic import Topic
from tests.study.daily import answers, safe_moves
from tests.study.learner import odd_columns, tie
from tests.support.command import call

DAY = date(2027, 1, 12)
YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


@contextmanager
def on(day):
    class Calendar(date):
        @classmethod
        def today(cls):
            return day

    with patch.object(datetime, "date", Calendar), patch("nim_tui.study.days.date", Calendar):
        yield


@pytest.fixture
def store():
    with closing(Store(None)) as store:
        yield store


def play(store, topic, marks):
    daily = Daily(topic, Progress(store))
    skipped = int(daily.place.split()[1]) - 1
    for text in list(answers(date.fromisoformat(topic.day), "1" * skipped + marks))[skipped:]:
        daily.answer(text)
        daily.advance()
    return daily


def today(day):
    with on(day):
        return Topic.daily()


def test_the_puzzles_of_a_date_never_change():
    assert [(each.piles, each.limit) for each in puzzles_of(DAY)] == [
        ("3 6 1", ""),
        ("3 6 11", ""),
        ("8 2 9 4", ""),
        ("28 24 21 19 20", ""),
        ("21 16 24 29 23", "6"),
    ]


def test_every_day_of_a_year_has_its_own_five_from_easy_to_hard():
    days = [puzzles_of(day) for day in YEAR]
    assert len({tuple(each.piles for each in five) for five in days}) == len(YEAR)
    for five in days:
        first, second = (each.game().start.sizes for each in five[:2])
        assert any(set(odd_columns(first)) <= set(tie(pile)) for pile in first), "It only unties"
        assert not any(set(odd_columns(second)) <= set(tie(pile)) for pile in second), "It ties"
        assert [len(each.piles.split()) for each in five] == [3, 3, 4, 5, 5]
        assert [bool(each.limit) for each in five] == [False] * 4 + [True]
    lost = sum(not safe_moves(each) for five in days[:60] for each in five)
    assert 15 < lost < 75


@pytest.mark.parametrize("marks", ["11111", "10111", "00000"])
def test_the_line_to_share_has_the_date_and_the_number_solved(store, marks):
    score = play(store, today(DAY), marks).score
    assert score.line_to_share == f"nim-tui 2027-01-12 {marks.count('1')}/5"
    assert score.marks == [mark == "1" for mark in marks]


def test_leaving_gives_no_second_try(store):
    play(store, today(DAY), "10")
    assert play(store, today(DAY), "111").score.line_to_share.endswith(" 4/5")
    assert Daily(today(DAY), Progress(store)).score.line_to_share.endswith(" 4/5")


def test_a_second_terminal_gives_no_second_try(store):
    first, second = (Daily(today(DAY), Progress(store)) for _ in range(2))
    first.answer(*answers(DAY, "0"))
    second.answer(*answers(DAY, "1"))
    assert store.get("daily.2027-01-12", "") == "0"


def test_what_is_no_move_costs_no_try_and_there_is_no_help(store):
    daily = Daily(today(DAY), Progress(store))
    for refused in (lambda: daily.answer("9:9"), daily.hint, daily.consult_coach):
        with pytest.raises(GameError):
            refused()
    assert play(store, today(DAY), "11111").score.line_to_share.endswith(" 5/5")


def test_the_run_grows_by_the_day_and_a_day_that_is_missed_ends_it(store):
    days = [date(2027, 12, 30) + timedelta(each) for each in (0, 1, 2, 4, 5)]
    words = [play(store, today(day), "00110").score.words for day in days]
    assert ["day 1" in each or int(each.split()[0]) for each in words] == [True, 2, 3, True, 2]
    with on(days[-1] + timedelta(1)):
        assert "keep your run of 2 days" in daily_note(store)
    with on(days[-1] + timedelta(2)):
        assert "run" not in daily_note(store)


def test_another_date_is_practice_and_stores_nothing(store):
    with on(DAY + timedelta(1)):
        topic = Topic.daily("2027-01-12")
    assert "practice" in play(store, topic, "11111").score.words
    assert not store.has_unsaved_play


def test_naming_todays_date_is_no_way_to_look_first():
    with on(DAY):
        assert Topic.daily("2027-01-12") == Topic.daily()


@pytest.mark.parametrize("text", ["", "tomorrow", "2027-02-30", "12/01/2027", "9" * 999, "\x1b[2J"])
def test_what_is_not_a_date_is_a_wrong_call(text):
    answer = call(["daily", "--date", text])
    assert answer.status == 2 and "is not a date" in answer.err
    assert len(answer.err) < 200 and "\x1b" not in answer.err


@pytest.mark.parametrize(
    ("command", "opening"),
    [("daily --plain", []), ("--plain", ["daily"]), ("daily --date 2027-01-12 --plain", [])],
)
def test_plain_mode_ends_with_the_line_to_share(command, opening):
    with on(DAY):
        lines = call(command, "\n".join([*opening, *answers(DAY, "11011")])).lines
    assert "nim-tui 2027-01-12 4/5" in lines


def test_a_visitor_can_ask_for_them():
    assert read_request("daily --date 2020-02-29").topic == Topic.daily("2020-02-29")


def test_the_answer_is_in_a_pile_that_the_words_after_none_point_to(store):
    daily = play(store, today(date(2026, 12, 31)), "1111")
    daily.answer("none")
    bundle = int(re.search(r"remainder with an? (\d+)", daily.drill.feedback[-1].text)[1])
    daily.retry()
    game = daily.drill.game
    pile, _ = game.take(daily.drill.marked_move)
    assert bundle in tie(game.start.sizes[pile] % (game.limit + 1))
