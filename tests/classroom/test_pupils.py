"""Names, and what the teacher can do about a pupil."""

import time
from types import SimpleNamespace

import pytest

from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.lesson import LessonActivity
from nim_tui.classroom.report import Mood
from nim_tui.classroom.tournament import Tournament
from nim_tui.classroom.vote import Vote
from nim_tui.game import GameError
from nim_tui.study.topic import Topic
from tests.classroom.school import start, totals
from tests.classroom.test_lessons import finish
from tests.classroom.test_tournament import half_a_minute_passes, standings, tables


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("  \u200b", "Type your name"),
        ("x" * 41, "at most 40"),
        ("computer", "confusing"),
        ("YOU", "confusing"),
        ("Теаcher", "confusing"),
        ("the class", "confusing"),
    ],
)
async def test_a_name_that_will_not_do_is_refused_with_the_reason(school, name, reason):
    with pytest.raises(GameError, match=reason):
        school.join(name)
    assert not school.room.pupils


async def test_a_full_class_makes_room_from_names_with_no_work_and_no_connection(school):
    ann = school.join("ann")
    school.begin(Challenge, start())
    school.play(ann, "1:2")
    school.drop(ann)
    idle = [school.join(f"p{number}") for number in range(199)]
    with pytest.raises(GameError, match="full: it takes 200"):
        school.join("ben")
    school.drop(idle[5])
    school.join("ben")
    names = set(school.marks())
    assert len(names) == 200 and {"ann", "ben"} <= names and "p5" not in names


async def test_a_renamed_pupil_is_known_by_the_new_name_in_the_results_and_at_the_door(school):
    rude, _ = school.join_all("rude ben")
    school.begin(Challenge, start("1", "take-away"))
    with pytest.raises(GameError, match="Another pupil"):
        school.room.rename(rude, "BEN")
    school.room.rename(rude, "Ann")
    school.play(rude, "1")
    school.room.drop(rude)
    assert school.rows == ["Ann,challenge,1,take-away,1,Computer,win,1,1,1,no"]
    assert school.knock("ann", address="rude").pupil is rude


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


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "👩\u200d🔬",
        "❤\ufe0f\u200d🔥",
        "Maria Fernanda Lopes de Albuquerque Lima",
    ],
)
async def test_a_name_is_kept_whole_from_week_to_week(school, name):
    school.join(name)
    school.reopen()
    assert list(school.marks()) == [name] == [each.name for each in school.room.pupils.values()]


async def test_two_long_names_that_begin_alike_are_two_pupils_and_differ_at_a_table(school):
    pupils = [school.join(f"Maria Fernanda {end}") for end in ("Lopes", "Lima")]
    assert [each.short_name for each in pupils] == ["Maria Fern…Lopes", "Maria Ferna…Lima"]


async def test_two_names_of_one_pupil_are_merged_with_all_their_work(school):
    school.begin(LessonActivity, Topic(3))
    finish(school.activity.place_of(school.knock("Ada", key="laptop").pupil).practice)
    school.reopen()
    school.begin(Challenge, start("1 2"))
    twin = school.join("Ada L")
    school.play(twin, "2:1")
    school.room.merge(twin, school.room.register.named("Ada"))
    school.play_well(twin)
    assert (twin.name, twin.lessons) == ("Ada", {"equal-piles": "mastered"})
    school.reopen()
    moves = sum(result.moves for result in school.results)
    assert school.marks() == {
        "Ada": totals(lessons_done=1, wins=1, chances=moves, safe_moves=moves)
    }
    assert school.knock("Ada", key="laptop").pupil.number == twin.number


async def test_a_merge_in_a_tournament_gives_the_seat_back_and_nobody_forfeits(school):
    tournament = school.begin(Tournament, start("1 2"))
    ann, bob = school.join_all("Ann Bob")
    school.play(ann, "2:1")
    school.drop(bob)
    twin = school.join("Bobb")
    half_a_minute_passes(tournament)
    school.play(twin, "2:1")
    screen = twin.screen
    school.room.merge(twin, bob)
    assert bob.screen is screen and tables(tournament) == ["Ann Bob"]
    school.play(bob, "1:1")
    school.play(ann, "2:1")
    school.killed_and_resumed()
    assert standings(school.activity) == [(1, "Ann", 1), (2, "Bob", 0)]
    assert school.marks() == {
        "Ann": totals(wins=1, chances=2, safe_moves=2),
        "Bob": totals(losses=1, unfinished=1, chances=1, safe_moves=1),
    }


@pytest.mark.parametrize("is_killed", [False, True])
async def test_when_both_names_have_a_table_one_opponent_is_paired_anew(school, is_killed):
    school.begin(Tournament, start("1 2"))
    ann, bob = school.join_all("Ann Bob")
    school.play(ann, "2:1")
    school.drop(bob)
    twin, _ = school.join_all("Bobb Cy")
    school.play(twin, "2:1")
    school.room.merge(twin, bob)
    if is_killed:
        school.killed_and_resumed()
        school.join("Ann")
    school.join("Di")
    assert tables(school.activity) == ["Bob Cy", "Ann Di"]
    assert school.marks()["Ann"] == totals(unfinished=1, chances=1, safe_moves=1)
    assert not any(points for _, _, points in standings(school.activity))


async def test_a_merge_does_not_close_a_vote_on_the_pupil(school):
    vote = school.begin(Vote, start())
    ann, bob = school.join_all("Ann Bob")
    school.drop(bob)
    twin = school.join("Bobb")
    school.play(ann, "1:2")
    school.room.merge(twin, bob)
    assert vote.is_open and vote.turnout == (1, 2)


async def test_a_name_that_was_merged_away_still_means_its_pupil(school):
    school.drop(right := school.join("Chloé"))
    school.room.merge(school.join("Chloe"), right)
    school.reopen()
    knocks = [school.knock("Chloe", "desk 1"), school.knock("Chloé", "desk 2")]
    school.room.admissions.let_all_in(knocks)
    assert [each.pupil for each in knocks] == [None, None], "One place is asked for twice"
    school.room.admissions.let_in(knocks[0])
    assert knocks[0].pupil.name == "Chloé" and list(school.marks()) == ["Chloé"]


async def test_two_pupils_who_are_both_connected_are_not_merged(school):
    with pytest.raises(GameError, match="Both are connected"):
        school.room.merge(*school.join_all("ann ben"))


async def test_next_week_a_pupil_is_absent_until_they_come_and_after_a_resume_has_dropped(school):
    school.join("ann")
    school.killed_and_resumed()
    assert [school.room.mood(each) for each in school.room.pupils.values()] == [Mood.DROPPED]
    school.reopen()
    assert [school.room.mood(each) for each in school.room.pupils.values()] == [Mood.ABSENT]


async def test_a_pupil_who_is_stuck_before_their_first_move_has_a_result(school, monkeypatch):
    school.join("stuck")
    school.begin(Challenge, start())
    later = SimpleNamespace(monotonic=lambda: time.monotonic() + 91)
    monkeypatch.setattr("nim_tui.classroom.classroom.time", later)
    school.close()
    assert school.marks() == {"stuck": totals(unfinished=1)}
