from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from nim_tui import games
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.places import ChoosingSides
from nim_tui.classroom.report import Mood
from nim_tui.classroom.start import Start
from nim_tui.game import GameError
from tests.classroom.school import start, totals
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


# No fixed keys win


def wins_of(school, pupils, moves):
    """How many of these pupils win by the same moves. One that is refused changes nothing."""
    for pupil in pupils:
        chair = school.chair(pupil)
        for move in moves:
            with suppress(GameError):
                chair.play(move)
    return sum(school.room.report(pupil).headline == "Won" for pupil in pupils)


@pytest.mark.parametrize(
    ("game", "piles"),
    [("take-away", "21"), ("nim", "3 4 5"), ("nim", "4 6 7"), ("wythoff", "9 10"), ("kayles", "9")],
)
async def test_no_fixed_sequence_of_moves_wins_reliably(school, game, piles):
    pupils, rng = [school.join(f"p{number}") for number in range(24)], Random(1)
    same = start(piles, game, seed="1")
    school.begin(Challenge, same)
    school.play_well(pupils[0])
    copied = school.chair(pupils[0]).playthrough.moves[::2]
    first = list(same.game.moves(same.playthrough.position))
    patterns = [[move] for move in first[:3]] + [rng.choices(first, k=3) for _ in range(3)]
    for moves in (copied, *([copied[0], *pattern * 12] for pattern in patterns)):
        school.begin(Challenge, same)
        assert wins_of(school, pupils[1:], moves) <= 8, moves
    school.begin(Challenge, same)
    for pupil in pupils:
        school.play_well(pupil)
    assert wins_of(school, pupils, []) == 24, "The strategy always wins"


async def test_a_losing_computer_takes_each_amount_about_as_often(school):
    pupils = [school.join(f"p{number}") for number in range(60)]
    school.begin(Challenge, start("21", "take-away", seed="1"))
    school.killed_and_resumed()
    for pupil in map(school.join, (each.name for each in pupils)):
        school.play(pupil, "1")
    replies = Counter(school.chair(each).playthrough.moves[1] for each in school.room.present)
    assert set(replies) == {"1", "2", "3"} and min(replies.values()) >= 6


# Nobody is parked


@pytest.mark.parametrize("game", [name for name in games.GAMES if games.load(name).solved])
async def test_each_win_leads_to_a_larger_deal_that_can_be_won(school, game):
    ann, ben = school.join_all("ann ben")
    challenge = school.begin(Challenge, start("", game, seed="1"))

    def win(pupil):
        if isinstance(challenge.place_of(pupil), ChoosingSides):
            challenge.choose(pupil, starts=False)
        school.play_well(pupil)
        assert challenge.onward_words(pupil) == "Larger deal"
        won = school.chair(pupil).game
        challenge.go_on(pupil)
        larger = school.chair(pupil).game
        assert sum(larger.start.sizes) > sum(won.start.sizes) and larger.rule == won.rule
        return larger.start

    assert [win(ann), win(ann)] == [win(ben), win(ben)]
    assert school.room.mood(ann) is Mood.DONE and school.marks()["ann"]["wins"] == 2
    before = school.chair(ann).game.start
    school.killed_and_resumed()
    assert school.chair(school.join("ann")).game.start == before


@pytest.mark.parametrize(
    ("game", "piles", "options"),
    [("nim", "30 30 29", {}), ("take-away", "997", {}), ("take-away", "20", {"take_set": "1 3 4"})],
)
def test_a_start_near_the_limit_or_with_a_take_set_still_leads_to_another(game, piles, options):
    own = start(piles, game, **options)
    assert own.harder.words != own.words and own.harder.game.rule == own.game.rule


async def test_a_win_at_chess_leads_to_a_stronger_opponent(school):
    ann = school.join("ann")
    challenge = school.begin(Challenge, start("", "chess", moves="f3 e5 g4", level="hard"))
    labels = []
    for _ in range(2):
        school.play(ann, "Qh4")
        labels.append(challenge.onward_words(ann))
        challenge.go_on(ann)
    assert labels == ["Stronger opponent", "Play again"]
    assert [result.level for result in school.results] == ["hard", "expert"]


# Help


@pytest.mark.parametrize("help", ["why", "note_review"])
async def test_once_the_move_was_named_every_later_try_of_that_start_is_helped(school, help):
    ann, ben = school.join_all("ann ben")
    challenge = school.begin(Challenge, start("1 2"))
    school.play(ann, "2:2")
    getattr(school.chair(ann).advice, help)()
    challenge.go_on(ann)
    school.play(ann, "2:2")
    challenge.go_on(ann)
    school.killed_and_resumed()
    ann, ben = school.join_all("ann ben")
    for pupil in (ann, ben):
        school.play_well(pupil)
    school.reopen()
    for piles in ("1 2", "1 3"):
        school.begin(Challenge, start(piles))
        school.play_well(school.join("ann") if not school.room.present else school.room.present[0])
    helped = [row.rpartition(",")[2] for row in school.rows]
    assert helped == ["no", "yes", "yes", "no", "yes", "no"]


@pytest.mark.parametrize(("hints", "counted"), [(1, 2), (2, 1)])
async def test_a_move_that_a_hint_named_is_no_chance_and_no_safe_move(school, hints, counted):
    ann = school.join("ann")
    school.begin(Challenge, start("1 2"))
    advice = school.chair(ann).advice
    for _ in range(hints):
        advice.hint()
    school.killed_and_resumed()
    school.play_well(school.join("ann"))
    assert school.marks()["ann"] == totals(wins=1, chances=counted, safe_moves=counted, helped=1)
    assert [(result.moves, result.hints) for result in school.results] == [(2, hints)]


async def test_a_move_that_the_coach_showed_is_no_chance_either(school):
    ann = school.join("ann")
    school.begin(Challenge, start("1 2"))
    school.chair(ann).advice.consult_coach()
    school.play_well(ann)
    assert school.rows == ["ann,challenge,1,nim,1 2,Computer,win,2,1,1,yes"]
