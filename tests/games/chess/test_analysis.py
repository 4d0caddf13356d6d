import gc
from dataclasses import replace
from itertools import count
from random import Random

import chess
import pytest

from nim_tui.game import Limits, Outcome
from nim_tui.games.chess import Chess, rules
from nim_tui.games.chess.engine import proof, search
from nim_tui.games.chess.engine.board import EngineBoard
from nim_tui.games.chess.position import ChessPosition
from nim_tui.play.playthrough import Playthrough

GAME = Chess({})
LADDER = "8/7k/R7/8/8/8/8/1R5K w - -"
MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 0 8"


def at(fen, moves=""):
    return Playthrough(Chess({"fen": fen}), moves.split()).position


def mates(board, plies):
    """By brute force on python-chess: whether the mover mates within so many plies."""
    return any(wins(board, move, plies) for move in list(board.legal_moves))


def wins(board, move, plies):
    board.push(move)
    won = board.is_checkmate() or (plies > 1 and doomed(board, plies - 1))
    board.pop()
    return won


def doomed(board, plies):
    if board.is_game_over() or board.halfmove_clock >= 100:
        return False
    for move in list(board.legal_moves):
        board.push(move)
        lost = board.halfmove_clock < 100 and mates(board, plies - 1)
        board.pop()
        if not lost:
            return False
    return True


