"""What a pupil sees, and all that help off keeps from them."""

import re
import string
from contextlib import closing

import pytest

from nim_tui import games
from nim_tui.classroom.activity import Activity
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.free_play import FreePlay
from nim_tui.classroom.lesson import LessonActivity
from nim_tui.classroom.tournament import Tournament
from nim_tui.classroom.vote import Vote
from nim_tui.study.topic import PUZZLES, Topic
from tests.classroom.school import School, start
from tests.ui.classroom import attending
from tests.ui.player import nim, setup

GIVEAWAYS = re.compile(
    r"Safe move\s{2}|Bad move|hint|[Cc]oach|Skip|will win|lost from the start|Review|Show me why"
    r"|finds a safe move|worked example|safe moves?\b.*\d|It turned|Learn|other side|chooses"
)


@pytest.fixture
async def school(home):
    with closing(School(home)) as school:
        yield school


async def test_the_field_starts_empty_and_a_name_too_long_is_not_cut(school):
    async with attending(school, joins=False) as pupil:
        await pupil.press("enter")
        assert "student" not in pupil.text and "Type your name first" in pupil.words
        await pupil.paste("x" * 41)
        await pupil.press("enter")
        assert "at most 40 characters, and that has 41" in pupil.words and not school.room.pupils


@pytest.mark.parametrize("kind", [Challenge, Tournament])
async def test_a_merge_puts_a_pupil_back_at_the_game_that_they_dropped_from(school, kind):
    school.begin(kind, start("3 4 15"))
    bob, _ = school.join_all("Bob Ann")
    school.play(bob, "3:8")
    school.drop(bob)
    async with attending(school, "Bobb") as pupil:
        school.room.merge(pupil.app.pupil, bob)
        await pupil.settle()
        assert pupil.app.pupil is bob and "took 8 from pile 3" in pupil.words


async def test_a_merge_in_free_play_leaves_the_pupil_a_menu_that_works(school):
    school.begin(FreePlay)
    school.drop(bob := school.join("Bob"))
    async with attending(school, "Bobb") as pupil:
        await pupil.press("enter", "enter")
        school.room.merge(pupil.app.pupil, bob)
        await pupil.settle()
        await pupil.press("enter", "enter")
        await pupil.type("11\n")
        assert school.marks()["Bob"]["unfinished"] == 1 and bob.store.page(0, 1)


async def test_a_typed_name_keeps_its_joiners(school):
    async with attending(school, joins=False) as pupil:
        await pupil.type("علی\u200cرضا\n")
        assert pupil.app.pupil.name == "علی\u200cرضا"


async def test_a_known_name_with_no_proof_sees_nothing_of_the_place_and_may_type_another(school):
    school.begin(Challenge, start())
    school.drop(school.join("Quim"))
    async with attending(school, "another pc", joins=False) as pupil:
        await pupil.type("quim\n")
        assert "wait for the teacher" in pupil.words and not re.search("Quim|Nim|try", pupil.text)
        await pupil.type("Quim? B\n")
        assert "try 1" in pupil.text and not school.room.admissions.waiting


@pytest.mark.parametrize(
    ("answer", "words"), [("let_in", "You are in"), ("turn_away", "did not let you in")]
)
async def test_one_who_waits_hears_the_teachers_answer(school, answer, words):
    school.switch(approves_names=True)
    async with attending(school) as pupil:
        assert "Please wait" in pupil.text
        getattr(school.room.admissions, answer)(*school.room.admissions.waiting)
        await pupil.until(words)


async def test_a_pause_covers_every_screen_and_lets_no_key_or_click_through(school):
    school.begin(Challenge, start())
    async with attending(school) as pupil:
        board, match = pupil.text, pupil.find("3")
        school.switch(is_paused=True)
        await pupil.until("Eyes on the board")
        await pupil.type("11\nq")
        await pupil.click_at(*match)
        school.switch(is_paused=False)
        await pupil.until(lambda: pupil.text == board)
        school.switch(is_paused=True)
        school.begin(LessonActivity, Topic(1))
        await pupil.until(lambda: hasattr(pupil.page, "practice"))
        assert "Eyes on the board" in pupil.text and "Lesson" not in pupil.text


async def test_a_set_game_leads_to_no_menu_and_no_other_game(school):
    school.begin(Challenge, start("", deal="small"))
    async with attending(school) as pupil:
        board = pupil.page
        school.play_well(pupil.app.pupil)
        await pupil.until("Challenge done")
        assert not re.search("[Mm]enu|Bigger|again", pupil.text)
        await pupil.press("m", "escape", "b", "l", "u")
        assert pupil.page is board and len(school.rows) == 1
        await pupil.click("Larger deal")
        assert "Challenge 2, try 1" in pupil.text


