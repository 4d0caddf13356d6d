"""Dragging a chess piece with the mouse."""

import pytest
from textual import events

from nim_tui.terminal import keycodes
from tests.ui.hands import chess_by_mouse, on_square, square_at
from tests.ui.player import STILL, playing, setup

PLATES, MOVE_LIST = (30, 1), (70, 10)


def friends(**options):
    return setup("chess", vs="human", **options)


def cell(player, place):
    return square_at(player, place) if isinstance(place, str) else place


async def hold(player, first, *path):
    """Press the button on a square or a cell, and move over the others."""
    await player.mouse(*cell(player, first), events.MouseMove, events.MouseDown)
    for place in path:
        await player.mouse(*cell(player, place), events.MouseMove)


async def let_go(player, place):
    await player.mouse(*cell(player, place), events.MouseUp)


async def drag(player, *path):
    await hold(player, *path)
    await let_go(player, path[-1])


@pytest.mark.parametrize(
    "window",
    [{}, {"size": (40, 16)}, {"size": (160, 48)}, {"terminal": STILL._replace(ascii=True)}],
    ids=["80x24", "40x16", "160x48", "ascii"],
)
async def test_a_dragged_piece_moves_to_where_it_is_let_go(window):
    async with playing(friends(), **window) as player:
        await drag(player, "e2", "e3", "e4")
        await drag(player, "g8", PLATES, "f6")
        assert player.playthrough.moves == ["e2e4", "g8f6"]


async def test_a_dragged_piece_follows_the_mouse_and_shows_its_targets():
    async with playing(friends()) as player:
        await hold(player, "g1", "f3")
        assert [on_square(player, name) for name in ("g1", "f3", "h3")] == ["", "▌♞▐", "•"]
        await player.mouse(*square_at(player, "e5"), events.MouseMove)
        assert [on_square(player, name) for name in ("f3", "e5")] == ["•", "♞"]
        assert player.playthrough.moves == []


@pytest.mark.parametrize("end", ["g3", "e2", "e7", MOVE_LIST, PLATES], ids=str)
async def test_a_piece_that_is_let_go_anywhere_else_goes_back(end):
    async with playing(friends()) as player:
        await drag(player, "g1", "f3", end)
        assert player.playthrough.moves == []
        assert "♞" in on_square(player, "g1") and "Choose a piece" in player.text


async def test_a_piece_that_was_let_go_off_the_board_does_not_follow_the_mouse_back():
    async with playing(friends()) as player:
        await drag(player, "g1", PLATES)
        x, y = square_at(player, "f3")
        player.app.post_message(keycodes.sequence(f"[<35;{x + 1};{y + 1}M"))  # No button is down.
        await player.settle()
        assert on_square(player, "f3") == ""


async def test_escape_puts_a_dragged_piece_back():
    async with playing(friends()) as player:
        await hold(player, "g1", "f3")
        await player.press("escape")
        await let_go(player, "f3")
        assert player.playthrough.moves == []


async def test_dragging_the_other_sides_piece_does_not_move_the_selected_one():
    async with playing(friends()) as player:
        await player.click_at(*square_at(player, "e2"))
        await drag(player, "e7", "e4")
        assert player.playthrough.moves == [] and "Choose a white piece" in player.text


async def test_a_selected_piece_can_still_be_dragged_or_sent_by_a_click():
    async with playing(friends()) as player:
        await player.click_at(*square_at(player, "e2"))
        await drag(player, "e2", "e4")
        await drag(player, "e7", "e7")
        await player.click_at(*square_at(player, "e5"))
        await chess_by_mouse(player, "g1f3")
        assert player.playthrough.moves == ["e2e4", "e7e5", "g1f3"]


async def test_a_click_that_slips_onto_the_half_line_between_ranks_only_selects():
    async with playing(friends(), theme="terminal") as player:
        x, y = square_at(player, "e2")
        await drag(player, (x, y), (x, y - 1))
        assert player.playthrough.moves == [] and "Choose its square" in player.text


async def test_a_pawn_that_is_dragged_to_the_last_rank_asks_what_it_becomes():
    async with playing(friends(fen="8/P6k/8/8/8/8/7p/4K3 w - - 0 1")) as player:
        await drag(player, "a7", "a8")
        assert player.playthrough.moves == []
        await player.click("Rook")
        assert player.playthrough.moves == ["a7a8r"]


async def test_a_drag_moves_nothing_until_the_computer_has_replied():
    async with playing(setup("chess")) as player:
        player.app.pool.held.clear()
        await drag(player, "a2", "a3")
        await drag(player, "h2", "h3")
        assert "It is not your turn." in player.text
        await hold(player, "b1", "c3")
        player.app.pool.held.set()
        await player.until("Computer played")
        await let_go(player, "c3")
        assert player.playthrough.moves[::2] == ["a2a3", "b1c3"]
