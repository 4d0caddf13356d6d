from unittest.mock import patch

import pytest

from nim_tui import games
from nim_tui.classroom.free_play import FreePlay
from nim_tui.classroom.lesson import LessonActivity, lessons_typed, topics
from nim_tui.classroom.report import Mood
from nim_tui.game import GameError, Limits
from nim_tui.study.drill import QuestionDrill, State
from nim_tui.study.move_drill import NO_SAFE_MOVE
from nim_tui.study.topic import PUZZLES, Topic
from tests.classroom.school import totals


def answer(study, *, rightly):
    drill = study.drill
    if isinstance(drill, QuestionDrill):
        question = drill.exercise
        right, words = question.right(), question.answer_words
        wrong = [next(each for each in question.choices() if each not in right)] * (not rightly)
        study.answer(" ".join(words[each] if words else str(each) for each in wrong or right))
        return
    safe = drill.game.analyse(drill.position, Limits()).safe
    bad = [move for move in drill.game.moves(drill.position) if move not in safe]
    study.answer((safe or [NO_SAFE_MOVE])[0] if rightly or not bad else bad[0])


def finish(study, wrong=0):
    """To the end of a lesson, and on to whatever follows."""
    for _ in range(wrong):
        answer(study, rightly=False)
        study.retry()
    while not study.is_left:
        answer(study, rightly=True) if study.drill.state is State.ASKING else study.advance()


def seen(study):
    drill = study.drill
    position = drill.playthrough.position
    return study.place, drill.state, position, drill.feedback, drill.task(), study.report().state


async def test_the_console_has_each_step_and_wrong_try_and_the_end_is_one_row(school):
    ann = school.join("ann")
    lesson = school.begin(LessonActivity, Topic(1))
    study = lesson.place_of(ann).practice
    for _ in range(3):
        answer(study, rightly=False)
        study.retry()
    assert school.room.report(ann).state.endswith("3 wrong")
    assert school.room.mood(ann) is Mood.STUCK
    right = 0
    while not study.is_left:
        while study.drill.state is State.ASKING:
            answer(study, rightly=True)
            right += 1
        assert study.sequel is None, "It leads on to no lesson that the teacher did not set"
        study.advance()
    school.killed_and_resumed()
    assert school.activity.place_of(school.join("ann")).topic == PUZZLES
    assert school.rows == [
        f"ann,lesson,,take-away,lesson 1,,done,{right + 3},{right + 3},{right},no"
    ]


@pytest.mark.parametrize("topic", topics(), ids=topics().values())
async def test_every_lesson_comes_back_just_as_it_stood(school, topic):
    study = school.begin(LessonActivity, topic).place_of(school.join("ann")).practice
    for rightly in (True, False, True, True, False):
        if study.drill.state is State.DONE and not study.is_done:
            study.advance()
        while study.drill.state in (State.WRONG, State.CORRECTED):
            study.retry()
        if study.drill.state is State.ASKING:
            answer(study, rightly=rightly)
    before, rows = seen(study), school.rows
    school.killed_and_resumed()
    assert seen(school.activity.place_of(school.join("ann")).practice) == before
    assert school.rows == rows


async def test_a_run_of_puzzles_is_one_row_when_it_ends_and_is_not_counted_twice(school):
    ann, ben = school.join_all("ann ben")
    lesson = school.begin(LessonActivity, PUZZLES)
    study = lesson.place_of(ann).practice
    assert study.drill.position == lesson.place_of(ben).practice.drill.position
    answer(study, rightly=False)
    study.retry()
    study.hint()
    answer(study, rightly=True)
    study.advance()
    school.reopen(resumes=True)
    answer(school.activity.place_of(school.join("ann")).practice, rightly=True)
    school.begin(FreePlay)
    assert school.rows == ["ann,puzzles,,nim,,,done,2,2,1,yes", "ann,puzzles,,nim,,,done,1,1,1,no"]


async def test_puzzles_of_an_older_edition_start_again_and_their_row_is_kept(school):
    """The older edition here is that of a list with only the first nine games."""
    with (
        patch.dict(games.GAMES, dict(list(games.GAMES.items())[:9]), clear=True),
        patch("nim_tui.classroom.study.edition_of", lambda name: 0),
    ):
        topic = Topic(puzzles=True, game="all")
        study = school.begin(LessonActivity, topic).place_of(school.join("ann")).practice
        for _ in range(6):
            answer(study, rightly=True)
            study.advance()
    school.killed_and_resumed()
    study = school.activity.place_of(school.join("ann")).practice
    assert study.place.startswith("Level 7.")
    answer(study, rightly=True)
    school.begin(FreePlay)
    assert sorted(school.rows) == [f"ann,puzzles,,all,,,done,{n},{n},{n},no" for n in (1, 6)]


async def test_with_help_off_a_set_lesson_gives_no_hint_and_no_coach(school):
    school.switch(helps=False)
    study = school.begin(LessonActivity, PUZZLES).place_of(school.join("ann")).practice
    for ask in (study.hint, study.consult_coach):
        with pytest.raises(GameError, match="turned help off"):
            ask()


