"""Claiming a win that has become routine, against brute force."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from nim_tui import strategy
from nim_tui.game import GameError
from nim_tui.games.piles import Piles
from nim_tui.play.setup import LEVELS
from nim_tui.store.stats import Results
from nim_tui.table.finale import Deed
from tests.support.brute import NIM
from tests.support.command import call


def is_routine(piles):
    sizes = Counter(size for size in piles if size)
    return set(sizes) == {1} or all(number % 2 == 0 for number in sizes.values())


def lines_of_play(rules, start, plies):
    if not plies:
        yield [start]
        return
    for left in rules.moves(start).values():
        yield from ([start, *rest] for rest in lines_of_play(rules, left, plies - 1))


@pytest.mark.parametrize("rules", [each for each in NIM if each.limit in (None, 1, 2)], ids=str)
def test_a_claim_is_offered_just_when_two_moves_running_have_left_a_routine_win(rules):
    offers = 0
    for start in [*product(range(1, 6), repeat=2), (1, 2, 3), (3, 3, 1), (2, 2, 1, 2), (1,) * 6]:
        game = rules.ours(start)
        for line in lines_of_play(rules, start, 4):
            if rules.over(line[-1]):
                continue
            is_due = all(is_routine(left) and rules.value(left) < 0 for left in line[1::2])
            positions = [Piles(piles, 1 + ply % 2) for ply, piles in enumerate(line)]
            assert strategy.offers_claim(game, positions) == is_due, line
            assert not is_due or rules.value(line[-1]) > 0
            offers += is_due
    assert offers


@pytest.mark.parametrize("level", LEVELS)
async def test_in_random_games_every_claim_is_of_a_won_position_and_wins(sit, level):
    rng, claims = Random(3), 0
    for _ in range(60):
        rules = rng.choice([each for each in NIM if each.limit in (None, 3)])
        piles = [rng.randint(1, 9) for _ in range(rng.randint(2, 4))]
        chair = sit(**rules.options(piles), level=level, seed=str(rng.randrange(1000)))
        while not chair.playthrough.outcome:
            sizes = chair.playthrough.position.sizes
            if chair.advice.can_claim:
                assert rules.value(sizes) > 0
                chair.aids.verdicts = False
                assert not chair.advice.can_claim
                chair.aids.verdicts = True
                chair.advice.claim()
                assert chair.has_won
                claims += 1
            else:
                safe = sorted(rules.safe(sizes)) if rng.random() < 0.9 else []
                chair.play(rng.choice(safe or list(rules.moves(sizes))))
    assert claims > 5


def copy_twice(chair):
    for move in ("2:2", "2:1"):
        assert not chair.advice.can_claim
        chair.play(move)


async def test_a_claimed_win_is_the_players_own_and_unhelped(sit, store):
    chair = sit(position="6 8")
    copy_twice(chair)
    chair.advice.claim()
    assert chair.finale().deed is Deed.MASTERY
    assert store.stats().rows[0].unhelped == Results(wins=1) and store.stats().safe.chances == 2
    played = zip(chair.playthrough.positions[1::2], chair.playthrough.moves[1::2], strict=False)
    for position, move in played:
        assert move == f"{position.sizes.index(max(position.sizes)) + 1}:1"


async def test_a_win_that_had_help_stays_helped_when_it_is_claimed(sit, store):
    chair = sit(position="6 8")
    chair.advice.hint()
    copy_twice(chair)
    chair.advice.claim()
    assert store.stats().rows[0].helped == Results(wins=1)


async def test_one_undo_takes_a_claim_back(sit):
    chair = sit(position="6 8")
    copy_twice(chair)
    chair.advice.claim()
    chair.undo()
    assert chair.playthrough.position.sizes == (4, 5) and chair.advice.can_claim


async def test_with_verdicts_off_it_is_refused_and_with_only_hints_off_it_is_not(sit):
    chair = sit(position="6 8")
    copy_twice(chair)
    chair.aids.verdicts = False
    with pytest.raises(GameError, match="with verdicts on"):
        chair.advice.claim()
    chair.aids.verdicts, chair.aids.hints = True, False
    assert chair.playthrough.ply == 4 and chair.advice.can_claim


async def test_between_two_players_only_the_one_who_is_winning_may_claim(sit):
    chair, may_claim = sit(position="6 8", vs="human"), []
    for move in ("2:2", "1:1", "2:1", "1:1", "2:1", "1:1"):
        chair.play(move)
        may_claim.append(chair.advice.can_claim)
    assert may_claim == [False, False, False, True, False, True]
    chair.advice.claim()
    assert chair.playthrough.outcome.winner == 1


def test_plain_mode_offers_it_once_and_takes_the_word_claim():
    told = call("play nim 6 8 --plain", "2:2\n2:1\n2:1\nclaim").out
    assert told.count("Claim the win? Type claim") == 1 and "You win" in told
