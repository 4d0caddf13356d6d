"""Nim's relatives on the command line: their options, their moves, their limits and `--table`."""

import re
from random import Random

import pytest

from nim_tui import strategy
from nim_tui.game import Limits
from nim_tui.play.setup import Setup
from nim_tui.table import deal
from tests.support.command import call


def solved(words):
    answer = call(f"solve {words} --json")
    assert answer.status == 0, answer.err
    return answer.objects[0]


@pytest.mark.parametrize(
    ("words", "fields"),
    [
        ("kayles 7 5 --moves 1:2@3", {"position": [2, 3, 5], "to_move": 2, "grundy": 5}),
        ("kayles 0 2 0 --moves 2:2", {"position": [], "over": True, "winner": 1, "grundy": 0}),
        (
            "kayles 5 --last wins --moves '1 1 2, take 2 from row 2 at match 1'",
            {"position": [1, 1]},
        ),
        ("octal 1 1", {"over": True, "winner": 2, "result": "loss", "legal_count": 0}),
        ("octal 9 --code 0.0", {"over": True}),
        ("grundy 7 --moves '1:3 split pile 2 into 1 and 3'", {"position": [3, 1, 3]}),
        ("grundy 8 --moves 3", {"position": [3, 5]}),
        ("grundy 4 8 --moves 'split 8 into 3 and 5'", {"position": [4, 3, 5]}),
        ("grundy 6", {"legal_count": 4, "safe": ["1:2", "1:4"]}),
        ("wythoff 4 8 --moves 'BOTH:3 2:1'", {"position": [1, 4], "grundy": None}),
        ("wythoff 0 0 --misere", {"over": True, "winner": 1}),
        ("take-away 1 --take 2,3 --misere", {"over": True, "winner": 1, "grundy": None}),
        ("take-away 21 --take 4,1,3,3", {"result": "loss", "legal_count": 3, "grundy": 0}),
        ("take-away 22 --take 1 3 4", {"safe": ["1"], "legal_count": 3}),
        ("nim --take 1, 3, 4 5 6", {"position": [5, 6], "legal_count": 6}),
        ("nim 5 7 --take 2", {"position": [5, 7], "legal_count": 2}),
        ("nim 9 6 --max-take 3", {"grundy": 3}),
        ("nim 3 4 5 --misere", {"grundy": None}),
        ("red-blue", {"grundy": None}),
    ],
)
def test_solve(words, fields):
    assert fields.items() <= solved(words).items()


