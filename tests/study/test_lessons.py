import re
from contextlib import closing
from copy import deepcopy
from functools import reduce
from math import prod
from operator import xor

import pytest

from nim_tui.game import GameError, IllegalMove
from nim_tui.games.formula import must_build
from nim_tui.store import Store
from nim_tui.study.drill import QuestionDrill, State
from nim_tui.study.exercise import MoveExercise
from nim_tui.study.lessons import NIM_LESSONS
from nim_tui.study.move_drill import MoveDrill
from nim_tui.study.progress import Progress
from nim_tui.study.questions import Question
from tests.study.learner import EXERCISES, METHOD, moves_by, odd_columns, tie
from tests.support.brute import Rules

MOVES = [name for name, each in EXERCISES.items() if isinstance(each, MoveExercise)]
QUESTIONS = [name for name, each in EXERCISES.items() if isinstance(each, Question)]


def said(phrases):
    return " ".join(phrase.text for phrase in phrases)


class Bouton(Rules):
    """Plain Nim by Bouton's theorem, for deals that are too large to search."""

    def value(self, piles):
        assert (self.last, self.limit) == ("wins", None)
        return 1 if reduce(xor, piles) else -1


def rules_of(drill):
    rules = Bouton if prod(drill.game.start.sizes) > 10_000 else Rules
    return rules(drill.game.name, drill.exercise.last, drill.game.limit)


def turns(exercise):
    """The drill at each turn that safe moves can bring the learner to."""
    waiting = [MoveDrill(exercise)]
    while waiting:
        yield (drill := waiting.pop())
        following = (after(drill, move) for move in rules_of(drill).safe(drill.position.sizes))
        waiting += [each for each in following if each.state is State.ASKING]


def after(drill, answer):
    copy = deepcopy(drill)
    copy.answer(answer)
    return copy


def left_of(piles):
    return sorted(size for size in piles if size)


@pytest.mark.parametrize("name", MOVES)
def test_every_safe_move_is_accepted_and_every_bad_one_shows_what_it_left(name):
    for drill in turns(EXERCISES[name]):
        rules, piles = rules_of(drill), drill.position.sizes
        for move, left in rules.moves(piles).items():
            answered = after(drill, move)
            words = said(answered.feedback)
            if move in rules.safe(piles):
                assert answered.state is not State.WRONG and "Bad move" not in words
                goes_to_the_end = drill.exercise.again and not drill.exercise.turns
                is_won = answered.state is State.DONE and goes_to_the_end
                assert not is_won or answered.playthrough.outcome.winner == 1
                continue
            assert answered.state is State.WRONG and answered.position.sizes == left
            told, reason = re.fullmatch(
                r"You took .*?\. Bad move: you left (.*?)\. (.+)", words
            ).groups()
            assert sorted(map(int, re.findall(r"\d+", told))) == left_of(left)
            assert "Safe move" not in words and "is even" not in reason
            if any(left):
                answered.show_reply()
                assert answered.playthrough.moves[-1] in rules.safe(left)
                assert said(answered.feedback).startswith("After your bad move, the computer took")
                assert not answered.picture.parities
            answered.retry()
            assert (answered.state, answered.position.sizes) == (State.ASKING, piles)


def is_a_pair(left):
    return len(left_of(left)) == 2 and len(set(left_of(left))) == 1


def by_the_steps(piles, left):
    moves = Rules("nim", "wins", None).moves(piles)
    return bool(odd_columns(piles)) and left in map(moves.get, moves_by(METHOD.values(), piles))


def odd_singles(piles, left):
    return max(left) == 1 and sum(left) % 2 == 1


def steps_then_singles(piles, left):
    return (by_the_steps if sum(size > 1 for size in piles) > 1 else odd_singles)(piles, left)


def remainders(piles):
    return tuple(size % 4 for size in piles)


# The last words of each instruction, and whether a move from `piles` to `left` does as it says.
INSTRUCTIONS = {
    "Try leaving 4.": lambda piles, left: left == (4,),
    "Now take the rest.": lambda piles, left: left == (0,),
    "leave only whole groups of 4.": lambda piles, left: left[0] % 4 == 0,
    "So win!": lambda piles, left: not any(left),
    "Make the two piles equal.": lambda piles, left: left[0] == left[1],
    "Take as many from the other pile.": lambda piles, left: is_a_pair(left) or not any(left),
    "two equal piles and nothing else.": lambda piles, left: is_a_pair(left),
    "leave 1, 2 and 3.": lambda piles, left: left_of(left) == [1, 2, 3],
    "has no partner. Take it away.": lambda piles, left: (
        by_the_steps(piles, left) and [sum(piles) - sum(left)] == odd_columns(piles)
    ),
    "no bundle without a partner.": lambda piles, left: not odd_columns(left),
    "Make that move.": by_the_steps,
    "Use the four steps.": by_the_steps,
    "nim-sum of 0. Do that.": lambda piles, left: not odd_columns(left),
    "falls to the computer.": odd_singles,
    "Leave an odd number of single matches.": odd_singles,
    "has more than one match.": steps_then_singles,
    "only single matches, an odd number.": steps_then_singles,
    "Make the two remainders equal.": lambda piles, left: len(set(remainders(left))) == 1,
    "four steps on the remainders.": lambda piles, left: by_the_steps(
        remainders(piles), remainders(left)
    ),
}


