import asyncio
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from nim_tui.classroom import tournament as module
from nim_tui.classroom.places import Waiting
from nim_tui.classroom.tournament import Tournament
from nim_tui.game import GameError
from tests.classroom.school import School, start, totals


def tables(tournament):
    return [" ".join(pupil.name for pupil in pairing.pupils) for pairing in tournament.current]


def standings(tournament):
    return [(place, pupil.name, points) for place, pupil, points in tournament.standings()]


def half_a_minute_passes(tournament):
    if timer := tournament._timer:
        assert 29 < timer.when() - asyncio.get_running_loop().time() <= 30
        timer._run()


async def test_pupils_are_paired_as_they_arrive_and_play_once_from_each_side(school):
    tournament = school.begin(Tournament, start("1 2"))
    ann = school.join("ann")
    assert isinstance(tournament.place_of(ann), Waiting)
    ben = school.join("ben")
    with pytest.raises(GameError, match="not your turn"):
        school.play(ben, "1:1")
    for pupil, move in ((ann, "2:1"), (ben, "1:1"), (ann, "2:1")):
        school.play(pupil, move)
    assert tournament.onward_words(ben) == "Next game"
    tournament.go_on(ben)
    school.play(ben, "2:2")
    assert tournament.place_of(ann).game.is_over, "She looks at her win until she goes on"
    tournament.go_on(ann)
    school.play(ann, "1:1")
    assert school.rows == [
        "ann,tournament,1,nim,1 2,ben,win,2,2,2,no",
        "ben,tournament,1,nim,1 2,ann,loss,1,0,0,no",
        "ann,tournament,1,nim,1 2,ben,win,1,1,1,no",
        "ben,tournament,1,nim,1 2,ann,loss,1,1,0,no",
    ]
    tournament.go_on(ann)
    assert "2–0. With 2 points, your place is 1 of 2" in tournament.place_of(ann).words


async def test_one_who_is_left_over_gets_the_computer_when_the_wait_is_up(school, monkeypatch):
    monkeypatch.setattr(module, "WAIT_SECONDS", 0)
    school.join_all("ann ben cy")
    tournament = school.begin(Tournament, start("1 2"))
    assert tables(tournament) == ["ann ben"]
    while len(tournament.current) < 2:
        await asyncio.sleep(0)
    school.play_out(tournament.current[1])
    assert school.rows == [
        "cy,tournament,1,nim,1 2,Computer,win,2,2,2,no",
        "cy,tournament,1,nim,1 2,Computer,loss,1,0,0,no",
    ]


async def test_the_next_round_pairs_equal_scores_and_cuts_off_what_is_not_over(school):
    school.join_all("ann ben cy di ed flo")
    tournament = school.begin(Tournament, start())
    for pairing in tournament.current[:2]:
        for _ in range(2):
            tournament.settle(pairing.game, 1)
    school.play(tournament.current[2].pupils[0], "1:2")
    tournament.next_round()
    assert tables(tournament)[0] == "ben di"
    assert not {"ann ben", "cy di", "ed flo"} & set(tables(tournament))
    assert standings(tournament)[:3] == [(1, "ben", 2), (1, "di", 2), (3, "ann", 0)]
    assert [row.split(",")[6] for row in school.rows[8:]] == ["unfinished"] * 2


async def test_a_game_that_is_settled_says_so_and_cannot_be_settled_twice(school):
    ann, _ = school.join_all("ann ben")
    tournament = school.begin(Tournament, start())
    game, chair = tournament.game_to_settle(ann), school.chair(ann)
    tournament.settle(game, None)
    assert str(chair.words.remark(0, over=True)) == "The teacher settled the game."
    with pytest.raises(GameError, match="just ended"):
        tournament.settle(game, 0)
    assert standings(tournament) == [(1, "ann", 0.5), (1, "ben", 0.5)]
    assert school.rows[0] == "ann,tournament,1,nim,3 4 5,ben,draw,0,0,0,no"
    assert school.marks()["ann"] == totals(draws=1, settled=1)


async def test_the_opponent_of_a_removed_pupil_wins_what_is_left_also_after_a_resume(school):
    _, ben = school.join_all("ann ben")
    school.begin(Tournament, start())
    school.room.remove(ben)
    school.killed_and_resumed()
    assert standings(school.activity) == [(1, "ann", 2)]
    assert school.rows == ["ann,tournament,1,nim,3 4 5,ben,win,0,0,0,no"] * 2
    assert school.marks() == {"ann": totals(wins=2, forfeits=2)}


async def test_a_hint_marks_only_the_pupil_who_had_it_and_no_move_is_taken_back(school):
    ann, ben = school.join_all("ann ben")
    school.begin(Tournament, start("1 1"))
    school.play(ann, "1:1")
    with pytest.raises(GameError, match="cannot be taken back in a tournament"):
        school.chair(ann).undo()
    school.chair(ben).advice.hint()
    school.play(ben, "2:1")
    assert [row.rpartition(",")[2] for row in school.rows] == ["no", "yes"]


@settings(max_examples=12)
@given(st.integers(2, 200), st.integers(0, 2**32))
@example(2, 1)
@example(3, 1)
@example(200, 1)
def test_as_pupils_come_and_go_each_has_one_seat_and_the_computer_goes_round(size, seed):
    async def run(school):
        rng, names = Random(seed), [f"p{number}" for number in range(size)]
        tournament, room = school.begin(Tournament, start("1", "take-away")), school.room
        for _ in range(4):
            for name in rng.sample(names, size if tournament.round == 1 else size // 3 + 1):
                pupil = next((each for each in room.present if each.name == name), None)
                if pupil is None:
                    school.join(name)
                else:
                    (room.remove if rng.random() < 0.1 else school.drop)(pupil)
                if rng.random() < 0.05:
                    half_a_minute_passes(tournament)
            half_a_minute_passes(tournament)
            check_the_seats(tournament, room)
            for pairing in rng.sample(tournament.current, min(len(tournament.current), 10)):
                if not pairing.is_done:
                    tournament.settle(pairing.game, rng.choice([0, 1, None]))
            alone = Counter(each.pupils[0] for each in tournament.pairings if len(each.pupils) == 1)
            tournament.next_round()
            check_the_seats(tournament, room)
            for pupil, *opponent in (pairing.pupils for pairing in tournament.current):
                assert opponent or alone[pupil] == min(alone[each] for each in room.present)

    def check_the_seats(tournament, room):
        this_round = [each for each in tournament.pairings if each.round == tournament.round]
        seats = Counter(pupil for pairing in this_round for pupil in pairing.pupils)
        assert set(seats.values()) <= {1} and set(room.present) <= set(seats)
        on_the_console = [pupil for group in tournament.groups() for pupil in group]
        assert Counter(on_the_console) == Counter(room.pupils.values())

    async def in_a_school():
        with tempfile.TemporaryDirectory() as folder, closing(School(Path(folder))) as school:
            await run(school)

    asyncio.run(in_a_school())
