"""Making a move on each kind of board, by keys or by mouse, from what is drawn."""

import re

import chess

from nim_tui.game import Limits
from nim_tui.ui.boards.squares.pieces import FIGURES, picture

_NAME = re.compile(r"\s*›?\s*([1-6]|Red|Blue) ")
_THING = re.compile(r"▐?▌|▕▏|[┃╋┆●○◆◇]")


def best(player):
    playthrough = player.playthrough
    return playthrough.game.analyse(playthrough.position, Limits(depth=2)).best


def pile_lines(player):
    """The lines that begin with a pile's name, as (row, text), at 80x24."""
    return [(y, line) for y, line in enumerate(player.lines[:20]) if _NAME.match(line)]


def counts(player):
    return [int(re.search(r"(\d+)( → \d+)? *$", line)[1]) for _, line in pile_lines(player)]


def drawn_matches(player, pile):
    """Where each match of a pile that fits on one line is drawn."""
    y, line = pile_lines(player)[pile]
    return [(found.start(), y) for found in _THING.finditer(line)]


def lifted(player):
    """The columns of the matches that are picked up, whose heads are on the line above a pile's."""
    lines = [player.lines[y - 2] for y, _ in pile_lines(player)]
    return [found.start() for line in lines for found in re.finditer("█", line)]


def cursor_pile(player):
    return next(pile for pile, (_, line) in enumerate(pile_lines(player)) if "›" in line)


async def take_by_keys(player, move):
    pile, amount = player.playthrough.game.take(move)
    for _ in range(6):
        if cursor_pile(player) != pile:
            await player.press("down")
    await player.press(*["right"] * amount, "enter")


async def take_by_matches(player, move):
    pile, amount = player.playthrough.game.take(move)
    spot = drawn_matches(player, pile)[counts(player)[pile] - amount]
    await player.click_at(*spot)
    await player.click_at(*spot)


async def take_by_buttons(player, move):
    pile, amount = player.playthrough.game.take(move)
    y, line = pile_lines(player)[pile]
    await player.click_at(_NAME.match(line).start(1), y)
    for _ in range(amount):
        await player.click("[+]")
    await player.click(f"Take {amount}", last=True)


def pit_at(player, column, top):
    """The number of stones in a pit of an outer row."""
    x, y = player.find("1       2       3")
    return x + 8 * (column - 1), y - 7 if top else y + 6


async def sow_by_keys(player, move):
    column, direction = map(int, move)
    for _ in range(8):
        if player.page.board.column != column - 1:
            await player.press("right")
    clockwise_is_left = player.playthrough.to_move() == 1
    await player.press("enter", "left" if (direction == 1) == clockwise_is_left else "right")
    await player.press("enter")


async def sow_by_mouse(player, move):
    await player.click_at(*pit_at(player, int(move[0]), top=player.playthrough.to_move() == 2))
    word = re.search(r"\bclockwise" if move[1] == "1" else "anticlockwise", player.lines[-2])
    await player.click_at(word.start(), len(player.lines) - 2)


def square_at(player, name):
    """By the letters under the board and the numbers beside it."""
    files = next(line for line in player.lines if re.match(r"( +[a-h]){8}\b", line))
    y = next(y for y, line in enumerate(player.lines) if line.lstrip().startswith(f"{name[1]} "))
    return files.index(name[0]), y


def square_width(player):
    return square_at(player, "e1")[0] - square_at(player, "d1")[0]


def on_square(player, name):
    """The figure of the piece that is drawn on a square at 80x24, or a dot for a target.

    Around it stand any marks at the square's sides.
    """
    (x, y), reach = square_at(player, name), abs(square_width(player)) // 2
    top, low = (line[x - reach : x + reach + 1] for line in player.lines[y - 1 : y + 1])
    shapes = {figure: picture(letter, 2) for letter, figure in FIGURES.items()}
    shapes["•"] = [" ▗▄▖ ", " ▝▀▘ "]
    middle = [line[reach - 1 : reach + 2] for line in (top, low)]
    found = [name for name, art in shapes.items() if [line[1:4] for line in art] == middle]
    left, right = (char if char in "▌▐!" else "" for char in (top[0], top[-1]))
    return left + "".join(found) + right


async def step_to(player, name):
    """Walk the cursor to a square."""
    x, y = square_at(player, name)
    at_x, at_y = square_at(player, chess.square_name(player.page.board.cursor))
    across, down = (x - at_x) // abs(square_width(player)), (y - at_y) // 2
    await player.press(*["right"] * across, *["left"] * -across, *["down"] * down, *["up"] * -down)


async def chess_by_keys(player, move):
    for name in (move[:2], move[2:4]):
        await step_to(player, name)
        await player.press("enter")


async def chess_by_mouse(player, move):
    for name in (move[:2], move[2:4]):
        await player.click_at(*square_at(player, name))


async def read_instructions(player):
    await player.press("?")
    pages = [player.words]
    while len(pages) < 2 or pages[-1] != pages[-2]:
        await player.press("pagedown")
        pages.append(player.words)
    await player.press("escape")
    return " ".join(word for word in " ".join(pages).split() if word not in "█│")


def is_chosen(player, words):
    """Whether this is the value that a row of a form has."""
    spans = [each for strip in player.strips for each in strip if each.text.strip() == words]
    return any(each.style.bold for each in spans)
