"""The number line, the strip of coins and the bar of chocolate, by keys, mouse and finger."""

import pytest
from textual import events

from nim_tui import games
from nim_tui.play.playthrough import Playthrough
from nim_tui.study.topic import Topic
from nim_tui.ui.boards import board_for
from nim_tui.ui.boards.bar.squares import Square
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.strip.places import Place
from nim_tui.ui.boards.strip.turning import FRAMES
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import width_of
from tests.ui.fingers import DEVICES, TOUCH, place_for_a_finger, slide, targets
from tests.ui.player import SIZES, STILL, playing, setup

UPRIGHT = (390, 844)


def start(name, position, moves="", **values):
    return setup(name, moves, position=position, **{"vs": "human", **values})


def race(target, moves="", **values):
    return start("take-away", str(target), moves, **{"count_up": "yes", "max_take": "10", **values})


async def click(player, *places):
    for place in places:
        await player.click_at(*min(targets(player)[place]))


LARGEST = {
    "nimble": (start("nimble", "0 3 3 3 17 28 29 30"), [Place(n) for n in range(31)]),
    "silver-dollar": (start("silver-dollar", "1 3 5 9 17 28 29 30"), [Place(n) for n in range(31)]),
    "staircase": (start("staircase", "1 0 2 1 1 3 2 50"), [Place(n) for n in range(1, 9)]),
    "turtles": (start("turtles", "H" * 20), [Place(n) for n in range(1, 21)]),
    "chomp": (start("chomp", "8x10"), [Square(y, x) for y in range(1, 9) for x in range(1, 11)]),
    "race": (race(999, "10 " * 50), [Spot(0, 499 - n) for n in range(1, 11)]),
}


@pytest.mark.parametrize("name", LARGEST)
async def test_the_largest_start_shows_every_place_at_every_size_with_and_without_the_coach(name):
    largest, places = LARGEST[name]
    async with playing(largest) as player:
        for _ in range(2):
            for size in SIZES:
                await player.resize(*size)
                assert set(places) <= targets(player).keys(), player.text
            await player.press("c")


@pytest.mark.parametrize("name", LARGEST)
async def test_on_every_phone_a_finger_can_reach_every_place_of_the_largest_start(name):
    largest, places = LARGEST[name]
    async with playing(largest, DEVICES[UPRIGHT], TOUCH) as player:
        for _ in range(2):
            for pixels, size in DEVICES.items():
                await player.resize(*size)
                found = targets(player)
                assert all(place_for_a_finger(found[each], pixels) for each in places), player.text
            await player.press("c")


@pytest.mark.parametrize(
    ("game", "keys", "move"),
    [
        (start("nimble", "2 5"), "left enter left left enter", "5:3"),
        (start("nimble", "2 5"), "right enter left left left right enter", "2:1"),
        (start("silver-dollar", "0 1 4 9"), "right enter left home enter", "4:2"),
        (start("nimble", "2 15"), "1 5 : 1 2 backspace 3 enter", "15:13"),
        (start("nimble", "2 5"), "5 escape 2 1 enter", "2:1"),
        (start("staircase", "0 1 4"), "left enter up up right down enter", "3:2"),
        (start("turtles", "THHTH"), "left enter left home enter", "5"),
        (start("chomp", "4x7"), "up up left left enter", "3:5"),
        (start("chomp", "3 1"), "up up home enter", "1:2"),
        (race(23), "right right right left enter", "2"),
        (start("octal", "7", code="4.07"), "right - right right enter", "1:0@3"),
    ],
)
async def test_keys_make_the_move(game, keys, move):
    async with playing(game) as player:
        await player.press(*keys.split())
        assert player.playthrough.moves == [move]


@pytest.mark.parametrize("name", ["nimble", "silver-dollar", "staircase", "turtles", "chomp"])
async def test_enter_alone_never_plays_a_move(name):
    async with playing(setup(name)) as player:
        await player.press(*["enter"] * 6)
        assert not player.playthrough.moves


@pytest.mark.parametrize(
    ("game", "keys", "refusal"),
    [
        (start("nimble", "1 5 20"), "15\n", "no coin on square 15"),
        (start("silver-dollar", "2 5"), "51\n", "may not pass"),
        (start("staircase", "2 1"), "113\n", "step 1 has only 2"),
        (start("turtles", "THHTH"), "4\n", "is a tail"),
        (start("chomp", "4x7"), "11\n", "is the poison"),
    ],
)
async def test_a_typed_move_that_is_illegal_is_refused_and_no_part_of_it_is_played(
    game, keys, refusal
):
    async with playing(game) as player:
        await player.type(keys)
        assert refusal in player.words and not player.playthrough.moves


