"""Every screen and game on a phone, where there is nothing but a finger."""

import re
from collections import defaultdict
from contextlib import closing
from random import Random

import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nim_tui import games
from nim_tui.hosting.host import Host
from nim_tui.hosting.limits import ServerLimits
from nim_tui.study.topic import Topic
from nim_tui.ui.boards.piles.labels import ColumnChoice, Spot
from nim_tui.ui.kit.buttons import button, buttons_in
from nim_tui.ui.kit.lines import Span, row, spread, width_of
from nim_tui.ui.kit.touch import TouchFit, for_fingers
from tests.ui.fingers import (
    DEVICES,
    TOUCH,
    actions_within_reach,
    is_among,
    place_for_a_finger,
    slide,
    targets,
)
from tests.ui.hands import best
from tests.ui.player import nim, playing, setup
from tests.ui.tour import PARTS, play, tour
from tests.ui.visitor import visiting

UPRIGHT, ON_ITS_SIDE, SMALL, _ = DEVICES
KEY_WORDS = re.compile(r"(?i)\b(enter|esc|press|click\w*|arrows|keys?|ctrl|tab|mouse)\b|\[\w+ \w")
BY_OTHER_TAPS = {("enter", each) for each in ("select", "sow", "choose", "answer")} | {
    ("←→", "game")
}
"""These act on the keys' cursor. A tap on the thing itself does the same, as tested below."""
NOT_FOR_A_BROWSER = {("ctrl+c", "quit")}
"""On the name screen, where there is nothing to leave yet."""


def too_small(found, pixels):
    """The matches of a pile that is too long to wrap count as one target, which is slid along."""
    whole = defaultdict(set)
    for target, cells in found.items():
        whole[Spot(target.pile) if isinstance(target, Spot) else target] |= cells
    return [target for target, cells in whole.items() if not place_for_a_finger(cells, pixels)]


async def rarer_offers(player):
    await play(player, nim("3 4 5"), "11\nu")
    yield "a move taken back"
    await play(player, nim("1 2 3", first="human"))
    yield "lost from the start"
    player.app.show_menu()
    await player.settle()
    await player.open("Play the computer")
    await player.choose_game("nim")
    await player.click("Start")
    while not player.playthrough.outcome:
        await player.type(f"/{best(player)}\n")
    yield "bigger piles"


@pytest.mark.parametrize("pixels", DEVICES)
async def test_every_screen_is_fit_for_a_finger(pixels):
    """A command in the footer must be in reach there and then. Any other, on some screen."""
    faults, is_ever_reached = [], defaultdict(bool)
    async with playing(size=DEVICES[pixels], terminal=TOUCH) as player:
        async for name in tour(player, (*PARTS, rarer_offers)):
            page = player.page
            if not player.app.terminal.touch:  # The teacher's console.
                continue
            found = targets(player)
            faults += [f"{name}: {each} is too small" for each in too_small(found, pixels)]
            faults += [f"{name}: it says {each[0]}" for each in KEY_WORDS.finditer(player.text)]
            if page.dialogs.current or page.frame.is_covered:
                continue
            reached = actions_within_reach(found)
            for key, label, action, _, is_shown, _ in page.commands():
                if action and (key, label) not in BY_OTHER_TAPS | NOT_FOR_A_BROWSER:
                    is_reached = "More" in player.text if key == "g" else is_among(action, reached)
                    is_ever_reached[key, label] |= is_reached
                    if is_shown and not is_reached:
                        faults.append(f"{name}: no tap reaches {label}")
    faults += [f"no tap ever reaches {each}" for each, yes in is_ever_reached.items() if not yes]
    assert len(is_ever_reached) > 40
    assert not faults, "\n".join(faults)


async def tap(player, target, pixels=UPRIGHT):
    await player.click_at(*place_for_a_finger(targets(player)[target], pixels))


@pytest.mark.parametrize("pixels", [UPRIGHT, ON_ITS_SIDE])
@pytest.mark.parametrize("name", games.GAMES)
async def test_each_game_is_played_by_taps_alone(name, pixels):
    """Someone who taps at random, only where a finger fits, makes three moves."""
    random, squares = Random(1), [chess.E2, chess.E4, chess.E7, chess.E5, chess.G1, chess.F3]
    async with playing(setup(name, vs="human"), DEVICES[pixels], TOUCH) as player:
        for _ in range(150):
            if player.playthrough.ply >= 3 or player.playthrough.outcome:
                break
            found = targets(player)
            assert not too_small(found, pixels)
            status = player.page.frame.canvases[-2].buttons()
            places = [each for each in found if not callable(each)]
            target = status[-1] if status and random.random() < 0.7 else random.choice(places)
            target = squares.pop(0) if name == "chess" else target
            if corner := place_for_a_finger(found[target], pixels):
                await player.click_at(*corner)
        assert player.playthrough.ply >= 3 or player.playthrough.outcome, player.text