async def test_a_graduation_game_is_saved_once_however_often_the_class_is_resumed(school):
    study = school.begin(LessonActivity, Topic(10)).place_of(school.join("ann")).practice
    while study.drill.state is State.ASKING:
        answer(study, rightly=True)
    school.killed_and_resumed()
    assert school.join("ann").store.count() == 1


async def test_the_daily_puzzles_of_free_play_come_back_and_make_one_row(school):
    ann = school.join("ann")
    topic = Topic.daily()
    study = school.begin(FreePlay).study(ann, topic)
    answer(study, rightly=False)
    study.retry()
    study.retry()
    answer(study, rightly=True)
    before = seen(study)
    school.killed_and_resumed()
    ann = school.join("ann")
    assert seen(school.activity.left_off_at(ann).practice) == before
    school.activity.stop_studying(ann)
    assert school.rows == [f"ann,puzzles,,nim,{topic.day},,done,2,2,1,no"]


# A run of lessons


def study_of(school, pupil):
    return school.activity.place_of(pupil).practice


async def test_each_takes_a_run_at_their_own_pace_and_puzzles_follow(school):
    ann, ben = school.join_all("ann ben")
    school.begin(LessonActivity, *lessons_typed("5-9"))
    taken = []
    while not study_of(school, ann).topic.puzzles:
        taken.append(study_of(school, ann).topic.lesson)
        finish(study_of(school, ann))
    assert taken == [5, 6, 7, 8, 9] and study_of(school, ben).topic.lesson == 5
    assert (school.room.mood(ann), school.room.mood(ben)) == (Mood.DONE, Mood.BUSY)


async def test_next_week_a_run_skips_what_is_finished_but_a_single_lesson_does_not(school):
    school.begin(LessonActivity, Topic(5), Topic(6))
    finish(study_of(school, school.join("ann")))
    school.reopen()
    ann = school.join("ann")
    school.begin(LessonActivity, Topic(5), Topic(6))
    assert study_of(school, ann).topic.lesson == 6
    school.begin(LessonActivity, Topic(5))
    assert study_of(school, ann).topic.lesson == 5


@pytest.mark.parametrize(
    ("wrong", "hints", "mark"),
    [(0, 0, "mastered"), (1, 0, "mastered"), (2, 0, "done"), (0, 1, "done")],
)
async def test_a_lesson_is_mastered_with_no_help_and_one_wrong_answer_at_most(
    school, wrong, hints, mark
):
    ann = school.join("ann")
    study = school.begin(LessonActivity, Topic(3)).place_of(ann).practice
    for _ in range(hints):
        study.hint()
    finish(study, wrong)
    school.reopen()
    assert school.join("ann").lessons == {"equal-piles": mark}


async def test_a_worse_try_at_a_lesson_keeps_the_better_mark(school):
    ann = school.join("ann")
    for wrong in (0, 3):
        finish(school.begin(LessonActivity, Topic(3)).place_of(ann).practice, wrong)
    assert ann.lessons == {"equal-piles": "mastered"} and school.marks()["ann"]["lessons_done"] == 1


async def test_a_lesson_that_is_cut_short_is_unfinished_and_leaves_out_the_hinted_move(school):
    ann = school.join("ann")
    study = school.begin(LessonActivity, Topic(3)).place_of(ann).practice
    answer(study, rightly=False)
    study.retry()
    study.hint()
    study.answer(study.hint()[1])
    assert school.marks()["ann"] == totals(unfinished=1, chances=1, helped=1) and not school.rows
    school.begin(FreePlay)
    assert school.rows == ["ann,lesson,,nim,lesson 3,,unfinished,2,1,0,yes"]
    assert ann.lessons == {"equal-piles": "begun"}


async def test_a_finished_lesson_is_not_recorded_again_after_a_resume(school):
    study = school.begin(LessonActivity, Topic(3), Topic(4)).place_of(school.join("ann")).practice
    while not study.is_done:
        answer(study, rightly=True) if study.drill.state is State.ASKING else study.advance()
    school.killed_and_resumed()
    ann = school.join("ann")
    study_of(school, ann).advance()
    school.reopen()
    assert [row.split(",")[6] for row in school.rows] == ["done"]


@pytest.mark.parametrize("text", ["5-7", "5 - 7", "5–7", "5 to 7", "５－７", "5..7"])
def test_a_run_is_read_as_people_type_it(text):
    assert lessons_typed(text) == [Topic(5), Topic(6), Topic(7)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("9-5", "Type 5-9"),
        ("0", "from 1 to"),
        ("5-99", "from 1 to"),
        ("5-", "such as"),
        ("5 9", "such as"),
    ],
)
def test_a_run_that_cannot_be_is_refused_with_the_reason(text, reason):
    with pytest.raises(GameError, match=reason):
        lessons_typed(text)
