"""A key answers the question that is on the screen, and Enter never answers one by itself."""

import pytest

from tests.ui.player import nim, playing, setup


def friends(game, **values):
    return setup(game, vs="human", **values)


@pytest.mark.parametrize(
    ("start", "keys", "moves"),
    [
        (friends("bao"), "3\n2\n", ["32"]),
        (friends("bao"), "32\n", ["32"]),
        (friends("bao"), "3\n\n\n", []),
        (friends("bao"), "\n\n\n\n", []),
        (friends("bao"), "3\n5\n1\n", []),
        (friends("bao"), "3 ccw\n", []),
        (friends("wythoff", position="8 12"), "both 3\n", []),
        (friends("take-away"), "two\n", []),
        (friends("take-away"), "take 3\n", ["3"]),
        (nim("3 4 5", vs="human"), "pile 2 take 3\n", []),
        (nim("3 4 5", vs="human"), "jlll\n", ["2:3"]),
        (nim("7 25 5", vs="human"), "2\n1:3\n", ["1:3"]),
        (friends("bao"), "l\nl\n", ["22"]),
        (friends("red-blue"), "1\n\n", ["r1"]),
        (friends("red-blue"), "b1\n", ["b1"]),
        (friends("red-blue"), "r1\n", ["r1"]),
        (friends("red-blue"), "j\n\n", ["b1"]),
        (friends("red-blue"), "\n\n\n", []),
        (friends("red-blue", max_take="2"), "r2\n", ["r2"]),
        (friends("red-blue"), "b\nur", ["b1"]),
        (nim("1 5", vs="human"), "\n\n\n\n", []),
        (nim("5 5", vs="human"), "110001\n", []),
        (friends("take-away", max_take="20"), "1:3\n", ["3"]),
    ],
)
async def test_keys_play_just_what_they_say(start, keys, moves):
    async with playing(start) as player:
        await player.type(keys)
        assert player.playthrough.moves[: player.playthrough.ply] == moves


@pytest.mark.parametrize(
    ("first", "then", "move"), [("4\n", "2\n1\n", "21"), ("4\n1", "2\n", "42")]
)
async def test_backspace_takes_an_answer_back_in_bao(first, then, move):
    async with playing(friends("bao")) as player:
        await player.type(first)
        await player.press("backspace")
        await player.type(then)
        assert player.playthrough.moves == [move]


async def test_red_blue_with_one_marble_a_move_never_asks_how_many():
    async with playing(friends("red-blue")) as player:
        for key in ("enter", "enter", "down", "escape", "1"):
            await player.press(key)
            assert "How many" not in player.text and "its number" not in player.text
        assert "Take 1 red" in player.text


async def test_one_enter_too_many_does_not_choose_what_a_pawn_becomes():
    async with playing(friends("chess", fen="7k/4P3/8/8/8/8/8/K7 w - - 0 1")) as player:
        await player.type("kkkkk\nk\n\n")
        assert "Promote to" in player.text and player.playthrough.moves == []
        await player.type("j\n")
        assert player.playthrough.moves == ["e7e8r"]


async def test_the_smallest_window_keeps_the_question_and_the_board_in_view():
    async with playing(friends("octal", position="7 5"), (40, 16)) as player:
        await player.type("1\n")
        assert "Take 2 at which match?" in player.text
        player.app.play(friends("take-away", take=",".join(map(str, range(1, 300, 3)))))
        await player.until("and so on")
        assert "Type a number" in player.text
