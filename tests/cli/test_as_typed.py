"""`solve` answers the question that was typed, or refuses it and shows how to type each meaning."""

import re
import shlex

import pytest

from nim_tui.text import suggestion
from tests.support.command import call


def solved(words):
    answer = call(f"solve {words} --json")
    assert answer.status == 0, answer.err
    return answer.objects[0]


def refusal(words):
    answer = call(words)
    assert (answer.status, answer.out) == (2, "") and len(answer.err.splitlines()) <= 2
    return answer.err


def amounts_of(rules):
    return tuple(map(int, re.findall(r"\d+", rules)))


TAKE_SETS = {
    (1, 2, 3): [
        "1-3",
        "1..3",
        "1...3",
        "1 to 3",
        "1 - 3",
        "1–3",
        "{1..3}",
        "１－３",
        "1 through 3",
    ],
    (1, 2, 3, 7): ["1-3,7", "1-3, 7", "7 1..3", "1 to 3 or 7"],
    (1, 3, 4): [
        *("1-3-4", "1,3,4", "S(1,3,4)", "S = {1, 3, 4}", "1, 3 or 4", "1, 3, and 4", "4 3 1"),
        *("take 1, 3 or 4.", "[1; 3; 4]"),
    ],
    (1, 100): ["1,100"],
}


@pytest.mark.parametrize(
    ("text", "amounts"), [(text, amounts) for amounts, texts in TAKE_SETS.items() for text in texts]
)
def test_a_take_set_is_read_as_textbooks_write_it(text, amounts):
    assert amounts_of(solved(f"take-away 22 --take {shlex.quote(text)}")["rules"]) == amounts


def test_taking_1_to_3_from_22_is_won_by_taking_2():
    answer = solved("take-away 22 --take 1-3")
    assert (answer["result"], answer["safe"]) == ("win", ["2"])


@pytest.mark.parametrize(
    "text", ["3-1", "1,2,...,8", "1,3,...", "one", "0-2", "1-200", "1,,3", "S"]
)
def test_a_refused_take_set_gets_an_example_that_works(text):
    words = refusal(["solve", "take-away", "22", "--take", text])
    examples = re.findall(r"\d+(?:[-,]\d+)+", words.partition("Type")[2])
    assert len(examples) == 2
    for example in examples:
        assert solved(f"take-away 22 --take {example}")


@pytest.mark.parametrize(
    ("words", "position", "amounts"),
    [
        ("nim --take 1,3,4 7 9", [7, 9], (1, 3, 4)),
        ("nim 7 9 --take 1 3 4", [7, 9], (1, 3, 4)),
        ("nim --misere 7 9 --take 1 3 4", [7, 9], (1, 3, 4)),
        ("nim --take 1 3 4 --misere 7 9", [7, 9], (1, 3, 4)),
        ("nim --take 1, 3 or 4 7 9", [7, 9], (1, 3, 4)),
        ("nim --take 1 to 3 7 9", [7, 9], (1, 2, 3)),
        ("--take 2 nim 7 9", [7, 9], (2,)),
        ("nim --take=2 7 9", [7, 9], (2,)),
        ("nim 7 9 --take 1 --take 2", [7, 9], (1, 2)),
        ("nim 7 9 --take=1 --take 3-4", [7, 9], (1, 3, 4)),
        ("nim 7 9 --moves 1:1 --moves 2:2", [6, 7], ()),
        ("nim 7 9 --moves 1,1 2,2", [6, 7], ()),
        ("take-away 21 --moves 1 2 3", [15], (3,)),
        ("nim 7 9 --max-take 2 --max-take 2", [7, 9], (2,)),
        ("nim 100,200,300", [100, 200, 300], ()),
        ("take-away 1,500", [1500], (3,)),
        ("take-away 21 --moves '(1) 3 (2) 2'", [16], (3,)),
        ("wythoff 62,100", [62, 100], ()),
    ],
)
def test_each_word_goes_where_it_belongs(words, position, amounts):
    answer = solved(words)
    assert (answer["position"], amounts_of(answer["rules"])) == (position, amounts)


