"""Moves are shown one after another, and any key catches up."""

import re

from nim_tui.terminal.capabilities import Terminal
from tests.ui.hands import counts
from tests.ui.player import nim, playing, setup


async def test_my_move_shows_first_and_the_computers_is_marked_before_it_is_made(clock):
    async with playing(nim("3 4 5"), terminal=Terminal()) as player:
        await player.type("12\n")
        first, *middle, last = await clock.frames(player)
        assert "You took 2" in first
        assert "Computer took" not in first
        assert any("5 → 4" in frame and "Computer is thinking" in frame for frame in middle)
        assert "You took 2" in last
        assert "Computer took 1" in last
        assert clock.seconds < 1.5


async def test_a_key_ends_the_animation_and_still_acts(clock):
    async with playing(nim("3 4 5"), terminal=Terminal()) as player:
        await player.type("12\n21")
        assert not clock.timers
        assert counts(player) == [1, 4, 4]
        assert "Take 1 from pile 2" in player.text


async def test_enter_during_the_last_move_does_not_hide_the_result(clock):
    async with playing(nim("1 2"), terminal=Terminal()) as player:
        await player.type("22\n\n")
        assert "Computer wins" in player.text


async def test_without_animation_nothing_waits(clock):
    async with playing(nim("3 4 5")) as player:
        await player.type("12\n")
        assert "Computer took" in player.text
        assert clock.seconds == 0


async def test_a_move_in_motion_is_cut_short_when_the_host_grows_busy(clock, monkeypatch):
    async with playing(nim("3 4 5"), terminal=Terminal()) as player:
        await player.type("12\n")
        assert "Computer took" not in player.text
        monkeypatch.setattr(type(player.app), "animates_moves", False)
        await clock.frames(player)
        assert "Computer took 1" in player.text and counts(player) == [1, 4, 4]
        assert clock.seconds < 0.2


async def test_a_skip_is_played_out_on_the_board_quickly(clock):
    async with playing(nim("30 30"), terminal=Terminal()) as player:
        await player.press("e")
        frames = await clock.frames(player)
        assert len(set(frames)) > 10
        assert "Computer wins" in frames[-1]
        assert clock.seconds < 4  # With the ending.


async def test_sowing_goes_stone_by_stone_and_every_stone_is_always_somewhere(clock):
    async with playing(setup("bao", vs="human"), terminal=Terminal()) as player:
        await player.type("12\n")
        frames = [frame.rsplit("\n", 5)[0] for frame in await clock.frames(player)]
        found = [re.search(r"(?:In hand:|Capture!) (\d+)", frame) for frame in frames]
        hands = [int(each[1]) if each else 0 for each in found]
        assert hands[:3] == [2, 1, 0]
        assert any("Capture!" in frame for frame in frames)
        for frame, hand in zip(frames, hands, strict=True):
            assert hand + sum(map(int, re.findall(r"(\d+) stones", frame))) == 64


async def test_the_enter_that_skips_a_sowing_begins_no_move(clock):
    async with playing(setup("bao", vs="human"), terminal=Terminal()) as player:
        await player.type("12\n")
        assert "Any key skips ahead" in player.text
        await player.press("enter")
        assert "Player 2's turn" in player.text and not player.page.board.direction