@pytest.mark.parametrize("name", MOVES)
def test_an_instruction_can_be_obeyed_and_every_move_that_obeys_it_is_accepted(name):
    for drill in turns(EXERCISES[name]):
        piles, task = drill.position.sizes, said(drill.task())
        if task.endswith("claim the win."):
            assert after(drill, "claim").playthrough.outcome.winner == 1
            continue
        (obeys,) = [rule for words, rule in INSTRUCTIONS.items() if task.endswith(words)]
        moves = rules_of(drill).moves(piles).items()
        obedient = [move for move, left in moves if obeys(piles, left)]
        assert obedient, (piles, task)
        assert all(after(drill, move).state is not State.WRONG for move in obedient)


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("one-two-three-1", "1:2", "Two piles are equal, but a third is there too."),
        ("equal-piles-1", "1:9", "That is a single pile"),
        ("bundles-2", "1:1", "A 4 and a 1 have no partner."),
        ("difference-2", "3:10", "you left 5, 19 and 18. The 4s are odd."),
        ("last-loses-1", "3:5", "the computer can leave you an odd number of single matches"),
    ],
)
def test_a_move_that_half_obeys_is_answered_with_the_reason(name, move, reason):
    assert reason in said(after(MoveDrill(EXERCISES[name]), move).feedback)


@pytest.mark.parametrize(
    ("name", "move", "advice"),
    [
        ("difference-1", "3:3", "Pile 3 must keep 3. Take only the loose matches."),
        ("difference-2", "3:10", "Pile 3 has no 2 to untie, so it must tie one."),
        ("difference-2", "2:6", "The largest odd column is the 8s, and pile 2 has no 8."),
        ("difference-2", "3:8", "Pile 3 is a good choice."),
    ],
)
def test_the_step_that_was_missed_is_told_only_once_its_position_is_back(name, move, advice):
    drill = after(MoveDrill(EXERCISES[name]), move)
    assert "ile" not in said(drill.feedback).partition("Bad move")[2]
    drill.retry()
    assert drill.position == drill.game.start and said(drill.feedback).startswith(advice)


def test_in_the_copying_lesson_the_computer_takes_different_amounts():
    drill = MoveDrill(EXERCISES["equal-piles-1"])
    while drill.state is State.ASKING:
        (move,) = rules_of(drill).safe(drill.position.sizes)
        drill.answer(move)
    taken = [drill.game.take(move)[1] for move in drill.playthrough.moves[1::2]]
    assert taken[0] > 1 and len(set(taken)) > 1


def test_an_illegal_move_changes_nothing():
    drill = MoveDrill(EXERCISES["take-limit-1"])
    with pytest.raises(IllegalMove, match="the limit is 3"):
        drill.answer("1:4")
    assert (drill.state, drill.playthrough.ply) == (State.ASKING, 0)


ANSWERS = {
    "WhichBundles": lambda piles, question: tie(piles[0]),
    "Retie": lambda piles, question: odd_columns(piles),
    "LargestOdd": lambda piles, question: odd_columns(piles)[:1],
    "WhichPile": lambda piles, question: [
        at for at, pile in enumerate(piles, 1) if odd_columns(piles)[0] in tie(pile)
    ],
    "InBinary": lambda piles, question: [int(bin(piles[0])[2:])],
    "PileFromBinary": lambda piles, question: [
        piles.index(int(re.search(r"pile is ([01]+)", question.prompt)[1], 2)) + 1
    ],
    "NimSum": lambda piles, question: [sum(odd_columns(piles))],
}
GUESSES = [*range(33), 100, 101, 110, 1010, 1101, 10011, 99999999]


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_question_takes_its_answer_and_gives_every_other_a_reason(name):
    question = EXERCISES[name]
    right = ANSWERS[type(question).__name__](question.sizes, question)
    assert right and set(right) <= set(question.choices())
    assert after(QuestionDrill(question), " ".join(map(str, right))).state is State.DONE
    for guess in GUESSES:
        is_run_together = question.several and guess == 21  # A 2 and a 1.
        if guess not in right and not is_run_together:
            drill = after(QuestionDrill(question), str(guess))
            assert drill.state is State.WRONG
            assert re.fullmatch(r"Not \d+\. [A-Z0-9].{15,}\.", said(drill.feedback))