@pytest.mark.parametrize("words", ["--take 2 5 7", "--take 1 3 4 7 9"])
def test_a_list_that_runs_into_the_piles_is_refused_with_both_readings(words):
    first, *rest = map(int, words.split()[1:])
    as_a_list, ways = re.findall(r"(?:type|first:) ([-\d][^\n]*)\.", refusal(f"solve nim {words}"))
    as_piles, as_one_pile = ways.split(", or ")
    assert solved(f"take-away {as_one_pile}")["position"] == rest[-1:]
    assert amounts_of(solved(f"nim {as_a_list}")["rules"]) == (first, *rest)
    answer = solved(f"nim {as_piles}")
    assert (answer["position"], amounts_of(answer["rules"])) == (rest, (first,))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve take-away --moves 1 2", "can mean two things"),
        ("solve nim --batch --take 1 3 4", "can mean two things"),
        ("play nim --take 2 5 7", "can mean two things"),
        ("solve nim 3 4 --take 1,3,4 5", "could belong to --take or to the position"),
        ("solve nim 3 --take 1,3..9", "leaves amounts to be guessed"),
        ("solve take-away --moves '2. 3'", "could be a move or a move's number"),
        ("solve kayles 1,500", "Type 1500 for one number"),
        ("solve nim 3 4 --max-take 1 2", "could belong to --max-take or to the position"),
        ("solve nim 3 4 --take=1 3", "could belong to --take or to the position"),
        ("solve nim 3 4 --last wins --last loses", "--last is given twice"),
        ("serve --authorized-keys a --authorized-keys b", "--authorized-keys is given twice"),
        ("solve nim 3 --misere --rules 'last match wins'", "Give only one"),
        ("solve kayles 3 --rules 'last move loses'", "is no rule of Kayles"),
        ("solve nim 3 --rules 'take at most 3 or 5'", "is no rule of Nim"),
        ('solve octal 3 --rules "0.137, Dawson\'s Kayles"', "is no rule of Octal"),
    ],
)
def test_words_that_can_mean_two_things_are_refused(words, cause):
    assert cause in refusal(words)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("take-away 22 take 1 to 3", "take 1, 2 or 3."),
        ("take-away take 1, 3 or 4 22", "take 1, 3 or 4."),
        ("nim 7 9 take 1 take 2", "take 1 or 2."),
        ("nim take 2 5 7", "type the position first: 5 7 take 2, or 7 take 2,5."),
        ("2 21", "Type nim 2 21 or take-away 21."),
        ("2 50", "The pile has 50 matches."),
        ("take away 22", "The pile has 22 matches."),
        ("nim 3 4 easy hard", "level is given twice"),
    ],
)
def test_plain_mode_reads_a_line_in_the_same_way(line, said):
    assert said in call("--plain", line).out


def test_a_batch_line_with_no_position_is_an_error_unless_it_asks_for_a_deal():
    lines = "--misere\n--moves 1:1\n--piles 2\n--seed 1\n--deal small\n3 4"
    answer = call("solve nim --batch", lines)
    assert ["error" in each for each in answer.objects] == [True, True, False, False, False, False]
    assert answer.status == 2 and "no position" in answer.objects[0]["error"]


def test_a_batch_lines_own_lists_replace_the_commands():
    command = "solve nim 7 9 --batch --take 1 --take 2 --moves 1:1"
    own, usual = call(command, "--take 3 --take 4 --moves 2:3\n--misere").objects
    assert (own["position"], own["rules"]) == ([7, 6], "Nim: last move wins, take 3 or 4")
    assert (usual["position"], usual["rules"]) == ([6, 9], "Nim: last move loses, take 1 or 2")


def test_a_row_typed_as_0_keeps_its_number_until_the_first_move():
    answer, without = solved("kayles 3 0 8"), solved("kayles 3 8")
    assert answer["position"] == [3, 0, 8]
    assert answer["safe"] == [re.sub("^2:", "3:", move) for move in without["safe"]]
    assert "Row 2 is empty" in refusal("solve kayles 3 0 8 --moves 2:2@1")
    assert solved("kayles 3 0 8 --moves '3:2@1 2:1@1'")["position"] == [3, 5]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[("hrd", "hard"), ("nmi", "nim"), ("chses", "chess"), ("take", "take-away")],
        *[("whytof", "wythoff"), ("lesson", ""), ("class", ""), ("checkers", ""), ("go", "")],
    ],
)
def test_a_suggestion_is_made_only_when_it_is_close(typed, meant):
    known = ["hard", "nim", "chess", "take-away", "wythoff", "bao"]
    assert suggestion(typed, known) == (f" Did you mean {meant}?" if meant else "")