@pytest.mark.parametrize(
    ("game", "places", "move"),
    [
        (start("nimble", "2 5"), [Place(5), Place(2), Place(2)], "5:2"),
        (start("nimble", "2 5"), [Place(5), Place(5), Place(2), Place(0), Place(0)], "2:0"),
        (start("silver-dollar", "2 5"), [Place(5), Place(2), Place(1), Place(1)], "2:1"),
        (start("staircase", "2 1 4"), [Place(3, 3), Place(3, 3)], "3:3"),
        (start("staircase", "2 1 4"), [Place(2), Place(2)], "2:1"),
        (start("staircase", "2 1 4"), [Place(3, 2), Place(2, 1)], "3:2"),
        (start("staircase", "2 2 4"), [Place(3, 2), Place(2, 4), Place(2, 2)], "2:2"),
        (start("turtles", "THHTH"), [Place(3), Place(3)], "3"),
        (start("turtles", "THHTH"), [Place(3), Place(5), Place(2), Place(2)], "5:2"),
        (start("chomp", "4x7"), [Square(2, 2), Square(3, 4), Square(3, 4)], "3:4"),
        (race(23), [Spot(0, 23 - 9), Spot(0, 23 - 4), Spot(0, 23 - 4)], "4"),
    ],
)
async def test_clicks_mark_a_move_and_only_the_last_plays_it(game, places, move):
    async with playing(game) as player:
        await click(player, *places[:-1])
        assert not player.playthrough.moves
        await click(player, places[-1])
        assert player.playthrough.moves == [move]


async def test_a_row_is_cut_by_mouse_alone():
    async with playing(start("octal", "7", code="4.07")) as player:
        await click(player, Spot(0, 0))
        await player.click("[Cut]")
        await click(player, Spot(0, 3), Spot(0, 3))
        assert player.playthrough.moves == ["1:0@5"]


@pytest.mark.parametrize("terminal", [STILL, TOUCH], ids=["mouse", "finger"])
@pytest.mark.parametrize(("end", "moves"), [(3, ["5:3"]), (1, [])])
async def test_a_coin_is_dragged_to_a_square_that_it_may_go_to(terminal, end, moves):
    async with playing(start("silver-dollar", "2 5"), DEVICES[UPRIGHT], terminal) as player:
        found = targets(player)
        await slide(player, *(min(found[Place(square)]) for square in (5, 4, end)))
        assert player.playthrough.moves == moves


async def test_hovering_over_the_bar_shows_the_bite_and_marks_nothing():
    async with playing(start("chomp", "4x7")) as player:
        (_, y), before = max(targets(player)[Square(4, 7)]), player.strips
        await player.mouse(*min(targets(player)[Square(3, 4)]), events.MouseMove)
        assert list(player.strips[y]) != list(before[y]) and "Which row?" in player.text


@pytest.mark.parametrize("size", SIZES)
async def test_coins_on_one_square_are_counted(size):
    async with playing(start("nimble", "3 3 3 9"), size) as player:
        assert "×3" in player.text or "(3)" in player.text


# The coach


async def test_the_coachs_key_turns_coins_into_matches_and_back():
    async with playing(
        start("silver-dollar", "2 5 7 11"), terminal=STILL._replace(animation=True)
    ) as player:
        board, coins, frames = player.page.board, player.text, []
        player.page.watch(board, "turning", lambda frame: frames.append(frame), init=False)
        await player.press("c")
        await player.until(lambda: frames and frames[-1] is None)
        assert frames == [*range(FRAMES + 1), None] and "╋" in player.text
        await player.press("c")
        await player.until(lambda: len(frames) > FRAMES + 2 and frames[-1] is None)
        assert frames[FRAMES + 2 :] == [*range(FRAMES, -1, -1), None] and player.text == coins


@pytest.mark.parametrize(
    ("game", "matches"),
    [
        (start("nimble", "3 4 5"), 12),
        (start("staircase", "2 1 4 3"), 6),
        (start("turtles", "THHTH"), 10),
    ],
)
async def test_the_turning_lays_one_match_for_each_in_the_hidden_piles(game, matches):
    async with playing(game) as player:
        await player.press("c")
        counts = []
        for frame in range(FRAMES + 1):
            player.page.board.turning = frame
            lines = player.page.board.draw(80, 17)
            heads = [span.text for line in lines for span in line if span.ink == "head"]
            counts.append(heads.count(heads[0]) if heads else 0)  # A head may take several lines.
        assert counts == sorted(counts) and (counts[0], counts[-1]) == (0, matches)


