import pytest

from nim_tui.game import OptionError
from nim_tui.play.setup import Setup


@pytest.mark.parametrize(
    ("game", "level"),
    [("nim", "expert"), ("Red-Blue", "expert"), ("bao", "medium"), ("CHESS", "medium")],
)
def test_the_defaults_are_one_game_against_the_computer_with_the_human_first(game, level):
    setup = Setup.read({"game": game})
    assert (setup.game, setup.level) == (game.lower(), level)
    assert (setup.vs, setup.first, setup.best_of) == ("computer", "human", 1)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("level", "best"),
        ("best_of", "0"),
        ("depth", "65"),
        ("time", "nan"),
        ("time", "inf"),
        ("time", "0"),
        ("seed", "--1"),
        ("seed", "1.5"),
        ("name1", "x" * 17),
        ("name2", "PLAYER 1"),
    ],
)
def test_a_wrong_value_is_refused_with_its_key(key, value):
    with pytest.raises(OptionError) as refusal:
        Setup.read({key: value})
    assert refusal.value.key == key


def test_a_name_keeps_nothing_that_a_terminal_would_obey():
    names = Setup.read({"name1": "\x1b[2J\tA\u202enn\x9b", "name2": "[b]李"}).names
    assert names == ("[2J Ann", "[b]李")


@pytest.mark.parametrize(
    "moves", ["e4 e5 Nf3", "e4, e5; Nf3", "1. e4 e5 2.Nf3", "1.e4 1...e5 2. Nf3"]
)
def test_moves_may_be_a_copied_move_list(moves):
    assert Setup.from_command({"game": "chess", "moves": moves}).opening == ("e4", "e5", "Nf3")


def test_a_fraction_is_not_a_numbered_move():
    assert Setup.from_command({"game": "take-away", "moves": "1.2"}).opening == ("1.2",)
