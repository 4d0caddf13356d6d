"""Coins, Chomp, Fibonacci Nim and the variants of take-away, as commands and in plain mode."""

import pytest

from tests.support.command import call


def solved(words):
    answer = call(f"solve {words} --json")
    assert answer.status == 0, answer.err
    return answer.objects[0]


@pytest.mark.parametrize(
    ("words", "position", "safe", "grundy"),
    [
        ("take-away 23 --max-take 4 --count-up", [23], ["3"], 3),
        ("take-away 23 --max-take 4 --count-up --misere", [23], ["2"], None),
        ("take-away 23 --max-take 4 --count-up --moves '3, add 1 to make 4'", [19], ["4"], 4),
        ("take-away 37 --max-take 5 --no-repeat", [37], ["4"], None),
        ("fibonacci 20", [20], ["2"], None),
        ("fibonacci 100", [100], ["3", "11"], None),
        ("fibonacci 100 --times 1", [100], ["4", "36"], None),
        ("nimble 5 3 4", [3, 4, 5], ["3:1"], 2),
        ("silver-dollar 2 5 7 11", [2, 5, 7, 11], ["11:10", "2:1"], 1),
        ("silver-dollar 1 4 8", [1, 4, 8], ["8:6"], 2),
        ("staircase 2 1 4 3", [2, 1, 4, 3], ["3:2"], 6),
        ("staircase 0 0 1 0 --moves '3:1 2:1'", [1, 0, 0, 0], ["1:1"], 1),
        ("turtles THHTH", "THHTH", ["5:1"], 4),
        ("turtles t h h t h --moves '5:1 3'", "HHTTT", ["2:1"], 3),
        ("chomp 4x7", [7, 7, 7, 7], ["3:4"], None),
        ("chomp 8x10", [10] * 8, ["4:9", "5:6"], None),
        ("chomp 10x8", [8] * 10, ["6:5", "9:4"], None),
        ("chomp 4x7 --moves '3:4 3:1'", [7, 7], ["2:7"], None),
        ("take-away 100000 --take 99999,100000", [100000], ["99999", "100000"], 1),
    ],
)
def test_known_answers(words, position, safe, grundy):
    answer = solved(words)
    assert (answer["position"], answer["safe"], answer["grundy"]) == (position, safe, grundy)


@pytest.mark.parametrize(
    ("words", "lost"),
    [
        ("take-away --max-take 5 --no-repeat --table 40", [0, 7, 13, 20, 26, 33, 39]),
        ("take-away --take squares --table 35", [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34]),
        ("take-away --take primes --table 55", [0, 1, 9, 10, 25, 34, 35, 49, 55]),
        ("take-away --take powers-of-2 --table 9", [0, 3, 6, 9]),
        ("fibonacci --table 35", [0, 1, 2, 3, 5, 8, 13, 21, 34]),
    ],
)
def test_known_lost_piles_and_no_claim_of_a_period(words, lost):
    answer = solved(words)
    assert (answer["lost"], answer["period"], answer["preperiod"]) == (lost, None, None)
    assert ", ".join(map(str, lost)) in " ".join(call(f"solve {words}").out.split())


def test_the_values_of_4_07():
    assert solved("octal --code 4.07 --table 8")["values"] == [0, 0, 1, 2, 3, 0, 1, 2, 3]
    assert solved("octal 7 --code 4.07 --moves 1:0@3")["position"] == [2, 5]


