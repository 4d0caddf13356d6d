"""The line of working is read as a claim, and checked against brute force."""

import re

import pytest

from nim_tui.game import NO_TERMS
from tests.study.learner import tie
from tests.support.brute import NIM, TAKE_AWAY, Rules
from tests.support.command import call
from tests.support.lessons import finish_lessons

LINE = "Pile 3 unties its 8 and ties a 2: 8 − 2 = 6, so take 6."
TAKE = r", so (break a group of \d+ and )?take (\d+)\."


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text or "")]


def workings(rules):
    for piles in rules.small():
        game = rules.ours(piles)
        for move in rules.safe(piles):
            yield piles, rules.moves(piles)[move], game.working(game.start, move)


@pytest.mark.parametrize("rules", NIM, ids=str)
def test_the_working_of_every_safe_move_in_nim_is_true(rules):
    group = rules.limit + 1 if rules.limit else 100
    for piles, left, line in workings(rules):
        pile, words, breaks, amount = re.fullmatch(
            rf"Pile (\d)(?:'s remainder)? (.*){TAKE}", line
        ).groups()
        at = int(pile) - 1
        old, new = piles[at] % group, left[at] % group
        assert piles[at] - left[at] == int(amount) and bool(breaks) == (new > old)
        if words.startswith("goes from"):
            counts = [size % group for size in left]
            assert rules.last == "loses" and max(counts) == 1
            assert numbers(words)[:3] == [old, new, sum(counts)]
            continue
        if new > old:
            assert words == f"must grow from {old} to {new}"
            continue
        unties, ties, terms = re.fullmatch(
            r"(unties its .*?)(?: and (ties [^:]*))?(?:: (.*))?", words
        ).groups()
        untied, tied = numbers(unties), numbers(ties)
        assert untied == [size for size in tie(old) if size not in tie(new)]
        assert tied == [size for size in tie(new) if size not in tie(old)]
        assert sum(untied) - sum(tied) == int(amount)
        if len(untied + tied) > 1:
            added = " + ".join(map(str, untied))
            assert terms == f"{added}{''.join(f' − {size}' for size in tied)} = {amount}"


@pytest.mark.parametrize("rules", TAKE_AWAY, ids=str)
def test_the_working_of_every_safe_move_in_take_away_is_true(rules):
    for (size,), (left,), line in workings(rules):
        assert line.endswith(f", so take {size - left}.")
        if kept := re.match(r"Keep (\d+) groups? of (\d+)( and 1 more)?:", line):
            assert int(kept[1]) * int(kept[2]) + bool(kept[3]) == left
        else:
            assert left == ("last match" in line)


def test_before_the_method_the_working_says_what_the_pile_keeps():
    rules = Rules("nim", "wins", None)
    for piles in rules.small():
        game = rules.ours(piles)
        for move in rules.safe(piles):
            pile, *kept, amount = numbers(game.working_for(game.start, move, NO_TERMS))
            assert move == f"{pile}:{amount}" and kept == tie(piles[pile - 1] - amount)


def test_a_huge_pile_gets_a_short_line_that_still_adds_up():
    game = Rules("nim", "wins", None).ours((10**18, 123456789012345678))
    line = game.working(game.start, f"1:{10**18 - 123456789012345678}")
    untied, tied, loose, taken = numbers(line.partition(": ")[2])
    assert untied - tied == loose == taken == 10**18 - 123456789012345678 and len(line) < 200


def test_solve_the_hint_the_coach_why_and_the_review_give_the_same_line():
    finish_lessons("drop-and-add")
    assert LINE in call("solve nim 5 19 28").lines
    for typed in ("hint\nhint", "coach", "3:10\nwhy", "3:10\nskip\nreview"):
        assert LINE in call("play nim 5 19 28 --plain", typed).out


def test_without_unicode_the_minus_is_a_hyphen():
    finish_lessons("drop-and-add")
    assert LINE.replace("−", "-") in call("solve nim 5 19 28", encoding="ascii").lines
    assert LINE.replace("−", "-") in call("play nim 5 19 28 --plain --ascii", "coach").lines
