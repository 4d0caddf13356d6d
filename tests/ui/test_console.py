"""The teacher's console, by keys and by mouse."""

import re
from contextlib import closing

import pytest

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.free_play import FreePlay
from nim_tui.classroom.lesson import LessonActivity
from nim_tui.classroom.tournament import Tournament
from nim_tui.classroom.vote import Vote
from nim_tui.study.topic import Topic
from tests.classroom.school import School, start
from tests.classroom.test_lessons import finish
from tests.classroom.test_trouble import files_of_at_most
from tests.ui.class_tour import NAMES
from tests.ui.classroom import teaching
from tests.ui.player import STILL


@pytest.fixture
async def school(home):
    with closing(School(home)) as school:
        yield school


def places(teacher, pupils):
    return [teacher.find(f"{pupil.name} ") for pupil in pupils]


async def test_thirty_get_tiles_at_160x48_and_one_more_or_a_smaller_window_gets_a_list(school):
    pupils = school.join_all(NAMES)
    school.begin(Challenge, start())
    async with teaching(school) as teacher:
        assert teacher.text.count("┃┃┃  ┃┃┃┃  ┃┃┃┃┃") == 2 * 30
        assert len(set(places(teacher, pupils))) == 30
        await teacher.resize(120, 35)
        assert teacher.text.count(" 3 4 5  ") == 30 and "┃" not in teacher.text
        await teacher.resize(160, 48)
        for number in range(170):
            school.join(f"p{number:03}")
        await teacher.settle()
        await teacher.press("end")
        assert "›p169" in teacher.text and "Amara" not in teacher.text


async def test_it_follows_a_move_by_itself_and_nothing_moves_until_the_teacher_asks(school):
    pupils = ann, ben, cy, di = school.join_all("ann ben cy di")
    challenge = school.begin(Challenge, start("1 2"))
    async with teaching(school) as teacher:
        await teacher.press("right")
        before = places(teacher, pupils)
        school.play_well(ann)
        school.drop(cy)
        for _ in range(3):
            challenge.go_on(di)
            school.play(di, "2:2")
        school.join("late")
        await teacher.until("lost try 3")
        assert re.search(r"cy +dropped +di +stuck", teacher.text)
        assert "won at try 1" in teacher.text
        assert places(teacher, pupils) == before and "›ben" in teacher.text
        await teacher.press("t")
        assert places(teacher, [di, cy, ann, ben]) == before
        await teacher.press("t")
        assert places(teacher, pupils) == before


async def test_a_board_is_shown_large_and_arrows_go_to_the_next(school):
    _, ben = school.join_all("ann ben")
    school.begin(Challenge, start())
    async with teaching(school, (80, 24)) as teacher:
        await teacher.press("enter")
        assert "ann's turn" in teacher.text
        await teacher.press("right")
        school.play(ben, "1:1")
        await teacher.until("ben took 1 from pile 1. Bad move")
        await teacher.press("i")
        assert "ben took 1" in teacher.text and "Bad move" not in teacher.text
        await teacher.press("escape")
        assert "›ben" in teacher.text and "slipped" not in teacher.text


async def test_a_whole_lesson_can_be_run_by_mouse_alone(school):
    ann, ben, cy = school.join_all("ann ben cy")
    async with teaching(school, (80, 24), is_local=True, asks_for_the_network=True) as teacher:

        async def click(*labels):
            for label in labels:
                await teacher.click(label, last=True)

        assert "127.0.0.1" in teacher.text
        await click("Yes, let them in")
        await teacher.until("ssh -p 2323 192.168.1.20")
        await click("more", "How to join", "Another address", "10.0.0.7", "Back")
        assert "ssh -p 2323 10.0.0.7" in teacher.text
        await click("Choose an activity", "Tournament", " Start ")
        await click("›ann", "This pupil", "Settle their game", "ben wins", "Back")
        assert school.rows[1].startswith("ben,tournament,1,nim") and ",win," in school.rows[1]
        await click("Next round", "Yes, start it", "Pause")
        assert school.activity.round == 2 and school.room.switches.is_paused
        await click("Go on", "Turn help off", "more", "Hide names", "more", "Close the door")
        assert "help off, names hidden, door closed" in teacher.text
        await click("Activity", "Vote", " Start ")
        school.play(ann, "1:1")
        school.play(ben, "2:1")
        await click("Close the vote")
        await click("Take 1 from pile 2")
        assert school.activity.game.table.playthrough.moves[0] == "2:1"
        await click("Activity", "Lesson", " 2. ", "Yes, end it")
        assert isinstance(school.activity, LessonActivity) and school.activity.numbers == [2]
        await teacher.click("Pupil 3")
        await click("This pupil", "Remove from", "Yes, remove", "Back")
        assert cy not in school.room.pupils.values()
        await click("Activity", "Free play", "quit")
        assert isinstance(school.activity, FreePlay) and teacher.app.return_code is None
        await click("Yes, end it")
        assert teacher.app.return_code == 0


