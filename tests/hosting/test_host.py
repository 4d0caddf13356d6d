"""The host, its lobby and its rooms, with no screen and no SSH."""

from types import SimpleNamespace

import pytest

from nim_tui.game import GameError
from nim_tui.play.setup import Setup
from nim_tui.table import Aids, Table
from tests.hosting.seats import pair

NIM = Setup(options={"position": "3 4 5"})


def play_alone(host, player, setup=NIM):
    chair = host.seat_alone(player, Table(setup, host.pool, [player.store]), Aids())
    chair.begin()
    return chair


async def test_it_knows_every_table_and_who_sits_at_it(host, arrive):
    ann, bo, cy = map(arrive, ("ann", "bo", "cy"))
    pair(host, ann, bo)
    alone = play_alone(host, cy)
    alone.play("1:2")
    assert host.tables() == [ann.table, cy.table] and bo.table is ann.table
    assert cy.table.playthrough.moves[0] == "1:2"
    alone.leave()
    assert host.tables() == [ann.table] and cy.chair is None


async def test_a_shared_table_stays_while_its_seats_are_held(host, arrive):
    ann, bo = arrive("ann"), arrive("bo", key="bo's key")
    first, _ = pair(host, ann, bo)
    table = ann.table
    host.see_off(bo, dropped=True)
    assert host.way_back(bo).endswith(f"come back with the code {first.code}.")
    host.forget(bo)
    with pytest.raises(GameError, match="bo has lost the connection"):
        first.play("1:1")

    again = arrive("bo", key="bo's key")
    second = host.lobby.go_back(*host.lobby.seat_after_a_drop(again), again, Aids())
    first.play("1:1")
    assert second.has_turn and host.tables() == [table]


async def test_a_player_who_leaves_ends_the_computers_thinking(host, arrive):
    ann = arrive("ann")
    chair = play_alone(host, ann, Setup("chess", first="computer", seconds=600))
    assert chair.news == "Here the computer thinks for at most 2 seconds."
    host.see_off(ann, dropped=False)
    await chair.settled()
    assert chair.playthrough.moves == [] and host.tables() == []


def test_a_full_host_refuses_until_someone_is_forgotten(host, arrive):
    ann, *_ = map(arrive, ["ann"] * 50)
    with pytest.raises(GameError, match="The server is full: it takes 50"):
        arrive("di")
    host.forget(ann)
    assert arrive("di") in host.players


def test_moves_are_animated_until_they_come_too_fast_and_again_once_they_slow(host, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr("nim_tui.hosting.pace.time", clock)
    answers = []
    for _ in range(40):
        host.pace.note_move()
        answers.append(host.pace.leaves_time_to_animate)
    assert answers == [True] * 36 + [False] * 4
    clock.monotonic = lambda: 1.5
    assert host.pace.leaves_time_to_animate
