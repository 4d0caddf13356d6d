"""The games that split, and Wythoff's game, explain a move as a player would say it."""

import re
from itertools import product

import pytest

from nim_tui import games
from nim_tui.game import IllegalMove, Limits
from nim_tui.games.piles import Piles
from nim_tui.strategy import hint

NOTATION = re.compile(r"@|\w:\d")


def make(name, position="7 5", **options):
    return games.load(name).create({"position": position, **options})


@pytest.mark.parametrize("name", ["kayles", "octal", "grundy", "wythoff"])
def test_no_explanation_uses_the_notation(name):
    game = make(name, code="0.137")
    for position in map(Piles, product(range(3, 10), repeat=2)):
        said, analysis = game.explain(position), game.analyse(position, Limits())
        words = [said.facts, said.advice, said.note, said.look, said.why, said.gist]
        words.append(hint(game, position, analysis, step=2)[0])
        for move in analysis.safe:
            words += [game.working(position, move), game.move_words(position, move)]
        assert not NOTATION.search(" ".join(words)), words


@pytest.mark.parametrize(
    ("name", "position", "move", "words"),
    [
        ("kayles", "3 5 2", "2:1@1", "A row of 4 has that, so take the first match."),
        ("kayles", "3 1", "1:2@2", "A row of 1 has that, so take the last 2 matches."),
        ("kayles", "2", "1:2@1", "The row of 2 needs the value 0, so take all of it."),
        ("kayles", "8", "1:2@4", "take matches 4 and 5 and leave rows of 3 and 3."),
        ("kayles", "1 1 1", "2:1@1", "Row 2, with 1 match, needs the value 0"),
        ("grundy", "5", "1:1", "split it into 1 and 4. Their values, 0 and 0, cancel out."),
    ],
)
def test_the_working_says_what_to_do_and_what_that_leaves(name, position, move, words):
    game = make(name, position)
    assert move in game.analyse(game.start, Limits()).safe
    assert words in game.working(game.start, move)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("take match 3 from row 2", "2:1@3"),
        ("matches 3 and 4 of row 1", "1:2@3"),
        ("take matches 2 to 4 from row 1", "1:3@2"),
        ("take 2 matches from row 1 at match 3", "1:2@3"),
    ],
)
def test_a_move_can_be_typed_by_its_matches(text, move):
    game = make("octal", code="0.777")
    assert game.read_move(game.start, text) == move


@pytest.mark.parametrize("matches", ["2 and 4", "4 to 2", "3 and 3"])
def test_matches_that_are_not_neighbours_in_order_are_refused(matches):
    game = make("octal", code="0.777")
    with pytest.raises(IllegalMove, match="neighbours"):
        game.read_move(game.start, f"take matches {matches} from row 1")
