"""The Python names that a released program may use. None of them may go."""

import inspect
from importlib import import_module

import pytest

from nim_tui import games
from nim_tui.game import Field, Limits, Section

NAMES = {
    "nim_tui.cli": "main",
    "nim_tui.game": """Analysis AnyGame DEFAULT_SECONDS Explanation Field Game GameError IllegalMove
        Limits OptionError Outcome P Position Result Section Transcript other positive_number
        whole_number""",
    "nim_tui.games": "TITLES load",
    "nim_tui.strategy": """GLANCE_SECONDS Kind Reply Verdict analyse finished glance hint judge
        offers_skip reply searches""",
}
OF_EVERY_GAME = """analyse board complexity count_moves dealt fields instructions move_label
    move_words moves name notation options outcome pitch play position_data position_options
    position_words read_move rule search sides solved start title"""
OF_PILES = "explain group last_wins limit most pile_name remainders spell split take tally things"
OF_ESTIMATES = "big_swing estimate_words handicaps swing_words"
OF_CHESS = "ask_engine check_engine file_suffix read_file write_file"
MEMBERS = {
    "nim": OF_PILES,
    "take-away": OF_PILES,
    "red-blue": OF_PILES,
    "bao": f"{OF_ESTIMATES} sowing",
    "chess": f"{OF_ESTIMATES} {OF_CHESS}",
}


@pytest.mark.parametrize("module", NAMES)
def test_a_module_keeps_its_names(module):
    assert set(NAMES[module].split()) <= set(dir(import_module(module)))


@pytest.mark.parametrize("name", MEMBERS)
def test_a_game_keeps_its_members(name):
    game = games.load(name)({})
    assert set(f"{OF_EVERY_GAME} {MEMBERS[name]}".split()) <= set(dir(game))
    assert game.search(game.start, Limits(depth=1)).best in game.moves(game.start)
    assert game.solved == (name not in ("bao", "chess"))


def test_the_titles_are_a_plain_dictionary():
    from nim_tui.games import TITLES

    assert type(TITLES) is dict
    assert [TITLES[name] for name in MEMBERS] == [
        "Nim",
        "Take-away",
        "Red-blue Nim",
        "Bao",
        "Chess",
    ]


@pytest.mark.parametrize(
    ("kind", "arguments"),
    [
        (Field, "key label default help choices span blank overrides"),
        (Section, "heading paragraphs table"),
    ],
)
def test_new_arguments_come_last_and_have_defaults(kind, arguments):
    parameters, old = inspect.signature(kind).parameters, arguments.split()
    assert list(parameters)[: len(old)] == old
    assert all(each.default is not each.empty for each in list(parameters.values())[len(old) :])
