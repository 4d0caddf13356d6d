"""The lessons, the puzzles and the help after a slip, as lines of text."""

from random import Random
from unittest.mock import patch

import pytest

from nim_tui.game import Limits
from nim_tui.store import Store
from nim_tui.study import course
from nim_tui.study.drill import QuestionDrill, State
from nim_tui.study.lessons import NIM_LESSONS
from nim_tui.study.progress import Progress
from nim_tui.study.syllabus import COURSES
from nim_tui.study.topic import PUZZLES, Topic
from tests.plain.test_game import played
from tests.support.command import call


@pytest.fixture(autouse=True)
def _same_deals():
    with patch("nim_tui.study.course.Random", lambda: Random(5)):
        yield


def right_answers(topic, exercises):
    """Found by working the same exercises beforehand, in a store of their own."""
    store = Store(None)
    practice = course.begin(topic, Progress(store))
    for number in range(exercises):
        if number:
            practice.advance()
        while (drill := practice.drill).state is State.ASKING:
            if isinstance(drill, QuestionDrill):
                words, right = drill.exercise.answer_words, drill.exercise.right()
                answer = words[right[0]] if words else " ".join(map(str, right))
            else:
                answer = min(drill.game.analyse(drill.position, Limits()).safe, default="none")
            practice.answer(answer)
            yield answer
    store.close()


def test_the_whole_course_can_be_heard_and_finished():
    course, extras = [""], []
    for number, lesson in enumerate(NIM_LESSONS, 1):
        typed = extras if lesson.is_extra else course
        typed += [*right_answers(Topic(number), len(lesson.exercises) or 3), ""]
    graduated = played("learn --plain --ascii", *course)
    assert any(line.startswith("Five puzzles, and one try") for line in graduated)
    told = " ".join([*graduated, *played("learn --plain --ascii", "", *extras)])
    assert told.isascii() and "Try again" not in told and "Lesson 16, part 1" in told
    for lesson in NIM_LESSONS:
        assert lesson.moral in told
        assert all(exercise.prompt in told for exercise in lesson.exercises)
    assert sum(line.endswith(", done.") for line in played("learn --plain")) == len(NIM_LESSONS)


def test_the_picture_is_told_in_words():
    assert played("learn 7 --plain")[1:5] == [
        "Pile 1 has 5: bundles of 4 and 1.",
        "Pile 2 has 4: a bundle of 4.",
        "Pile 3 has 3: bundles of 2 and 1.",
        "The 4s are even, the 2s are odd, the 1s are even.",
    ]


def test_a_wrong_move_is_told_before_the_reply_and_then_asked_again():
    told = played("learn 4 --plain", "1 2")[6:]
    assert told[0].startswith("You took 2 from pile 1. Bad move: you left 2, 2 and 4.")
    assert told[1].startswith("After your bad move, the computer took 4 from pile 3.")
    assert told[2:4] == ["Try again.", "Pile 1 has 4 matches."]


def test_puzzles_go_on_and_take_none_for_an_answer():
    answers = list(right_answers(PUZZLES, 12))
    assert "none" in answers
    assert "Puzzles. Level 13. Streak 12, best 12." in played("puzzles --plain", *answers)


@pytest.mark.parametrize("command", ["--plain", "play nim 3 4 5 --plain", "puzzles --plain"])
def test_learn_and_puzzles_are_words_at_every_prompt(command):
    told = " ".join(played(command, "LEARN 2", "7", "puzzles", "learn", "25", "menu"))
    for words in ("You win.", "Find a safe move", "One pile, done", "'25' is not a lesson"):
        assert words in told
    assert told.endswith("or quit.") and "Choose a game" in told


@pytest.mark.parametrize("lesson", ["0", "25", "two", "-1", "1.5", "9" * 99])
def test_a_wrong_lesson_is_a_wrong_call(lesson):
    answer = call(f"learn {lesson}")
    assert answer.status == 2 and "Choose one from 1 to 24" in answer.err


def test_a_slip_is_followed_by_the_offers_and_why_explains_it():
    told = " ".join(played("play nim 5 19 28 --plain", "3:10", "why"))
    assert "Take it back? Type undo. Show me why? Type why." in told
    assert "pile 3: 18, tied as 16 + 2 The bundle of 4 has no partner." in told
    assert "Pile 3 has 28 matches. To win, take 6 from pile 3." in told
    assert "Take it back" not in " ".join(played("play nim 5 19 28 --plain", "hints off", "3:10"))


def test_the_coach_works_out_every_safe_move():
    assert sum(", so take 4." in line for line in played("play nim 5 6 7 --plain", "coach")) == 3


def test_the_rules_keep_the_strategy_back_with_hints_off():
    assert "nim-sum" in " ".join(played("play nim --plain", "rules"))
    told = " ".join(played("play nim --plain", "verdicts off", "hints off", "rules"))
    assert "Whoever takes the last match wins" in told and "bundle" not in told


def test_the_first_loss_points_to_learn_and_no_later_one_does():
    told = played("play nim 1 2 --plain", *["2:2", "again"] * 5)
    (pointer,) = [at for at, line in enumerate(told) if line.endswith("Type learn.")]
    assert sum(line.startswith("Computer wins") for line in told[:pointer]) == 1


def test_the_second_course_can_be_heard_and_finished():
    typed = []
    for number, lesson in COURSES[1].numbered():
        typed += [*right_answers(Topic(number), len(lesson.exercises)), ""]
    told = " ".join(played("learn 16 --plain --ascii", *typed))
    assert told.isascii() and "Try again" not in told and "Find a safe move" in told
    assert all(lesson.moral in told for lesson in COURSES[1].lessons)
    assert "Of the piles up to 2, these are lost: 0 and 2. Is a pile of 3 won or lost?" in told
    assert "Lost pairs: 0 and 0; 1 and 2; 3 and 5." in told
