import gzip
import io
import os
from random import Random

import chess.pgn
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui.game import GameError, Outcome, Transcript
from nim_tui.games.chess import Chess
from nim_tui.play.playthrough import Playthrough

SAMPLE = """[Event "Café open"]
[Date "2024.04.??"]
[White "Müller, Jörg"]
[Black "?"]
[Result "0-1"]

1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 0-1
"""
MOVES = ("e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5", "e1g1", "g8f6")
READ = Transcript(
    {"fen": ""}, MOVES, ("Müller, Jörg", ""), Outcome(2, "as recorded"), "Café open, 2024-04"
)


@pytest.fixture
def opened(tmp_path):
    def read(content):
        path = tmp_path / "games.pgn"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Chess.read_file(str(path))

    return read


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"]
)
def test_encodings_and_line_ends_make_no_difference(opened, encoding, ending):
    assert list(opened((SAMPLE * 2).replace("\n", ending).encode(encoding))) == [READ, READ]


def test_files_joined_together_may_differ_in_encoding(opened):
    joined = b"".join(SAMPLE.strip().encode(each) for each in ("latin-1", "utf-8-sig", "utf-8"))
    assert list(opened(joined)) == [READ] * 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("O-O", "0-0"),
        ("4. O-O", "4.0-0!?"),
        ("e5", "{a (long;\n\n[%clk 0:01:00] note, 1-0} 1... e5 $1"),
        ("e5", '{from\n[White "Someone else"]\n} e5'),
        ("e5", "e5 (1... c5 2. Nf3 (2. c3 {)}) d6 *) +/-"),
        ("e5", "e5 ; a remark { 1-0\n% an escape (\n"),
        ("2. Nf3 Nc6", "2 ♘f3 2… Nb8-c6 N ="),
        ("[Event", "My best games\n\n[Event"),
        ("[White", "\n; a remark\n[White"),
        ("Nf6 0-1", "Nf6 0–1 {White resigns}\n\nSent from my phone\x1a"),
        ("Nf6 0-1", "Nf6"),
        ('[Result "0-1"]', ""),
        ('"Café open"', "“Café open”"),
        ("\n", " "),
    ],
)
def test_a_game_is_read_as_people_write_it(opened, old, new):
    assert list(opened(SAMPLE.replace(old, new) * 2)) == [READ, READ]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Bc5", "Bc3", "Game 2, move 3 for Black: 'Bc3' is illegal"),
        ("Nc6", "Bb6", "move 2 for Black: 'Bb6' is illegal"),
        ("Nf3", "Sf3", "move 2 for White: 'Sf3' is not a move"),
        ("Nf3", "Nf3 oops", "move 2 for Black: 'oops' is not a move"),
        ("Bc4 Bc5", "Bc4 Bc5 4. Bxf7+ --", "move 4 for Black.*pass would leave"),
        ("Nf3", "Nf3 {so", "move 2 for Black: a comment .* never closed"),
        ("Nf3", "Nf3 (2. d4", "a variation .* never closed"),
        ("Nf3", "Nf3)", "closes no variation"),
        ("3. Bc4", "1-0 3. Bc4", "more moves follow the result"),
        ("1. e4 e5", "1. f3 e5 2. g4 Qh4#", "'Nf3' comes after checkmate"),
        ("[Black", '[Variant "Chess960"]\n[Black', "variant 'Chess960'"),
        ("[Black", '[FEN "8/8/8/8/8/8/8/K7 w"]\n[Black', "FEN tag.*no king"),
    ],
)
def test_a_bad_game_is_reported_and_its_neighbours_stay_usable(opened, old, new, words):
    games = opened(SAMPLE + SAMPLE.replace(old, new) + SAMPLE)
    assert games[::2] == [READ, READ]
    with pytest.raises(GameError, match=words):
        games[1]


def test_games_need_neither_tags_nor_moves(opened):
    bare = opened("1. e4 e5 1/2-1/2\n\n1. d4 *\n1.c4")
    assert [game.moves for game in bare] == [("e2e4", "e7e5"), ("d2d4",), ("c2c4",)]
    assert [game.outcome for game in bare] == [Outcome(None, "as recorded"), None, None]
    empty = opened('[Event "A"]\n\n[Event "B"]\n\n*\n')
    assert [(game.caption, game.moves) for game in empty] == [("A", ()), ("B", ())]


