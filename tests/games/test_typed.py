"""Moves as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui import games
from nim_tui.game import IllegalMove
from nim_tui.play.setup import Setup
from tests.support.command import call

OPTIONS = {"nim": {"position": "3 4 5"}, "red-blue": {"max_take": "2"}}
SPELLINGS = {
    ("nim", "2:3"): "2,3|2-3|(2, 3)|B 3|b3|pile 2 take 3|take 3 from pile 2|２：３|2 3|2 : 3|[2,3]"
    "|2–3|Pile B, take 3|from pile 2 take three|I take 3 matches from row 2.|3 from b|ｂ３"
    "|take 3 pile 2|2:\u200b3|2:3 (Take 3 from pile 2)",
    ("take-away", "2"): "take 2|2 matches|Took two.|２|take 2 from the pile",
    ("red-blue", "b2"): "blue 2|2 blue|B:2|b-2|2b|take 2 blue marbles|take 2 from the blue pile",
    ("bao", "32"): "3,2|3-2|(3, 2)|３２|pit 3 anti-clockwise|Sow pit 3 counter clockwise.|3 a",
    ("chess", "g1f3"): "play Nf3|Played Nf3.|Ｎｆ３|Nf3+=|1.Nf3|N\u200bf3",
    ("chess", "e2e4"): "\u04354|e2 e4",
}
NOT_MOVES = {
    "nim": "23|take 3|take 2 3|I take 3|-2:3|2:-3|2.3|2:3:1|pile 2|bb3|1:1 (take 2 from pile 1)",
    "take-away": "-2|2.0|2 2|take|take 2 from pile 2",
    "red-blue": "2|red|r1 b1|take 1 green|red 1 blue",
    "bao": "3|sow pit 3|3 3 1|31 (sow pit 3 anticlockwise)",
    "chess": "play|play Nf3 Nf6|e4 (play d4)",
}


def read(name, text):
    game = games.load(name).create(OPTIONS.get(name, {}))
    return game.read_move(game.start, text)


@pytest.mark.parametrize(("name", "move"), SPELLINGS)
def test_each_spelling_is_the_move(name, move):
    spellings = SPELLINGS[name, move].split("|")
    assert {text: read(name, text) for text in spellings} == dict.fromkeys(spellings, move)


@pytest.mark.parametrize("name", NOT_MOVES)
def test_what_is_not_clearly_one_move_is_refused(name):
    for text in NOT_MOVES[name].split("|"):
        with pytest.raises(IllegalMove, match=r"not a move|different moves|direction"):
            read(name, text)


@pytest.mark.parametrize(
    ("name", "text", "moves"),
    [
        ("nim", "1:2,3:1;2:1", ["1:2", "3:1", "2:1"]),
        ("nim", "1. 1:2 2. 3:1", ["1:2", "3:1"]),
        ("nim", "b3 2-1 (1, 2) take 3 from pile 3, 1:1", ["2:3", "2:1", "1:2", "3:3", "1:1"]),
        ("take-away", "2,3", ["2", "3"]),
        ("take-away", "1. 3 2. 2 3.take 1", ["3", "2", "1"]),
        ("red-blue", "r1,b1 take 2 blue", ["r1", "b1", "b2"]),
        ("bao", "31,42 3 clockwise", ["31", "42", "31"]),
        ("chess", "1. e4, 2.d4 play Nf3", ["e2e4", "d2d4", "g1f3"]),
        ("chess", "1. e4 1... d4 2. ... c4 2… b4 3.", ["e2e4", "d2d4", "c2c4", "b2b4"]),
        ("chess", "e4 d4 2.", ["e2e4", "d2d4"]),
        ("take-away", "1, 2, 3.", ["1", "2", "3"]),
        ("take-away", "1.", ["1"]),
        ("take-away", "take 1. Take 2.", ["1", "2"]),
        ("bao", "31 42.", ["31", "42"]),
        ("bao", "1. 31 2. 42", ["31", "42"]),
        ("take-away", "1 (take 1) 2 (take 2)", ["1", "2"]),
        ("nim", "1:1 (take 1 from pile 1), take 3 pile 2", ["1:1", "2:3"]),
        ("red-blue", "r1 (take 1 red)", ["r1"]),
        ("bao", "31 (sow pit 3 clockwise) 42", ["31", "42"]),
        ("chess", "Nf3 (play Nf3)", ["g1f3"]),
    ],
)
def test_a_list_is_parted_between_its_moves(name, text, moves):
    opening = Setup.from_command({"game": name, "moves": text}).opening
    assert [read(name, each) for each in opening] == moves


@pytest.mark.parametrize(
    ("words", "position"),
    [
        ("kayles 1 2 1 3 --moves '1 1, 1 2, 1 1'", [3]),
        ("kayles 1 2 1 3 --moves '1,1 1,2 1,1'", [3]),
        ("kayles 1 2 3 --moves '1. 1:1 2. 1:2'", [3]),
        ("kayles 5 --moves '1 2 1, 1 1 2'", [1, 1]),
        ("grundy 8 --moves 3.", [3, 5]),
    ],
)
def test_a_move_never_borrows_a_number_from_the_next(words, position):
    assert call(f"solve {words} --json").objects[0]["position"] == position


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("take-away", "1. 2. 3."),
        ("take-away", "1. 3 2."),
        ("take-away", "3 2. 1"),
        ("take-away", "1. 3 3. 1"),
        ("bao", "31. 42. 11."),
    ],
)
def test_a_number_that_could_be_a_move_or_a_move_number_is_refused(name, text):
    answer = call(["solve", name, "--moves", text])
    assert answer.status == 2 and "could be a move or a move's number" in answer.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nim", "3 4", "--moves", "take 2 3"], "which number is the pile"),
        (["nim", "3 4", "--moves", "take all from pile 2"], "'take all from pile 2' is not"),
        (["chess", "--moves", "Кf3"], "К is not a Latin letter"),
        (["chess", "--moves", "e4", "e5"], "Moves go in quotes"),
        (["chess", "games.pgn"], "Put --pgn before it"),
    ],
)
def test_a_refusal_names_its_cause(words, cause):
    assert cause in call(["solve", *words]).err


FORMS = ["{0}:{1}", "{0},{1}", "{0}-{1}", "({0}, {1})", "{2} {1}", "{2}{1}", "pile {0} take {1}"]
FORMS += ["take {1} from pile {0}", "{1} from pile {2}"]
TAKES = st.tuples(st.integers(1, 6), st.integers(1, 30), st.sampled_from(FORMS))


@given(st.lists(TAKES, min_size=1, max_size=5), st.sampled_from([" ", ", ", ";"]), st.booleans())
def test_any_mix_of_nim_spellings_is_the_same_list(takes, between, wide):
    text = between.join(form.format(pile, n, "ABCDEF"[pile - 1]) for pile, n, form in takes)
    if wide:
        text = "".join(char if char == " " else chr(ord(char) + 0xFEE0) for char in text)
    game = games.load("nim").create({"position": "30 " * 6})
    opening = Setup.from_command({"game": "nim", "moves": text}).opening
    assert [game.read_move(game.start, move) for move in opening] == [
        f"{pile}:{amount}" for pile, amount, _ in takes
    ]


WORDS = "take from pile play sow pit red b 1 2 30 one ( ) : , - . ２ e4 clockwise"


@given(st.sampled_from(list(games.GAMES)), st.lists(st.sampled_from([*WORDS.split(), " "])))
def test_scrambled_words_are_a_legal_move_or_refused(name, words):
    game = games.load(name).create(OPTIONS.get(name, {}))
    for text in ("".join(words), " ".join(words)):
        try:
            move = game.read_move(game.start, text)
        except IllegalMove:
            continue
        assert move in game.moves(game.start)


def test_plain_mode_tells_a_move_that_begins_with_from_from_the_command():
    told = call("play nim 3 4 5 --vs human", "from pile 2 take 3\nfrom 1\n").out
    assert "took 3 from pile 2" in told and "review opens when the game is over" in told
