"""Several classes on one machine."""

from contextlib import closing

import pytest

from nim_tui.classroom.catalogue import Catalogue
from nim_tui.classroom.tournament import Tournament
from nim_tui.game import GameError
from tests.classroom.school import School, start
from tests.classroom.test_results import win, won
from tests.support.command import call


def held(home, name, *winners):
    with closing(School(home, name)) as school:
        if name is None:
            school.open_class(None, resumes=False)
            school.room.admissions.begin()
        win(school, *winners)
    return school


async def test_a_class_has_its_pupils_next_week_whatever_was_held_between(home):
    held(home, "7B", "ann")
    held(home, "8C", "ann", "ben")
    school = held(home, "7b", "ann")
    assert school.rows == [won("ann")] * 2
    assert [line.split(", ")[0] for line in call("class --list").lines] == [
        "7B  1 pupil",
        "8C  2 pupils",
    ]


async def test_a_class_that_is_running_is_refused_to_a_second_console(school):
    with pytest.raises(GameError, match="'7B' is running in another window"):
        School(school.folder)
    with pytest.raises(GameError, match="is running"):
        (catalogue := Catalogue(school.folder)).delete(catalogue.find("7B"))
    assert call("class --list").out.endswith("running now\n")


async def test_classes_with_no_name_never_share_one_and_an_empty_one_is_not_the_latest(home):
    first, second, empty = held(home, None, "ann"), held(home, None, "ben"), held(home, None)
    assert len({each.room.stored.name for each in (first, second, empty)}) == 3
    assert (first.rows, second.rows) == ([won("ann")], [won("ben")])
    assert Catalogue(home).meant_by(None, "to resume").folder == second.room.stored.folder


@pytest.mark.parametrize("name", ["../../etc", "a/b", "CON", ".", "7B; DROP TABLE", "七年级"])
async def test_a_name_is_never_a_path(home, name):
    school = held(home, name, "ann")
    assert school.path.parent == home and school.room.stored.folder.parent == home / "classes"
    assert school.marks(name)["ann"]["wins"] == 1


async def test_a_renamed_class_takes_its_results_file_along(home):
    held(home, "7B", "ann")
    held(home, "9A")
    catalogue = Catalogue(home)
    with pytest.raises(GameError, match="'9A' already"):
        catalogue.rename(catalogue.find("7B"), "9a")
    catalogue.rename(catalogue.find("7B"), "8B")
    school = held(home, "8B", "ann")
    assert school.path.name == "class-8B.csv" and school.rows == [won("ann")] * 2
    assert not (home / "class-7B.csv").exists()


async def test_a_deleted_class_leaves_its_results_file_and_a_new_one_does_not_touch_it(home):
    old = held(home, "7B", "ann")
    (catalogue := Catalogue(home)).delete(catalogue.find("7B"))
    new = held(home, "7B", "ben")
    assert (old.rows, new.rows, list(new.marks())) == ([won("ann")], [won("ben")], ["ben"])


async def test_the_data_folder_can_be_moved(home):
    held(home, "7B", "ann")
    moved = home.rename(home.with_name("elsewhere"))
    assert held(moved, "7B", "ben").rows == [won("ann"), won("ben")] and not home.exists()


async def test_a_resume_brings_back_the_switches_the_standings_and_each_position(school):
    ann, *_ = school.join_all("ann ben cy di")
    tournament = school.begin(Tournament, start())
    school.play_out(tournament.current[0])
    tournament.next_round()
    school.play(ann, "1:2")
    school.switch(helps=False, hides_names=True, door_is_open=False, address="lab.local")

    def state():
        tournament = school.activity
        tables = [
            ([pupil.name for pupil in each.pupils], each.game.table.playthrough.moves)
            for each in tournament.current
        ]
        points = [(each.pupil.name, each.points) for each in tournament.standings()]
        return tournament.round, tables, points, school.room.switches, school.rows

    before = state()
    school.killed_and_resumed()
    assert state() == before


async def test_next_week_the_door_is_open_and_help_is_on_but_names_are_still_approved(school):
    school.switch(helps=False, is_paused=True, door_is_open=False, approves_names=True)
    school.reopen()
    assert school.room.switches[:5] == (True, False, True, False, True)
