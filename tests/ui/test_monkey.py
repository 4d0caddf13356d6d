"""Random keys, clicks and resizes through every screen. NIM_TUI_MONKEY=20 runs 20 times as many."""

import os
from random import Random

import pytest
from textual import events

from nim_tui import games
from nim_tui.play.playthrough import ENDINGS
from nim_tui.store import export
from nim_tui.study.game_file import GameFile
from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.kit.canvas import Canvas
from nim_tui.ui.kit.lines import width_of
from nim_tui.ui.screens.game.animated_page import AnimatedPage
from nim_tui.ui.screens.game.game_file import open_game_file
from tests.ui.fingers import DEVICES, TOUCH
from tests.ui.player import SIZES, nim, playing, setup

ROUNDS = int(os.environ.get("NIM_TUI_MONKEY", "1"))
STEPS = 60
KEYS = [
    *["up", "down", "left", "right", "enter"] * 6,
    *["escape", "tab", "shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown"],
    *["ctrl+u", "ctrl+w", "f5"],
    *"0112233456789 /:?uriceeggvvoynptxqmwasdhjkl[é²٣界",
]
PASTES = ["3 4 5", "[bold]x[/]", "\x1b[31m", "界" * 40, "9" * 500, "", "e\u0301\n\t"]
TERMINALS = [
    Terminal(animation=False),
    Terminal(),
    Terminal(ascii=True, animation=False),
    Terminal(colour=False),
    Terminal(rich_colour=False, figures=False, animation=False),
    TOUCH,
]
GAMES = [
    nim("3 4 5", best_of="3"),
    nim("30 30 30 30 30 30", max_take="7", last="loses", first="auto"),
    nim("1 30 2", vs="human", name1="界" * 16, name2="W" * 16, best_of="5"),
    setup("take-away", position="999", max_take="400"),
    setup("take-away", position="7", level="easy"),
    setup("red-blue", red="2", blue="3", depth="2"),
    setup("red-blue", red="999", blue="40", max_take="2", last="wins"),
    nim("30 1 17 30 9 2", take="2 5 7", last="loses"),
    setup("take-away", position="999", take="3 40 500"),
    setup("wythoff", position="30 7"),
    setup("kayles", position="30 30 30 30 30 30", level="easy"),
    setup("octal", position="9 1 4", code="0.137", best_of="3"),
    setup("grundy", position="30", vs="human"),
    setup("take-away", position="999", max_take="400", count_up="yes", no_repeat="yes"),
    setup("take-away", position="999", take="primes", no_repeat="yes"),
    setup("fibonacci", position="999", level="easy"),
    setup("octal", position="9 2 4", code="4.17", vs="human"),
    setup("nimble", position="0 3 3 3 17 28 30 30"),
    setup("staircase", position="1 0 2 1 1 3 2 50", best_of="3"),
    setup("turtles", position="HHTHHHHHHHHTHHHHHHHH"),
    setup("chomp", position="8x10", level="easy"),
    setup("bao"),
    setup("bao", moves="12 21 22", vs="human"),
    setup("chess", first="computer", level="expert"),
    setup("chess", fen="8/PPP4k/8/8/8/8/5ppp/K7 w - - 0 1", vs="human"),
]
MENU = [
    "Play the computer",
    "Two players",
    "Learn",
    "Past games",
    "Stats",
    "Settings",
    "Instructions",
]


async def reach_the_menu(player):
    await player.resize(80, 40 if player.app.terminal.touch else 24)
    for key in ("escape", "escape", "escape", "escape", "m"):
        await player.press(key)
    assert "Two players" in player.text and "Exit" in player.text, f"A dead end:\n{player.text}"