@pytest.mark.parametrize(
    "start",
    [nim("5 19 28"), setup("take-away", position="21"), setup("kayles", position="25")],
    ids=["nim", "take-away", "kayles"],
)
async def test_a_long_pile_wraps_so_that_each_match_can_be_tapped(start):
    async with playing(start, DEVICES[UPRIGHT], TOUCH) as player:
        sizes, found = player.playthrough.position.sizes, targets(player)
        for pile, size in enumerate(sizes):
            fitting = [n for n in range(size) if place_for_a_finger(found[Spot(pile, n)], UPRIGHT)]
            assert len(fitting) == size, player.text


@pytest.mark.parametrize("pixels", DEVICES)
async def test_in_piles_too_long_to_wrap_a_slide_and_the_steppers_carry_the_amount(pixels):
    async with playing(nim("30 30 30 30 30 30", vs="human"), DEVICES[pixels], TOUCH) as player:
        found = targets(player)
        await slide(player, *(min(found[Spot(3, match)]) for match in (25, 20, 13)))
        assert "Take 17 from pile 4" in player.text
        assert not too_small(targets(player), pixels)
        await player.click("+")
        await player.click("Take 18")
        assert player.playthrough.position.sizes == (30, 30, 30, 12, 30, 30)


@pytest.mark.parametrize("pixels", DEVICES)
async def test_the_last_of_six_long_rows_can_be_reached(pixels):
    async with playing(setup("kayles", position="30 " * 6), DEVICES[pixels], TOUCH) as player:
        for _ in range(4):
            if Spot(5, 29) not in targets(player):
                await slide(player, *((20, y) for y in range(14, 4, -1)))
        await player.click_at(*min(targets(player)[Spot(5, 29)]))
        assert "30 from row 6" in player.text


async def test_a_piece_follows_a_finger():
    async with playing(setup("chess", vs="human"), DEVICES[ON_ITS_SIDE], TOUCH) as player:
        found = targets(player)
        assert len(found[chess.E2]) == 5 * 2
        await slide(player, *(min(found[square]) for square in (chess.E2, chess.E3, chess.E4)))
        assert player.playthrough.moves == ["e2e4"]


async def test_a_swipe_scrolls_a_list_and_opens_nothing():
    async with playing(size=DEVICES[ON_ITS_SIDE], terminal=TOUCH) as player:
        await player.click("Learn")
        assert "Graduation" not in player.text
        x, y = player.find("Bundles")
        await slide(player, *((x, y - step) for step in range(9)))
        await slide(player, *((x, y - step) for step in range(5)))
        await player.click("Graduation")
        assert "Lesson 10" in player.text


async def test_the_list_of_relatives_scrolls_as_far_as_the_finger_slides():
    async with playing(size=DEVICES[UPRIGHT], terminal=TOUCH) as player:
        await player.click("Play the computer")
        await player.click("Relatives")
        x, y = player.find("Grundy's game")
        await slide(player, *((x, y - step) for step in range(9)))
        assert player.find("Grundy's game") == (x, y - 8)


async def test_a_swipe_reaches_the_end_of_a_dialog_and_of_the_options():
    async with playing(nim("3 4 5"), DEVICES[ON_ITS_SIDE], TOUCH) as player:
        await player.click("More")
        assert "Cancel" not in player.text
        await slide(player, *((45, y) for y in range(14, 2, -1)))
        await player.click("Cancel")
        await player.click("Menu")
        await player.click("Play the computer")
        for words in ("More options", "Take set", "Who starts"):
            for _ in range(3):
                if words not in player.text:
                    await slide(player, *((10, y) for y in range(11, 6, -1)))
            await player.click(words)


async def test_a_question_is_answered_and_a_relative_chosen_by_taps():
    async with playing(Topic(6), DEVICES[UPRIGHT], TOUCH) as player:
        await tap(player, ColumnChoice(1))
        assert "Which column?" not in player.text
        await player.click("Menu")
        await player.click("Play the computer")
        await player.click("Relatives")
        await player.click("Kayles")
        await player.click("Start")
        assert player.playthrough.game.name == "kayles"


