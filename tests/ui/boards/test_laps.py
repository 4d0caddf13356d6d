"""Bao's board shows the first lap of the move that is being chosen."""

from collections import defaultdict

import pytest

from nim_tui.games.bao.position import first_lap
from nim_tui.ui.boards.pits.rows import Pit
from tests.games.bao.reference import legal, scatter
from tests.ui.player import STILL, playing, setup


def counted_round(rows, player, move):
    """The pits that get a stone, found by counting round the player's two rows."""
    top = 2 if player == 1 else 0
    clockwise = [(top, c) for c in range(8)] + [(top + 1, c) for c in reversed(range(8))]
    row, column = 3 if player == 1 else 0, int(move[0]) - 1
    start, step = clockwise.index((row, column)), 1 if move[1] == "1" else -1
    return [clockwise[(start + step * each) % 16] for each in range(1, rows[row][column] + 1)]


def marked(player, *signs):
    """The pits in whose pictures any of these signs is drawn. Colour plays no part."""
    board, texts = player.page.board, defaultdict(str)
    for line in board.draw(*board.size):
        for span in line:
            if isinstance(span.target, Pit):
                texts[span.target] += span.text
    return {pit for pit, text in texts.items() if any(sign in text for sign in signs)}


def test_the_first_lap_is_one_pit_for_each_stone_however_often_it_goes_round():
    lengths = set()
    for position in (scatter(seed, 64) for seed in range(200)):
        for move in legal(position.rows, position.to_move):
            lap = counted_round(position.rows, position.to_move, move)
            assert first_lap(position, move) == lap
            lengths.add(len(lap))
    assert {2, 15, 16, 17} <= lengths


@pytest.mark.parametrize(
    "window",
    [
        {"size": (40, 16)},
        {},
        {"size": (160, 48)},
        {"theme": "terminal"},
        {"terminal": STILL._replace(ascii=True)},
    ],
    ids=["40x16", "80x24", "160x48", "terminal", "ascii"],
)
async def test_a_marked_move_shows_each_pit_of_its_first_lap_and_which_is_last(window):
    async with playing(setup("bao", moves="12 21", vs="human"), **window) as player:
        for _ in range(2):
            position = player.playthrough.position
            for move in legal(position.rows, position.to_move):
                await player.press("escape", *move)
                lap = counted_round(position.rows, position.to_move, move)
                assert marked(player, "+", "last", "*") == set(lap)
                assert marked(player, "last", "*") == {lap[-1]}
            await player.press("enter")


async def test_both_laps_show_until_a_direction_is_chosen_and_none_without_a_pit():
    async with playing(setup("bao")) as player:
        assert marked(player, "+", "last") == set()
        await player.press("1")
        assert marked(player, "+1►") == {(2, 0), (3, 1)}
        assert marked(player, "last►") == {(2, 1), (3, 2)}
        await player.press("escape", "5")
        assert (marked(player, "◄last"), marked(player, "last►")) == ({(3, 2)}, {(3, 6)})
