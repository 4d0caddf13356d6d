"""The second course and the relatives' puzzles, beside a search of whole positions."""

from copy import deepcopy
from itertools import count
from random import Random

import pytest

from nim_tui import games
from nim_tui.game import GameError, Limits, Puzzled
from nim_tui.store import Store
from nim_tui.study.disguise import DISGUISE_LESSONS
from nim_tui.study.drill import QuestionDrill, State
from nim_tui.study.exercise import MoveExercise
from nim_tui.study.move_drill import NO_SAFE_MOVE, MoveDrill
from nim_tui.study.progress import Progress
from nim_tui.study.puzzles import TOP_LEVEL, Puzzles, puzzle_from
from tests.support import brute_family as brute
from tests.support.brute_more import ORACLES

EXERCISES = {
    f"{lesson.key}-{part}": exercise
    for lesson in DISGUISE_LESSONS
    for part, exercise in enumerate(lesson.exercises, 1)
}
MOVES = [name for name, each in EXERCISES.items() if isinstance(each, MoveExercise)]
QUESTIONS = [name for name in EXERCISES if name not in MOVES]


def oracle_for(exercise):
    if exercise.name in ORACLES:
        return ORACLES[exercise.name]()
    if amounts := dict(exercise.options).get("take"):
        return brute.TakeSet(tuple(map(int, amounts.split(","))), "wins")
    return {"kayles": brute.Octal("0.77"), "grundy": brute.Grundy(), "wythoff": brute.Wythoff()}[
        exercise.name
    ]


def after(drill, answer):
    copy = deepcopy(drill)
    copy.answer(answer)
    return copy


def said(phrases):
    return " ".join(phrase.text for phrase in phrases)


@pytest.mark.parametrize("name", MOVES)
def test_every_safe_move_is_accepted_and_every_bad_one_is_explained_and_punished(name):
    oracle, waiting, seen = oracle_for(EXERCISES[name]), [MoveDrill(EXERCISES[name])], set()
    while waiting:
        drill = waiting.pop()
        piles = oracle.state_of(drill.position)
        safe = oracle.answer(piles)["safe"]
        if piles in seen:
            continue
        seen.add(piles)
        assert safe and drill.hint()[0] and drill.hint()[1]
        for move in oracle.moves(piles):
            answered = after(
                drill, move.partition(":")[2] if drill.game.name == "take-away" else move
            )
            assert (answered.state is State.WRONG) == (move not in safe)
            if answered.state is State.ASKING:
                waiting.append(answered)
            elif answered.state is State.WRONG:
                assert len(answered.feedback[-1].text) > 20
                answered.show_reply()
                assert oracle.answer(oracle.state_of(answered.position))["result"] == "loss"


def right_answer(question, oracle):
    def value(*piles):
        return oracle.answer(piles)["grundy"]

    match type(question).__name__:
        case "WonOrLost":
            return "won" if value(question.picture.asked) else "lost"
        case "ValueOf":
            return value(question.picture.asked)
        case "RepeatLength":
            return next(p for p in count(1) if all(value(n) == value(n + p) for n in range(60)))
        case "LikePile":
            return 100 % 7
        case "SumOfValues":
            return value(*question.sizes)
        case "SmallestBundle":  # It is the least that wins.
            return min(map(int, oracle.answer((*question.sizes, None))["safe"]))
    lost = [(a, b) for a in range(11) for b in range(a, 11) if not value(a, b)]
    return lost[question.gap][0 if question.wants_smaller else 1]


@pytest.mark.parametrize("name", QUESTIONS)
def test_each_question_of_a_series_takes_its_answer_and_gives_every_other_a_reason(name):
    drill, oracle = QuestionDrill(EXERCISES[name]), oracle_for(EXERCISES[name])
    while drill.state is State.ASKING:
        question = drill.exercise
        right = str(right_answer(question, oracle))
        assert drill.hint()[0].endswith((".", "?"))
        for guess in question.answer_words or map(str, [*range(20), 99999999]):
            if guess != right:
                wrong = after(drill, guess)
                assert wrong.state is State.WRONG and len(said(wrong.feedback)) > 25
                wrong.retry()
                assert wrong.exercise == question
        drill.answer(right)
        assert said(drill.feedback).startswith("Right.")


@pytest.mark.parametrize(
    ("name", "move"), [("coins-2", "11:10"), ("coins-2", "2:1"), ("coins-3", "3:2")]
)
def test_a_lesson_that_says_a_pile_grew_has_had_the_computer_make_one_grow(name, move):
    drill = MoveDrill(EXERCISES[name])
    drill.answer(move)
    before, now = (drill.game.piles(each) for each in drill.playthrough.positions[-2:])
    assert "grow" in said(drill.task())
    assert sum(size for _, size in now) > sum(size for _, size in before)


def test_the_bite_that_the_lesson_steals_is_the_winning_reply_to_the_smallest_one():
    oracle = ORACLES["chomp"]()
    assert oracle.answer((4, 4, 3))["safe"] == ["2:3"] == oracle.answer((4, 4, 4))["safe"]
    assert "row 2, square 3" in EXERCISES["chomp-3"].prompt


def test_a_ruler_gives_away_no_value_before_it_is_found():
    drill = QuestionDrill(EXERCISES["values-1"])
    for answer in "010":
        drill.answer(answer)
    told = drill.picture.words(drill.game, drill.playthrough.position)
    assert told == ["The values from 0 up are 0, 1, 0."]


def test_a_word_is_taken_by_its_first_letters_and_nothing_else_is():
    drill = QuestionDrill(EXERCISES["won-and-lost-1"])
    for answer in ("L", "won", "Lost."):
        drill.answer(answer)
    assert drill.picture.asked == 3
    for text in ("", "1", "maybe"):
        with pytest.raises(GameError, match="lost or won"):
            drill.answer(text)


@pytest.mark.parametrize("name", [kind.name for kind in games.having(Puzzled)])
def test_a_puzzle_of_any_game_has_a_wrong_answer_and_takes_the_right_one(name):
    rng, lost = Random(1), 0
    for level in [*range(TOP_LEVEL + 1)] * 2:
        drill = MoveDrill(puzzle_from(name, level, rng))
        game = drill.game
        games.load(name).create(game.options)  # It fits a board.
        safe = game.analyse(game.start, Limits()).safe
        bad = next(move for move in game.moves(game.start) if move not in safe)
        assert after(drill, bad).state is State.WRONG
        assert after(drill, safe[0] if safe else NO_SAFE_MOVE).state is State.DONE
        assert game.title in said(drill.task())
        lost += not safe
    assert 2 < lost < 20


def test_each_games_puzzles_keep_their_own_streak_and_level():
    store = Store(None)
    puzzles = Puzzles(progress := Progress(store), Random(2), "kayles")
    safe = puzzles.drill.game.analyse(puzzles.drill.position, Limits()).safe
    puzzles.answer(safe[0] if safe else NO_SAFE_MOVE)
    assert (progress.best_streak("kayles"), progress.puzzle_level("kayles")) == (1, 1)
    assert (progress.best_streak(), progress.puzzle_level()) == (0, 0)
    store.close()