@pytest.mark.parametrize(
    ("words", "field", "value"),
    [
        ("fibonacci 20", "limit", 19),
        ("fibonacci 20 --moves 2", "limit", 4),
        ("fibonacci 20 --moves '2 3' --times 2", "limit", 6),
        ("fibonacci 20 --moves '3 2' --times 1", "limit", 2),
        ("take-away 20 --no-repeat", "barred", None),
        ("take-away 20 --no-repeat --moves '1 2 3'", "barred", 3),
    ],
)
def test_a_rule_that_changes_is_in_the_json(words, field, value):
    assert solved(words)[field] == value


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("chomp 4x7", ["chomp 4 x 7", "chomp 4X7", "chomp 4×7", "chomp 4 by 7", "chomp 7,7,7,7,0"]),
        ("turtles THHTH", ["turtles thhth", "turtles T,H,H,T,H", "turtles 'T-H-H-T-H'"]),
        ("nimble 0 3 3", ["nimble [3,0,3]", "Nimble 3-3-0"]),
        ("fibonacci 1000", ["fibonacci 1,000", "fibonacci 1000 --last wins"]),
        ("nim 9 --take primes", ["nim --take Primes 9", "nim 9 --take 'prime numbers'"]),
        ("nim 9 --take powers-of-2", ["nim 9 --take 'powers of two'"]),
        ("take-away 9 --count-up", ["take-away --count-up 9", "--count-up take-away 9"]),
    ],
)
def test_a_start_as_people_type_it(clean, typed):
    assert [solved(each) for each in typed] == [solved(clean)] * len(typed)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve take-away 9 --take 1,4,9,...", "squares, primes or powers-of-2"),
        ("solve take-away 9 --take '2, 3, 5, 7…'", "squares, primes or powers-of-2"),
        ("solve take-away 9 --take cubes", "squares, primes and powers-of-2"),
        ("solve take-away 9 --take sqares", "Did you mean squares?"),
        ("solve take-away 100001 --take powers-of-2", "up to 100,000, and no period is known"),
        ("solve take-away 100001 --take squares --no-repeat", "up to 100,000"),
        ("solve nim 3 4 --count-up", "Nim has no option --count-up"),
        ("solve take-away 9 --no-repeat --moves '2 2'", "repeats the last move"),
        ("solve take-away 9 --count-up --moves '3 3 2 2'", "that would pass 9"),
        ("solve take-away 9 --count-up --moves 4", "a move adds 1 to 3"),
        ("solve take-away 9 --count-up --moves 'add 2 to make 5'", "makes 2, and not 5"),
        ("play take-away 3 --take 5 --no-repeat", "has no move"),
        ("play fibonacci 1", "from 2 to 999"),
        ("solve fibonacci 20 --times 3", "not 1 or 2"),
        ("solve fibonacci 20 --moves 20", "may not take the whole pile"),
        ("solve fibonacci 20 --moves '2 5'", "the last move took 2, so the limit is 4"),
        ("solve fibonacci 20 --misere", "The last match must win"),
        ("solve nimble 3 4 --misere", "the last move always wins"),
        ("solve nimble --table 5", "has no table"),
        ("play nimble 31", "a square of 0 to 30"),
        ("play nimble 1 2 3 4 5 6 7 8 9", "give 1 to 8"),
        ("play nimble 0 0", "has no move"),
        ("solve nimble 3 4 --moves 5:1", "no coin on square 5"),
        ("solve nimble 3 4 --moves 3:4", "only to the left"),
        ("solve silver-dollar 3 3", "Two coins are on square 3"),
        ("solve silver-dollar 3 6 --moves 6:3", "may not join the one on 3"),
        ("solve silver-dollar 3 6 --moves 6:1", "may not pass the one on 3"),
        ("solve silver-dollar 3 4 --moves 4:3", "no room to move"),
        ("play staircase 30 31", "at most 60 coins"),
        ("play staircase 1 1 1 1 1 1 1 1 1", "at most 8 steps"),
        ("solve staircase 2 0 --moves 2:1", "Step 2 has no coins"),
        ("solve staircase 2 0 --moves 1:3", "step 1 has only 2"),
        ("solve turtles HTX", "'X' in 'HTX' is no coin"),
        ("play turtles H", "give 2 to 20"),
        ("play turtles TT", "has no move"),
        ("solve race to 100", "Did you mean take-away 100 --max-take 10 --count-up?"),
        ("solve turning-turtles HHT", "Did you mean turtles?"),
        ("solve turtles THHTH --moves 2:5", "Did you mean 5:2?"),
        ("solve octal 6 --code 4.07 --moves what", "1:0@2 cuts row 1 before match 2."),
        ("solve turtles TH --moves 1", "is a tail"),
        ("solve turtles HH --moves 1:2", "to the left of coin 1"),
        ("play chomp 9x10", "the largest bar is 8x10"),
        ("solve chomp 12x11", "only up to 22 of them together"),
        ("solve chomp 99999999999999x99999999999999", "only up to 22"),
        ("solve chomp 4 7", "For 4 rows of 7, type 4x7"),
        ("solve chomp 0x3", "has no square"),
        ("solve chomp 4xx7", "is not a bar"),
        ("play chomp 1x1", "only the poison"),
        ("solve chomp 4x7 --moves 1:1", "is the poison"),
        ("solve chomp 4x7 --moves 2:8", "no square 8"),
        ("solve octal 5 --code 4.07 --moves 1:0@1", "must leave two pieces"),
        ("solve octal 5 --code 0.07 --moves 1:0@3", "a move takes 2"),
    ],
)
def test_a_wrong_call_names_its_cause(words, cause):
    answer = call(words)
    assert answer.status == 2 and cause in answer.err and len(answer.err.splitlines()) <= 2


def test_one_coin_too_many_is_refused_with_the_limit():
    lines = call("solve turtles --batch", "H" * 200_001 + "\n").objects
    assert "give 1 to 200,000" in lines[0]["error"]


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("turtles THHTH friend", "heads at 2, 3 and 5"),
        ("turtles t h h", "heads at 2 and 3"),
        ("chomp 2 x 3", "rows of 3 and 3"),
        ("silver dollar 2 5", "coins on squares 2 and 5"),
        ("take-away count-up 23 max-take 4 friend", "The total is 0, and the target is 23."),
        ("take-away 20 no-repeat friend", "Nothing is barred yet."),
        ("take-away 20 take squares", "take a square"),
        ("Fibonacci Nim 12", "The pile has 12 matches."),
        ("turning turtles HHT", "heads at 1 and 2"),
        ("9", "Grundy's game:"),
        ("10 12", "Pile 1 has 10 matches."),
    ],
)
def test_plain_modes_menu_reads(line, heard):
    assert heard in call("--plain", f"{line}\n").out


def test_plain_mode_says_the_limit_after_every_move():
    answer = call("play fibonacci 20 --vs human --plain", "2\n3\n")
    limits = [line.split()[-1] for line in answer.lines if ": take at most" in line][1:]
    assert limits == ["19.", "4.", "6."]
