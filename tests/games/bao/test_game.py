import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui.game import IllegalMove
from tests.games.bao.reference import GAME, after, board

POSITION = board("22222222 22222222 22222222 01200903")


@pytest.mark.parametrize(
    ("text", "move"),
    [("31", "31"), (" 3 2 ", "32"), ("6:1", "61"), ("8 CW", "81"), ("3 anticlockwise", "32")],
)
def test_a_move_is_read_as_people_type_it(text, move):
    assert GAME.read_move(POSITION, text) == move


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "31 sows pit 3 clockwise"),
        ("e2e4", "'e2e4' is not a move"),
        ("311", "'311' is not a move"),
        ("91", "no pit 9"),
        ("01", "no pit 0"),
        ("11", "pit 1 is empty"),
        ("22", "pit 2 has one stone.*Choose pit 3, 6 or 8"),
        ("3", "Add a direction: 31 is clockwise"),
        ("63", "'3' is not a direction"),
    ],
)
def test_a_refusal_says_what_is_wrong(text, words):
    with pytest.raises(IllegalMove, match=words):
        GAME.read_move(POSITION, text)


def test_no_move_is_read_once_the_game_is_over():
    with pytest.raises(IllegalMove, match="over"):
        GAME.read_move(after("12 21 22 51"), "31")


@given(st.text() | st.text("0123689²٣ :cw\x1b", max_size=3))
def test_any_text_is_a_legal_move_or_a_short_printable_refusal(text):
    try:
        assert GAME.read_move(POSITION, text) in GAME.moves(POSITION)
    except IllegalMove as error:
        assert str(error).isprintable()
        assert len(str(error)) < 160


def test_moves_are_put_in_words():
    assert GAME.move_words(POSITION, "31") == "sow pit 3 clockwise"
    assert GAME.move_words(POSITION, "82", past=True) == "sowed pit 8 anticlockwise"


def test_an_estimate_cannot_be_taken_for_the_count_of_stones():
    assert GAME.estimate_words(-120) == "about level"
    assert GAME.estimate_words(790) == "slightly better placed"
    assert GAME.estimate_words(-1210) == "clearly worse placed"
    assert GAME.swing_words(1700) == "looks like a blunder"
    for size in range(-9000, 9000, 50):
        words = f"{GAME.estimate_words(size)} {GAME.swing_words(size)}"
        assert "stone" not in words and not any(map(str.isdigit, words))


def test_the_position_reads_aloud_from_the_top_with_totals():
    lines = GAME.position_words(POSITION)
    assert lines[3] == "Player 1 outer row, pits 1 to 8: 0, 1, 2, 0, 0, 9, 0, 3."
    assert lines[4] == "Player 1 has 31 stones and player 2 has 32."