def hunts(seed):
    """Random positions in which Black's king is at the edge and outgunned."""
    rng = Random(seed)
    while True:
        board = chess.Board(None)
        board.set_piece_at(rng.choice(range(56, 64)), chess.Piece.from_symbol("k"))
        army = rng.choice(["KQ", "KRR", "KQp", "KRBp", "KRRn", "KRNP"])
        for symbol, square in zip(army, rng.sample(range(24, 56), len(army)), strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        board.turn = rng.random() < 0.6
        board.halfmove_clock = rng.choice([0, 0, 0, 96, 97, 98])
        if board.is_valid() and not board.is_game_over():
            yield board


def test_three_plies_find_every_mate_in_two_and_a_safe_move_is_one_that_mates():
    found = 0
    for board, _ in zip(hunts(1), range(60), strict=False):
        analysis = GAME.analyse(ChessPosition(board.fen()), Limits(depth=3))
        if board.turn and mates(board, 3):
            found += 1
            assert analysis.result == "win"
            assert analysis.best in analysis.safe
            assert all(wins(board, chess.Move.from_uci(move), 3) for move in analysis.safe)
    assert found >= 10


def test_a_mate_score_holds_by_brute_force_whatever_was_pruned():
    checked = set()
    for board, _ in zip(hunts(2), range(70), strict=False):
        searcher, ours = search.Search([], float("inf")), EngineBoard.of(board)
        for depth in range(1, 6):
            score = searcher.negamax(ours, depth, -search.INFINITE, search.INFINITE, 0)
        plies = search.MATE - abs(score)
        if plies <= 4:
            assert (mates if score > 0 else doomed)(board, plies), board.fen()
            checked.add(plies)
    assert checked == {1, 2, 3, 4}


def test_a_mate_in_two_that_rests_on_zugzwang_is_found():
    analysis = GAME.analyse(at("kbK5/pp6/1P6/8/8/8/8/R7 w"), Limits(depth=3))
    assert (analysis.result, analysis.safe, analysis.estimate) == ("win", ("a1a6",), None)


def test_a_loss_is_proved_only_when_every_move_loses():
    assert GAME.analyse(at(LADDER, "Rb7"), Limits(depth=4)).result == "loss"
    threatened = at("", "e4 e5 Bc4 Nc6 Qh5")
    analysis = GAME.analyse(threatened, Limits(depth=4))
    assert analysis.result == "unknown"
    assert not mates(threatened.after(analysis.best).board(), 1)


def test_a_mate_that_comes_after_the_fiftieth_move_is_no_win():
    assert GAME.analyse(at(f"{LADDER} 97 90"), Limits(depth=6)).result == "win"
    assert GAME.analyse(at(f"{LADDER} 98 90"), Limits(depth=6)).result == "draw"


def test_a_defender_who_can_repeat_for_the_third_time_is_not_lost():
    fen = "7k/1R6/R7/8/8/8/8/7K b"
    assert GAME.analyse(at(fen), Limits(depth=5)).result == "loss"
    position = at("6k1/1R6/R7/8/8/8/8/7K w", "Kg1 Kh8 Kh1 Kg8 Kg1 Kh8 Kh1")
    assert GAME.analyse(position, Limits(depth=5)).result == "draw"


@pytest.mark.parametrize(
    ("fen", "result", "best"),
    [
        ("7k/6Q1/8/8/8/8/8/K7 b", "draw", "h8g7"),
        ("8/8/8/8/8/2k5/3R4/K7 b", "draw", "c3d2"),
        ("8/8/8/3k4/8/8/3P4/3K4 b", "unknown", None),
        ("7k/8/8/3n4/8/8/3N4/K7 w", "unknown", None),
    ],
)
def test_a_draw_is_named_only_when_it_is_proved(fen, result, best):
    analysis = GAME.analyse(at(fen), Limits(depth=4))
    assert (analysis.result, analysis.safe) == (result, ())
    assert best in (None, analysis.best)


@pytest.mark.parametrize("fen", ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"])
def test_a_bare_king_is_mated_and_a_proved_win_stays_proved(fen):
    playthrough, results = Playthrough(Chess({"fen": fen})), []
    while not playthrough.outcome:
        analysis = GAME.analyse(
            playthrough.position, Limits(depth=5 if playthrough.to_move() == 1 else 3)
        )
        results.append(analysis.result)
        playthrough.play(analysis.best)
    assert playthrough.outcome == Outcome(1, "checkmate")
    assert set(results[results.index("win") :: 2]) == {"win"}


def test_the_estimate_is_for_the_player_to_move():
    assert GAME.analyse(at("", "e4 e5 Qh5 Nc6 Qxe5"), Limits(depth=3)).estimate > 500
    assert GAME.analyse(at("", "e4 e5 Qh5 Nc6 Qxe5 Nxe5"), Limits(depth=3)).estimate < -500


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_lower_level_never_misses_a_mate_in_one(level):
    position = at("", "e4 e5 Bc4 Nc6 Qh5 Nf6")
    limits = [replace(GAME.handicaps[level], seed=seed, seconds=1e-6) for seed in range(10)]
    assert {GAME.search(position, each).best for each in limits} == {"h5f7"}


def test_easy_often_leaves_a_piece_to_be_taken_and_hard_does_not():
    position = at("", "e4 e5 Nf3 Nc6 Bb5 a6")

    def slips(level, tries):
        limits = [replace(GAME.handicaps[level], seed=seed, seconds=None) for seed in range(tries)]
        return sum(not GAME.search(position, each).best.startswith("b5") for each in limits)

    # At one slip in four, easy beats the player of `benchmarks.chess.beginner` nearly every time.
    assert slips("easy", 100) >= 40
    assert slips("hard", 10) == 0


def test_a_seed_fixes_the_move_and_seeds_vary_the_opening():
    def openings():
        return [GAME.analyse(GAME.start, Limits(depth=3, seed=seed)) for seed in range(12)]

    first = openings()
    assert first == openings()
    assert len({analysis.best for analysis in first}) >= 3


@pytest.fixture
def ticks(monkeypatch):
    """A clock that moves on by a millisecond each time it is read."""
    readings = count()
    for module in (rules, search, proof):
        monkeypatch.setattr(module, "perf_counter", lambda: next(readings) / 1000)
    return readings


@pytest.mark.parametrize("allowed", [0, 1, 7, 60, 500])
def test_the_search_stops_at_its_deadline_with_a_legal_move(ticks, allowed):
    analysis = GAME.analyse(at(MIDDLEGAME), Limits(seconds=allowed / 1000))
    assert analysis.best in GAME.moves(at(MIDDLEGAME))
    assert allowed * 0.9 <= next(ticks) <= allowed + 2
    assert gc.isenabled()


@pytest.mark.parametrize("position", [at(LADDER), at("", "e4 f5 Qh5")], ids=["mate", "forced"])
def test_a_proved_mate_or_a_forced_move_leaves_most_of_the_time_unused(ticks, position):
    GAME.analyse(position, Limits(seconds=10))
    assert next(ticks) < 2000


def test_the_tables_keep_within_their_bounds(monkeypatch):
    monkeypatch.setattr(search, "TABLE_ENTRIES", 50)
    monkeypatch.setattr(search, "CACHED_VALUES", 50)
    searcher = search.Search([], float("inf"))
    searcher.negamax(
        EngineBoard.of(chess.Board(MIDDLEGAME)), 6, -search.INFINITE, search.INFINITE, 0
    )
    assert searcher.nodes > 1000
    assert len(searcher.table) <= 50
    assert len(searcher.values) <= 50