async def test_with_names_hidden_no_page_or_dialog_shows_one(school):
    ann, ben = school.join_all("Annika Benedikt")
    school.begin(Tournament, start("1 1"))
    school.play(ann, "1:1")
    school.drop(ben)
    async with teaching(school) as teacher:
        assert "Annika" in teacher.text and "Benedikt has dropped" in teacher.text
        seen = []
        keys = "x e e escape e r escape e x escape enter right e e 1 e e 2"
        keys += " e m enter escape e y enter end escape escape left escape f escape y escape"
        for key in keys.split():
            await teacher.press(key)
            seen.append(teacher.text)
    assert "Pupil 2 wins" in "".join(seen) and "Pupil 1 took" in "".join(seen)
    assert not any("nnika" in text or "enedikt" in text for text in seen)


async def test_a_name_is_only_ever_text(school):
    pupil = school.join("[b]\x1b[2J漢{x}")
    school.begin(Tournament, start())
    async with teaching(school) as teacher:
        assert "›[b][2J漢{x}" in teacher.text
        await teacher.press("e", "r", "ctrl+u")
        await teacher.type("You\n")
        assert "confusing" in teacher.text
        await teacher.type("ssef\n")
        assert pupil.name == "Youssef" and "›Youssef" in teacher.text


async def test_the_count_of_a_vote_is_secret_until_it_closes_and_judged_only_with_help_on(school):
    ann, ben, cy = school.join_all("ann ben cy")
    school.begin(Vote, start())
    async with teaching(school) as teacher:
        school.play(ann, "1:2")
        school.play(ben, "3:5")
        await teacher.until("2 of 3 have voted")
        assert "from pile" not in teacher.text
        school.play(cy, "1:2")
        await teacher.until("The vote has closed")
        assert "Safe" in teacher.line_with("› Take 2 from pile 1")
        assert "Bad" in teacher.line_with("Take 5 from pile 3")
        await teacher.press("i")
        assert "Take 5" in teacher.text and "Safe" not in teacher.text and "Bad" not in teacher.text
        await teacher.press("enter")
        assert "The class took 2 from pile 1" in teacher.text and "Take 5" not in teacher.text


async def test_results_that_cannot_be_written_are_said_and_can_go_to_another_file(school):
    ann = school.join("ann")
    school.begin(Challenge, start("1", "take-away"))
    school.path.unlink()
    school.path.mkdir()
    async with teaching(school) as teacher:
        school.play(ann, "1")
        await teacher.until("class-7B.csv: it is a folder.")
        await teacher.press("g", "r")
        await teacher.paste(str(school.folder / "other.csv"))
        await teacher.press("enter")
        assert "Cannot write" not in teacher.text and len(school.rows) == 1


async def test_every_game_has_a_tile_a_large_board_and_a_vote(school, kind):
    ann, ben = school.join_all("ann ben")
    school.switch(helps=False)
    async with teaching(school, terminal=STILL._replace(animation=True)) as teacher:
        for activity in (Tournament, Vote):
            school.begin(activity, start("", kind.name))
            await teacher.settle()
            before = teacher.lines[5:14] if activity is Tournament else teacher.lines[5:40]
            school.play_well(ann, moves=1)
            school.play_well(ben, moves=1)
            if activity is Vote:
                school.activity.play(school.activity.leaders[0])
            await teacher.settle()
            assert teacher.lines[5 : 5 + len(before)] != before
            await teacher.press("enter" if activity is Tournament else "v")
            for size in ((40, 16), (80, 24), (160, 48)):
                await teacher.resize(*size)
                assert "ann" in teacher.text
            await teacher.press("m")


