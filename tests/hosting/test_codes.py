"""Honest mistakes lock nobody out, and guessing stays slow."""

from itertools import product
from pathlib import Path
from types import SimpleNamespace

import pytest

from nim_tui.hosting.codes import LETTERS, TooManyCodes
from nim_tui.hosting.player import Player
from nim_tui.hosting.refusal import Refused
from nim_tui.store import Store
from tests.hosting.seats import join, open_table, pair


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("nim_tui.hosting.token_bucket.time", clock)
    return clock


@pytest.fixture
def wrong():
    """No code has an O."""
    return ("O" + "".join(rest) for rest in product(LETTERS, repeat=3))


def is_answered(host, player, code):
    """Whether the player learns that the code is wrong."""
    with pytest.raises(Refused) as refusal:
        host.lobby.find(code, player)
    return not isinstance(refusal.value, TooManyCodes)


def guess_until_stopped(host, wrong):
    """With a new visit for each guess. Returns how many were answered."""
    answered = 0
    while is_answered(host, Player("eve", None, "here", Store(None)), next(wrong)):
        answered += 1
    return answered


async def test_thirty_at_one_address_who_each_mistype_all_get_in(host, arrive, wrong):
    code = open_table(host, arrive("teacher")).code
    pupils = [arrive(f"pupil {number}") for number in range(30)]
    assert all(is_answered(host, pupil, next(wrong)) for pupil in pupils * 3)
    assert all(join(host, pupil, code).code == code for pupil in pupils)


async def test_a_code_that_a_whole_class_misreads_counts_once(host, arrive, wrong):
    pupil = arrive("pupil")
    assert all(is_answered(host, pupil, "IIII") for _ in range(200))
    assert guess_until_stopped(host, wrong) == 99


async def test_one_pupil_cannot_use_up_the_allowance_of_the_class(host, arrive, wrong):
    code, pest = open_table(host, arrive("ann")).code, arrive("pest")
    assert sum(is_answered(host, pest, next(wrong)) for _ in range(200)) == 10
    assert join(host, arrive("bo"), code).seats == (1,)


async def test_past_the_allowance_only_what_could_be_a_lucky_guess_is_refused(host, arrive, wrong):
    ann, bo = pair(host, arrive("ann"), arrive("bo", key="bo's"))
    listed = open_table(host, arrive("cy"), listed=True)
    guess_until_stopped(host, wrong)
    with pytest.raises(TooManyCodes, match="Wait a minute") as refusal:
        join(host, arrive("eve"), ann.code)
    assert not refusal.value.ends_the_visit
    code = ann.rejoin_code
    host.see_off(ann.player, dropped=True)
    assert join(host, arrive("ann"), code.lower()).seats == (0,)
    assert join(host, arrive("bo", key="bo's"), bo.code).seats == (1,)
    assert join(host, arrive("di"), listed.code).seats == (1,)
    assert join(host, arrive("ed", address="elsewhere"), ann.code).seats == ()


async def test_past_the_allowance_each_guess_at_a_rejoin_code_costs_a_visit(host, arrive, wrong):
    ann, _ = pair(host, arrive("ann"), arrive("bo"))
    guess_until_stopped(host, wrong)
    for table in (ann.code, "OOOO"):
        with pytest.raises(TooManyCodes) as refusal:
            join(host, arrive("eve"), f"{table}-OOOOOO")
        assert refusal.value.ends_the_visit


def test_the_manual_gives_the_odds_of_an_hour_of_guessing(host, wrong, clock):
    answered = 0
    for clock.now in range(0, 3601, 60):
        answered += guess_until_stopped(host, wrong)
    odds = round(len(LETTERS) ** 4 / answered, -1)
    manual = (Path(__file__).parents[2] / "docs/ssh.md").read_text("utf-8")
    assert f"1 in {odds:.0f}" in " ".join(manual.split())
