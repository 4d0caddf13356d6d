"""The four steps beat the expert, and the lessons cannot be passed without each of them."""

from contextlib import suppress
from random import Random

import pytest

from nim_tui import strategy
from nim_tui.game import GameError, Limits
from nim_tui.games.formula import must_build
from nim_tui.games.nim.manual import STEPS
from nim_tui.play.setup import Setup
from nim_tui.study.drill import QuestionDrill, State
from nim_tui.study.exercise import MoveExercise
from nim_tui.study.lessons import GRADUATION, NIM_LESSONS
from nim_tui.study.move_drill import MoveDrill
from nim_tui.study.questions import LargestOdd, Retie, WhichPile
from nim_tui.table import deal
from tests.study.learner import EXERCISES, METHOD, moves_by, odd_columns, tie


def practising(step):
    return [exercise for exercise in EXERCISES.values() if exercise.step == step]


def test_the_steps_that_are_followed_here_are_those_that_the_lessons_print():
    assert list(METHOD) == list(STEPS)
    for number, words in enumerate(METHOD, 1):
        printed = f"step {number}: {words.lower()}"
        assert any(printed in each.prompt.lower() for each in practising(number))


def test_following_the_steps_beats_the_expert_on_a_thousand_deals():
    rng, games_with_building = Random(10), 0
    for number in range(1000):
        size = ("small", "medium", "large")[number % 3]
        playthrough, lead = deal(Setup.read({"deal": size, "piles": str(2 + number % 5)}), rng)
        game, built = playthrough.game, False
        while not playthrough.outcome:
            position = playthrough.position
            if position.to_move == 1:
                playthrough.play(rng.choice(moves_by(METHOD.values(), position.sizes)))
                pairs = zip(position.sizes, playthrough.position.sizes, strict=True)
                built |= any(set(tie(new)) - set(tie(old)) for old, new in pairs)
            else:
                playthrough.play(strategy.reply(game, position, "expert", Limits(), number).move)
        assert (lead, playthrough.outcome.winner) == (0, 1), game.options
        games_with_building += built
    assert games_with_building > 500


# What someone does in place of a step that they have not learned.
GUESSES = {
    1: {
        "the largest column": lambda piles: tie(max(piles))[0],
        "the smallest odd column": lambda piles: min(odd_columns(piles)),
    },
    2: {
        "the largest pile": lambda piles, column: [piles.index(max(piles))],
        "the smallest pile": lambda piles, column: [piles.index(min(piles))],
        "the first pile": lambda piles, column: [0],
        "the last pile": lambda piles, column: [len(piles) - 1],
    },
    3: {
        "only untying": lambda piles, at: set(tie(piles[at])) - set(odd_columns(piles)),
        "the largest alone": lambda piles, at: tie(piles[at] - max(odd_columns(piles))),
        "taking every odd bundle": lambda piles, at: tie(piles[at] - sum(odd_columns(piles))),
    },
    4: {
        "the tied matches": lambda piles, at, held: sum(held),
        "the odd bundles": lambda piles, at, held: sum(odd_columns(piles)),
        "the largest odd bundle": lambda piles, at, held: max(odd_columns(piles)),
    },
}


def passes(exercise, steps):
    """At the first try."""
    find, choose, change, _ = steps
    piles = exercise.game().start.sizes
    if isinstance(exercise, MoveExercise):
        drill, answer = MoveDrill(exercise), moves_by(steps, piles)[0]
    elif isinstance(exercise, LargestOdd):
        drill, answer = QuestionDrill(exercise), find(piles)
    elif isinstance(exercise, WhichPile):
        drill, answer = QuestionDrill(exercise), choose(piles, find(piles))[0] + 1
    else:
        assert isinstance(exercise, Retie)
        at = exercise.pile_in_question
        touched = set(tie(piles[at])) ^ set(change(piles, at))
        drill, answer = QuestionDrill(exercise), " ".join(map(str, touched))
    with suppress(GameError):
        drill.answer(str(answer))
    return drill.state is State.DONE


@pytest.mark.parametrize("step", GUESSES)
def test_each_step_is_practised_alone_first_on_small_piles(step):
    first = practising(step)[0]
    assert max(first.game().start.sizes) <= 7 and first.picture.tied
    assert all(passes(exercise, list(METHOD.values())) for exercise in practising(step))


@pytest.mark.parametrize(
    ("step", "guess"), [(step, guess) for step in GUESSES for guess in GUESSES[step]]
)
def test_each_step_has_an_exercise_that_no_guess_in_its_place_passes(step, guess):
    steps = list(METHOD.values())
    steps[step - 1] = GUESSES[step][guess]
    assert not all(passes(exercise, steps) for exercise in practising(step))


def test_the_graduation_comes_straight_after_the_whole_method_without_its_picture():
    at = NIM_LESSONS.index(GRADUATION)
    last = NIM_LESSONS[at - 1].exercises[-1]
    assert not last.picture.tied and must_build(last.game().start.sizes)
    assert [lesson.is_extra for lesson in NIM_LESSONS] == [False] * (at + 1) + [True] * 5


def test_no_picture_gives_the_largest_odd_column_away():
    assert not any(exercise.picture.parities for exercise in practising(1))
