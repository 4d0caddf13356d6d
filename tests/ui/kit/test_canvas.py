"""Only the rows that changed are sent, and they add up to the whole picture."""

from random import Random
from unittest.mock import Mock

import pyte
import pytest
from textual.widget import Widget

from tests.ui.player import nim, playing, setup


def connect(player, monkeypatch):
    """A terminal that gets each update that the app would write."""
    screen, sent = pyte.Screen(*player.app.size), []

    def write(output):
        sent.append(output)
        pyte.Stream(screen).feed(output.replace("\n", "\r\n"))

    def display(_, update):
        if update is not None:
            write(update.render_segments(player.app.console))

    monkeypatch.setattr(player.app, "_display", display)
    monkeypatch.setattr(player.app._driver, "write", write)
    return screen, sent


def cells(screen):
    """A space shows only its background."""
    rows = ([screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines))
    return [
        [cell.bg if cell.data == " " and not cell.reverse else cell for cell in row] for row in rows
    ]


@pytest.mark.parametrize(
    "start",
    [
        nim("13 9 22", vs="human", name1="李小龍", name2="Zoe\u0308"),
        setup("bao", vs="human"),
        setup("chess", vs="human"),
    ],
    ids=lambda start: start.game,
)
async def test_partial_paints_leave_what_a_whole_paint_would(start, monkeypatch):
    rng = Random(1)
    async with playing(start) as player:
        screen, sent = connect(player, monkeypatch)
        player.page.refresh()
        await player.until(lambda: sent)
        for _ in range(6):
            await player.press(
                *rng.choices(["up", "down", "left", "right", *"  2c", "escape"], k=8)
            )
            await player.page.chair.settled()
            await player.press("g", "escape", "right", "down")
            painted = cells(screen)
            for canvas in player.page.children:
                canvas._drawn_for = None
                canvas.refresh()
            sent.clear()
            await player.until(lambda: sent)
            assert painted == cells(screen)


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
@pytest.mark.parametrize(
    ("start", "keys"),
    [
        (nim("13 9 22"), "c"),
        (nim("5 19 28"), "310\n"),
        (setup("take-away"), "i"),
        (setup("red-blue"), "c"),
        (setup("bao", vs="human"), "\n"),
        (setup("chess", vs="human"), "\n"),
    ],
    ids=lambda each: getattr(each, "game", ""),
)
async def test_what_is_kept_while_a_key_only_steers_is_never_stale(start, keys, size):
    async with playing(start, size) as player:
        await player.type(keys)
        for key in Random(1).choices(["up", "down", "left", "right", "1", "2"], k=10):
            await player.press(key)
            steered = player.strips
            player.page.update()
            await player.settle()
            assert steered == player.strips


async def test_a_move_and_its_reply_are_drawn_once(monkeypatch):
    async with playing(nim("13 9 22")) as player:
        await player.type("12")
        frame, redraws = player.page.frame, Mock(wraps=player.page.frame.redraw)
        monkeypatch.setattr(frame, "redraw", redraws)
        await player.press("enter")
        assert "Computer took" in player.text
        assert redraws.call_count == 1


async def test_even_the_first_key_goes_straight_to_the_terminal_with_no_layout(monkeypatch):
    async with playing(nim("3 4 5")) as player:
        page, written = player.page, []
        # The blank screen beneath repaints the page once, and on a busy machine it does so late.
        monkeypatch.setattr(player.app.screen_stack[0], "_compositor_refresh", lambda: None)
        await player.until(lambda: not (page._repaint_required or page._dirty_widgets))
        monkeypatch.setattr(player.app._driver, "write", written.append)
        monkeypatch.setattr(Widget, "refresh", lambda *_, **__: written.append("refresh"))
        await player.press("down")
        assert len(written) == 1 and "›" in written[0]