async def meddle(player, rng):
    width, height = player.app.size
    chance, page = rng.random(), player.page
    if chance < 0.45:
        for key in rng.choices(KEYS, k=rng.choice([1, 1, 2, 6])):
            player.post_key(key)
    elif chance < 0.75:
        inked = [
            (x, y) for y, line in enumerate(player.lines) for x, c in enumerate(line) if c != " "
        ]
        spot = rng.choice([*inked, (0, 0)])
        for kind in [events.MouseDown, events.MouseUp] * rng.randint(1, 2):
            player.post_mouse(kind, *spot)
    elif chance < 0.8:
        kind = rng.choice([events.MouseMove, events.MouseScrollUp, events.MouseScrollDown])
        player.post_mouse(kind, rng.randrange(width), rng.randrange(height))
    elif chance < 0.82:
        await player.paste(rng.choice(PASTES))
    elif chance < 0.92 and isinstance(page, AnimatedPage) and not page.dialogs.current:
        # Chance alone would seldom finish a game.
        moves = player.playthrough.game.moves(player.playthrough.position)
        await player.type(f"/{rng.choice(moves)}\n" if moves else "v")
    elif chance < 0.94:
        await player.resize(*rng.choice([(1, 1), (rng.randint(1, 45), rng.randint(1, 18))]))
        await meddle(player, rng)
        await player.resize(width, height)
    else:
        await player.resize(*rng.choice([*SIZES, (rng.randint(40, 170), rng.randint(16, 50))]))
    await player.settle()


def looks(lines):
    return [[(span.text, span.ink) for span in line] for line in lines]


def check(player, terminal):
    text, page = player.text, player.page
    assert text.isascii() or not terminal.ascii, text
    assert "\x1b" not in text
    assert {strip.cell_length for strip in player.strips} == {player.app.size.width}
    if isinstance(page, AnimatedPage):
        playthrough = player.playthrough
        for position, move in zip(playthrough.positions, playthrough.moves, strict=False):
            assert move in ENDINGS or move in playthrough.game.moves(position)
        board = page.board
        if not page._update_due and board._drawn_for == board._setting:
            assert looks(board._lines) == looks(board._draw_with_marks(board.size)), (
                f"A stale board:\n{text}"
            )
    for canvas in page.query(Canvas):
        if canvas.display:
            width, height = canvas.size
            room = 0 if canvas.has_class("snug") else height
            # On a touch screen a painter has less room, and some of its lines become two rows.
            lines = canvas._lines if terminal.touch else canvas.draw(width, room)
            if page.frame.cramped and canvas is not page.frame.overlay:
                continue  # It is covered.
            shown = max(min(height, player.app.size.height - canvas.region.y), 0)
            assert not any(map(width_of, lines[shown:])), f"Cut off below:\n{text}"
            cut = [
                line
                for line in lines
                if "".join(s.text for s in line).rstrip() and width_of(line) > width
            ]
            assert not cut, f"Cut off at the side:\n{text}"


@pytest.mark.parametrize("seed", range(len(TERMINALS) * ROUNDS))
async def test_rough_handling_breaks_nothing(seed, tmp_path, monkeypatch):
    rng, terminal, save = Random(seed), TERMINALS[seed % len(TERMINALS)], export.save_game
    # Whatever path is typed, the game goes into the test's own folder.
    monkeypatch.setattr(export, "save_game", lambda game, _: save(game, str(tmp_path / "out.pgn")))
    (tmp_path / "in.pgn").write_text(
        '[White "A"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White "B"]\n\n1. e5 *\n'
    )
    places = [*GAMES, *MENU, GameFile(games.load("chess"), str(tmp_path / "in.pgn"))]
    async with playing(terminal=terminal) as player:
        with monkeypatch.context() as patch:
            patch.setattr(player.app, "exit", lambda: None)
            for number, place in enumerate(places):
                if (number + seed + seed // len(TERMINALS)) % len(TERMINALS):
                    continue
                if isinstance(place, str):
                    await (player.open if terminal.touch else player.click)(place)
                elif isinstance(place, GameFile):
                    open_game_file(player.app, place)
                else:
                    player.app.play(place)
                await player.resize(
                    *rng.choice(list(DEVICES.values()) if terminal.touch else SIZES)
                )
                for _ in range(STEPS):
                    await meddle(player, rng)
                    check(player, terminal)
                await reach_the_menu(player)
        for saved in player.app.store.page(0, 1000):
            assert saved.record.replay().ply == saved.record.ply
