"""A place belongs to its pupil: who gets it back at once, and who waits for the teacher."""

import pytest

from nim_tui.classroom.admissions import Wait
from nim_tui.classroom.challenge import Challenge
from nim_tui.game import GameError
from nim_tui.hosting.identity import Identity
from tests.classroom.school import NoScreen, School, start


def came_and_went(school, name, address, key=""):
    knock = school.knock(name, address, key)
    if knock.pupil is None:
        school.room.admissions.let_in(knock)
    school.drop(knock.pupil)
    return knock.pupil


@pytest.fixture
def another_day(monkeypatch):
    return lambda: monkeypatch.setattr("nim_tui.classroom.proofs.today", lambda: "2099-01-01")


@pytest.mark.parametrize(
    ("earlier", "now", "gets_in"),
    [
        ([("Ada", "pc1")], ("pc1",), True),
        ([("Ada", "pc1")], ("pc2",), False),
        ([("Ada", "pc1"), ("Bo", "pc1")], ("pc1",), False),
        ([("Ada", "pc1"), ("Bo", "pc1", "bo's key")], ("pc1",), False),
        ([("Ada", "pc1")], ("pc1", "a key"), False),
        ([("Ada", "pc1", "her key")], ("pc2", "her key"), True),
        ([("Ada", "pc1", "her key"), ("Bo", "pc1")], ("pc1", "her key"), True),
        ([("Ada", "pc1", "her key")], ("pc1",), False),
        ([("Ada", "pc1", "her key")], ("pc1", "another key"), False),
        ([("Ada", "pc1", "the lab's"), ("Bo", "pc2", "the lab's")], ("pc1", "the lab's"), False),
        ([("Ada", "pc1"), ("Bo", "pc2", "bo's key")], ("pc2", "bo's key"), False),
    ],
)
@pytest.mark.parametrize("is_killed", [False, True])
async def test_a_name_gets_its_place_back_at_once_only_with_a_proof(
    school, earlier, now, gets_in, is_killed
):
    for arrival in earlier:
        came_and_went(school, *arrival)
    if is_killed:
        school.killed_and_resumed()
    knock = school.knock("Ada", *now)
    assert (knock.pupil is not None, knock in school.room.admissions.waiting) == (
        gets_in,
        not gets_in,
    )


@pytest.mark.parametrize("key", ["", "her key"])
async def test_on_another_day_a_key_holds_and_an_address_does_not(school, another_day, key):
    came_and_went(school, "Ada", "pc1", key)
    another_day()
    school.reopen()
    assert (school.knock("Ada", "pc1", key).pupil is not None) == bool(key)


async def test_an_address_that_another_pupil_had_last_week_holds_today(school, another_day):
    came_and_went(school, "Bo", "pc1")
    another_day()
    ada = came_and_went(school, "Ada", "pc1")
    assert school.knock("Ada", "pc1").pupil is ada


async def test_an_address_proves_nothing_by_a_way_in_that_does_not_vouch_for_it(school):
    def knock():
        return school.room.admissions.knock(NoScreen(school.room, Identity("Ada", "pc1")), "Ada")

    school.drop(knock().pupil)
    assert knock().pupil is None


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        *(("Zoë", twin) for twin in ("ZOË", " zoë ", "Zoe\u0308", "Ｚoë", "Zo\u200bë", "Zоё")),
        ("Ada", "Аda"),
        ("Işıl", "IŞIL"),
        ("علی\u200cرضا", "علیرضا"),
    ],
)
async def test_a_name_in_any_spelling_is_that_pupils(school, name, twin):
    pupil = came_and_went(school, name, "pc1")
    assert school.knock(twin, "pc2").pupil is None
    assert school.knock(twin, "pc1").pupil is pupil and pupil.name == name


async def test_a_proof_takes_no_place_from_a_link_that_answers(school):
    ada = school.knock("Ada", key="her key").pupil
    holder, knock = ada.screen, school.knock("Ada", key="her key")
    assert holder.was_checked and ada.screen is holder
    knock.made_at -= 10
    school.drop(ada)
    assert knock.pupil is None, "The link answered, so it was not theirs that died"


@pytest.mark.parametrize("key", ["her key", "another key"])
async def test_a_dead_link_gives_way_to_its_own_pupil_alone(school, key):
    ada = school.knock("Ada", key="her key").pupil
    knock = school.knock("Ada", key=key)
    school.drop(ada)
    assert (knock.pupil is ada) == (key == "her key")


async def test_letting_all_in_passes_over_names_that_are_connected_or_asked_for_twice(school):
    for name in ("Ada", "Bo", "Cy"):
        came_and_went(school, name, name)
    school.knock("Cy", "Cy")
    admissions = school.room.admissions
    knocks = [school.knock(name, f"pc{at}") for at, name in enumerate(("Ada", "Bo", "BO", "Cy"))]
    admissions.let_all_in(knocks)
    assert [each.pupil and each.pupil.name for each in knocks] == ["Ada", None, None, None]
    assert list(map(admissions.reason_for, admissions.waiting)) == [
        Wait.TWICE,
        Wait.TWICE,
        Wait.CONNECTED,
    ]


async def test_the_teacher_can_give_a_place_to_its_pupil_and_the_impostor_loses_their_proof(school):
    school.begin(Challenge, start())
    ada = school.knock("Ada", "pc9", "impostor").pupil
    impostor, knock = ada.screen, school.knock("Ada", "pc1")
    school.room.admissions.let_in(knock)
    assert ada.screen is knock.screen and "someone else" in impostor.last_words
    assert school.room.way_back(impostor.player) == ""
    school.killed_and_resumed()
    assert school.knock("Ada", "pc9", "impostor").pupil is None


async def test_one_who_is_turned_away_or_gives_up_leaves_no_trace(school):
    ada = came_and_went(school, "Ada", "pc1")
    turned_away, gone = school.knock("Ada", "pc1", "x"), school.knock("Ada", "pc3")
    school.room.admissions.turn_away(turned_away)
    school.room.see_off(gone.screen.player, dropped=True)
    assert "did not let you in" in turned_away.refusal and not school.room.admissions.waiting
    assert school.knock("Ada", "pc1").pupil is ada


async def test_a_new_name_can_be_made_to_wait_and_is_then_not_in_the_class(school):
    ada = came_and_went(school, "Ada", "pc1")
    school.switch(approves_names=True)
    rude, ben = school.knock("Rude"), school.knock("Ben")
    assert school.knock("Ada", "pc1").pupil is ada and list(school.marks()) == ["Ada"]
    school.room.admissions.turn_away(rude)
    school.switch(approves_names=False)
    assert ben.pupil and list(school.marks()) == ["Ada", "Ben"]


async def test_a_closed_door_lets_only_known_names_back(school):
    ann = came_and_went(school, "ann", "pc1")
    school.switch(door_is_open=False)
    with pytest.raises(GameError, match="closed the door"):
        school.knock("ben")
    assert school.knock("ANN", "pc1").pupil is ann


async def test_until_the_teacher_has_answered_the_first_screen_pupils_wait(home):
    school = School(home, None)
    knock = school.knock("ann")
    school.open_class(None, resumes=False)
    assert knock.pupil is None
    school.room.admissions.begin()
    assert knock.pupil.name == "ann"
    school.close()