async def test_an_address_can_be_typed_and_only_an_address(school):
    school.switch(address="10.0.0.7")
    async with teaching(school, is_local=True) as teacher:
        assert "ssh -p 2323 127.0.0.1" in teacher.text
        await teacher.type("bt-oProxy x\n")
        assert "is not an address" in teacher.words
        await teacher.press("ctrl+u")
        await teacher.type("lab-3.local\n")
        assert "ssh -p 2323 lab-3.local" in teacher.text


async def test_a_small_window_counts_the_bars_that_it_leaves_out_and_each_can_be_played(school):
    pupils = school.join_all("ann ben cy di")
    school.switch(helps=False)
    async with teaching(school, (80, 24)) as teacher:
        await teacher.type("c3")
        await teacher.choose("Sizes")
        await teacher.type("1 4 5\n")
        assert "The class's turn" in teacher.text, "With help off, the start is not judged"
        for amount, pupil in enumerate(pupils, 1):
            school.play(pupil, f"3:{amount}")
        await teacher.until("(+1 more)")
        await teacher.type("\n4")
        assert "The class took 4 from pile 3" in teacher.text and "Computer took" in teacher.text
        assert school.activity.game.table.playthrough.moves[0] == "3:4"


async def test_ending_an_activity_says_how_many_are_in_the_middle_of_it_and_asks(school):
    ann, ben, _ = school.join_all("ann ben cy")
    challenge = school.begin(Challenge, start())
    for pupil in (ann, ben):
        school.play(pupil, "1:2")
    async with teaching(school, (80, 24)) as teacher:
        await teacher.type("c5")
        assert "End this activity?" in teacher.text and "2 pupils are in the middle" in teacher.text
        await teacher.press("escape")
        assert school.activity is challenge and not school.rows
        await teacher.type("5y")
        assert isinstance(school.activity, FreePlay) and len(school.rows) == 2


async def test_the_question_at_the_end_says_what_is_true_of_the_store(school):
    async with teaching(school) as teacher:
        await teacher.press("q")
        assert "Everything" in teacher.text
        await teacher.press("escape")
        with files_of_at_most(100):
            school.join("ann")
            await teacher.press("q")
        assert "Everything" not in teacher.text and "NOT stored" in teacher.text


async def test_a_run_is_typed_and_its_grid_shows_each_pupils_lessons(school):
    ann, ben = school.join_all("ann ben")
    async with teaching(school, (80, 24)) as teacher:
        await teacher.type("c45-7\n")
        finish(school.activity.place_of(ann).practice)
        school.activity.place_of(ann).practice.hint()
        finish(school.activity.place_of(ann).practice)
        await teacher.settle()
        assert teacher.line_with("Lesson  ").split() == ["Lesson", "5", "6", "7"]
        assert teacher.line_with("›ann").split()[1:4] == ["●", "○", "►"]
        assert teacher.line_with(" ben ").split()[1:4] == ["►", "·", "·"]
        school.drop(ben)
        await teacher.press("f")
        assert "".join(teacher.line_with("›ann").split()[1:]) == "····●○►" + "·" * 17


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 48)])
async def test_long_names_that_begin_alike_differ_wherever_they_are_shown(school, size):
    for end in ("Lopes", "Lima"):
        school.join(f"Maria Fernanda de Albuquerque {end}")
    async with teaching(school, size) as teacher:
        for begin in (
            (Activity,),
            (Challenge, start()),
            (Tournament, start()),
            (LessonActivity, Topic(1), Topic(2)),
        ):
            school.begin(*begin)
            await teacher.settle()
            tiles = "\n".join(line for line in teacher.lines if "has joined" not in line)
            assert re.search("[ …]Lo", tiles) and re.search("[ …]Li", tiles), teacher.text


async def test_those_who_wait_are_counted_without_taking_keys_and_r_lets_them_in(school):
    school.join_all("ann ben cy")
    school.reopen()
    async with teaching(school, (80, 24)) as teacher:
        knocks = [school.knock(name, "another pc") for name in ("ann", "ben", "cy", "CY")]
        await teacher.until("4 waiting to be let in")
        await teacher.press("p")
        assert school.room.switches.is_paused
        await teacher.press("r", "x", "a")
        assert [bool(each.pupil) for each in knocks] == [False, True, False, False]
        assert teacher.text.count("asked for twice") == 2
        await teacher.press("down", "enter")
        assert knocks[3].pupil and "is connected already" in teacher.text


