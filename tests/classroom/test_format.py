"""Classes that an earlier release stored, when lessons had other numbers and other parts."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from nim_tui.study.drill import State
from nim_tui.study.progress import Progress
from nim_tui.study.syllabus import LESSONS
from tests.classroom.school import School
from tests.classroom.test_lessons import answer, seen

DUMPS = Path(__file__).parent / "format-1"
SET_LESSON_10, SET_LESSON_11, FREE_PLAY = (
    "20261231-113259-715f",
    "20261231-113300-e8c7",
    "20261231-113301-392a",
)


def load(dump, path, latest=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript((DUMPS / dump).read_text())
        if latest:
            sql = "UPDATE settings SET value = ? WHERE key = 'latest'"
            database.execute(sql, [json.dumps(latest)])


@pytest.fixture
async def resume(home):
    schools = []

    def resume(which):
        load("classes.sql", home / "classes" / "classes.db", which)
        load("pupil.sql", home / "classes" / FREE_PLAY / "1" / "store.db")
        schools.append(School(home, resumes=True))
        return schools[-1]

    yield resume
    for school in schools:
        school.close()


def set_study(school):
    return school.activity.place_of(school.join("Ann")).practice


def own_study(school, name):
    return school.activity.left_off_at(school.join(name)).practice


async def test_a_number_means_the_lesson_that_had_it_and_one_that_has_changed_starts_again(resume):
    school = resume(SET_LESSON_10)
    study = set_study(school)
    assert school.activity.subject == "15. Extra: In your head"
    assert (study.place, study.drill.state) == ("Lesson 15, part 1 of 3", State.ASKING)


async def test_a_lesson_that_has_not_changed_goes_on_where_it_stood(resume):
    study = set_study(resume(SET_LESSON_11))
    assert (study.place, study.drill.state) == ("Lesson 11, part 2 of 4", State.DONE)


@pytest.mark.parametrize(
    ("name", "place", "state", "piles"),
    [
        ("Ann", "Lesson 10, game 2 of 3", State.ASKING, (3, 4, 0)),
        ("Ben", "Lesson 8, part 1 of 2", State.ASKING, (1, 4, 6)),
        ("Cy", "Lesson 12, part 2 of 3", State.WRONG, (3, 5, 6)),
        ("Di", "Lesson 18, part 1 of 2", State.ASKING, (7,)),
        ("Ed", "Level 4. Streak 3, best 3", State.DONE, (3, 6, 5)),
        ("Flo", "Lesson 13, part 2 of 2", State.ASKING, (0, 3, 1)),
    ],
)
async def test_in_free_play_each_pupil_is_back_in_their_own_study(
    resume, name, place, state, piles
):
    study = own_study(resume(FREE_PLAY), name)
    drill = study.drill
    assert (study.place, drill.state, drill.playthrough.position.sizes) == (place, state, piles)


async def test_every_pupil_and_their_finished_lessons_are_kept(resume):
    school = resume(FREE_PLAY)
    progress = Progress(school.join("Ann").store)
    assert [lesson.title for lesson in LESSONS if progress.is_done(lesson)] == ["One pile"]
    assert len(school.room.pupils) == 7 and school.activity.left_off_at(school.join("Gus")) is None


async def test_a_migrated_class_is_resumed_again_with_what_was_done_since(resume):
    school = resume(FREE_PLAY)
    studies = {name: own_study(school, name) for name in ("Ann", "Ben", "Di")}
    for name in ("Ann", "Ben"):
        answer(studies[name], rightly=True)
    before = {name: seen(study) for name, study in studies.items()}
    school.killed_and_resumed()
    assert {name: seen(own_study(school, name)) for name in studies} == before
