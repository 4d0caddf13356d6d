from random import Random

import pytest

from nim_tui.game import GameError
from nim_tui.store import Store
from nim_tui.study.drill import State
from nim_tui.study.move_drill import NO_SAFE_MOVE, MoveDrill
from nim_tui.study.progress import Progress
from nim_tui.study.puzzles import TOP_LEVEL, Puzzles, puzzle
from tests.study.learner import odd_columns, tie
from tests.support.brute import Rules

USUAL = Rules("nim", "wins", None)


@pytest.fixture
def puzzles():
    store = Store(None)
    yield Puzzles(Progress(store), Random(3))
    store.close()


def piles_of(exercise):
    return tuple(map(int, exercise.piles.split()))


def answers(piles, last="wins", limit=""):
    """The right ones. Brute force is too slow for six large piles, which are tied in bundles."""
    rules = Rules("nim", last, int(limit) if limit else None)
    if last == "loses":
        return rules.safe(piles) or {NO_SAFE_MOVE}
    group = int(limit) + 1 if limit else 31
    moves = rules.moves(piles).items()
    safe = {move for move, left in moves if not odd_columns([size % group for size in left])}
    return safe or {NO_SAFE_MOVE}


def right(drill):
    exercise = drill.exercise
    return answers(piles_of(exercise), exercise.last, exercise.limit)


def wrong(drill):
    return min({*drill.game.moves(drill.game.start), NO_SAFE_MOVE} - right(drill))


def solve(puzzles, times=1):
    for _ in range(times):
        puzzles.answer(min(right(puzzles.drill)))
        assert puzzles.drill.state is State.DONE
        puzzles.advance()


def test_every_right_answer_is_taken_and_no_other():
    rng = Random(0)
    for level in [0, 1, 2, 3] * 6:
        exercise = puzzle(level, rng)
        piles = piles_of(exercise)
        assert "a safe move" in exercise.prompt
        for answer in [*USUAL.moves(piles), NO_SAFE_MOVE]:
            drill = MoveDrill(exercise)
            drill.answer(answer)
            assert (drill.state is State.DONE) == (answer in (USUAL.safe(piles) or {NO_SAFE_MOVE}))


@pytest.mark.parametrize("level", [0, 5, TOP_LEVEL])
def test_they_mix_in_building_moves_and_positions_with_no_safe_move(level):
    rng, lost, building = Random(level), 0, 0
    for exercise in (puzzle(level, rng) for _ in range(200)):
        piles = piles_of(exercise)
        assert 3 <= len(piles) <= 6 and max(piles) <= 30
        if right(MoveDrill(exercise)) == {NO_SAFE_MOVE}:
            lost += 1
        elif (exercise.last, exercise.limit) == ("wins", ""):
            lefts = [USUAL.moves(piles)[move] for move in answers(piles)]
            building += all(
                any(set(tie(new)) - set(tie(old)) for old, new in zip(piles, left, strict=True))
                for left in lefts
            )
    assert 25 <= lost <= 60 and building >= 50


def test_a_changed_rule_is_announced_and_always_changes_the_answer(puzzles):
    earlier, seen = ("wins", ""), []
    for _ in range(300):
        exercise, task = puzzles.drill.exercise, puzzles.drill.task()[0].text
        rule = (exercise.last, exercise.limit)
        if rule != ("wins", ""):
            assert right(puzzles.drill).isdisjoint(answers(piles_of(exercise)))
            assert ("last match loses" if not rule[1] else f"take at most {rule[1]}") in task
            assert task.startswith("New rule") == (rule != earlier)
        else:
            assert task.startswith("Back to the usual rules") == (rule != earlier)
        earlier = rule
        seen.append(rule)
        solve(puzzles)
    assert seen.count(("loses", "")) > 30 and len({limit for _, limit in seen}) > 4


def test_a_miss_ends_the_streak_but_steps_down_only_a_little(puzzles):
    solve(puzzles, 15)
    assert (puzzles.streak, puzzles.level) == (15, 15)
    for _ in range(3):
        puzzles.answer(wrong(puzzles.drill))
        puzzles.retry()
    solve(puzzles)
    assert (puzzles.streak, puzzles.level) == (0, 13)
    assert "best 15" in puzzles.place
    assert max(piles_of(puzzles.drill.exercise)) >= 5 or puzzles.drill.exercise.last == "loses"


@pytest.mark.parametrize("aid", ["hint", "consult_coach"])
def test_a_puzzle_solved_with_help_moves_neither_the_streak_nor_the_level(puzzles, aid):
    solve(puzzles, 2)
    getattr(puzzles, aid)()
    solve(puzzles)
    assert (puzzles.streak, puzzles.level) == (2, 2)


def test_the_coach_does_not_show_columns_where_they_would_mislead(puzzles):
    while puzzles.drill.exercise.last == "wins":
        solve(puzzles)
    with pytest.raises(GameError, match="count single matches"):
        puzzles.consult_coach()


@pytest.mark.parametrize(("stored", "level"), [(9, 9), (10**9, TOP_LEVEL), (-4, 0), ("x", 0)])
def test_the_level_is_kept_for_next_time(stored, level):
    store = Store(None)
    store.put("puzzles.level", stored)
    assert Puzzles(Progress(store), Random(1)).level == level
    store.close()