def test_moves_are_numbered_from_the_fen_tag(opened):
    with pytest.raises(GameError, match="move 41 for White"):
        opened('[FEN "7k/8/8/8/8/8/8/KR6 b - - 0 40"]\n40... Kg8 41. Qa2')[0]


def test_a_recorded_game_plays_on_past_a_draw_that_nobody_claimed(opened):
    [game] = opened("Nf3 Nf6 Ng1 Ng8 " * 3 + "f3 e5 g4 Qh4#")
    assert Playthrough(Chess(Chess(game.options).options), game.moves).outcome == Outcome(
        2, "checkmate"
    )


def test_tags_cannot_reach_the_terminal(opened):
    [game] = opened('[White "A\x1b[2J\u202eB"]\n[Black "The "Rook" Jones"]\n*')
    assert game.names == ("A[2JB", 'The "Rook" Jones')


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (Random(0).randbytes(5000), "not a text file"),
        (gzip.compress(SAMPLE.encode(), mtime=0), "compressed"),
        (b"Dear diary,\nnothing happened.", "no chess game"),
    ],
    ids=["nothing", "blank", "binary", "gzip", "prose"],
)
def test_a_file_that_is_not_pgn_is_refused(opened, content, words):
    with pytest.raises(GameError, match=words):
        opened(content)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes here")
def test_what_cannot_be_read_to_its_end_is_refused_unread(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(50 * 2**20 + 1)
    cases = {"pipe": "a pipe", "huge": "over 50 MB", "": "a folder", "missing": "no file"}
    for name, words in cases.items():
        with pytest.raises(GameError, match=words):
            Chess.read_file(str(tmp_path / name))


@given(st.lists(st.sampled_from([*SAMPLE.split(" "), *'{}()[]";%*\n\\-', "1-0", "1."])))
def test_scrambled_text_gives_games_that_replay_or_a_game_error(opened, pieces):
    try:
        games = list(opened(" ".join(pieces)))
    except GameError:
        return
    for game in games:
        assert Playthrough(Chess(game.options), game.moves).ply == len(game.moves)


@pytest.mark.parametrize("fen", ["", "r3k2r/1P6/8/8/8/8/6p1/R3K2R b KQkq - 3 20"])
def test_a_written_game_is_read_back_here_and_by_python_chess(opened, fen):
    playthrough, rng = Playthrough(Chess({"fen": fen})), Random(1)
    while playthrough.ply < 60 and not playthrough.outcome:
        playthrough.play(rng.choice(playthrough.game.moves(playthrough.position)))
    outcome = playthrough.outcome or Outcome(1, "as recorded")
    names = ('A "B"] \\', "Zoë")
    game = Transcript(
        {"fen": fen}, tuple(playthrough.moves), names, outcome, "Club night, 2024-04-25"
    )
    text = Chess.write_file(game)
    assert list(opened(text * 2)) == [game, game]
    assert '[White "A \\"B\\"] \\\\"]' in text
    assert max(map(len, text.splitlines())) < 80
    theirs = chess.pgn.read_game(io.StringIO(text))
    assert not theirs.errors
    assert theirs.end().board().fen() == playthrough.position.fen
    assert theirs.headers["Date"] == "2024.04.25"


def test_a_written_game_has_the_seven_tags_and_its_result():
    assert Chess.write_file(Transcript({}, ("f2f3", "e7e5", "g2g4", "d8h4"))) == (
        '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n'
        '[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n'
    )


def test_a_line_never_ends_between_a_number_and_its_move():
    moves = ("g1f3", "g8f6", "f3g1", "f6g8") * 20
    lines = Chess.write_file(Transcript({"unclaimed": "99"}, moves)).splitlines()[8:-1]
    assert len(lines) > 4 and not any(line.endswith(".") for line in lines)


def test_public_files_are_read_as_python_chess_reads_them(public_data):
    paths = sorted((public_data / "pgn").glob("*.pgn"))
    assert paths
    for path in paths:
        games = Chess.read_file(str(path))
        if "antichess" in path.name:
            with pytest.raises(GameError, match="Antichess"):
                games[0]
            continue
        with path.open(encoding="utf-8-sig") as file:
            theirs = list(iter(lambda: chess.pgn.read_game(file), None))
        expected = [tuple(move.uci() for move in game.mainline_moves()) for game in theirs]
        assert [game.moves for game in games] == expected
