"""A visitor's app needs a host and a connection, and no SSH."""

from contextlib import closing

import pytest

from nim_tui.hosting.doing import Doing
from nim_tui.hosting.host import Host
from nim_tui.hosting.limits import ServerLimits
from tests.ui.hands import read_instructions
from tests.ui.player import nim
from tests.ui.visitor import visiting


@pytest.fixture
def host():
    with closing(Host(ServerLimits())) as host:
        yield host


async def test_the_host_is_told_what_the_visitor_is_doing(host):
    async with visiting(host) as (player, visitor, connection):
        assert visitor.doing is Doing.MENU
        for labels, doing in [
            (["Lobby"], Doing.LOBBY),
            (["Lobby", "Open a table"], Doing.SETUP),
            (["Stats"], Doing.BROWSING),
            (["Learn", "One pile"], Doing.LESSON),
            (["Learn", "Puzzles"], Doing.PUZZLES),
        ]:
            for label in labels:
                await player.click(label)
            assert visitor.doing is doing
            await player.press("m")
        assert (visitor.doing, connection.screens) == (Doing.MENU, 14)


async def test_the_host_sees_a_game_against_the_computer_for_as_long_as_it_is_open(host):
    async with visiting(host, setup=nim("1 2")) as (player, visitor, connection):
        await player.type("22\n")
        (table,) = host.tables()
        assert (visitor.doing, table.playthrough.moves) == (Doing.TABLE, ["2:2", "1:1"])
        await player.press("v")
        assert (visitor.doing, host.tables()) == (Doing.REVIEW, [table])
        await player.press("escape")
        assert visitor.doing is Doing.TABLE
        await player.press("v", "enter")
        (branch,) = host.tables()
        assert branch is not table and visitor.table is branch
        await player.press("m")
        assert host.tables() == [] and not connection.kept_alive


async def test_a_shared_table_asks_the_connection_to_notice_silence(host):
    async with visiting(host, setup=nim("3 4 5", vs="human"), shared=True) as (player, _, link):
        (code,) = host.lobby.rooms
        assert f"Code: {code}" in player.text and link.kept_alive


async def test_a_request_that_cannot_be_granted_ends_the_connection_with_the_reason(host):
    async with visiting(host, code="OOOO") as (_, _, connection):
        assert connection.endings[0] == ("No table has the code 'OOOO'. It may have closed.", 2)


@pytest.mark.parametrize("coaching", [False, True])
async def test_the_strategy_is_in_the_instructions_only_at_a_table_with_the_coach(host, coaching):
    table = {"setup": nim("3 4 5", vs="human"), "shared": True, "coaching": coaching}
    async with visiting(host, **table) as (player, *_):
        assert ("nim-sum" in await read_instructions(player)) == coaching
