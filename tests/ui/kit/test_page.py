"""What every page does: hover, Tab, and dimming behind a dialog."""

from itertools import product

import pytest
from textual import events

from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.kit.canvas import Canvas
from nim_tui.ui.kit.lines import cells
from tests.support.xterm import ON_BLACK, contrast, shown_colours
from tests.ui.player import STILL, nim, playing, setup
from tests.ui.tour import endings, front_door, lessons, matches, pages, tour


def picture(player):
    return [[(each.text, each.style) for each in strip.simplify()] for strip in player.strips]


def actions_in_words(player):
    """A place on each run of words that a click would act on."""
    seen = []
    for canvas in player.page.query(Canvas):
        if not canvas.display or player.page.is_dimmed(canvas):
            continue
        for y, line in enumerate(canvas._lines):
            x = 0
            for text, _, target in line:
                if callable(target) and target not in seen and any(map(str.isalnum, text)):
                    seen.append(target)
                    yield text, canvas.region.x + x + len(text) // 2, canvas.region.y + y
                x += cells(text)


@pytest.mark.parametrize("terminal", [STILL, Terminal(colour=False, animation=False)])
async def test_whatever_can_be_clicked_answers_to_the_mouse_and_then_rests(terminal):
    tried = 0
    async with playing(terminal=terminal) as player:
        async for screen in tour(player, [front_door, pages]):
            before = picture(player)
            for words, x, y in list(actions_in_words(player))[::2]:
                await player.mouse(x, y, events.MouseMove)
                assert picture(player) != before, (screen, words)
                tried += 1
            await player.mouse(79, 0, events.MouseMove)
            assert picture(player) == before, screen
    assert tried > 50


@pytest.mark.parametrize("game", ["nim", "red-blue", "bao", "chess"])
@pytest.mark.parametrize("terminal", [STILL, Terminal(colour=False, animation=False)])
async def test_each_boards_pieces_answer_to_the_mouse(game, terminal):
    async with playing(setup(game, position="5 9"), terminal=terminal) as player:
        board, before = player.page.board, picture(player)
        places = product(range(board.size.height), range(board.size.width))
        y, x = max(place for place in places if is_piece(board.target_at(*place[::-1])))
        await player.mouse(x, board.region.y + y, events.MouseMove)
        assert picture(player) != before


def is_piece(target):
    """Of the places on a board, those that a click would do something with."""
    return target is not None and getattr(target, "match", 0) is not None


async def test_tab_reaches_every_button_on_every_screen():
    reached_in_all = set()
    async with playing() as player:
        async for screen in tour(player, [matches, endings, lessons]):
            wanted, reached = {each.label for each in player.page.frame.buttons()}, set()
            for _ in range(len(wanted) + 1 if wanted else 0):
                await player.press("tab")
                if focus := player.page.focused_button:
                    assert f"{focus.label}‹" in player.text, screen
                    reached.add(focus.label)
            assert reached == wanted, screen
            reached_in_all |= reached
    assert {"Take it back", "Show me why", "Review", "Play again", "+"} <= reached_in_all


async def test_tab_goes_from_a_forms_rows_to_its_buttons_and_enter_presses_the_one_in_hand():
    async with playing() as player:
        await player.press("enter", *["tab"] * 7)
        assert "New deal‹" in player.text and "› Piles" not in player.text
        before = player.text
        await player.press("enter")
        assert player.text != before and "Play the computer" in player.lines[0]
        await player.press("shift+tab", "shift+tab", "enter")
        assert "Your turn" in player.text


async def test_any_other_key_leaves_the_button_and_does_its_usual_job():
    async with playing(nim("3 4 5")) as player:
        await player.press("right", "tab", "right")
        assert "‹" not in player.text and "Take 2 from pile 1" in player.text
        await player.press("enter")
        assert player.playthrough.moves[0] == "1:2"


async def test_tab_reaches_the_buttons_of_a_dialog_and_none_behind_it():
    async with playing(setup("chess", vs="human")) as player:
        await player.press("g", "p", "tab", "enter")
        assert "Save as PGN" not in player.text


@pytest.mark.parametrize("theme", ["dark", "light", "terminal"])
async def test_a_dialog_dims_what_is_behind_it(theme):
    def title():
        return next(each for each in player.strips[0] if "Nim" in each.text).style

    async with playing(nim("3 4 5"), theme=theme) as player:
        bright = title()
        await player.press("g")
        ratios = [contrast(*shown_colours(each, *ON_BLACK)) for each in (title(), bright)]
        assert title().dim or ratios[0] < ratios[1] / 2
        await player.press("escape")
        assert title() == bright
