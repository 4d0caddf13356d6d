from operator import attrgetter

import pytest

from nim_tui import strategy
from nim_tui.classroom.vote import Vote
from nim_tui.game import GameError
from tests.classroom.school import start, totals


def played(vote):
    return vote.game.table.playthrough.moves


def go_on(vote):
    assert vote.next_step().label == "Play the move"
    vote.next_step().take()


def vote_well(school, pupil):
    while not school.activity.game.is_over:
        school.play_well(pupil, moves=1)
        if school.activity.is_open:
            school.activity.close_the_vote()
        go_on(school.activity)


async def test_a_vote_can_be_changed_until_all_have_voted_and_then_the_leader_is_played(school):
    ann, ben, cy = school.join_all("ann ben cy")
    vote = school.begin(Vote, start("1 2"))
    school.play(ann, "1:1 2:2 2:1")
    school.play(ben, "2:2")
    assert vote.turnout == (2, 3) and not played(vote)
    school.play(cy, "2:1")
    assert vote.count == [("2:1", 2), ("2:2", 1)]
    go_on(vote)
    assert played(vote)[0] == "2:1"
    school.play_well(ann, moves=1)
    vote.close_the_vote()
    go_on(vote)
    assert school.rows == [
        "ann,vote,1,nim,1 2,Computer,win,2,2,2,no",
        "ben,vote,1,nim,1 2,Computer,win,1,1,0,no",
        "cy,vote,1,nim,1 2,Computer,win,1,1,1,no",
    ]
    vote.play_again(class_starts=False)
    assert vote.round == 2 and len(played(vote)) == 1 and vote.is_open


async def test_a_tie_waits_for_the_teacher_even_through_a_resume(school):
    ann, ben = school.join_all("ann ben")
    school.begin(Vote, start())
    school.play(ann, "1:2")
    school.killed_and_resumed()
    ann, ben = school.join_all("ann ben")
    assert school.activity.ballot_of(ann) == "take 2 from pile 1"
    school.play(ben, "3:5")
    with pytest.raises(GameError, match="has closed"):
        school.play(ann, "3:5")
    school.killed_and_resumed()
    with pytest.raises(GameError, match="does not lead"):
        school.activity.play("2:1")
    school.activity.play("3:5")
    assert played(school.activity)[0] == "3:5"


async def test_nobody_waits_for_a_pupil_who_has_dropped_but_the_end_of_class_closes_no_vote(school):
    ann, ben, cy = school.join_all("ann ben cy")
    vote = school.begin(Vote, start())
    with pytest.raises(GameError, match="Nobody has voted"):
        vote.close_the_vote()
    school.play(ann, "1:2")
    school.drop(ben)
    assert vote.is_open
    school.drop(cy)
    go_on(vote)
    ben = school.join("ben")
    school.play(ann, "2:1")
    school.room.dismiss()
    school.drop(ben)
    assert vote.is_open


@pytest.mark.parametrize(
    "deed", ["resign", "undo", "advice.skip", "advice.swap_sides", "offer_draw"]
)
async def test_no_one_pupil_can_change_the_game_of_the_class(school, deed):
    ann, _ = school.join_all("ann ben")
    vote = school.begin(Vote, start("1 2 3"))
    with pytest.raises(GameError):
        attrgetter(deed)(school.chair(ann))()
    assert vote.game.table.revision == 1


async def test_the_ballot_of_a_pupil_who_is_removed_does_not_count(school):
    ann, ben, _ = school.join_all("ann ben cy")
    vote = school.begin(Vote, start())
    school.play(ann, "1:2")
    school.play(ben, "3:5")
    school.room.remove(ben)
    assert vote.turnout == (1, 2)
    school.killed_and_resumed()
    school.activity.close_the_vote()
    assert school.activity.count == [("1:2", 1)]


async def test_each_game_of_a_vote_tallies_only_its_own_ballots(school):
    ann = school.join("ann")
    vote = school.begin(Vote, start("1 2"))
    vote_well(school, ann)
    vote.play_again(class_starts=True)
    vote_well(school, ann)
    assert school.rows == [f"ann,vote,{round},nim,1 2,Computer,win,2,2,2,no" for round in (1, 2)]


async def test_no_one_pupil_can_claim_the_win_for_the_class(school):
    ann = school.join("ann")
    vote = school.begin(Vote, start("6 8"))
    for _ in range(2):
        school.play_well(ann, moves=1)
        go_on(vote)
    playthrough = vote.game.table.playthrough
    assert strategy.offers_claim(playthrough.game, playthrough.positions)
    with pytest.raises(GameError):
        school.chair(ann).advice.claim()
    assert len(played(vote)) == 4


async def test_a_closed_vote_stays_beside_its_position_until_the_teacher_goes_on(school):
    school.begin(Vote, start())
    school.play(school.join("ann"), "1:2")
    school.killed_and_resumed()
    poll = school.activity.poll()
    assert poll.chair.playthrough.ply == 0
    assert [(move.words, move.is_safe) for move in poll.moves] == [("Take 2 from pile 1", True)]
    go_on(school.activity)
    assert school.activity.poll().chair.playthrough.ply == 2 and not school.activity.poll().moves


async def test_a_pupil_who_never_voted_has_no_row_even_after_a_hint(school):
    ann, silent = school.join_all("ann silent")
    school.begin(Vote, start("1 2"))
    school.chair(silent).advice.hint()
    vote_well(school, ann)
    assert school.rows == ["ann,vote,1,nim,1 2,Computer,win,2,2,2,no"]


async def test_a_ballot_that_is_changed_or_not_yet_counted_counts_once(school):
    ann, _ = school.join_all("ann ben")
    school.begin(Vote, start())
    school.play(ann, "3:5 1:2")
    school.killed_and_resumed()
    school.activity.close_the_vote()
    assert school.marks()["ann"] == totals(unfinished=1, chances=1, safe_moves=1)
