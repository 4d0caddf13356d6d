"""A board repaints because one of its drawn attributes changed, and for no other reason."""

import pytest
from textual import events

from nim_tui.ui.boards.piles.board import Burning
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.kit.banner import Banner, Fanfare
from tests.ui.player import nim, playing, setup


def drawn(player):
    top, bottom = player.page.board.region.line_span
    return [list(strip) for strip in player.strips[top:bottom]]


def after(board, move):
    return board.game.play(board.position, move)


# A start, the keys that come first, the attribute, and its new value.
CHANGES = [
    (nim("3 4 5"), "", "position", lambda board: after(board, "1:1")),
    (nim("3 4 5"), "", "cursor", lambda _: 2),
    (nim("3 4 5"), "", "amount", lambda _: 2),
    (nim("3 4 5"), "", "hover", lambda _: Spot(1, 1)),
    (nim("3 4 5"), "", "active", lambda _: False),
    (nim("3 4 5"), "", "coach", lambda _: True),
    (nim("3 4 5", vs="human"), "12\n", "burning", lambda _: Burning(0, 2, 0)),
    (nim("3 4 5", vs="human"), "12\n", "last_move", lambda _: ""),
    (nim("1 2"), "21\n21\n", "banner", lambda _: Banner("Draw", "accent", Fanfare.CALM)),
    (nim("1 2"), "21\n21\n", "banner_frame", lambda _: 0),
    (nim("3 4 5"), "31", "from_left", lambda _: False),
    (nim("3 4 5"), "", "colours", lambda board: board.colours[::-1]),
    (setup("red-blue"), "", "amount", lambda _: 1),
    (setup("bao"), "", "columns", lambda _: (3, 0)),
    (setup("bao"), "3", "direction", lambda _: 2),
    (setup("bao"), "", "step", lambda board: next(board.game.sowing(board.position, "31"))),
    (setup("bao"), "", "names", lambda _: ("Ann", "Bo")),
    (setup("bao"), "", "over", lambda _: True),
    (setup("chess"), "", "cursor", lambda _: 0),
    (setup("chess"), "", "picked", lambda _: 1),
    (setup("chess"), "", "aim", lambda _: 20),
    (setup("chess"), "", "facing", lambda _: 2),
    (setup("chess"), "", "position", lambda board: after(board, "e2e4")),
    (setup("chess", moves="e4 d5", vs="human"), "", "history", lambda board: board.history[:1]),
    (setup("chess"), "", "hover", lambda _: 20),
]


@pytest.mark.parametrize(
    ("start", "keys", "name", "value"), CHANGES, ids=[f"{s.game}-{n}" for s, _, n, _ in CHANGES]
)
async def test_setting_an_attribute_is_enough_to_repaint(start, keys, name, value):
    async with playing(start) as player:
        await player.page.chair.settled()
        await player.type(keys)
        board, before = player.page.board, drawn(player)
        setattr(board, name, value(board))
        await player.settle()
        assert drawn(player) != before


async def test_a_board_is_not_drawn_again_for_a_change_elsewhere_on_its_page(monkeypatch):
    async with playing(nim("3 4 5")) as player:
        board, draws = player.page.board, []
        draw = board.draw
        monkeypatch.setattr(board, "draw", lambda *size: draws.append(size) or draw(*size))
        await player.press("r")
        assert "no move to redo" in player.text and draws == []
        await player.press("down")
        assert len(draws) == 1


async def test_a_row_of_the_moves_goes_dark_when_the_mouse_leaves_it_after_a_step():
    async with playing(nim("1 2"), (120, 35)) as player:
        await player.type("21\n21\nv")
        await player.press("home", "right")
        unlit = drawn(player)
        await player.press("left")
        x, y = player.find("3 You")
        await player.mouse(x, y, events.MouseMove)
        await player.press("right")
        assert drawn(player) != unlit
        await player.mouse(x, y + 5, events.MouseMove)
        assert drawn(player) == unlit
