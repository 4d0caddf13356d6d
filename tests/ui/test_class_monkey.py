"""Random keys and clicks at the console and at two pupils' screens, while the class changes."""

import os
from contextlib import AsyncExitStack, closing, suppress
from random import Random

import pytest

from nim_tui import games
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.free_play import FreePlay
from nim_tui.classroom.lesson import LessonActivity, topics
from nim_tui.classroom.places import AtGame
from nim_tui.classroom.tournament import Tournament
from nim_tui.classroom.vote import Vote
from nim_tui.game import GameError
from tests.classroom.school import School, start
from tests.ui.classroom import attending, teaching
from tests.ui.player import SIZES, STILL

ROUNDS = int(os.environ.get("NIM_TUI_CLASS_MONKEYS", "2"))
STEERING = ["enter"] * 8 + ["up", "down", "left", "right", "escape", "escape", "tab", "end"]
PUPIL_KEYS = [*STEERING, *"111222333icugvymx?/"]
TEACHER_KEYS = [*STEERING, *"nnneeeiiipbxotvgcmyyffrrua-123?"]


def another_activity(school, rng):
    kind = rng.choice([Challenge, Tournament, Vote, LessonActivity, FreePlay])
    if kind is LessonActivity:
        school.begin(kind, rng.choice(list(topics())))
    elif kind is FreePlay:
        school.begin(kind)
    else:
        school.begin(
            kind, start("2 3") if rng.random() < 0.5 else start("", rng.choice([*games.GAMES]))
        )


def something_happens(school, rng, unseen):
    pupil = rng.choice(unseen)
    if not pupil.is_here:
        unseen[unseen.index(pupil)] = school.join(pupil.name)
    elif rng.random() < 0.1:
        school.knock(rng.choice([pupil.name, "new"]), "elsewhere")
    elif rng.random() < 0.2:
        school.drop(pupil)
    elif isinstance(school.activity.place_of(pupil), AtGame):
        school.play_well(pupil, moves=1)
        school.activity.go_on(pupil)


async def poke(player, keys, rng):
    if rng.random() < 0.2:
        await player.click_at(*(rng.randrange(each) for each in player.app.size))
    elif rng.random() < 0.02:
        await player.resize(*rng.choice(SIZES))
    else:
        await player.press(rng.choice(keys))


@pytest.mark.parametrize("seed", range(ROUNDS))
async def test_nothing_breaks_and_the_class_can_be_resumed_at_the_end(home, seed, monkeypatch):
    monkeypatch.chdir(home.parent)  # What it types may become the name of a results file.
    rng = Random(seed)
    like = {"terminal": STILL._replace(animation=seed % 2 == 1, ascii=seed % 5 == 4)}
    with closing(School(home)) as school:
        unseen = school.join_all("cy di ed")
        async with AsyncExitStack() as apps:
            teacher = await apps.enter_async_context(teaching(school, rng.choice(SIZES), **like))
            teacher.app.quit = lambda: None
            pupils = [
                await apps.enter_async_context(attending(school, name, rng.choice(SIZES), **like))
                for name in ("ann", "ben")
            ]
            for step in range(150):
                if step % 30 == 0:
                    school.switch(is_paused=False)
                    another_activity(school, rng)
                with suppress(GameError):
                    something_happens(school, rng, unseen)
                player = rng.choice([teacher, *pupils])
                if player.app.return_code is None:
                    await poke(player, TEACHER_KEYS if player is teacher else PUPIL_KEYS, rng)
            school.room.dismiss()
        rows, names = school.rows, [pupil.name for pupil in school.room.pupils.values()]
        school.name = school.room.stored.name
        school.killed_and_resumed()
        assert school.rows == rows and [each.name for each in school.room.pupils.values()] == names