async def test_a_key_meant_for_one_who_has_gone_lets_nobody_else_in(school):
    school.switch(approves_names=True)
    ann, rude = school.knock("ann"), school.knock("rude")
    async with teaching(school) as teacher:
        assert "rude" not in teacher.text
        await teacher.press("r")
        school.room.see_off(ann.screen.player, dropped=True)
        await teacher.until("is not waiting any more")
        await teacher.press("enter")
        assert rude.pupil is None


async def test_a_game_of_an_earlier_week_is_shown_again_move_by_move(school):
    ann = school.join("ann")
    school.begin(Challenge, start("1 2"))
    school.play(ann, "2:2")
    school.reopen()
    async with teaching(school, (80, 24)) as teacher:
        await teacher.press("y")
        assert re.search("ann +loss, Nim 1 2", teacher.text)
        await teacher.press("enter")
        assert "The start" in teacher.text and "took" not in teacher.text
        await teacher.press("right")
        assert "ann took 2 from pile 2" in teacher.text and "It was safe to take 1" in teacher.text
        await teacher.press("i")
        assert "safe" not in teacher.text
        await teacher.press("enter", "enter")
        assert "Move 2 of 2" in teacher.text and "Computer took 1" in teacher.text
    assert len(school.results) == 1


async def test_two_names_are_merged_from_the_console(school):
    school.drop(school.join("Ada"))
    school.join("Adda")
    async with teaching(school) as teacher:
        await teacher.press("right", "e", "m", "enter", "y")
    assert [(each.name, each.is_here) for each in school.room.pupils.values()] == [("Ada", True)]


async def test_g_writes_the_workbook_and_never_over_an_earlier_one(school):
    school.join("ann")
    async with teaching(school, (80, 24)) as teacher:
        for ending in (r"\d\d\.xlsx", r"-2\.xlsx"):
            await teacher.press("g", "w")
            await teacher.until(lambda: re.search(ending, "".join(teacher.text.split())))  # noqa: B023
    assert len(list(school.folder.glob("class-7B-*.xlsx"))) == 2


async def test_g_renames_the_class_and_its_results_file(school):
    async with teaching(school) as teacher:
        await teacher.type("gm8B\n")
        assert "8B: 0 here" in teacher.text and "class-8B.csv" in teacher.text
    assert [each.name for each in school.catalogue.classes()] == ["8B"]


@pytest.fixture
async def unnamed(school):
    """A command with no --name, on a machine that holds 7B with a game under way."""
    school.begin(Challenge, start())
    school.play(school.join("ann"), "1:2")
    school.close()
    with closing(School(school.folder, None)) as unnamed:
        yield unnamed


@pytest.mark.parametrize(
    ("keys", "heading"),
    [
        ("r", "Challenge.*7B: 1"),
        ("enter r", "Challenge.*7B: 1"),
        ("enter n", "Waiting.*7B: 1"),
        ("escape", r"Waiting.*\d: 1 here"),
    ],
)
async def test_the_first_screen_offers_the_stored_classes_while_pupils_wait(unnamed, keys, heading):
    knock = unnamed.knock("ann")
    async with teaching(unnamed, asks_for_the_network=True) as teacher:
        assert "1 pupil" in teacher.line_with("› 7B")
        await teacher.press(*keys.split())
        assert "Let the network in?" in teacher.text and knock.pupil is None
        await teacher.press("escape")
        assert re.search(heading, teacher.lines[0])


async def test_a_class_is_renamed_and_deleted_on_the_first_screen(unnamed):
    async with teaching(unnamed, (80, 24)) as teacher:
        await teacher.type("e8B\n")
        await teacher.type("x\n")
        assert [each.name for each in unnamed.catalogue.classes()] == ["8B"]
        await teacher.type("xy")
        assert not unnamed.catalogue.classes() and "'8B' is deleted" in teacher.text


async def test_piles_typed_on_the_setup_screen_are_the_start_and_a_space_starts_nothing(school):
    async with teaching(school, (80, 24)) as teacher:
        await teacher.type("c2")
        await teacher.press("ctrl+u")
        await teacher.type("13 4 6")
        assert school.activity.is_waiting
        await teacher.press("enter")
        assert "Nim 13 4 6" in teacher.text


async def test_the_list_for_a_merge_opens_on_the_likeliest_name(school):
    *_, right = school.join_all("Ada Zoë")
    school.drop(right)
    school.join("Zoe")
    async with teaching(school, (80, 24)) as teacher:
        await teacher.press("right")
        await teacher.type("em\n")
        assert "All the work of Zoe will count for Zoë" in teacher.words
