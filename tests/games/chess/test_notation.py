from random import Random

import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui.game import IllegalMove
from nim_tui.games.chess import Chess

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
PROMOTES = "7k/4P3/8/8/8/8/8/K7 w"
PAWN_OR_BISHOP = "7k/8/8/8/8/2n5/1P6/4B2K w"
TWO_KNIGHTS = "7k/8/8/8/8/8/8/1N2KN2 w"


def read(fen, text):
    game = Chess({"fen": fen})
    return game.read_move(game.start, text)


@pytest.mark.parametrize(
    ("fen", "texts", "move"),
    [
        ("", "e4,E4,e2e4,E2E4,e2-e4, e2 e4 ,1.e4,Pe4,e4!?", "e2e4"),
        ("", "Nf3,nf3,NF3,Ng1-f3,♘f3,Ngf3", "g1f3"),
        ("", "b4,B4", "b2b4"),
        ("", "b1c3,B1C3", "b1c3"),
        (CASTLES, "O-O,0-0,o-o,OO,0–0,e1g1,e1h1", "e1g1"),
        (CASTLES, "O-O-O,0-0-0,ooo,e1a1", "e1c1"),
        (PROMOTES, "e8=N,e8n,E7E8N,e8(N),e8/N", "e7e8n"),
        (PAWN_OR_BISHOP, "bxc3", "b2c3"),
        (PAWN_OR_BISHOP, "Bxc3,Bc3", "e1c3"),
        (PAWN_OR_BISHOP, "bd2,BD2", "e1d2"),
        ("7k/8/8/3pP3/8/8/8/K7 w - d6", "exd6,exd6 e.p.,ed6", "e5d6"),
    ],
)
def test_a_move_is_read_as_people_type_it(fen, texts, move):
    assert {read(fen, text) for text in texts.split(",")} == {move}


@pytest.mark.parametrize(
    ("fen", "text", "words"),
    [
        (TWO_KNIGHTS, "Nd2", "could be Nbd2 or Nfd2"),
        (PAWN_OR_BISHOP, "BXC3", "could be Bxc3. or bxc3"),
        (PROMOTES, "e8", "which piece the pawn becomes"),
        (PROMOTES, "e7e8", "which piece the pawn becomes"),
        (PROMOTES, "e8=K", "a queen, a rook"),
        ("", "e2e4q", "last rank"),
        ("4r2k/8/8/8/8/8/4N3/4K3 w", "Nc3", "put White's king in check"),
        ("4r2k/8/8/8/8/8/P7/4K3 w", "a3", "leave White's king in check"),
        ("", "0000", "cannot pass"),
        ("", "--", "cannot pass"),
        ("", "e3e4", "no piece on e3"),
        ("", "e7e5", "Black's, and it is White's turn"),
        ("", "g1g3", "knight on g1 cannot move to g3"),
        ("", "Qh5", "no queen that can move to h5"),
        ("", "O-O", "in the way"),
        ("4k3/8/8/8/8/8/8/4K2R w", "e1g1", "has left its square"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "O-O", "attacked square"),
        ("", "", "not a move"),
        ("", "Q@e4", "not a move"),
    ],
)
def test_a_refusal_says_why(fen, text, words):
    with pytest.raises(IllegalMove, match=words):
        read(fen, text)


@given(
    st.sampled_from(["", CASTLES, PROMOTES, PAWN_OR_BISHOP]),
    st.text(max_size=8) | st.from_regex(r"[NBKQpb]?[a-h]?[1-8]?x?[a-h][1-8][qkp]?", fullmatch=True),
)
def test_any_text_gives_a_legal_move_or_a_printable_refusal(fen, text):
    game = Chess({"fen": fen})
    try:
        assert game.read_move(game.start, text) in game.moves(game.start)
    except IllegalMove as error:
        assert str(error).isprintable()


def test_every_move_of_a_game_is_read_back_from_san_the_long_form_and_uci():
    game, rng = Chess({}), Random(3)
    position = game.start
    for _ in range(80):
        board = position.board()
        for move in board.legal_moves:
            texts = board.san(move), board.lan(move), move.uci()
            assert {chess.Move.from_uci(game.read_move(position, text)) for text in texts} == {move}
        position = game.play(position, rng.choice(game.moves(position)))
