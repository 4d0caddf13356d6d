"""No hint, coach or reason uses a term before the player has met it in a lesson."""

import re
from contextlib import closing
from random import Random

import pytest

from nim_tui import games
from nim_tui.game import NO_TERMS, Puzzled, Vocabulary
from nim_tui.store import Store
from nim_tui.study.progress import Progress
from nim_tui.study.puzzles import Puzzles
from nim_tui.study.syllabus import LESSONS
from tests.support.brute import NIM
from tests.support.command import call

TERMS = {"columns": "column", "binary": "binary", "nim_sum": "nim-sum"}
ANY_TERM = "|".join([*TERMS.values(), "unties"])


def all_of(explanation):
    said = (explanation.facts, explanation.advice, explanation.note, explanation.look)
    return " ".join([*said, explanation.why, explanation.gist, *explanation.table])


def test_a_term_is_known_only_after_a_lesson_that_uses_it():
    taught = set()
    for lesson in LESSONS:
        with closing(Store(None)) as store:
            Progress(store).finish(lesson)
            known = {term for term in TERMS if getattr(Progress(store).vocabulary(), term)}
        prompts = " ".join(exercise.prompt for exercise in lesson.exercises).lower()
        first_here = {term for term, word in TERMS.items() if word in prompts} - taught
        taught |= first_here
        assert first_here <= known <= taught, lesson.key
    assert taught == set(TERMS)


@pytest.mark.parametrize("rules", [each for each in NIM if each.limit in (None, 3)], ids=str)
@pytest.mark.parametrize("vocabulary", [NO_TERMS, Vocabulary(True, False, False)])
def test_nims_coach_keeps_to_the_known_terms_and_names_the_same_move(rules, vocabulary):
    unknown = "|".join(word for term, word in TERMS.items() if not getattr(vocabulary, term))
    for piles in rules.small()[::7]:
        game = rules.ours(piles)
        explanation = game.explain_to(game.start, vocabulary)
        assert not re.search(unknown, all_of(explanation))
        assert explanation.move == game.explain(game.start).move


@pytest.mark.parametrize("kind", games.having(Puzzled), ids=lambda kind: kind.name)
def test_no_games_coach_has_a_term_for_a_new_player(kind):
    rng = Random(1)
    for _ in range(20):
        game = kind.create(kind.puzzle_options(rng.random(), rng), rng, any_size=True)
        if not game.outcome(game.start):
            explanation = game.explain_to(game.start, NO_TERMS)
            working = (
                game.working_for(game.start, move, NO_TERMS) if (move := explanation.move) else ""
            )
            assert not re.search(ANY_TERM, all_of(explanation) + working)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("take-away", {"position": "21"}),
        ("take-away", {"position": "20", "take": "1 3 4"}),
        ("nim", {"position": "5 8 9", "take": "1 3 4"}),
    ],
)
def test_the_games_that_are_built_on_nim_keep_their_own_working(name, options):
    game = games.load(name).create(options)
    move = game.explain(game.start).move
    for vocabulary in (NO_TERMS, Vocabulary()):
        assert game.working_for(game.start, move, vocabulary) == game.working(game.start, move)


def test_the_puzzles_have_no_term_for_a_new_player():
    with closing(Store(None)) as store:
        for level in range(20):
            Progress(store).set_puzzle_level(level)
            puzzles = Puzzles(Progress(store), Random(level))
            said = [puzzles.hint()[0], puzzles.hint()[0]]
            for answer in ("1:1", "none"):
                puzzles.answer(answer)
                said += [phrase.text for phrase in puzzles.drill.feedback]
                puzzles.retry()
                said += [phrase.text for phrase in puzzles.drill.feedback]
            assert not re.search(ANY_TERM, " ".join(said))


def test_plain_mode_gains_the_terms_with_the_lessons():
    def terms():
        told = call("play nim 5 19 28 --plain", "hint\nhint\ncoach\n3:10\nwhy").out
        return set(re.findall(ANY_TERM, told))

    assert terms() == set()
    call("learn 6 --plain", "2\n2")
    assert terms() == {"column", "unties"}
    call("learn 12 --plain", "6\n0\n1:4")
    assert terms() == {*TERMS.values(), "unties"}
