from itertools import pairwise, product

import pytest

from nim_tui import strategy
from nim_tui.game import Analysis, Limits
from nim_tui.games.bao import Bao
from nim_tui.games.piles import Piles
from nim_tui.play.analyses import Analyses
from nim_tui.play.playthrough import Playthrough
from nim_tui.play.setup import LEVELS
from nim_tui.strategy import Kind
from tests.support.brute import EVERY_MIX, Rules

PLAIN = Rules("nim", "wins", None)


def choice(game, piles, level, seed=0, depth=None):
    return strategy.reply(game, Piles(piles), level, Limits(depth), seed).move


@pytest.mark.parametrize("rules", EVERY_MIX, ids=str)
def test_from_a_won_position_the_expert_wins_against_every_line_of_play(rules):
    waiting = [piles for piles in rules.small() if len(piles) <= 3 and rules.value(piles) > 0]
    game, seen = rules.ours(waiting[0]), set(waiting)
    while waiting:
        piles = waiting.pop()
        left = rules.moves(piles)[choice(game, piles, "expert")]
        assert not rules.over(left) or rules.last == "wins", piles
        for answered in rules.moves(left).values():
            if rules.over(answered):
                assert rules.last == "loses", piles
            elif answered not in seen:
                seen.add(answered)
                waiting.append(answered)


@pytest.mark.parametrize("rules", EVERY_MIX, ids=str)
def test_medium_and_hard_never_miss_a_win_in_one_move(rules):
    def leaves_no_way_out(left):
        if rules.last == "wins":
            return rules.over(left)
        return not rules.over(left) and all(map(rules.over, rules.moves(left).values()))

    quick = [p for p in rules.small() if any(map(leaves_no_way_out, rules.moves(p).values()))]
    assert quick
    for piles, level, seed in product(quick, ("medium", "hard"), range(2)):
        left = rules.moves(piles)[choice(rules.ours(piles), piles, level, seed)]
        assert leaves_no_way_out(left), piles
        assert -rules.value(left) == rules.value(piles), piles


def test_each_level_errs_less_than_the_one_below_and_more_in_big_positions():
    def found(level, piles):
        game, safe = PLAIN.ours(piles), PLAIN.safe(piles)
        return sum(choice(game, piles, level, seed) in safe for seed in range(200))

    small, big = ([found(level, piles) for level in LEVELS] for piles in [(2, 4), (9, 14)])
    assert all(lower < upper for lower, upper in pairwise(big))
    assert small[1:] == [200, 200, 200] and big[-1] == 200
    assert small[0] > big[0]


def test_a_seed_fixes_a_weak_levels_choice():
    game = PLAIN.ours((9, 14))
    first, second = ([choice(game, (9, 14), "easy", seed) for seed in range(9)] for _ in "12")
    assert first == second and len(set(first)) > 3


def test_given_a_depth_the_red_blue_expert_can_be_outplayed_and_offers_no_skip():
    rules = Rules("red-blue", "loses", 2)
    game, lost = rules.ours((8, 12)), Analysis("loss", "r1")
    won = [piles for piles in rules.small() if rules.safe(piles)]
    assert any(choice(game, piles, "expert", depth=2) not in rules.safe(piles) for piles in won)
    assert not strategy.offers_skip(game, "expert", Limits(2), lost)
    assert strategy.offers_skip(game, "expert", Limits(), lost)


@pytest.mark.parametrize("rules", EVERY_MIX, ids=str)
def test_the_verdict_on_every_move_is_that_of_brute_force(rules):
    for piles in rules.small()[:60]:
        game, safe = rules.ours(piles), rules.safe(piles)
        for move in rules.moves(piles) if max(piles) < 15 else ():
            verdict = Analyses(Playthrough(game, [move])).verdict(0)
            wanted = Kind.SAFE if move in safe else Kind.THREW if safe else Kind.FORCED
            assert verdict.kind is wanted, (piles, move)
            assert verdict.better in (safe if wanted is Kind.THREW else {None})


@pytest.mark.parametrize(
    ("before", "after", "kind"),
    [
        ("unknown", "unknown", Kind.OPEN),
        ("win", "unknown", Kind.OPEN),
        ("unknown", "draw", Kind.OPEN),
        ("unknown", "loss", Kind.SAFE),
        ("unknown", "win", Kind.BAD),
        ("win", "win", Kind.THREW),
        ("loss", "unknown", Kind.FORCED),
    ],
)
def test_only_a_proof_is_called_safe_or_bad(before, after, kind):
    analyses = Analysis(before, "21", estimate=9000), Analysis(after, "21", estimate=9000)
    assert strategy.judge(Bao({}), "11", *analyses).kind is kind
