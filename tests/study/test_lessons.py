import re
from random import Random

import pytest

from nim_tui.game import IllegalMove, Limits
from nim_tui.study.drill import Drill, State
from nim_tui.study.lessons import LESSONS, puzzle
from tests.support.brute import Rules

EXERCISES = {
    f"{lesson.key}-{step}": exercise
    for lesson in LESSONS
    for step, exercise in enumerate(lesson.exercises, 1)
}


def rules_of(exercise):
    return Rules("nim", exercise.last, int(exercise.limit) if exercise.limit else None)


def check_wrong_answer(drill, rules, move):
    piles = drill.playthrough.position.sizes
    left = rules.moves(piles)[move]
    drill.answer(move)
    assert drill.state is State.WRONG
    if rules.over(left):
        assert "you lose" in drill.feedback
    else:
        amount, pile = re.match(r"The computer took (\d+) from pile (\d)", drill.feedback).groups()
        assert f"{pile}:{amount}" in rules.safe(left)
        assert drill.playthrough.position.sizes == rules.moves(left)[f"{pile}:{amount}"]
    drill.retry()
    assert (drill.state, drill.playthrough.position.sizes) == (State.ASKING, piles)


@pytest.mark.parametrize("pick", [min, max])
@pytest.mark.parametrize("name", EXERCISES)
def test_a_lesson_punishes_every_wrong_move_and_ends_on_the_right_ones(name, pick):
    drill, rules = Drill(EXERCISES[name]), rules_of(EXERCISES[name])
    while drill.state is State.ASKING:
        piles = drill.playthrough.position.sizes
        for move in sorted(rules.moves(piles).keys() - rules.safe(piles)):
            check_wrong_answer(drill, rules, move)
        drill.answer(pick(rules.safe(piles)))
    assert drill.state is State.DONE
    if drill.exercise.play_out:
        assert drill.playthrough.outcome.winner == 1 and drill.feedback.endswith("You win.")
    else:
        assert drill.playthrough.ply == 1 and "nim-sum 0. Now the computer" in drill.feedback


def test_an_illegal_answer_changes_nothing():
    drill = Drill(EXERCISES["take-limit-1"])
    with pytest.raises(IllegalMove, match="the limit is 3"):
        drill.answer("1:4")
    assert (drill.state, drill.playthrough.ply) == (State.ASKING, 0)


def test_early_puzzles_take_any_safe_move_and_punish_the_rest():
    rng = Random(0)
    for streak in [0, 1, 2, 3] * 5:
        drill = Drill(puzzle(streak, rng))
        rules, piles = rules_of(drill.exercise), drill.playthrough.position.sizes
        for move in sorted(rules.moves(piles).keys() - rules.safe(piles)):
            check_wrong_answer(drill, rules, move)
        drill.answer(rng.choice(sorted(rules.safe(piles))))
        assert drill.state is State.DONE


def test_puzzles_grow_with_the_streak_fit_the_board_and_can_be_solved():
    rng, matches, rules = Random(0), [], []
    for streak in (0, 4, 8, 12, 1000):
        drawn = [puzzle(streak, rng).game() for _ in range(40)]
        for game in drawn:
            assert 2 <= len(game.start.sizes) <= 6 and max(game.start.sizes) <= 30
            assert game.analyse(game.start, Limits()).safe
        matches.append(sum(sum(game.start.sizes) for game in drawn))
        rules.append(len({game.rule for game in drawn}))
    assert matches[:4] == sorted(set(matches[:4]))
    assert rules[:3] == [1, 1, 2] and rules[3] > 2