@pytest.mark.parametrize(
    "answers",
    [["8 4 1"], ["1+4+8"], ["8, 4 and 1"], ["841"], ["8", "4", "1"], ["1", "84"], ["8", "8+4+1"]],
)
def test_several_numbers_are_taken_in_any_order_together_or_one_by_one(answers):
    drill = QuestionDrill(EXERCISES["bundles-1"])
    for answer in answers:
        assert drill.state is State.ASKING
        drill.answer(answer)
    assert drill.state is State.DONE


@pytest.mark.parametrize("answers", [["4 4 4 1"], ["4", "4"]])
def test_a_size_that_is_given_twice_is_answered_with_the_reason(answers):
    drill = QuestionDrill(EXERCISES["bundles-1"])
    with pytest.raises(GameError, match="Two bundles of one size"):
        for answer in answers:
            drill.answer(answer)


@pytest.mark.parametrize("text", ["", "four", "-2", "2.0", "3:1", "2 4", "9" * 5000])
def test_what_is_not_one_number_is_refused_and_is_not_a_wrong_answer(text):
    drill = QuestionDrill(EXERCISES["odd-columns-2"])
    with pytest.raises(GameError, match="number"):
        drill.answer(text)
    assert drill.state is State.ASKING


TAUGHT_IN = {
    "bundle|partner": "bundles",
    r"column|\bodd\b|\beven\b|step 1": "odd-columns",
    "step 2": "right-pile",
    "untie|loose|step 3": "drop-and-add",
    "step 4": "difference",
    "coach": "in-your-head",
    "binary|digit": "binary",
    "nim-sum": "nim-sum",
    "single match": "last-loses",
    "remainder": "take-limit",
    "xor|parity|misère|multiple|modul": None,
}


def all_that_is_said(exercise):
    """Its tasks, hints and pictures in words, and its feedback on every answer."""
    is_move = isinstance(exercise, MoveExercise)
    for drill in turns(exercise) if is_move else [QuestionDrill(exercise)]:
        position = drill.playthrough.position
        yield said(drill.task())
        yield from (drill.hint()[0], drill.hint()[0], *drill.picture.words(drill.game, position))
        for answer in drill.game.moves(position) if is_move else map(str, GUESSES):
            try:
                answered = after(drill, answer)
            except GameError as refusal:
                yield str(refusal)
                continue
            yield said(answered.feedback)
            yield from answered.picture.words(drill.game, answered.playthrough.position)
            if is_move and answered.can_show_reply:
                answered.show_reply()
                yield said(answered.feedback)
                answered.retry()
                yield said(answered.feedback)


def test_no_word_is_used_before_the_lesson_whose_own_task_brings_it_in():
    first_used = {}
    for lesson in NIM_LESSONS:
        told = [words for exercise in lesson.exercises for words in all_that_is_said(exercise)]
        tasks = " ".join(exercise.prompt for exercise in lesson.exercises).lower()
        for word in TAUGHT_IN.keys() - first_used.keys():
            if re.search(word, " ".join([*told, lesson.moral]).lower()):
                first_used[word] = lesson.key if re.search(word, tasks) else "not in a task"
    assert {word: first_used.get(word) for word in TAUGHT_IN} == TAUGHT_IN


def test_the_course_begins_in_the_playground():
    first = NIM_LESSONS[0].exercises[0].game()
    assert (len(first.start.sizes), first.limit) == (1, 3)


RELEASED = """playground one-pile equal-piles one-two-three bundles odd-columns right-pile
drop-and-add difference in-your-head binary nim-sum last-loses take-limit graduation"""


@pytest.mark.parametrize("key", RELEASED.split())
def test_a_lesson_that_was_finished_with_an_earlier_release_stays_finished(key):
    with closing(Store(None)) as store:
        store.put(f"lesson.{key}", True)
        assert [each.key for each in NIM_LESSONS if Progress(store).is_done(each)] == [key]


def test_each_bundle_that_is_untied_or_tied_changes_the_marked_move_by_its_size():
    drill, marked = QuestionDrill(EXERCISES["drop-and-add-2"]), []
    for bundle in "841":
        drill.answer(bundle)
        marked.append(drill.marked_move)
    assert marked == ["3:8", "3:4", "3:5"] and drill.state is State.DONE
    assert marked[-1] in Rules("nim", "wins", None).safe((3, 5, 11))


def test_no_bundle_is_tied_before_there_are_loose_matches():
    drill = QuestionDrill(EXERCISES["drop-and-add-2"])
    with pytest.raises(GameError, match="untie the 8 first"):
        drill.answer("4")
    assert (drill.state, drill.marked_move) == (State.ASKING, None)


def test_pairing_bundles_needs_no_building_before_the_lesson_on_it():
    for drill in turns(EXERCISES["bundles-2"]):
        assert not must_build(drill.position.sizes)
