"""Only the cells that changed are sent, and they add up to the whole picture."""

from random import Random

import pyte
import pytest

from tests.ui.player import nim, playing, setup


def connect(player, monkeypatch):
    """A terminal that gets each update that the app would write."""
    screen, sent = pyte.Screen(*player.app.size), []

    def display(_, update):
        if update is not None:
            sent.append(update.render_segments(player.app.console))
            pyte.Stream(screen).feed(sent[-1].replace("\n", "\r\n"))

    monkeypatch.setattr(player.app, "_display", display)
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