async def press_everything(pupil, school):
    """Each key, and what it brings up to its last line. Returns all that gave something away."""
    found, page = set(), pupil.page
    for key in [*sorted(set(string.ascii_lowercase) - set("qmwasdhjkl")), "?"]:
        await pupil.press(key)
        text = pupil.text
        if hasattr(pupil.page, "rewind"):
            text = "\n".join("".join(s.text for s in line) for line in pupil.page.text(200))
        found |= set(GIVEAWAYS.findall(text))
        if pupil.page is not page or page.dialogs.current:
            await pupil.press("escape")
    return found


@pytest.mark.parametrize("helps", [True, False])
async def test_help_off_gives_nothing_away_where_help_on_does(school, helps):
    challenge = school.begin(Challenge, start("1 2 3"))
    school.switch(helps=helps)
    async with attending(school, size=(120, 35)) as pupil:
        await pupil.press("enter", "g")
        await pupil.open("Settings")
        assert ("Verdicts" in pupil.text) == helps
        for key in ("verdicts", "hints"):
            pupil.app.choose_setting(key, "on")
        await pupil.press("escape")
        found = [GIVEAWAYS.findall(pupil.text)]
        school.begin(Challenge, start("3 4 5"))
        await pupil.press(*["enter"] * (not helps), "escape")
        await pupil.type("11\n")
        found.append(await press_everything(pupil, school))
        if not pupil.playthrough.outcome:
            pupil.page.chair.resign()
        await pupil.settle()
        found.append(await press_everything(pupil, school))
    assert school.activity is not challenge
    assert [bool(each) for each in found] == [helps] * 3, found


async def test_turning_help_off_takes_away_what_is_on_the_screen_already(school):
    school.begin(Challenge, start("3 4 5"))
    async with attending(school, size=(120, 35)) as pupil:
        for keys in ("11\nci", "?", "y"):
            await pupil.type(keys)
            assert GIVEAWAYS.search(pupil.text) or keys == "y"
            school.switch(helps=False)
            await pupil.settle()
            assert not GIVEAWAYS.search(pupil.text) and not pupil.page.board.coach
            assert "Your turn" in pupil.text
            school.switch(helps=True)
            await pupil.settle()


async def test_free_play_with_help_off_has_no_lessons_and_no_telling_who_wins(school):
    school.begin(FreePlay)
    async with attending(school) as pupil:
        await pupil.open("Learn")
        await pupil.type("1\n")
        assert school.room.report(pupil.app.pupil).state == "lesson 1, 0 wrong"
        school.switch(helps=False)
        await pupil.until("Play the computer")
        assert not re.search("Learn|Past games|Stats", pupil.text)
        await pupil.press("enter", "right")
        await pupil.choose("Who starts")
        for _ in range(4):
            await pupil.press("right")
            assert "chooses" not in pupil.text


async def call(pupil, method, *arguments, **options):
    """In that app's own context, since several are open."""
    pupil.app.call_later(getattr(pupil.app, method), *arguments, **options)
    await pupil.settle()


async def test_free_play_has_a_row_for_each_game_and_comes_back_after_a_kill(school):
    school.begin(FreePlay)
    async with attending(school) as ann, attending(school, "ben") as ben:
        await call(ann, "play", setup("take-away", position="1"))
        await ann.type("1\n")
        await ann.press("u", "r")
        await call(ann, "open_table", nim("3 4 5", vs="human"), listed=True, coaching=False)
        await ann.until("A friend opens the Lobby")
        await ben.open("Lobby")
        assert "Change your name" not in ben.text
        await ben.press("end", "enter")
        await ann.type("12\n")
        report = school.room.report(ben.app.pupil)
        assert (report.state, report.opponent, report.is_due) == ("Nim", ann.app.pupil, True)
    async with attending(school, "cy") as cy, attending(school, "di") as di:
        await call(cy, "play", nim("7 8 9"))
        await cy.type("11\n")
        await call(di, "study", PUZZLES)
        await di.type("x")
        puzzle = di.text
    school.killed_and_resumed()
    async with attending(school, "cy") as cy, attending(school, "di") as di:
        assert cy.playthrough.ply == 2 and di.text == puzzle
    async with attending(school) as ann, attending(school, "ben") as ben:
        assert ben.playthrough.position.sizes == (1, 4, 5) and "Your turn" in ben.text
        await ben.press("g")
        await ben.click("Resign")
        await ben.press("y")
        school.begin(Vote, start())
        await ann.until("Class vote")
    assert sorted(row.rsplit(",", 4)[0] for row in school.rows) == [
        "ann,free,,nim,3 4 5,ben,win",
        "ann,free,,take-away,1,Computer,win",
        "ben,free,,nim,3 4 5,ann,loss",
        "cy,free,,nim,7 8 9,Computer,unfinished",
        "di,puzzles,,nim,,,done",
    ]
    assert not school.room.lobby.rooms


