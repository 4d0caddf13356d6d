"""A browser stands for the pupil who last used it, until it is handed on."""

from contextlib import closing

import pytest

from nim_tui.classroom.free_play import FreePlay
from nim_tui.hosting.identity import Identity, Proof
from tests.classroom.school import School
from tests.ui.classroom import attending
from tests.ui.player import STILL


@pytest.fixture
def school(tmp_path):
    with closing(School(tmp_path)) as school:
        yield school


@pytest.fixture
def next_week(school, monkeypatch):
    def go_on(**options):
        monkeypatch.setattr("nim_tui.classroom.proofs.today", lambda: "2099-01-01")
        school.reopen(**options)

    return go_on


def opening(school, device="ipad", name=None):
    """All come from one address, which for a browser proves nothing."""
    identity = Identity("", "wifi", Proof(device, device), is_a_browser=True)
    terminal = STILL._replace(browser=True)
    return attending(school, name or "", terminal=terminal, joins=bool(name), identity=identity)


async def used_by(school, *names):
    for name in names:
        async with opening(school) as pupil:
            if "Not you?" in pupil.text:
                await pupil.click("Not you?")
        async with opening(school, name=name) as pupil:
            assert pupil.app.pupil.name == name


@pytest.mark.parametrize("names", [["Ada"], ["Bo", "Ada"]])
async def test_on_the_same_day_its_last_user_is_back_with_no_typing(school, names):
    await used_by(school, *names)
    school.killed_and_resumed()
    async with opening(school) as pupil:
        assert pupil.app.pupil.name == "Ada"
    async with opening(school, "phone", "Ada") as other:
        assert "wait for the teacher" in other.words and other.app.pupil is None


async def test_after_not_you_it_proves_nothing(school):
    await used_by(school, "Ada")
    async with opening(school) as pupil:
        await pupil.click("Not you?")
    async with opening(school, name="Ada") as pupil:
        assert "wait for the teacher" in pupil.words


@pytest.mark.parametrize(("names", "gets_in"), [(["Ada"], True), (["Bo", "Ada"], False)])
async def test_on_a_new_day_it_asks_and_a_shared_one_needs_the_teacher(
    school, next_week, names, gets_in
):
    await used_by(school, *names)
    next_week()
    async with opening(school) as pupil:
        assert "Are you Ada?" in pupil.text and pupil.app.pupil is None
        await pupil.click("Yes, I am")
        assert (pupil.app.pupil is not None) == gets_in
        school.room.admissions.let_all_in(school.room.admissions.waiting)
        await pupil.until("Not you?")
    async with opening(school) as pupil:
        assert pupil.app.pupil.name == "Ada"


async def test_someone_else_says_no_and_the_browser_is_then_theirs(school, next_week):
    await used_by(school, "Ada")
    next_week()
    async with opening(school) as pupil:
        await pupil.click("No, I am not")
        await pupil.type("Bo\n")
    async with opening(school) as pupil:
        assert pupil.app.pupil.name == "Bo"


async def test_one_that_comes_before_the_teacher_has_answered_is_known_afterwards(school):
    await used_by(school, "Ada")
    school.reopen(admits=False, resumes=True)
    async with opening(school) as pupil:
        assert "Ada" not in pupil.text
        school.room.admissions.begin()
        await pupil.until("Not you?")


async def test_a_removed_pupil_is_not_known_and_a_renamed_one_is(school):
    await used_by(school, "Ada")
    school.room.rename(school.room.register.named("Ada"), "Adah")
    async with opening(school) as pupil:
        assert pupil.app.pupil.name == "Adah"
    school.room.remove(school.room.register.named("Adah"))
    async with opening(school) as pupil:
        assert "Your name" in pupil.text and "Adah" not in pupil.text


async def test_it_does_not_take_the_place_of_its_pupil_on_another_device(school):
    await used_by(school, "Ada")
    ada = school.join("Ada")
    async with opening(school) as pupil:
        assert "wait for the teacher" in pupil.words and ada.screen is not pupil.app


async def test_in_free_play_it_comes_back_to_its_own_game(school):
    await used_by(school, "Ada")
    school.begin(FreePlay)
    async with opening(school) as pupil:
        await pupil.type("\n\n")
        await pupil.type("11\n")
    async with opening(school) as pupil:
        assert "You took 1 from pile 1" in pupil.text and "Not you?" in pupil.text
