"""A rejoin code that is used while the seat's holder is still connected."""

import time
from contextlib import closing

import pytest

from nim_tui.game import GameError
from nim_tui.hosting.host import Host
from nim_tui.hosting.limits import ServerLimits
from tests.hosting.seats import join, pair
from tests.server.memory import until


@pytest.fixture
def host():
    with closing(Host(ServerLimits(claim_seconds=0.01))) as host:
        yield host


@pytest.fixture
async def ann(host, arrive):
    return pair(host, arrive("ann"), arrive("bo"))[0]


def test_a_dead_link_gives_way_within_ten_seconds():
    assert ServerLimits().claim_seconds < 10


async def test_any_key_from_the_holder_counts_as_a_no(host, arrive, ann):
    cy = join(host, arrive("cy"), ann.rejoin_code)
    ann.player.heard_at = time.monotonic()
    await until(lambda: not cy.is_claiming)
    assert (ann.seats, cy.seats) == ((0,), ())


async def test_a_holder_who_has_stepped_away_is_told_and_can_keep_the_seat(host, arrive, ann):
    code, told = ann.rejoin_code, []
    ann.player.tell = told.append
    ann.leave()
    cy = join(host, arrive("cy"), code)
    assert "Press any key to keep your seat" in told[0]
    ann.player.heard_at = time.monotonic()
    await until(lambda: not cy.is_claiming)
    assert cy.seats == () and host.lobby.holds_seat_for(ann.player)


async def test_a_holder_who_drops_meanwhile_gives_way(host, arrive, ann):
    again = join(host, arrive("ann"), ann.rejoin_code)
    ann.player.heard_at = time.monotonic()
    host.see_off(ann.player, dropped=True)
    await until(lambda: again.seats == (0,))


async def test_a_holder_who_quits_meanwhile_keeps_the_seat_under_a_new_code(host, arrive, ann):
    old = ann.rejoin_code
    cy = join(host, arrive("cy"), old)
    host.see_off(ann.player, dropped=False)
    new = host.way_back(ann.player).removesuffix(".").split()[-1]
    assert not cy.is_claiming and new != old
    assert join(host, arrive("ann"), new).seats == (0,)


async def test_a_seat_has_one_claim_at_a_time_which_ends_if_its_maker_leaves(host, arrive, ann):
    cy = join(host, arrive("cy"), ann.rejoin_code)
    with pytest.raises(GameError, match="Someone else is asking"):
        join(host, arrive("di"), ann.rejoin_code)
    cy.leave()
    assert ann.claimant is None and ann.seats == (0,)


async def test_a_holder_who_agreed_cannot_take_the_seat_back(host, arrive, ann):
    cy = join(host, arrive("cy"), ann.rejoin_code)
    ann.answer_claimant(True)
    with pytest.raises(GameError, match="no seat to take back"):
        ann.take_the_seat_back()
    assert cy.seats == (0,)