async def test_the_board_keeps_its_place_as_buttons_come_and_go_and_follows_a_turn():
    async with playing(nim("3 4 5", vs="human"), DEVICES[UPRIGHT], TOUCH) as player:
        before = targets(player)[Spot(2, 0)]
        await tap(player, Spot(0, 1))
        assert targets(player)[Spot(2, 0)] == before
        await player.resize(*DEVICES[ON_ITS_SIDE])
        assert player.page.board.region == (0, 0, 48, 18)
        await player.resize(*DEVICES[UPRIGHT])
        assert targets(player)[Spot(2, 0)] == before
        await player.click("Take 2")
        assert player.playthrough.position.sizes == (1, 4, 5)


async def test_the_board_keeps_its_place_between_the_two_taps_of_a_move_after_a_slip():
    async with playing(nim("5 6 7"), DEVICES[UPRIGHT], TOUCH) as player:
        await player.type("11\n")
        assert "Take it back" in player.text
        before = targets(player)[Spot(2, 0)]
        await tap(player, Spot(2, 0))
        assert targets(player)[Spot(2, 0)] == before


@pytest.mark.parametrize("rows", [16, 19])
async def test_each_text_box_stays_in_view_when_the_keyboard_comes_up(rows):
    async with playing(size=DEVICES[UPRIGHT], terminal=TOUCH) as player:
        for words in ("Play the computer", "More options", "Take set"):
            await player.click(words)
        await player.resize(42, rows)
        await player.type("1,3,4")
        assert "1,3,4" in player.text
        await player.click("Start")
        await player.type("/1:3")
        assert "1:3" in player.text and "Play" in player.text
        await player.click("Cancel")


@pytest.mark.parametrize("pixels", [UPRIGHT, ON_ITS_SIDE])
@pytest.mark.parametrize(
    "start",
    [Topic(2), nim("9 12"), setup("take-away"), setup("kayles", position="9"), setup("grundy")],
)
async def test_tapping_a_stepper_again_and_again_plays_no_move(start, pixels):
    async with playing(start, DEVICES[pixels], TOUCH) as player:
        if "Which pile?" in player.text:
            await tap(player, Spot(1), pixels)
        (more,) = (each for each in player.page.frame.buttons() if each.label.strip() in "+→")
        cells = targets(player)[more]
        for cell in (min(cells), max(cells), max(cells)):
            await player.click_at(*cell)
            assert targets(player)[more] == cells and not player.playthrough.ply


@pytest.mark.parametrize("pixels", [UPRIGHT, ON_ITS_SIDE, SMALL])
async def test_on_a_phone_bundles_are_matches_and_a_tap_marks_a_whole_one(pixels):
    async with playing(nim("15 7", vs="human"), DEVICES[pixels], TOUCH) as player:
        await player.click("Coach")
        assert "╋" in player.text
        x, y = player.find("╋" * 8)
        await player.click_at(x + 3, y)
        assert "Take 8" in player.text
        await player.click_at(*player.find("╋" * 4))
        assert "Take 12" in player.text


@pytest.mark.parametrize("piles", ["29 29 29", "5 19 28", "3 4 5"])
async def test_a_match_keeps_its_place_as_others_are_taken(piles):
    async with playing(nim(piles, vs="human"), DEVICES[UPRIGHT], TOUCH) as player:
        before = min(targets(player)[Spot(2, 0)])
        for move in ("11", "22", "33", "11"):
            await player.type(f"{move}\n")
            assert min(targets(player)[Spot(2, 0)]) == before


async def test_one_tap_does_not_end_a_visit():
    with closing(Host(ServerLimits())) as host:
        async with visiting(host, size=DEVICES[UPRIGHT], terminal=TOUCH) as (player, _, connection):
            await player.click("Exit")
            assert not connection.endings
            await player.click("Yes, leave")
            assert connection.endings


LABELS = st.lists(st.text("ab+", min_size=1, max_size=6), max_size=4, unique=True)


@given(st.lists(LABELS, max_size=25), st.integers(2, 40))
def test_any_lines_fit_their_canvas_and_keep_their_width_and_their_buttons(lines, height):
    def draw(width, room):
        rows = (
            row(*(button(f"{at}{each}", print) for each in line)) for at, line in enumerate(lines)
        )
        return [spread([Span("words")], each, width) for each in rows][:room]

    rows = TouchFit().rows(draw, 60, height)
    assert height - 1 <= len(rows) <= height
    assert {width_of(each) for each in rows} <= {0, 60}
    whole = for_fingers(draw(60, 25), 60)
    assert buttons_in(whole) == buttons_in(draw(60, 25))
    assert len(whole) == len(lines) + sum(map(bool, lines))
