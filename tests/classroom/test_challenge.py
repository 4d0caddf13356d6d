import pytest

from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.places import ChoosingSides
from nim_tui.classroom.report import Mood
from nim_tui.classroom.start import Start
from nim_tui.game import GameError
from tests.classroom.school import start
from tests.ui.player import setup


async def test_a_pupil_tries_again_until_they_win_and_each_try_is_a_row(school):
    ann = school.join("ann")
    challenge = school.begin(Challenge, start("1 2"))
    for _ in range(3):
        school.play(ann, "2:2")
        assert challenge.onward_words(ann) == "Try again"
        challenge.go_on(ann)
    assert school.room.mood(ann) is Mood.STUCK
    school.chair(ann).advice.hint()
    school.play_well(ann)
    challenge.go_on(ann)
    assert school.room.report(ann).state == "won at try 4, helped"
    assert school.rows == [
        *(f"ann,challenge,{number},nim,1 2,Computer,loss,1,1,0,no" for number in (1, 2, 3)),
        "ann,challenge,4,nim,1 2,Computer,win,2,2,2,yes",
    ]


async def test_a_deal_is_made_once_for_everyone_and_can_be_won(school):
    ann = school.join("ann")
    school.begin(Challenge, start(""))
    school.killed_and_resumed()
    pupils = [school.join(ann.name), school.join("late")]
    for pupil in pupils:
        school.play_well(pupil)
    first, second = (row.split(",")[1:] for row in school.rows)
    assert first[:6] == second[:6] and first[5] == "win"


@pytest.mark.parametrize(("piles", "helps"), [("1 2 3", True), ("1 2 3", False), ("1 2", False)])
async def test_each_chooses_who_starts_if_the_start_is_lost_or_help_is_off(school, piles, helps):
    ann, ben = school.join_all("ann ben")
    school.switch(helps=helps)
    challenge = school.begin(Challenge, start(piles))
    assert isinstance(challenge.place_of(ann), ChoosingSides)
    challenge.choose(ann, starts=True)
    challenge.choose(ben, starts=False)
    assert [school.chair(each).playthrough.ply for each in (ann, ben)] == [0, 1]


async def test_an_undo_counts_as_help_and_is_refused_once_the_row_is_written(school):
    ann = school.join("ann")
    school.begin(Challenge, start("2 3"))
    school.play(ann, "1:1")
    assert school.room.report(ann).has_slipped
    school.chair(ann).undo()
    school.play(ann, "1:2")
    with pytest.raises(GameError, match="stays over"):
        school.chair(ann).undo()
    assert school.rows == ["ann,challenge,1,nim,2 3,Computer,loss,1,1,0,yes"]


async def test_chances_are_left_empty_in_a_game_that_is_not_solved(school):
    ann = school.join("ann")
    school.begin(Challenge, start("", "chess", moves="f3 e5 g4"))
    school.play(ann, "Qh4")
    fen = "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2"
    assert school.rows == [f"ann,challenge,1,chess,{fen},Computer,win,1,,,no"]


def test_a_start_with_nothing_left_to_play_is_refused():
    with pytest.raises(GameError, match="over before it begins"):
        Start.playable(setup(position="1 1", moves="1:1 2:1"))
