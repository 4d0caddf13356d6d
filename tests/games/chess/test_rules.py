import pickle
import subprocess
import sys
from random import Random

import chess
import pytest

from nim_tui.game import IllegalMove, OptionError, Outcome
from nim_tui.games.chess import Chess
from nim_tui.play.playthrough import Playthrough

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def played(moves, fen=""):
    return Playthrough(Chess({"fen": fen}), moves.split())


@pytest.mark.parametrize(
    ("fen", "moves", "outcome"),
    [
        ("", "f3 e5 g4 Qh4", Outcome(2, "checkmate")),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", Outcome(None, "stalemate")),
        ("7k/8/8/8/8/8/r7/KN6 w", "Kxa2", Outcome(None, "insufficient material")),
        ("", SHUFFLE * 2, Outcome(None, "threefold repetition")),
        (
            "7k/8/6K1/8/8/8/8/R7 w - - 99 80",
            "Ra2",
            Outcome(None, "fifty moves without a capture or a pawn move"),
        ),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8", Outcome(1, "checkmate")),
    ],
)
def test_a_game_ends_by_the_rules_without_a_claim(fen, moves, outcome):
    playthrough = played(moves, fen)
    assert playthrough.outcome_at(playthrough.ply - 1) is None
    assert playthrough.outcome == outcome
    assert not playthrough.game.moves(playthrough.position)
    with pytest.raises(IllegalMove, match="over"):
        playthrough.game.read_move(playthrough.position, "Kh7")


def test_a_position_with_other_castling_rights_is_not_a_repetition():
    there_and_back = "Rg1 Rg8 Rh1 Rh8 "
    assert played("Nf3 Nf6 " + there_and_back * 2).outcome is None
    assert played("Nf3 Nf6 " + there_and_back * 2 + "Rg1 Rg8").outcome


def test_en_passant_sets_a_position_apart_only_when_it_can_be_played():
    assert played("e4 e5 " + SHUFFLE * 2).outcome
    assert played("e4 a6 e5 d5 " + SHUFFLE * 2).outcome is None


@pytest.mark.parametrize("seed", range(4))
def test_random_games_agree_with_a_board_that_keeps_its_whole_past(seed):
    game, board, rng = Chess({}), chess.Board(), Random(seed)
    position = game.start
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        assert sorted(game.moves(position)) == sorted(move.uci() for move in board.legal_moves)
        assert position.to_move == (1 if board.turn else 2)
        move = rng.choice(game.moves(position))
        position = game.play(position, move)
        board.push_uci(move)
    assert game.outcome(position)
    assert game.position_data(position) == board.fen()


def test_a_position_is_not_changed_through_its_board_and_survives_pickling():
    position = played(SHUFFLE).position
    position.board().clear()
    assert position.board().board_fen() == chess.STARTING_BOARD_FEN
    assert pickle.loads(pickle.dumps(position)) == position


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("8/8/8/8/8/8/8/8 w", "empty"),
        ("8/8/8/8/8/8/8/K7 w", "Black has no king"),
        ("k7/8/8/8/8/8/8/8 w", "White has no king"),
        ("k7/8/8/8/8/8/8/K1K5 w", "more than one king"),
        ("k6P/8/8/8/8/8/8/K7 w", "a pawn stands"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w", "more pawns"),
        ("k7/8/8/8/8/8/R7/K7 w", "Black is in check, but it is White's turn"),
        ("k7/8/8/8/8/8/8/1K4R1 w G", "Chess960"),
        ("k7/8/8/8/8/8/7P/K7 w - e6", "en passant"),
        ("k7/2N5/1N6/8/8/8/8/K7 b", "no move could have given"),
        ("hello", "8 ranks"),
        ("k7/8/8/8/8/8/8/K6 w", "rank 1 has 7 squares"),
        ("k7/8/8/x7/8/8/8/K7 w", "'x' in rank 5"),
        ("k7/8/8/8/8/8/8/K7 white", "w or b"),
        ("k7/8/8/8/8/8/8/K7 w - - -1 1", "move counter"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1 2", "six parts"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(fen, cause):
    with pytest.raises(OptionError, match=cause) as error:
        Chess({"fen": fen})
    assert error.value.key == "fen"


def test_a_pasted_fen_is_tidied_and_completed():
    game = Chess({"fen": ' "k7/8/8/8/8/8/7P/K7  B – –" '})
    assert game.options == {"fen": "k7/8/8/8/8/8/7P/K7 b - - 0 1"}
    assert Chess({"fen": chess.STARTING_FEN}).options == {"fen": ""}


def test_moves_positions_and_estimates_are_put_in_words():
    game = Chess({"fen": "4k3/8/8/8/8/8/PP2r3/4K1N1 w"})
    assert game.move_words(game.start, "g1e2") == "play Nxe2"
    assert game.move_words(game.start, "e1f1", past=True) == "played Kf1"
    assert game.position_words(game.start) == [
        "White: king e1; knight g1; pawns a2 and b2.",
        "Black: king e8; rook e2.",
        "White is in check.",
    ]
    assert [game.estimate_words(each) for each in (-20, 60, -110, 949, 950)] == [
        "about level",
        "slightly ahead",
        "about a pawn behind",
        "about nine pawns ahead",
        "far ahead",
    ]
    assert "knight" in game.swing_words(310)


def test_the_rules_load_without_the_search_the_files_or_the_engines():
    code = "import sys, nim_tui.games.chess; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "nim_tui.games.chess.rules" in loaded
    assert not [name for name in loaded if {"engine", "pgn", "uci"} & set(name.split("."))]
