"""Each sentence of the coach is read as a claim, and the claim is checked by brute force."""

import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui import games, strategy
from nim_tui.game import EVERY_TERM, NO_TERMS, Limits, Vocabulary
from tests.study.learner import tie
from tests.support.brute import EVERY_MIX, NIM, RED_BLUE, TAKE_AWAY, Rules

ONES = r"(?:single match(?:es)?|remainders? of 1)"
MORE = r"(?:more than one match|a remainder above 1)"
MULTIPLE = r"(one more than )?a multiple of (\d+)"
ALL_EVEN = r"every (?:column even|bundle with a partner)"
ONE_ODD = r"(?:an odd column|a bundle with no partner)"


def numbers_in(words):
    return list(map(int, re.findall(r"\d+", words)))


class TextScreen:
    """Knows the sentences of one game. One that it does not know fails the test."""

    def __init__(self, rules, piles, vocabulary=EVERY_TERM):
        self.rules, self.piles = rules, piles
        self.group = rules.limit + 1 if rules.limit else None
        self.left = rules.moves(piles)
        self.safe = rules.safe(piles)
        game = rules.ours(piles)
        self.said = game.explain_to(game.start, vocabulary)
        self.after = self.left.get(self.said.move)

    def counts(self, piles=None):
        return [size % self.group if self.group else size for size in piles or self.piles]

    def odd_columns(self, piles=None):
        counts = self.counts(piles)
        return [size for size in (16, 8, 4, 2, 1) if sum(each // size % 2 for each in counts) % 2]

    def picks_the_safe_moves(self, follows):
        return self.picked(follows) == self.safe

    def picked(self, follows):
        return {move for move, left in self.left.items() if follows(left)}

    def every_move(self, does):
        return not self.safe and all(map(does, self.left.values()))

    def check(self):
        said = self.said
        for text in (said.facts, said.advice, said.note, said.look, said.why):
            for sentence in filter(None, re.split(r"(?<=\.) ", text)):
                claims = self.claims().items()
                truths = [
                    claim(*found.groups())
                    for pattern, claim in claims
                    if (found := re.fullmatch(pattern + r"\.", sentence))
                ]
                assert truths == [True], (self.piles, sentence)


class NimReader(TextScreen):
    def large(self, piles=None):
        return [at + 1 for at, each in enumerate(self.counts(piles)) if each > 1]

    def ones(self, number, parity, piles=None):
        return int(number) == self.counts(piles).count(1) and int(number) % 2 == (parity == "odd")

    def odd_ones(self, piles):
        return self.counts(piles).count(1) % 2 == 1

    def ending_rule(self, strict):
        picked = self.picked(lambda left: self.odd_ones(left) and not (strict and self.large(left)))
        # With a limit, raising a second remainder to match the large one is safe as well.
        raising = self.picked(lambda left: len(self.large(left)) == 2) & self.safe
        return bool(picked) and picked | raising == self.safe

    def leaves(self, size, pile):
        at = int(pile) - 1
        return self.counts(self.after)[at] == int(size) and self.after[at] < self.piles[at]

    def has_a_safe_take(self, pile):
        return any(move.startswith(f"{pile}:") for move in self.safe)

    def are_the_lone_ones(self, words):
        named = re.findall(r"(third )?bundle of (\d+)", words)
        tied = [size for each in self.counts() for size in tie(each)]
        return [(3 if third else 1, int(size)) for third, size in named] == [
            (tied.count(size), size) for size in self.odd_columns()
        ]

    def any_with_it_will_do(self, bundle):
        piles = [at for at, each in enumerate(self.counts(), 1) if int(bundle) in tie(each)]
        return all(map(self.has_a_safe_take, piles))

    def claims(self):
        misere, odd = self.rules.last == "loses", self.odd_columns()
        leaves = r"That leaves (?:a remainder of )?(\d+) in pile (\d+), and "
        return {
            r"Groups of (\d+) cancel out, so only the remainders count": lambda group: (
                int(group) == self.group
                and self.rules.value(self.counts()) == self.rules.value(self.piles)
            ),
            r"Every bundle has a partner: nim-sum 0": lambda: not odd,
            r"One (\d.*) no partner: nim-sum (\d+), in binary ([01]+)": lambda who, total, bits: (
                numbers_in(who) == odd and int(bits, 2) == int(total) == sum(odd)
            ),
            r"Every (?:column is even: every )?bundle has a partner": lambda: not odd,
            r"((?:The|A third) bundle of .*) no partner": self.are_the_lone_ones,
            r"Set groups of (\d+) aside, which leaves each pile's remainder": lambda group: (
                int(group) == self.group
            ),
            r"(The \d.*) are odd: (one .*) no partner": lambda columns, who: (
                numbers_in(columns) == numbers_in(who) == odd
            ),
            r"Split each \w+ into bundles of (.*), the largest first": lambda sizes: all(
                set(tie(each)) <= set(numbers_in(sizes)) for each in self.counts()
            ),
            r"One (\d+) has no partner of its size, so look for a \w+ with an? \1": lambda size: (
                int(size) == odd[0] and self.any_with_it_will_do(size)
            ),
            f"Leave {ALL_EVEN}": lambda: self.picks_the_safe_moves(
                lambda left: not self.odd_columns(left)
            ),
            f"No move is safe: each one leaves {ONE_ODD}": lambda: self.every_move(
                self.odd_columns
            ),
            r"The largest odd column is the (\d+)s": lambda size: int(size) == odd[0],
            r"Look for a (?:pile|remainder) with an? (\d+)": self.any_with_it_will_do,
            leaves + ALL_EVEN: lambda size, pile: (
                self.leaves(size, pile) and not self.odd_columns(self.after)
            ),
            rf"The rule changes when only one pile has {MORE}": lambda: (
                misere and len(self.large()) > 1
            ),
            f"It is safe too to raise a remainder, and leave {ALL_EVEN}": lambda: any(
                len(self.large(left)) > len(self.large()) and not self.odd_columns(left)
                for move, left in self.rules.moves(self.piles).items()
                if move in self.rules.safe(self.piles)
            ),
            rf"No pile has {MORE}": lambda: not self.large(),
            rf"Only pile (\d+) has {MORE}": lambda pile: self.large() == [int(pile)],
            rf"That makes (\d+) {ONES}, an (odd|even) number": self.ones,
            rf"The ending changes the rule: leave an odd number of {ONES}(, and none larger)?": (
                self.ending_rule
            ),
            r"No move is safe: each one makes that number even(, or a remainder larger)?": (
                lambda grows: self.every_move(
                    lambda left: not self.odd_ones(left) or (grows and self.large(left))
                )
            ),
            rf"Count the {ONES}": lambda: not self.large(),
            r"The last match loses, so leave an odd number": lambda: (
                misere and self.odd_ones(self.after)
            ),
            rf"Look at the one pile with {MORE}, then count the {ONES}": lambda: (
                len(self.large()) == 1 and self.has_a_safe_take(self.large()[0])
            ),
            leaves + rf"so (\d+) {ONES}, an (odd|even) number": lambda size, pile, number, parity: (
                self.leaves(size, pile) and self.ones(number, parity, self.after)
            ),
        }


class TakeAwayReader(TextScreen):
    def claims(self):
        def on_target(more, group):
            return lambda left: left[0] % int(group) == bool(more)

        return {
            r"(\d+) is (\d+) groups? of (\d+), with (\w+) left over": lambda size, n, group, over: (
                (int(size), int(group)) == (self.piles[0], self.group)
                and divmod(int(size), int(group)) == (int(n), 0 if over == "none" else int(over))
            ),
            rf"Leave {MULTIPLE}": lambda *target: self.picks_the_safe_moves(on_target(*target)),
            rf"No move is safe: none leaves {MULTIPLE}": lambda *target: self.every_move(
                lambda left: not on_target(*target)(left)
            ),
            rf"That leaves (\d+), {MULTIPLE}": lambda size, *target: (
                self.after == (int(size),) and on_target(*target)(self.after)
            ),
            r"The last match loses, so leave one over for the opponent": lambda: (
                self.rules.last == "loses"
            ),
            r"Count the matches in groups of (\d+), and look at what is left over": lambda group: (
                int(group) == self.group
            ),
        }


class RedBlueReader(TextScreen):
    def level(self, piles):
        return len(set(self.counts(piles))) == 1

    def claims(self):
        wins, score = self.rules.last == "wins", self.rules.value(self.piles)
        colours = ("red", "blue")
        return {
            r"In groups of (\d), red has (\d) over and blue has (\d): (not )?the same": (
                lambda group, red, blue, differ: (
                    [int(group), int(red), int(blue)] == [self.group, *self.counts()]
                    and bool(differ) == (red != blue)
                )
            ),
            r"Leave the same number over in both, and "
            r"(?:more than (\d) in each pile|neither pile empty)": lambda floor: (
                self.picks_the_safe_moves(
                    lambda left: self.level(left) and min(left) > int(floor or 0)
                )
            ),
            r"No move is safe: each one makes them differ": lambda: self.every_move(
                lambda left: not self.level(left)
            ),
            r"A pile of (?:1 or )?(\d) can be emptied at once": lambda size: (
                wins and int(size) == self.rules.limit
            ),
            r"Count each pile in groups of (\d), and compare what is left over": lambda group: (
                int(group) == self.group
            ),
            r"That leaves (\d) over in both piles, and wins (\d+) points with best play": (
                lambda over, points: (
                    self.counts(self.after) == [int(over)] * 2
                    and int(points) == score == -self.rules.value(self.after)
                )
            ),
            r"The (\w+) pile can be taken in one move": lambda colour: (
                self.piles[colours.index(colour)] <= self.rules.limit
            ),
            r"Empty it and win": lambda: wins and 0 in self.after,
            r"Look for a pile that is small enough to empty": lambda: 0 in self.after,
            r"That empties the (\w+) pile and scores (\d+) points": lambda colour, points: (
                self.after[colours.index(colour)] == 0
                and int(points) == score == -self.rules.value(self.after)
            ),
        }


READERS = {"nim": NimReader, "take-away": TakeAwayReader, "red-blue": RedBlueReader}


@pytest.mark.parametrize("rules", EVERY_MIX, ids=str)
def test_every_sentence_is_true_in_every_small_position(rules):
    for piles in rules.small():
        if len(piles) <= 3:
            READERS[rules.game](rules, piles).check()


@pytest.mark.parametrize("rules", [each for each in NIM if each.limit in (None, 4)], ids=str)
@pytest.mark.parametrize("vocabulary", [NO_TERMS, Vocabulary(True, False, False)])
def test_the_sentences_for_a_player_with_fewer_terms_are_true_too(rules, vocabulary):
    for piles in rules.small():
        if len(piles) <= 3:
            NimReader(rules, piles, vocabulary).check()


def cases(mixes, piles):
    return st.tuples(st.sampled_from(mixes), piles.map(tuple).filter(any))


@given(
    cases(NIM, st.lists(st.integers(0, 9), min_size=1, max_size=3))
    | cases(NIM, st.lists(st.integers(0, 30), min_size=2, max_size=2))
    | cases(NIM, st.lists(st.integers(0, 2), min_size=4, max_size=6))
    | cases(TAKE_AWAY, st.tuples(st.integers(1, 99)))
    | cases(RED_BLUE, st.tuples(st.integers(1, 30), st.integers(1, 30)))
)
def test_the_move_that_an_explanation_or_a_hint_recommends_is_safe(case):
    rules, piles = case
    game, safe = rules.ours(piles), rules.safe(piles)
    READERS[rules.game](rules, piles).check()
    analysis = game.analyse(game.start, Limits())
    (look, hidden), (words, move) = (
        strategy.hint(game, game.start, analysis, step) for step in (1, 2)
    )
    assert (hidden, move) == (None, game.explain(game.start).move)
    if safe:
        assert move in safe
        assert words.lower().startswith(game.move_words(game.start, move))
        assert game.move_words(game.start, move) not in look.lower()
    else:
        assert move is None and words.startswith("No move is safe")


def test_the_table_has_the_binary_digits_the_parities_and_the_nim_sum():
    game = Rules("nim", "wins", None).ours((13, 9, 22))
    assert [
        " ".join(line.split()) for line in game.explain(game.start).table if "-" * 9 not in line
    ] == [
        "bundles 16 8 4 2 1",
        "pile 1 13 0 1 1 0 1",
        "pile 2 9 0 1 0 0 1",
        "pile 3 22 1 0 1 1 0",
        "nim-sum 18 1 0 0 1 0",
        "odd even even odd even",
    ]


def test_with_a_take_limit_the_table_is_of_the_remainders():
    game = Rules("nim", "wins", 3).ours((5, 10))
    rows = [" ".join(line.split()) for line in game.explain(game.start).table]
    assert rows[1:3] == ["pile 1 5 = 1 x 4 + 1 0 1", "pile 2 10 = 2 x 4 + 2 1 0"]


EXAMPLE_PILES = re.compile(r"^(?:pile \d|red|blue|) *(\d+)")


@pytest.mark.parametrize("rules", EVERY_MIX, ids=str)
def test_the_instructions_give_the_rule_in_force_and_an_example_that_is_safe(rules):
    game = rules.ours((2,) if rules.game == "take-away" else (2, 2))
    first, _, example = game.instructions()
    assert re.search(rf"Whoever [a-z ]+ {rules.last}\.", first.paragraphs[0])
    piles = tuple(int(found[1]) for row in example.table if (found := EXAMPLE_PILES.match(row)))
    for smaller in range(1, piles[0]):  # Fills the solver's cache, so that it recurses less.
        rules.value((smaller, *piles[1:]))
    assert any(
        f"So {game.move_words(game.start, move)}." in example.paragraphs[0]
        for move in rules.safe(piles)
    )


def test_the_coach_explains_the_move_that_the_expert_would_play():
    for sizes, limit, last in product(product(range(1, 8), repeat=3), "234", ("wins", "loses")):
        options = {"position": " ".join(map(str, sizes)), "max_take": limit, "last": last}
        game = games.load("nim").create(options)
        analysis = game.analyse(game.start, Limits())
        assert game.explain(game.start).move == (analysis.best if analysis.safe else None)
