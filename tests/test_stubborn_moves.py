"""The moves of a computer that is losing in class, against a search of every line."""

from functools import cache
from itertools import combinations_with_replacement
from random import Random

import pytest

from nim_tui import games, strategy
from nim_tui.game import Limits


def piles(number, most):
    return [
        " ".join(map(str, each))
        for each in combinations_with_replacement(range(1, most + 1), number)
    ]


@pytest.mark.parametrize(
    ("name", "starts", "options"),
    [
        ("nim", piles(3, 12), {}),
        ("nim", piles(3, 6), {"last": "loses"}),
        ("nim", piles(3, 6), {"max_take": "3"}),
        ("take-away", piles(1, 60), {}),
        ("take-away", piles(1, 40), {"take_set": "1 3 4"}),
        ("wythoff", piles(2, 22), {}),
        ("kayles", piles(2, 5), {}),
    ],
)
def test_they_are_moves_that_resist_longest(name, starts, options):
    rules = games.load(name).create({"position": starts[-1], **options})

    @cache
    def fate(position):
        """Whether the player to move wins, and in how many turns. It assumes no formula."""
        if outcome := rules.outcome(position):
            return outcome.winner == position.to_move, 0
        after = [fate(rules.play(position, move)) for move in rules.moves(position)]
        wins = [turns for other_wins, turns in after if not other_wins]
        return bool(wins), 1 + (min(wins) if wins else max(turns for _, turns in after))

    lost = [rules.create({"position": each, **options}).start for each in starts]
    lost = [each for each in lost if not fate(each)[0]]
    for position in lost:
        moves = strategy.stubborn_moves(rules, position, Random(1))
        assert {1 + fate(rules.play(position, move))[1] for move in moves} == {fate(position)[1]}
    assert len(lost) >= 5


def test_outside_a_class_a_losing_expert_keeps_to_its_rule():
    game = games.load("take-away").create({"position": "20"})
    replies = {
        strategy.reply(game, game.start, "expert", Limits(), seed).move for seed in range(20)
    }
    assert replies == {"3"}
