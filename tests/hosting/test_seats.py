"""Who gets which seat, and what becomes of a seat whose player has gone."""

from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui.game import GameError
from nim_tui.hosting.host import Host
from nim_tui.hosting.limits import ServerLimits
from nim_tui.hosting.lobby import GameIsHeld
from nim_tui.hosting.player import Player, shown_name
from nim_tui.hosting.room import Stage
from nim_tui.store import Store
from tests.hosting.seats import join, open_table, pair


@pytest.fixture
async def deserted(host, arrive):
    """Ann's chair after one move, and the rejoin code of Bo, who has lost the connection."""
    ann, bo = pair(host, arrive("ann"), arrive("bo"))
    ann.play("1:1")
    code = bo.rejoin_code
    host.see_off(bo.player, dropped=True)
    return ann, code


async def test_a_seat_that_is_given_has_a_new_name_and_a_new_code(host, arrive, deserted):
    ann, old_code = deserted
    cy = join(host, arrive("cy"), ann.code)
    assert ann.asker is None
    host.lobby.seek_a_seat(cy)
    assert (ann.asker, cy.seats) == (cy, ())
    ann.room.answer_asker(cy, yes=True)
    assert host.lobby.seat_in_game(ann.player, ann.player.store.unfinished().record)
    cy.play("2:1")
    for player in (ann.player, cy.player):
        record = player.store.unfinished().record
        assert (record.setup.names, record.moves) == (("ann", "cy"), ("1:1", "2:1"))
    with pytest.raises(GameError, match="No seat has the rejoin code"):
        join(host, arrive("bo"), old_code)


async def test_askers_are_answered_in_turn_and_cannot_ask_twice(host, arrive, deserted):
    ann, _ = deserted
    cy, di, ed = (join(host, arrive(name), ann.code) for name in ("cy", "di", "ed"))
    for chair in (cy, di, ed):
        chair.ask_for_seat()
    ann.room.answer_asker(ann.asker, yes=False)
    assert cy.was_refused and ann.asker is di
    with pytest.raises(GameError, match="no seat to ask for"):
        cy.ask_for_seat()
    di.leave()
    with pytest.raises(GameError, match="any more"):
        ann.room.answer_asker(di, yes=True)
    assert ann.asker is ed


async def test_an_owner_who_comes_back_ends_all_asking(host, arrive, deserted):
    ann, code = deserted
    cy = join(host, arrive("cy"), ann.code)
    cy.ask_for_seat()
    assert join(host, arrive("bo"), code).has_turn
    assert ann.asker is None and not cy.can_ask_for_seat


async def test_the_seat_of_someone_in_the_menu_cannot_be_given_until_they_go(host, arrive):
    ann, bo = pair(host, arrive("ann"), arrive("bo"))
    cy, heard = join(host, arrive("cy"), ann.code), []
    bo.leave()
    assert ann.can_end_the_wait and not (cy.can_ask_for_seat or cy.can_end_the_wait)
    cy.listen(heard.append)
    host.see_off(bo.player, dropped=True)
    assert cy.can_ask_for_seat and heard


@pytest.mark.parametrize("friend_is_back", [False, True])
@pytest.mark.parametrize(("name", "number"), [("gil", 0), ("hal", 1)])
async def test_friends_who_share_a_key_and_drop_together_keep_their_sides(
    host, arrive, name, number, friend_is_back
):
    chairs = pair(host, arrive("gil", "shared"), arrive("hal", "shared"))
    code, room = chairs[0].code, chairs[0].room
    for chair in chairs:
        host.see_off(chair.player, dropped=True)
    if friend_is_back:
        join(host, arrive(room.names[1 - number], "shared"), code)
    player = arrive(name, "shared")
    assert host.lobby.own_seats(player) == [(room, room.seats[number])]
    assert host.lobby.seat_after_a_drop(player) == (room, room.seats[number])
    assert join(host, player, code).seats == (number,)


@pytest.mark.parametrize(
    ("code", "words"),
    [("OOOO", "may have closed"), ("OOO", "four letters"), ("1234", "A code is four letters")],
)
async def test_a_wrong_code_is_answered_by_its_form(host, arrive, code, words):
    with pytest.raises(GameError, match=words):
        join(host, arrive("cy"), code)


async def test_ending_the_wait_closes_the_table_and_keeps_the_game(host, deserted):
    ann, _ = deserted
    ann.end_the_wait()
    assert not host.lobby.rooms and "The wait for bo was ended" in ann.pause_reason
    assert ann.player.store.unfinished().record.moves == ("1:1",)


async def test_a_game_that_is_held_is_never_given_up_unasked(host, arrive):
    ann, bo = pair(host, arrive("ann"), arrive("bo"))
    other = open_table(host, arrive("cy"))
    ann.leave()
    for sit in (lambda: open_table(host, ann.player), lambda: join(host, ann.player, other.code)):
        with pytest.raises(GameIsHeld, match="Your seat in Nim against bo"):
            sit()
    assert list(host.lobby.rooms) == [bo.code, other.code] and other.room.waiting


