"""The part of the tour that visits the console and a pupil's screens."""

import tempfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.lesson import LessonActivity, lessons_typed
from nim_tui.classroom.record.results_file import ResultsFile
from nim_tui.classroom.tournament import Tournament
from nim_tui.classroom.vote import Vote
from tests.classroom.school import School, start
from tests.classroom.test_lessons import answer, finish
from tests.ui.classroom import attending, teaching

NAMES = (
    "Amara Ben Chloe Dev Elif Finn Grace Hugo Ines Jonas Kofi Lena Mateo Nora Omar Priya Quinn "
    "Rosa Sami Tariq Uma Viktor Wen Ximena Yusuf Zoë Aiko Bruno Carmen Dara"
)


def a_challenge_under_way(school, pupils):
    challenge = school.begin(Challenge, start("4 6 7", seed="1"))
    for at, pupil in enumerate(pupils):
        for _ in range((0, 0, 1, 0, 0, 0, 0, 3, 0, 1, 0)[at % 11]):
            school.chair(pupil).resign()
            challenge.go_on(pupil)
        if at % 9 == 3:
            school.play(pupil, "3:2")
        else:
            school.play_well(pupil, (99, 1, 2, 3, 99, 1, 0, 2)[at % 8])
        challenge.place_of(pupil).game.moved_at -= 130 if at == 14 else at * 7 % 40
    school.drop(pupils[13])


def a_run_of_lessons_under_way(school, pupils):
    run = school.begin(LessonActivity, *lessons_typed("5-9"))
    for at, pupil in enumerate(pupils):
        for lesson in range((2, 5, 1, 3, 2, 0, 4)[at % 7]):
            if (at + 2 * lesson) % 5 == 3:
                run.place_of(pupil).practice.hint()
            finish(run.place_of(pupil).practice)
        for _ in range(3 if at % 14 == 5 else 0):
            answer(study := run.place_of(pupil).practice, rightly=False)
            study.retry()


async def classroom(player):
    own, terminal, theme = player.pilot, player.app.terminal, player.app.appearance.theme
    like = {"size": tuple(player.app.size), "terminal": terminal, "theme": theme}
    still = SimpleNamespace(monotonic=lambda: 1000.0)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(School(Path(folder))) as school,
        patch.object(ResultsFile, "name", "/home/teacher/class.csv"),
        patch("nim_tui.classroom.classroom.time", still),
        patch("nim_tui.classroom.study.time", still),
        patch("nim_tui.classroom.record.recorder.time_of_a_result", lambda: "2027-01-12T10:04:31"),
        patch("nim_tui.classroom.class_game.time", still),
    ):
        pupils = school.join_all(NAMES)
        own_terminal = {"terminal": terminal._replace(browser=False, touch=False)}
        async with teaching(school, **like | own_terminal) as teacher:
            player.pilot = teacher.pilot
            async for name in _console(teacher, school, pupils):
                await teacher.settle()
                yield name
        school.drop(pupils[0])
        async with attending(school, "Amara", joins=False, **like) as pupil:
            player.pilot = pupil.pilot
            async for name in _pupil(pupil, school):
                await pupil.settle()
                yield name
    player.pilot = own


async def _console(teacher, school, pupils):
    yield "the class gathers"
    await teacher.press("c")
    yield "the activities"
    await teacher.press("escape")
    a_challenge_under_way(school, pupils)
    yield "a challenge"
    await teacher.press("right", "enter")
    yield "one pupil's board"
    await teacher.press("escape", "y")
    yield "past games"
    await teacher.press("escape", "e", "y", "enter", "right")
    yield "a game shown again"
    await teacher.press("escape", "escape")
    knocks = [school.knock(name, f"192.168.1.{at}") for at, name in enumerate(("Nora", "Ben"), 31)]
    await teacher.press("r")
    yield "letting pupils in"
    await teacher.press("enter", "x")
    assert knocks[0].pupil and knocks[1].refusal
    a_run_of_lessons_under_way(school, pupils)
    yield "a run of lessons"
    await teacher.press("f")
    yield "lessons so far"
    await teacher.press("escape")
    tournament = school.begin(Tournament, start("3 5 7"))
    for pairing in tournament.current[::2]:
        school.play_out(pairing)
    school.play(pupils[2], "3:4")
    yield "a tournament"
    school.begin(Vote, start("4 6 7", seed="1"))
    for at, pupil in enumerate(pupils):
        school.play(pupil, ("2:3", "1:3", "2:3", "3:7", "2:3", "1:3")[at % 6])
    yield "a vote"
    await teacher.press("enter")


async def _pupil(pupil, school):
    yield "your name"
    await pupil.type("Ben\n")
    yield "waiting for the teacher"
    await pupil.type("Amara\n")
    await pupil.type("32\n")
    yield "a pupil's vote"
    school.switch(is_paused=True)
    yield "a pause"
    school.switch(is_paused=False, helps=False)
    school.begin(Challenge, start("3 5 7"))
    yield "who starts"
    school.begin(Activity)
    yield "a pupil waits"
