"""Two visitors' apps at one table, and the lobby that lists it."""

from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import pytest

from nim_tui.hosting.host import Host
from nim_tui.hosting.limits import ServerLimits
from nim_tui.hosting.player import Player
from nim_tui.store import Store
from tests.hosting.seats import join, open_table, pair
from tests.ui.hands import read_instructions
from tests.ui.player import SIZES, nim, setup
from tests.ui.visitor import visiting


@pytest.fixture
def host():
    with closing(Host(ServerLimits())) as host:
        yield host


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("nim_tui.ui.screens.game.open_question.time", clock)
    return clock


def someone(name):
    return Player(name, None, "here", Store(None), name)


@asynccontextmanager
async def against_bo(host, game="nim", **values):
    """Ann's screen, and Bo's bare chair."""
    async with visiting(host, setup=setup(game, vs="human", **values), shared=True) as (ann, *_):
        (code,) = host.lobby.rooms
        bo = join(host, someone("bo"), code)
        await ann.until("both here")
        yield ann, bo


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_an_answer_counts_only_for_the_request_that_was_shown(host, clock, by_mouse):
    async with against_bo(host, "chess", first="computer") as (ann, bo):
        bo.play("e4")
        bo.offer_draw()
        await ann.until("bo wants to call it a draw")
        clock.now += 60
        bo.undo()
        clock.now += 1
        await (ann.click("Yes") if by_mouse else ann.press("y"))
        assert "The question has changed. bo wants to take back a move." in ann.words
        assert bo.playthrough.ply == 1 and not bo.playthrough.outcome
        clock.now += 1
        await (ann.click("Yes") if by_mouse else ann.press("y"))
        assert bo.playthrough.ply == 0


async def test_a_move_between_two_requests_does_not_hide_the_change(host, clock):
    async with against_bo(host, "chess", first="computer") as (ann, bo):
        bo.offer_draw()
        await ann.until("a draw")
        bo.play("e4")
        bo.undo()
        await ann.press("y")
        assert bo.playthrough.ply == 1


async def test_a_request_that_is_repeated_or_follows_an_answer_is_answered_at_once(host, clock):
    async with against_bo(host, "chess", first="computer") as (ann, bo):
        bo.play("e4")
        bo.offer_draw()
        await ann.press("n")
        bo.undo()
        bo.undo()
        await ann.press("y")
        assert bo.playthrough.ply == 0


async def test_the_seat_goes_to_the_asker_who_was_shown(host, clock):
    async with against_bo(host) as (ann, bo):
        host.see_off(bo.player, dropped=True)
        cy, di = (join(host, someone(name), bo.code) for name in ("cy", "di"))
        cy.ask_for_seat()
        di.ask_for_seat()
        await ann.until("cy asks to play on in bo's seat")
        cy.leave()
        await ann.press("y")
        assert "di asks" in ann.words and not di.seats


async def test_a_stray_key_does_not_hide_why_play_has_stopped(host):
    async with against_bo(host) as (ann, bo):
        host.see_off(bo.player, dropped=True)
        for key in ("y", "u", "1", "enter"):
            await ann.press(key)
            assert ann.words.count("lost the connection") == 1 and "End the wait" in ann.words


async def test_a_watcher_asks_by_a_button_and_gets_the_board_from_their_own_side(host):
    ann, bo = pair(host, someone("ann"), someone("bo"), game="chess", position="")
    ann.play("e4")
    async with visiting(host, "cy", code=ann.code) as (cy, *_):
        host.see_off(bo.player, dropped=True)
        await cy.until("Ask for the seat")
        await cy.click("Ask for the seat")
        assert "Waiting for ann" in cy.words
        ann.room.answer_asker(ann.asker, yes=True)
        await cy.until("Your turn")
        assert cy.page.board.facing == 2
        await cy.type("/e5\n")
        assert ann.playthrough.ply == 2


async def test_ending_the_wait_asks_first(host):
    async with against_bo(host) as (ann, bo):
        host.see_off(bo.player, dropped=True)
        await ann.until("End the wait")
        await ann.press("x", "escape")
        assert host.lobby.rooms
        await ann.press("x", "y")
        assert "this table is closed" in ann.words and "End the wait" not in ann.words


@pytest.mark.parametrize("way", ["a new table", "a code"])
@pytest.mark.parametrize("answer", ["y", "n", "escape"])
async def test_another_table_asks_before_a_held_game_is_given_up(host, way, answer):
    async with against_bo(host) as (ann, bo):
        other = open_table(host, someone("cy"))
        await ann.press("m")
        await ann.click("Lobby")
        if way == "a code":
            await ann.click("Join by code")
            await ann.type(f"{other.code}\n")
        else:
            await ann.click("Open a table")
            await ann.click("Start")
        assert "Give up your game?" in ann.words and "against bo" in ann.words
        await ann.press(answer)
        assert (bo.room.closed, bo.paused) == (answer == "y", answer != "n")
        assert (ann.app.player.chair is None) == (answer == "escape")


async def test_a_command_asks_too(host):
    ann, _ = pair(host, Player("ann", "key", "here", Store(None)), someone("bo"))
    host.see_off(ann.player, dropped=True)
    async with visiting(host, key="key", setup=nim("1 2", vs="human"), shared=True) as (ann, *_):
        assert "Give up your game?" in ann.words
        await ann.press("enter")
        assert "ann is back" in ann.words


@pytest.mark.parametrize("size", SIZES)
async def test_the_lobby_shows_each_position_its_rules_and_its_stage(host, size):
    open_table(host, someone("ann"), listed=True, position="3 5 7", last="loses", best_of="3")
    bo, cy = pair(host, someone("bo"), someone("cy"), listed=True, position="1 2")
    async with visiting(host, "di", size) as (di, *_):
        await di.open("Lobby")
        assert "ann is waiting" in di.line_with("Nim 3 5 7")
        assert "bo vs cy, under way" in di.line_with("Nim 1 2")
        bo.play("2:2")
        cy.play("1:1")
        await di.until("bo vs cy, over")
        await di.press("down", "down", "down")
        assert "Nim 3 5 7, last match loses, best of 3. ann is waiting." in di.words


async def test_a_name_that_cannot_be_seen_is_refused(host):
    async with visiting(host) as (ann, visitor, _):
        await ann.click("Lobby")
        await ann.click("Change your name")
        await ann.paste("\u3164\u2800")
        await ann.press("enter")
        assert "a character that can be seen" in ann.words and visitor.name == "ann"


async def test_wrong_codes_in_the_lobby_are_logged_and_end_a_guessers_visit(host):
    async with visiting(host) as (eve, _, connection):
        await eve.click("Lobby")
        for letter in "ABCDEFGHJKL":
            assert not connection.endings
            await eve.click("Join by code")
            await eve.type(f"OOOO-{letter}\n")
            await eve.press("escape")
        assert connection.refusals[-2:] == ["a wrong code", "too many wrong codes from this visit"]
        assert "Too many wrong codes" in connection.endings[0][0]


async def test_a_guest_is_not_told_that_games_are_saved(host):
    async with visiting(host, setup=nim("3 4 5")) as (guest, *_):
        assert "is saved" not in await read_instructions(guest)
        await guest.press("m", "end")
        assert "will not be kept" in guest.words