async def test_a_table_that_nobody_joined_is_given_up_unasked(host, arrive):
    first = open_table(host, arrive("ann"))
    first.leave()
    assert [open_table(host, first.player).code] == list(host.lobby.rooms)


@pytest.mark.parametrize(
    ("wish", "together"),
    [
        ({}, True),
        ({"position": "3,4,5", "last": "WINS", "seed": "9"}, True),
        ({"position": "3 4 6"}, False),
        ({"last": "loses"}, False),
        ({"moves": "1:1"}, False),
        ({"best_of": "3"}, False),
        ({"first": "random"}, False),
        ({"coaching": True}, False),
        ({"listed": False}, False),
    ],
)
async def test_two_listed_tables_become_one_only_if_they_are_alike(host, arrive, wish, together):
    ann = open_table(host, arrive("ann"), listed=True)
    bo = open_table(host, arrive("bo"), **{"listed": True, **wish})
    assert (ann.room is bo.room) == together


async def test_nobody_is_seated_at_a_private_table_or_opposite_an_empty_seat(host, arrive):
    open_table(host, arrive("ann"))
    open_table(host, arrive("bo"), listed=True).leave()
    assert open_table(host, arrive("cy"), listed=True).room.waiting


async def test_a_seed_asks_for_its_own_deal(host, arrive):
    def ask(name, **values):
        return open_table(host, arrive(name), listed=True, position="", **values).room

    one, two = ask("ann", seed="1"), ask("bo", seed="2")
    assert one is not two and ask("cy", piles="4").waiting
    assert ask("di", seed="2") is two and ask("ed", piles="3") is one


async def test_the_lobby_hears_of_each_stage_and_position(host, arrive):
    ann, seen = open_table(host, arrive("ann"), listed=True, position="1 2"), []
    host.lobby.listeners.add(lambda: seen.append((ann.room.stage, ann.room.position)))
    assert ann.room.stage is Stage.WAITING
    bo = join(host, arrive("bo"), ann.code)
    ann.play("2:2")
    bo.play("1:1")
    assert seen[-2:] == [(Stage.UNDER_WAY, "1 0"), (Stage.OVER, "0 0")]


async def test_two_wishes_for_an_undo_are_not_an_agreement(host, arrive):
    ann, bo = pair(host, arrive("ann"), arrive("bo"))
    ann.play("1:1")
    bo.play("2:1")
    ann.undo()
    bo.undo()
    assert ann.playthrough.ply == 2 and ann.asked


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *((blank * 3, "Player") for blank in "\u3164\u2800\u115f\uffa0\ufe0f\u034f\u0301\u200b"),
        ("\u3164 ann\u2800", "ann"),
        ("Y\ufe0fou", "Player"),
        ("\uff39\uff4f\uff55", "Player"),
        ("Zoe\u0308 猫", "Zoe\u0308 猫"),
        ("नमस्ते", "नमस्ते"),
    ],
)
def test_a_name_can_be_seen_and_is_nobody_elses(typed, shown):
    assert shown_name(typed) == shown


_DEEDS = ("open", "join", "step away", "drop", "seek", "give", "refuse", "end", "move")


@given(st.lists(st.tuples(st.integers(0, 3), st.sampled_from(_DEEDS)), min_size=10, max_size=40))
async def test_whatever_people_do_each_seat_has_one_chair_or_is_held(steps):
    def someone(number):
        key = "shared" if number < 2 else None
        return Player(f"p{number % 3}", key, "here", Store(None), f"p{number % 3}")

    with closing(Host(ServerLimits())) as host:
        players = [someone(number) for number in range(4)]
        for number, deed in steps:
            with suppress(GameError):
                _do(host, players[number], deed)
            if players[number].gone:
                players[number] = someone(number)
            for room in host.lobby.rooms.values():
                here = [each.chair for each in players if each.chair and each.chair.room is room]
                for seat in room.seats:
                    holders = [chair for chair in here if seat.number in chair.seats]
                    assert holders == ([] if seat.hold else [seat.chair])
                assert room.watchers == {chair for chair in here if not chair.seats}
                assert set(room.askers) <= room.watchers
                assert room.table.paused == (len(here) - len(room.watchers) < 2)
                assert room.names[0] != room.names[1]


def _do(host, player, deed):
    chair, codes = player.chair, list(host.lobby.rooms)
    if deed == "drop":
        host.see_off(player, dropped=True)
    elif chair is None:
        join(host, player, codes[0]) if codes and deed != "open" else open_table(host, player)
    elif deed == "step away":
        chair.leave()
    elif deed == "end":
        chair.end_the_wait()
    elif chair.asker:
        chair.room.answer_asker(chair.asker, yes=deed != "refuse")
    elif chair.has_turn:
        chair.play(chair.game.moves(chair.playthrough.position)[0])
    else:
        host.lobby.seek_a_seat(chair)