def test_safe_is_complete_up_to_100_and_then_holds_a_move():
    assert len(solved("kayles 100")["safe"]) > 1 == len(solved("kayles 101")["safe"])
    assert len(solved("kayles" + " 1" * 99)["safe"]) == 99
    assert len(solved("kayles" + " 1" * 101)["safe"]) == 1
    assert "Other moves may be safe too." in call("solve kayles 101").out


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("solve nim 3 --take 1,2 --max-take 2", "only one of --take and --max-take"),
        ("solve nim 3 --take 0", "--take: '0' is not an amount of 1 to 100,000"),
        ("play nim 3 4 --take 1,1000", "'1000' is not an amount of 1 to 999"),
        ("solve nim 3 --take 100001", "'100001' is not an amount"),
        (f"solve nim 3 --take {','.join(map(str, range(1, 102)))}", "over 100 amounts"),
        ("solve octal 3 --code 0.8", "--code: '0.8' is not a code"),
        ("solve octal 3 --code 0.123456701", "one to eight digits"),
        ("solve octal 3 --code 2.07", "not a code"),
        ("solve kayles 3 --code 0.7", "Kayles has no option --code"),
        ("solve kayles 3 --misere", "Kayles row of 8"),
        ("play grundy --last loses", "Kayles row of 8"),
        ("solve grundy 10001", "up to 10,000, and no period is known"),
        ("solve octal 10001 --code 0.6", "they prove no period"),
        ("solve grundy --table 10001", "--table: 10001 is too large"),
        ("solve kayles --table 1000001", "from 0 to 10^6"),
        ("solve kayles 5 --table 5", "takes no position"),
        ("solve nim --table 5 --moves 1:1", "takes no position"),
        ("solve red-blue --table 5", "has no table"),
        ("solve wythoff 1 2 3", "3 piles: give two"),
        ("play wythoff 31 2", "1 to 30"),
        ("play kayles 1 1 1 1 1 1 1", "7 rows: give 1 to 6"),
        ("play grundy 20 11", "30 in all at most"),
        ("play grundy 2 1", "no move: 1 cannot be split, and 2 splits only into equal piles"),
        ("play octal 1", "no move: a move takes at least 2"),
        ("play octal --code 0.0", "--code: That start has no move"),
        ("play take-away 3 --take 5", "no move: a move takes at least 5"),
        ("play nim --take 31", "no move"),
        ("solve kayles 5 --moves 1:1", "Say where: 1:1@1"),
        ("solve kayles 5 --moves 1:3@1", "a move takes 1 or 2"),
        ("solve kayles 5 --moves 1:2@5", "only matches 1 to 5"),
        ("solve kayles 5 --moves 1:1@0", "only matches 1 to 5"),
        ("solve kayles 5 --moves 2:1@1", "There is only row 1"),
        ("solve octal 5 --code .137 --moves 1:2@2", "from an end of a row"),
        ("solve octal 5 --code .137 --moves 1:1@1", "only as a whole row"),
        ("solve octal 5 2 --code .4 --moves 2:1@1", "Row 2 is dead: 1 may be taken from inside"),
        ("solve grundy 6 --moves 1:3", "the piles must differ"),
        ("solve grundy 6 --moves 1:6", "from 1 to 5"),
        ("solve grundy 6 --moves 'split pile 1 into 1 and 4'", "not 1 and 4"),
        ("solve wythoff 4 8 --moves both:5", "pile 1 has only 4"),
        ("solve wythoff 4 8 --moves 3:1", "is not a move"),
        ("solve nim 5 1 --take 2,4 --moves 1:3", "a move takes 2 or 4"),
        ("solve nim 5 1 --take 2,4 --moves 2:1", "Pile 2 is dead: a move takes at least 2"),
        ("puzzles chess", "has no puzzles"),
    ],
    ids=lambda value: value[:45],
)
def test_a_wrong_call_names_its_cause(words, named):
    answer = call(words)
    assert answer.status == 2 and named in answer.err and len(answer.err.splitlines()) == 1


def test_a_take_set_with_no_period_in_reach_refuses_a_larger_pile(monkeypatch):
    monkeypatch.setattr("nim_tui.games.sums.values.FURTHEST_PILE", 500)
    assert solved("take-away 500 --take 331,612")["grundy"] == 1
    assert "up to 500, and they prove no period" in call("solve take-away 501 --take 331,612").err


@pytest.mark.parametrize("first", ["human", "computer"])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        *(
            (name, {"deal": size})
            for name in ("wythoff", "kayles", "grundy")
            for size in ("small", "large")
        ),
        *(("octal", {"code": code}) for code in ("0.07", "0.1", "0.00000001", "0.00000004")),
        ("wythoff", {"last": "loses"}),
        ("nim", {"take": "7", "deal": "small"}),
    ],
    ids=str,
)
def test_the_human_can_win_every_deal(name, options, first):
    for seed in range(10):
        playthrough, _ = deal(Setup(name, options, first=first), Random(seed))
        result = strategy.analyse(playthrough.game, playthrough.position, Limits()).result
        assert not playthrough.outcome and (result == "win") == (first == "human")


def test_a_table_as_json():
    assert call("solve take-away --take 1,3,4 --table 9 --json").out == (
        '{"game": "take-away", "values": [0, 1, 0, 1, 2, 3, 2, 0, 1, 0], "lost": [0, 2, 7, 9],'
        ' "preperiod": 0, "period": 7, "rules": "Take-away: last move wins, take 1, 3 or 4"}\n'
    )
    nulls = {"values": None, "preperiod": None, "period": None}
    assert solved("nim --take 1,3,4 --misere --table 9") == {
        "game": "nim",
        "lost": [1, 3, 8],
        "rules": "Nim: last move loses, take 1, 3 or 4",
        **nulls,
    }
    assert solved("wythoff --table 9")["lost"] == [[0, 0], [1, 2], [3, 5], [4, 7]]
    assert solved("wythoff --table 5 --misere") == {
        "rules": "Wythoff's game: last match loses",
        "game": "wythoff",
        "lost": [[0, 1], [2, 2], [3, 5]],
        **nulls,
    }
    assert solved("kayles --table 0")["period"] == 12


