from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from nim_tui import games, strategy
from nim_tui.game import Analysis, GameError
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.setup import Setup
from nim_tui.study.game_file import GameFile
from nim_tui.study.review import Review
from tests.support.brute import EVERY_MIX

PILES = {"nim": (2, 4, 5), "take-away": (17,), "red-blue": (5, 7)}


def record(moves, piles="3 4 5", lead=0, **setup):
    moves = tuple(moves.split())
    return Record(Setup(**setup), {"position": piles}, moves, len(moves), lead)


@pytest.mark.parametrize("rules", EVERY_MIX, ids=str)
def test_it_finds_the_moves_that_threw_a_win_and_names_a_safe_one(rules):
    rng, start = Random(0), PILES[rules.game]
    for lead in (0, 1) * 3:
        piles, moves, thrown = start, [], {}
        while not rules.over(piles):
            move = rng.choice(sorted(rules.moves(piles)))
            if len(moves) % 2 == lead and rules.safe(piles) and move not in rules.safe(piles):
                thrown[len(moves)] = rules.safe(piles)
            moves.append(move)
            piles = rules.moves(piles)[move]
        game = rules.ours(start)
        review = Review(Record(Setup(rules.game), game.options, tuple(moves), len(moves), lead))
        assert review.marks() == list(thrown)
        for index, safe in thrown.items():
            told = {f"it was safe to {game.move_words(game.start, move)}" for move in safe}
            assert review.remark(index).detail in told
        summary = review.summary()
        assert ("lost from the start" in summary) == ((rules.value(start) > 0) == (lead == 1))
        assert (f"away on move {min(thrown) + 1}." if thrown else "You never threw") in summary


def test_between_two_players_it_names_them():
    review = Review(record("1:2 2:4 3:5 1:1", lead=1, vs="human", names=("Ann", "Bo")))
    assert review.summary() == (
        "The game was lost from the start for Ann. Bo first threw a win away on move 3."
    )


def test_moves_that_were_given_with_the_position_are_nobodys_mistakes():
    review = Review(record("1:1 1:1 resign1", opening=("1:1", "1:1")))
    assert review.summary() == "The game was lost from the start. You never threw a win away."


def test_playing_on_from_a_point_is_a_single_helped_game():
    finished = replace(record("1:2 2:4 3:5 1:1", best_of=3), earlier=(1,), over=True, winner=1)
    branch = Review(finished).branch(2)
    assert branch.replay().position.sizes == (1, 0, 5)
    assert (branch.helped, branch.over, branch.setup.best_of, branch.earlier) == (
        True,
        False,
        1,
        (),
    )


def game_file(tmp_path, text):
    (tmp_path / "games.pgn").write_text(text)
    return GameFile(games.load("chess"), str(tmp_path / "games.pgn"))


async def test_in_chess_it_searches_each_position_and_marks_the_blunder(tmp_path):
    start = '[FEN "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1"]\n\n'
    review, steps = game_file(tmp_path, f"{start}1... Ra3 2. Rd8# 1-0").review(0), []
    with closing(SearchPool()) as pool:
        await review.search(pool, lambda: steps.append(review.searched))
    assert steps == [1, 3]
    assert review.marks() == [0]
    assert str(review.remark(0)).startswith("Black played Ra3. Bad move")


def test_one_wrong_game_in_a_file_hides_no_other(tmp_path):
    games = game_file(tmp_path, '[White "A"]\n\n1. e4 e4 *\n\n[White "B"]\n\n1. d4 1-0\n')
    assert "e4" in games.title(0)
    assert games.title(1) == "B - Black, 1-0"
    with pytest.raises(GameError):
        games.review(0)


async def test_a_blunder_in_a_game_that_was_given_is_still_marked():
    moves = ("f2f3", "e7e5", "g2g4", "d8h4")
    review = Review(Record(Setup("chess", opening=moves[:3], vs="human"), {}, moves, 4, 0))
    with closing(SearchPool()) as pool:
        await review.search(pool, lambda: None)
    assert 2 in review.marks()


async def test_a_long_review_judges_each_move_once_and_marks_the_biggest_swings(monkeypatch):
    game, rng, judge, judged = games.load("chess").create({}), Random(1), strategy.judge, []
    position, moves = game.start, []
    while len(moves) < 100:
        moves.append(rng.choice(sorted(game.moves(position))))
        position = game.play(position, moves[-1])
    # Each is for the player to move, so a move gives up the sum of the two around it.
    estimates = rng.sample(range(-900, 900), 101)
    answers = iter(estimates)

    class Scripted(SearchPool):
        async def run(self, *_):
            return Analysis("unknown", "a1a1", estimate=next(answers))

    monkeypatch.setattr(strategy, "judge", lambda *facts: judged.append(facts) or judge(*facts))
    review = Review(Record(Setup("chess", vs="human"), {}, tuple(moves), 100, 0))
    await review.search(Scripted(), review.marks)
    by_swing = sorted(range(100), key=lambda index: -estimates[index] - estimates[index + 1])
    assert (review.marks(), len(judged)) == (sorted(by_swing[:3]), 100)


def test_a_review_of_a_game_at_hand_is_not_changed_by_later_play():
    finished = record("1:2 2:4 3:5 1:1")
    played = finished.replay()
    review = Review(finished, played=played)
    played.ply = 1
    played.play("3:1")
    assert review.playthrough.positions == finished.replay().positions
    assert review.summary() == Review(finished).summary()