@pytest.mark.parametrize("name", ["nimble", "silver-dollar", "staircase", "turtles"])
async def test_every_frame_of_the_turning_fits_every_window(name):
    async with playing(LARGEST[name][0]) as player:
        board = player.page.board
        for board.coach in (True, False):
            for board.turning in range(FRAMES + 1):
                for width, height in ((40, 9), (80, 17), (160, 38), (9, 2)):
                    lines = board.draw(width, height)
                    assert width < 40 or (
                        len(lines) <= height and max(map(width_of, lines)) <= width
                    )


async def test_a_key_ends_the_turning_and_does_its_usual_job():
    async with playing(start("nimble", "3 4 5"), terminal=STILL._replace(animation=True)) as player:
        await player.type("c31")
        assert player.page.board.turning is None and "This would be safe" in player.words


async def test_a_click_on_the_coachs_matches_moves_the_coin():
    async with playing(start("silver-dollar", "2 5 7 11")) as player:
        await player.press("c")
        await click(player, Spot(1, 2))
        assert "Move a coin from 11 to 10" in player.text
        await click(player, Spot(1, 2))
        assert player.playthrough.moves == ["11:10"]


async def test_the_coach_says_what_to_do_when_the_computer_makes_a_pile_grow():
    async with playing(start("silver-dollar", "2 5 7 11", vs="computer")) as player:
        await player.type("/11:10\nc")
        assert "A gap just grew by 1: take that much off it again." in player.words


async def test_the_coach_lights_just_the_totals_to_aim_for():
    def lit(player):
        found = targets(player)
        diamonds = {
            (x, y) for y, line in enumerate(player.lines) for x, c in enumerate(line) if c == "◆"
        }
        return [n for n in range(101) if found[Spot(0, 100 - n)] & diamonds]

    async with playing(race(100)) as player:
        assert lit(player) == []
        await player.press("c")
        assert lit(player) == list(range(1, 101, 11))


async def test_chomps_safe_bites_are_lit_by_the_coach_but_not_in_its_lesson():
    async with playing(start("chomp", "8x10")) as player:
        assert "◆" not in player.text
        await player.press("c")
        assert player.text.count("◆") == 2
    async with playing(Topic(24)) as player:
        assert "Chomp" in player.lines[0] and "◆" not in player.text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("game", "rule"),
    [
        (start("fibonacci", "20"), "take at most 4."),
        (start("take-away", "20", no_repeat="yes"), "This turn, 2 is barred."),
        (race(20, no_repeat="yes"), "Add 1 to 10. This turn, 2 is barred."),
    ],
)
async def test_the_board_shows_what_may_be_taken_now_also_with_the_coach_on(game, rule, size):
    async with playing(game, size) as player:
        await player.type("2\n")
        assert rule in player.words
        await player.press("c")
        assert rule in player.words


@pytest.mark.parametrize("name", LARGEST)
def test_a_tile_has_a_picture_of_the_largest_start_that_changes_with_a_move(name):
    largest = LARGEST[name][0]
    game = games.load(largest.game).create(largest.options)
    playthrough, look = Playthrough(game, largest.opening), Appearance(STILL)
    before = board_for(game).in_small(playthrough, 22, 5, look)
    playthrough.play(game.moves(playthrough.position)[-1])
    assert 0 < len(before) <= 5 and board_for(game).in_small(playthrough, 22, 5, look) != before


@pytest.mark.parametrize(
    ("game", "slip", "heading"),
    [
        (setup("chomp"), "2:3", "Lesson 24"),
        (setup("fibonacci"), "1", "Lesson 23"),
        (setup("nim", position="3 4 5"), "1:1", "0 of 15 lessons done"),
    ],
)
async def test_the_key_for_learn_leads_from_why_to_a_lesson_that_needs_no_other(
    game, slip, heading
):
    async with playing(game) as player:
        await player.type(f"/{slip}\n")
        await player.press("y", "l")
        assert heading in player.lines[0]


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize(("amounts", "size"), [("1 2 3", 2), ("1 4", 4), ("2 3 7", 4), ("1 4", 9)])
async def test_the_coach_of_no_repeats_colours_just_the_safe_moves(amounts, size, last):
    allowed = [int(each) for each in amounts.split()]

    def is_lost(left, barred):
        moves = [each for each in allowed if each <= left and each != barred]
        return not any(is_lost(left - each, each) for each in moves) if moves else last == "wins"

    game = start("take-away", str(size), take=amounts, no_repeat="yes", last=last)
    async with playing(game) as player:
        _, marks, _ = player.page.board._table(range(size), left=size, pitch=3)
    for amount in (each for each in allowed if each <= size):
        assert marks[1 + size - amount].ink.startswith("good") == is_lost(size - amount, amount)
