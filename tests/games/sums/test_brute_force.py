"""Results, safe moves and values, beside a search of whole positions."""

from itertools import combinations, combinations_with_replacement, product

import pytest

from nim_tui import games, strategy
from nim_tui.game import Limits
from nim_tui.games.piles import Piles
from tests.support import brute_family as brute
from tests.support.brute_family import partitions


def answer(game, piles):
    position = Piles(piles)
    analysis = strategy.analyse(game, position, Limits())
    assert analysis.best in (analysis.safe or game.moves(position) or [None])
    return {
        "over": game.outcome(position) is not None,
        "result": analysis.result,
        "safe": sorted(analysis.safe),
        "legal_count": game.count_moves(position),
        "grundy": game.value(position),
    }


def agree(game, oracle, positions):
    for piles in positions:
        assert answer(game, piles) == oracle.answer(piles), (game.rule, piles)


def plays_alike(game, oracle, positions):
    for piles in positions:
        position = Piles(piles)
        played = {move: game.play(position, move).sizes for move in game.moves(position)}
        assert played == oracle.moves(piles), (game.rule, piles)


def ours(name, **options):
    return games.load(name).create({"position": "1 1", **options}, any_size=True)


@pytest.mark.parametrize("last", ["wins", "loses"])
def test_every_take_set_within_1_to_7(last):
    positions = [
        *((size,) for size in range(30)),
        *combinations_with_replacement(range(10), 2),
        *combinations_with_replacement((1, 2, 4, 5, 7), 3),
    ]
    for number in range(1, 8):
        for amounts in combinations(range(1, 8), number):
            game, oracle = ours("nim", take=str(amounts), last=last), brute.TakeSet(amounts, last)
            agree(game, oracle, positions)
            plays_alike(game, oracle, [(8, 0, 3)])


@pytest.mark.parametrize("first", range(8))
def test_every_three_digit_octal_code_on_small_rows(first):
    positions = [*((size,) for size in range(1, 11)), *partitions(6), (4, 5), (3, 1, 5)]
    for rest in product("01234567", repeat=2):
        code = f"0.{first}{''.join(rest)}"
        game, oracle = ours("octal", code=code), brute.Octal(code)
        agree(game, oracle, positions)
        plays_alike(game, oracle, [(1, 2, 3, 6)])


@pytest.mark.parametrize(
    ("name", "oracle", "most"),
    [("kayles", brute.Octal("0.77"), 14), ("grundy", brute.Grundy(), 17)],
)
def test_every_position_of_so_many_matches(name, oracle, most):
    game = ours(name)
    agree(game, oracle, [piles for total in range(most + 1) for piles in partitions(total)])
    plays_alike(game, oracle, partitions(8))


@pytest.mark.parametrize("code", ["0.00000004", "0.12345677", "0.70000001"])
def test_codes_of_eight_digits(code):
    agree(ours("octal", code=code), brute.Octal(code), [(size, 2) for size in range(1, 17)])


@pytest.mark.parametrize("last", ["wins", "loses"])
def test_every_position_of_wythoffs_game_on_the_board(last):
    game, oracle = ours("wythoff", last=last), brute.Wythoff(last)
    for piles in product(range(31), repeat=2):
        assert answer(game, piles) == oracle.answer(piles) | {"grundy": None}, piles
    plays_alike(game, oracle, product(range(4), repeat=2))


def test_nims_ending_is_wrong_for_a_kayles_row_of_8_as_the_refusal_says():
    value = answer(ours("kayles"), (8,))["grundy"]
    assert value == 1 and brute.Octal("0.77", "loses").answer((8,))["result"] == "win"
