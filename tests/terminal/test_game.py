from functools import reduce
from operator import xor

from tests.support.dragging import drag_two_pawns
from tests.support.pseudo_terminal import DOWN, ENTER, RIGHT
from tests.terminal.support import GAME, last_words, piles, wait_for_piles


def test_a_whole_game_from_the_menu_to_the_winner(start):
    game = start("--no-animation")
    game.wait("Play the computer")
    game.send(ENTER + ENTER)
    game.wait(lambda: "Your turn" in game.text and "m menu" in game.text)
    while "You win" not in game.text:
        before = piles(game)
        total = reduce(xor, before)
        pile = next(at for at, size in enumerate(before) if size ^ total < size)
        amount = before[pile] - (before[pile] ^ total)
        game.send(f"{pile + 1}{amount}{ENTER}")
        left = sum(before) - amount

        def answered():
            now = piles(game)
            replied = all(isinstance(size, int) for size in now) and 0 < sum(now) < left  # noqa: B023
            return "You win" in game.text or (replied and "Computer took" in game.text)

        game.wait(answered)
        verdict = "Safe move" if left else "Last match"
        game.wait(lambda: game.output.endswith(b"\x1b[0m") and verdict in game.text)  # noqa: B023
    game.send("q")
    assert game.wait_for_exit() == 0
    assert game.restored and last_words(game) == ""


def test_the_arrows_and_the_mouse_each_make_a_move(start):
    game = start(GAME)
    wait_for_piles(game, 13, 14, 15)
    game.send(DOWN + RIGHT + RIGHT)
    game.wait("Take 2 from pile 2")
    game.click(*game.find("Take 2 from pile 2"))
    wait_for_piles(game, 13, 12, 15)


def test_a_chess_piece_is_dragged_with_the_mouse(start):
    game = start("play chess --depth 1 --no-animation")
    drag_two_pawns(game)
    game.wait("You played d4")


def test_a_cursor_key_sends_little_even_when_it_is_the_first(start):
    game = start("play nim 30 30 30 30 30 30")
    wait_for_piles(game, *[30] * 6)
    for key, shown in ((RIGHT, "Take 1 from pile 1"), (DOWN, "Take 1 from pile 2")):
        before = len(game.output)
        game.send(key)
        game.wait(shown)
        assert len(game.output) - before <= 1500
