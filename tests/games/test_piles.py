import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui import strategy
from nim_tui.game import IllegalMove, Limits, OptionError
from nim_tui.games.piles import LARGEST_PILE, read_piles
from tests.support.brute import EVERY_MIX, Rules


@pytest.mark.parametrize("rules", EVERY_MIX, ids=str)
def test_moves_results_and_safe_moves_are_those_of_brute_force(rules):
    for piles in rules.small():
        game, moves, value = rules.ours(piles), rules.moves(piles), rules.value(piles)
        assert game.outcome(game.start) is None
        played = {move: game.play(game.start, move).sizes for move in game.moves(game.start)}
        assert (played, game.count_moves(game.start)) == (moves, len(moves))
        analysis = game.analyse(game.start, Limits())
        assert analysis.result == ("win" if value > 0 else "loss"), piles
        assert sorted(analysis.safe) == sorted(rules.safe(piles)), piles
        assert -rules.value(moves[analysis.best]) == value, piles
        assert analysis.score == (value if rules.game == "red-blue" else None), piles


@pytest.mark.parametrize("rules", EVERY_MIX, ids=str)
def test_the_last_move_wins_or_loses_as_the_rule_says(rules):
    game = rules.ours((1, 4) if rules.game == "red-blue" else (1,))
    end = game.play(game.start, game.moves(game.start)[0])
    assert game.outcome(end).winner == (1 if rules.last == "wins" else 2)
    assert (game.moves(end), game.count_moves(end)) == ([], 0)
    assert (
        strategy.analyse(game, end, Limits()).result == {"wins": "loss", "loses": "win"}[rules.last]
    )
    assert rules.last in game.rule


TYPED = ["3 4 5", "3,4,5", "3, 4, 5", "3;4;5", "3-4-5", "[3,4,5]", "(3, 4, 5)", " 3\t4\xa0 5 "]
TYPED += ["3 - 4 - 5", "3–4–5", "3 , 4 , 5,,", "{3; 4; 5}", "03 04 05", "3, 4 and 5", "３，４，５"]


@pytest.mark.parametrize("text", TYPED)
def test_piles_are_read_as_people_type_them(text):
    assert read_piles(text, 1, 30) == (3, 4, 5)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("3 -4", "'-4'"),
        ("3, −4", "'-4'"),
        ("-3-4", "'-3-4'"),
        ("3- 4", "'3-'"),
        ("4.5", "'4.5'"),
        ("1e1 2", "'1e1'"),
        ("1_0 2", "'1_0'"),
        ("2² 2", "'2²'"),
        ("3 31", "'31' is not a pile of 1 to 30"),
        ("0 3", "'0'"),
        ("[3, 4", "'[3'"),
        ("3,,4", "missing"),
        ("[]", "missing"),
        ("1,000", "thousands"),
        ("1 000 000", "Type 1000000 for one number"),
        ("1,500 2,300", "Type 1500 for one number, with no thousands commas or spaces, or 1 500"),
        ("7; 12,345", "'12,345' can mean two things"),
        pytest.param("9" * 100_000, "'" + "9" * 27 + "...'", id="long"),
        pytest.param("1 " * 200_001, "200,000", id="many"),
    ],
)
def test_wrong_piles_are_refused_by_name(text, named):
    with pytest.raises(OptionError) as refusal:
        read_piles(text, 1, 30)
    assert named in str(refusal.value)


@given(
    st.lists(st.integers(0, LARGEST_PILE), min_size=1, max_size=8),
    st.sampled_from([" ", ",", ", ", ";", "; ", "-", " - "]),
    st.sampled_from(["{}", "[{}]", "( {} )"]),
)
def test_any_piles_survive_any_way_of_typing_them(piles, between, around):
    text = around.format(between.join(map(str, piles)))
    assert read_piles(text, 0, LARGEST_PILE) == tuple(piles)


noise = st.text("0123456789 ,;-.:[]()rbRB\t\x1b\0٣²", max_size=9) | st.text(max_size=9)


@given(noise)
def test_any_text_gives_the_numbers_in_it_or_a_harmless_error(text):
    try:
        piles = read_piles(text, 0, 99)
    except OptionError as error:
        assert str(error).isprintable()
    else:
        digits = "".join(char if char.isdecimal() else " " for char in text)
        assert piles == tuple(map(int, digits.split()))
        assert "." not in text


BOARDS = {"nim": (3, 0, 12), "take-away": (21,), "red-blue": (1, 8)}
near_moves = st.from_regex(r" ?(-?[0-4]|[rbRBg]|red|Blue)? ?[:-]? ?[0-4]{0,2} ?", fullmatch=True)


@pytest.mark.parametrize("name", BOARDS)
@given(text=noise | near_moves)
def test_any_text_gives_a_legal_move_or_a_harmless_error(name, text):
    rules = Rules(name, "wins", 2)
    game = rules.ours(BOARDS[name])
    try:
        assert game.read_move(game.start, text) in rules.moves(BOARDS[name])
    except IllegalMove as error:
        assert str(error).isprintable()


@pytest.mark.parametrize(
    ("name", "text", "answer"),
    [
        ("nim", " 3 : 2 ", "3:2"),
        ("nim", "3 2", "3:2"),
        ("nim", "4:1", "There is no pile 4. Choose a pile from 1 to 3."),
        ("nim", "0:1", "There is no pile 0. Choose a pile from 1 to 3."),
        ("nim", "2:1", "Pile 2 is empty."),
        ("nim", "1:0", "Take at least 1 match."),
        ("nim", "3:3", "You cannot take 3: the limit is 2 matches."),
        ("take-away", "02", "2"),
        ("take-away", "-1", "'-1' is not a move. Type the amount. 2 takes 2 matches."),
        ("red-blue", "B2", "b2"),
        ("red-blue", "Red  1", "r1"),
        ("red-blue", "r2", "You cannot take 2: the red pile has only 1."),
    ],
)
def test_a_typed_move_is_respelled_or_refused_in_words(name, text, answer):
    game = Rules(name, "wins", 2).ours(BOARDS[name])
    try:
        found = game.read_move(game.start, text)
    except IllegalMove as error:
        found = str(error)
    assert found == answer