def test_a_table_for_people_marks_the_repeat_and_says_when_it_is_cut_short():
    lines = call("solve kayles --table 1000").lines
    marked = [int(line.split()[0]) for line in lines if "<-" in line]
    assert marked == list(range(71, 201, 12))
    assert "And 800 more: --json lists them all." in lines and max(map(len, lines)) < 80
    assert "From 71 on, the values repeat every 12" in " ".join(lines)


def test_wythoffs_table_is_drawn_when_it_fits():
    lines = call("solve wythoff --table 5").lines
    assert lines[-7:-1] == [
        " 5  . . . O . .",
        " 4  . . . . . .",
        " 3  . . . . . O",
        " 2  . O . . . .",
        " 1  . . O . . .",
        " 0  O . . . . .",
    ]
    assert " . " not in call("solve wythoff --table 37").out


def test_a_batch_line_may_ask_for_a_table_and_overrides_a_rival_default():
    first, second, third = call(
        "solve nim --batch --max-take 2", "--table 3\n5 --take 1,3,4\n5"
    ).objects
    assert (first["values"], second["grundy"], third["grundy"]) == ([0, 1, 2, 0], 3, 2)


def test_a_batch_line_holds_200_000_piles_and_no_more():
    piles = ",".join(["7"] * 199_999)
    lines = f"'{piles},2'\n{piles},2,2\n{'1' * 5_000_001}\n1"
    most, too_many, too_long, last = call("solve nim --batch --misere", lines).objects
    assert len(most["position"]) == 200_000 and most["best"] == "1:5"
    assert "the most is 200,000" in too_many["error"] and "5,000,000" in too_long["error"]
    assert last["position"] == [1]


def test_plain_modes_first_five_numbers_keep_their_games():
    assert "1 nim, 2 take-away, 3 red-blue, 4 bao, 5 chess, 6 wythoff" in call("--plain").out


def test_a_game_with_dead_pieces_is_played_and_coached_in_plain_mode():
    told = call("--plain", "grundy 5\ncoach\n1:1\nhint\nhint\n3:1").lines
    assert "A pile of 5 can reach the values 0 and 1, so it has the value 2." in told
    assert "Piles 1 and 2 are dead: 1 cannot be split." in told
    assert "You win by making the last move, after 3 turns." in told
    assert "take 1, 3 or 4" in call("--plain", "take-away 9 take 1 3 4").out


@pytest.mark.parametrize("words", ["nim 5 8 9 --take 1,3,4", "nim 3 5 --max-take 3"])
def test_when_the_last_move_loses_the_advice_covers_a_safe_move_that_raises_a_count(words):
    assert "It is safe too to raise a" in " ".join(call(f"solve {words} --misere").lines)


def test_the_coach_names_each_safe_move_and_why_shows_the_rows_as_they_were_numbered():
    told = call("play kayles 7 5", "coach\n1:2@3\nwhy").lines
    named = re.findall(r"The row of (\d) needs .*? take (.*?)(?: and leave|\.)", "\n".join(told))
    assert solved("kayles 7 5")["safe"] == ["1:2@1", "1:2@6", "2:1@2", "2:1@4"]
    assert named[:4] == [
        ("7", "the first 2 matches"),
        ("7", "the last 2 matches"),
        ("5", "match 2"),
        ("5", "match 4"),
    ]
    before = told.index("Before that move:")
    assert told[before + 1 : before + 4] == [
        "Row 1 has 7 matches.",
        "Row 2 has 5 matches.",
        "To win, take match 2 from row 2.",
    ]
