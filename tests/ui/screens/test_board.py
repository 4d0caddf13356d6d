"""What stands around every board: the plates, the list of moves and the footer."""

import re

import pytest
from textual import events

from tests.ui.hands import counts, drawn_matches, lifted, pit_at
from tests.ui.player import nim, playing, setup

EVERY_SIZE = [(40, 16), (60, 20), (80, 24), (120, 35), (200, 55), (50, 50)]


def colour_of(player, words):
    segments = (each for strip in player.strips[1:] for each in strip)
    return next(each for each in segments if words in each.text).style.color


async def test_whose_turn_it_is_stands_in_the_first_three_lines(kind):
    name = "Wolfeschlegelste"
    async with playing(setup(kind.name, vs="human", name1=name, best_of="5")) as player:
        for size in EVERY_SIZE:
            await player.resize(*size)
            assert kind.title in player.lines[0]
            assert any(f"{name}'s turn" in line for line in player.lines[:3]), player.text


async def test_the_computers_turn_is_named_too():
    async with playing(setup("chess")) as player:
        player.app.pool.held.clear()
        await player.type("/e4\n")
        assert "Computer's turn" in player.lines[1] and "Your turn" not in player.text
        player.app.pool.held.set()


async def test_the_plate_the_cursor_and_the_button_take_the_movers_colour():
    colours = []
    async with playing(nim("7 8 9", vs="human", name1="Ann", name2="Bo")) as player:
        for _ in range(2):
            await player.type("31")
            colours.append({colour_of(player, each) for each in ("'s turn", " 3 ", "Take 1")})
            await player.press("enter")
    assert [len(each) for each in colours] == [1, 1] and colours[0] != colours[1]


@pytest.mark.parametrize(("piles", "line"), [("3 4 5", 2), ("9 9 9 9 9 9", 1)])
async def test_the_plates_shrink_before_the_piles_lose_their_room(piles, line):
    async with playing(nim(piles)) as player:
        assert "Your turn" in player.lines[line]


async def test_the_right_arrow_makes_the_marking_grow_rightward():
    async with playing(nim("3 4 9")) as player:
        places = [x - 1 for x, _ in drawn_matches(player, 2)]
        await player.press("up")
        for amount in range(1, 10):
            await player.press("right")
            assert [x - 1 for x in lifted(player)] == places[:amount]


async def test_a_click_picks_up_its_match_and_those_to_its_right():
    async with playing(nim("3 4 9")) as player:
        places = drawn_matches(player, 2)
        await player.type("33")
        await player.click_at(*places[6])
        assert lifted(player) == [x for x, _ in places[6:]] and player.playthrough.moves == []
        await player.click_at(*places[6])
        assert player.playthrough.moves[0] == "3:3"


async def test_a_count_stands_right_after_its_matches():
    async with playing(nim("2 28 30", vs="human")) as player:
        await player.type("225\n")
        for pile, size in enumerate(counts(player)):
            x, y = drawn_matches(player, pile)[-1]
            assert player.lines[y][x + 1 :].strip() == str(size)
            assert player.lines[y].index(str(size), x) - x <= 3


@pytest.mark.parametrize("size", [(120, 35), (200, 55)])
async def test_a_large_window_has_no_small_label_beside_the_large_one(size):
    async with playing(nim("12 9 14"), size) as player:
        top, bottom = player.page.board.region.line_span
        assert not re.search(r"\d|pile", "".join(player.lines[top:bottom]))


async def test_a_wide_window_lists_the_moves_and_scrolls_them():
    async with playing(nim("30 30", vs="human"), (119, 24)) as player:
        await player.type("11\n21\n" * 12 + "11\n")
        assert "Moves" not in player.text
        await player.resize(120, 24)
        assert re.search(r"24 Player 2 1 from pile 2 +Safe", player.text)
        assert re.search(r"›25 Player 1 1 from pile 1 +Bad", player.text)
        assert " 1 Player 1" not in player.text
        await player.mouse(100, 10, *[events.MouseScrollUp] * 20)
        assert " 1 Player 1" in player.text
        await player.type("21\n")
        assert "›26" in player.text
        await player.press("g")
        await player.click("Settings")
        await player.press("down", "right", "escape")
        assert "Safe" not in player.text


async def test_a_click_on_a_listed_move_takes_the_review_there():
    async with playing(nim("3 4 5"), (120, 35)) as player:
        await player.type("11\nev")
        await player.click(" 4 Computer")
        assert "Move 4 of" in player.text


async def test_the_footer_has_six_keys_at_most_and_the_rest_are_under_more(kind):
    async with playing(setup(kind.name), (200, 55)) as player:
        assert len(re.split(r"  +", player.lines[-1].strip())) <= 6
        await player.click("g more")
        await player.click("Quit")
        assert player.app._exit


async def test_baos_cursor_stays_where_each_player_put_it():
    async with playing(setup("bao", vs="human")) as player:
        await player.type("12\n21\n")
        assert player.page.board.column == 0 and player.playthrough.position.rows[3][0] < 2
        await player.type("22\n")
        assert player.page.board.column == 1


async def test_bao_marks_the_goal_the_last_sowing_and_the_keys_for_each_way():
    async with playing(setup("bao", vs="human")) as player:
        middle = player.find("1       2")[1]
        assert player.find("Empty this")[1] == middle - 2
        await player.type("31\n")
        x, y = pit_at(player, 3, top=False)
        assert player.lines[y + 1][x - 3] == "◄" and player.text.count("◄") == 1
        assert player.find("Empty this")[1] == middle + 3
        await player.press("right", "enter")
        assert "1 clockwise" in player.text and "2 anticlockwise" in player.text


@pytest.mark.parametrize(("size", "drawn"), [((40, 16), False), ((80, 24), True)])
async def test_chess_pieces_are_drawn_from_80_by_24(size, drawn):
    async with playing(setup("chess", vs="human"), size) as player:
        await player.type("/e4\n/e5\n")
        assert ("♞" not in player.text) == drawn


async def test_a_tall_narrow_window_puts_the_chess_moves_under_the_board():
    async with playing(setup("chess", moves="e4 e5", vs="human"), (60, 50)) as player:
        assert player.find("1. e4")[1] > player.find("a      b")[1]