async def test_two_pupils_can_agree_a_draw_at_chess_and_hear_of_a_drop(school):
    school.begin(Tournament, start("", "chess"))
    async with attending(school) as ann:
        async with attending(school, "ben") as ben:
            await ann.until("Round 1, game 1 of 2")
            await ann.press("g", "o")
            await ben.until("ann wants to call it a draw")
            await ben.press("y")
            await ann.press("enter")
            await ann.until("Round 1, game 2 of 2")
        await ann.until("ben has dropped")
    assert [row.split(",")[6] for row in school.rows] == ["draw", "draw"]


@pytest.mark.parametrize("between", [None, Activity, FreePlay])
@pytest.mark.parametrize("keys", ["c21", "g", "?", "/9", "9", "21\n21\n", "22\ny"])
async def test_a_board_that_takes_a_new_game_looks_just_like_a_new_one(school, keys, between):
    school.begin(Challenge, start("1 2"))
    async with attending(school, "ann") as ann:
        board = ann.page
        await ann.type(keys)
        if between:
            school.begin(between)
            await ann.until(lambda: ann.page is not board and ann.page.is_mounted)
        await ann.resize(100, 30)
        school.begin(Vote, start("9", "take-away"))
        async with attending(school, "ben", size=(100, 30)) as ben:
            await ann.until(lambda: ann.strips == ben.strips)
            assert ann.page is board
            await ann.type("1\n")
            await ann.until("Your vote")


@pytest.mark.parametrize("game", games.GAMES)
async def test_a_board_that_takes_a_new_game_forgets_its_cursor(school, game):
    same = start("", game, seed="1")
    school.begin(Vote, same)
    async with attending(school, "ann") as ann:
        await ann.press("down", "right", "right")
        school.begin(Vote, same)
        async with attending(school, "ben") as ben:
            await ann.until(lambda: ann.strips == ben.strips)


async def test_the_verdicts_of_a_vote_speak_of_the_class(school):
    vote = school.begin(Vote, start("1 2"))
    async with attending(school) as ann:
        await ann.type("22\n")
        assert "The vote has closed" in ann.text
        vote.play("2:2")
        seen = []
        for key in ("escape", "y", "right", "escape", "v"):
            await ann.press(key)
            seen.append(ann.text)
    assert all("The class" in text or "the class" in text for text in seen)
    assert not re.search(r"\b[Yy]our?\b", "".join(seen))


def results_of(school):
    return [(each.result, each.moves) for each in school.results]


async def test_undoing_and_replaying_a_won_games_last_move_is_still_one_row(school):
    school.begin(FreePlay)
    async with attending(school) as ann:
        await call(ann, "play", nim("1 2"))
        await ann.type("21\n")
        for _ in range(3):
            last_move = ann.playthrough.game.moves(ann.playthrough.position)[0]
            await ann.type(f"/{last_move}\nu")
        await ann.press("m")
        await call(ann, "resume", ann.app.store.unfinished())
        await ann.type(f"/{last_move}\nv")
        await ann.press("end", "left", "enter")
        await ann.type(f"/{last_move}\n")
        assert ann.playthrough.outcome and ann.app.store.count() == 2
    assert results_of(school) == [("win", 2)]


@pytest.mark.parametrize(
    ("is_cut_short", "results"), [(False, [("win", 2)]), (True, [("unfinished", 1), ("win", 1)])]
)
async def test_a_free_game_that_is_taken_up_again_counts_each_move_once(
    school, is_cut_short, results
):
    school.begin(FreePlay)
    async with attending(school) as ann:
        await call(ann, "play", nim("1 2"))
        await ann.type("i21\nm")
        if is_cut_short:
            school.begin(FreePlay)
        await call(ann, "resume", ann.app.store.unfinished())
        await ann.type(f"/{ann.playthrough.game.moves(ann.playthrough.position)[0]}\n")
    assert results_of(school) == results
