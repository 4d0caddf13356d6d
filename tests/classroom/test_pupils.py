"""Joining by name, and what the teacher can do about a pupil."""

import time
from types import SimpleNamespace

import pytest

from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.report import Mood
from nim_tui.game import GameError
from tests.classroom.school import start


@pytest.mark.parametrize("twin", ["Zoë", "ZOË", " zoë ", "Zoe\u0308", "Ｚoë", "Zo\u200bë"])
async def test_a_name_in_use_is_refused_in_any_spelling_until_its_owner_drops(school, twin):
    zoe = school.join("Zoë")
    school.begin(Challenge, start())
    school.play(zoe, "1:2")
    with pytest.raises(GameError, match="'Zoë' is here already"):
        school.join(twin)
    school.drop(zoe)
    assert school.room.mood(zoe) is Mood.DROPPED
    assert school.join(twin) is zoe and school.room.news == (zoe, "is back")
    assert zoe.name == "Zoë" and school.chair(zoe).playthrough.ply == 2


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("  \u200b", "Type your name"),
        ("x" * 17, "at most 16"),
        ("computer", "confusing"),
        ("YOU", "confusing"),
        ("the class", "confusing"),
    ],
)
async def test_a_name_that_will_not_do_is_refused_with_the_reason(school, name, reason):
    with pytest.raises(GameError, match=reason):
        school.join(name)
    assert not school.room.pupils


async def test_a_closed_door_and_a_full_class_let_only_known_names_back(school):
    ann = school.join("ann")
    school.drop(ann)
    school.switch(door_is_open=False)
    with pytest.raises(GameError, match="closed the door"):
        school.join("ben")
    school.switch(door_is_open=True)
    for number in range(199):
        school.join(f"p{number}")
    with pytest.raises(GameError, match="full: it takes 200"):
        school.join("ben")
    school.switch(door_is_open=False)
    assert school.join("ANN") is ann


async def test_a_renamed_pupil_is_known_by_the_new_name_in_the_results_and_at_the_door(school):
    rude, _ = school.join_all("rude ben")
    school.begin(Challenge, start("1", "take-away"))
    with pytest.raises(GameError, match="Another pupil"):
        school.room.rename(rude, "BEN")
    school.room.rename(rude, "Ann")
    school.play(rude, "1")
    school.room.drop(rude)
    assert school.rows == ["Ann,challenge,1,take-away,1,Computer,win,1,1,1,no"]
    assert school.join("ann") is rude


async def test_a_new_name_is_still_there_after_a_resume(school):
    school.room.rename(school.join("rude"), "Ann")
    school.killed_and_resumed()
    assert [pupil.name for pupil in school.room.pupils.values()] == ["Ann"]


async def test_a_removed_pupil_is_sent_away_and_whoever_takes_the_name_starts_afresh(school):
    ann = school.join("ann")
    school.begin(Challenge, start())
    school.play(ann, "1:2")
    screen = ann.screen
    school.room.remove(ann)
    assert "removed" in screen.last_words
    school.killed_and_resumed()
    again = school.join("ann")
    assert again.number == 2 and school.chair(again).playthrough.ply == 0


async def test_a_long_silence_on_ones_own_turn_is_being_stuck_but_a_pause_is_not(
    school, monkeypatch
):
    ann, ben = school.join_all("ann ben")
    school.begin(Challenge, start())
    school.play_well(ben)
    later = SimpleNamespace(monotonic=lambda: time.monotonic() + 91)
    assert school.room.mood(ann) is Mood.BUSY
    monkeypatch.setattr("nim_tui.classroom.classroom.time", later)
    assert (school.room.mood(ann), school.room.mood(ben)) == (Mood.STUCK, Mood.DONE)
    for is_paused in (True, False):
        school.switch(is_paused=is_paused)
        assert school.room.mood(ann) is Mood.BUSY
