import pytest

from nim_tui.classroom.free_play import FreePlay
from nim_tui.classroom.lesson import LessonActivity, topics
from nim_tui.classroom.places import Waiting
from nim_tui.classroom.report import Mood
from nim_tui.game import GameError, Limits
from nim_tui.study.drill import QuestionDrill, State
from nim_tui.study.move_drill import NO_SAFE_MOVE
from nim_tui.study.topic import PUZZLES, Topic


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
    assert isinstance(school.activity.place_of(school.join("ann")), Waiting)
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
    school.close()
    school.__init__(school.folder, resumes=True)
    answer(school.activity.place_of(school.join("ann")).practice, rightly=True)
    school.begin(FreePlay)
    assert school.rows == ["ann,puzzles,,nim,,,done,2,2,1,yes", "ann,puzzles,,nim,,,done,1,1,1,no"]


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
