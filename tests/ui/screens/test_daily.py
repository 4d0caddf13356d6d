"""The day's puzzles on the screen."""

from datetime import date

import pytest

from nim_tui.study.topic import Topic
from tests.study.daily import answers
from tests.ui.player import SIZES, playing


async def answer_all(player, day, marks, skipping=0):
    for text in list(answers(day, marks))[skipping:]:
        await player.type("x" if text == "none" else f"/{text}\n")
        if "See the answer" in player.text:
            await player.press("enter")
        await player.press("enter")


@pytest.mark.parametrize("size", SIZES)
async def test_from_the_menu_five_puzzles_end_in_a_line_to_share_and_are_not_played_twice(size):
    async with playing(size=size) as player:
        await player.open("Daily")
        day = date.fromisoformat(player.page.practice.title.split()[-1])
        await answer_all(player, day, "10")
        await player.press("escape")
        await player.open("Daily")
        await answer_all(player, day, "10111", skipping=2)
        line = f"nim-tui {day} 4/5"
        assert line in player.text and "day 1 of a run" in player.words
        await player.press("c")
        assert player.app.clipboard == line
        await player.press("m")
        await player.open("Daily")
        assert line in player.text


async def test_another_day_is_practice_with_no_help():
    async with playing(Topic.daily("2020-02-29")) as player:
        await player.press("i")
        assert "Practice 2020-02-29" in player.lines[0] and "no hints" in player.words
        await answer_all(player, date(2020, 2, 29), "11111")
        assert "nim-tui 2020-02-29 5/5" in player.text and "That was practice" in player.text


async def test_the_puzzles_are_on_the_menu():
    async with playing() as player:
        await player.click("Puzzles")
        assert "Level 1. Streak 0" in player.lines[0]
