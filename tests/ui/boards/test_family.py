"""The boards of take sets, Wythoff's game and the games that split."""

import os
import re
from random import Random

import pytest

from nim_tui import games
from nim_tui.game import GameError
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards import board_for
from nim_tui.ui.boards.pair.grid import GridPoint
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import width_of
from tests.ui.hands import best, counts
from tests.ui.player import SIZES, STILL, nim, playing, setup


def friends(game, position, **options):
    return setup(game, position=position, vs="human", **options)


def main_button(player):
    return re.findall(r"(?:Take|Split) [^\n]*\S", player.text)[-1]


def place_of(player, target):
    """A cell that a click on this target can land on, or None."""
    board = player.page.board
    for y, line in enumerate(board.draw(*board.size)):
        x = 0
        for span in line:
            if span.target == target and span.text:
                return x, y + board.region.y
            x += len(span.text)
    return None


async def click(player, target):
    await player.click_at(*place_of(player, target))


async def labels_after(player, *keys):
    labels = []
    for key in keys:
        await player.press(key)
        labels.append(main_button(player))
    return labels


async def test_the_arrows_step_through_a_take_set_and_past_a_dead_pile():
    async with playing(nim("9 1 3", take="2 4 7")) as player:
        assert "Pile 2 is dead: a move takes at least 2." in player.words
        assert await labels_after(
            player, "right", "right", "right", "left", "down", "up", "end"
        ) == [
            f"Take {amount} from pile {pile}"
            for amount, pile in ((2, 1), (4, 1), (7, 1), (4, 1), (2, 3), (2, 1), (7, 1))
        ]
        await player.press("right")
        assert "a move takes 2, 4 or 7" in player.words


async def test_the_start_of_an_allowed_amount_is_not_refused_and_is_not_played():
    async with playing(friends("take-away", "30", take="2 12")) as player:
        await player.press("1")
        assert "cannot" not in player.text
        await player.press("2", "enter", "1", "enter")
        assert counts(player) == [18] and "You cannot take 1" in player.text


async def test_the_ruler_shows_each_value_what_is_in_reach_and_the_repeat():
    async with playing(setup("take-away", position="20", take="1 3 4")) as player:
        await player.press("c")
        assert "can reach the values 0, 1 and 3, so it has the value 2" in player.words
        y = player.find("repeats every 7")[1]
        sizes, values, takes = player.lines[y - 3 : y]
        assert values.split()[1:] == list("0101232" * 3)
        under = {size: takes[sizes.index(str(size)) :][:2].strip() for size in range(10, 21)}
        assert {size: each for size, each in under.items() if each} == {16: "4", 17: "3", 19: "1"}


@pytest.mark.parametrize("keys", [["up", "right", "right"], ["3", "2"], ["b", "2"]])
async def test_both_piles_are_marked_together_by_keys(keys):
    async with playing(friends("wythoff", "4 8")) as player:
        await player.press(*keys)
        assert "4 → 2" in player.text and "8 → 6" in player.text
        await player.press("enter")
        assert player.playthrough.moves == ["both:2"]


async def test_both_piles_are_marked_by_as_many_in_each_or_by_their_button():
    async with playing(friends("wythoff", "4 8")) as player:
        await click(player, Spot(0, 1))
        await click(player, Spot(1, 5))
        assert main_button(player) == "Take 3 from both piles"
        await click(player, Spot(1, 5))
        await click(player, Spot(1, 2))
        await player.click("Both piles")
        await player.click("Take 1 from both piles")
        await player.click("Both piles")
        assert player.playthrough.moves == ["both:3", "both:1"] and "Pile 1 is empty" in player.text


async def test_the_queen_is_moved_by_a_click_on_a_square_that_she_reaches():
    async with playing(friends("wythoff", "6 9")) as player:
        await player.press("c")
        await click(player, GridPoint(5, 5))
        assert "The queen moves left" in player.words
        await click(player, GridPoint(4, 7))
        assert "This would be safe." in player.text
        assert player.find("♛")[1] == place_of(player, GridPoint(4, 7))[1]
        await click(player, GridPoint(4, 7))
        assert player.playthrough.moves == ["both:2"]


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_without_the_coach_the_queen_follows_the_marked_move_and_is_moved_by_clicks(size):
    def has_the_queen(square):
        spans = (span for line in board.draw(*board.size) for span in line)
        return any(span.target == square and set(span.text) & set("♛█") for span in spans)

    async with playing(friends("wythoff", "6 9"), size) as player:
        board = player.page.board
        assert has_the_queen(GridPoint(6, 9))
        await click(player, GridPoint(4, 7))
        assert has_the_queen(GridPoint(4, 7)) and not has_the_queen(GridPoint(6, 9))
        assert "6 → 4" in player.text and "9 → 7" in player.text
        await click(player, GridPoint(4, 7))
        assert player.playthrough.moves == ["both:2"]


@pytest.mark.parametrize("move", ["both:2", "both:1"], ids=["safe", "bad"])
async def test_without_the_coach_the_grid_gives_away_no_lost_square(move):
    """The lost squares depend on whether the last match wins, so nothing that is drawn may."""

    def drawn(last, coach):
        game = games.load("wythoff").create({"position": "6 9", "last": last})
        board = board_for(game)(Desk(Appearance(STILL)), Playthrough(game))
        board.active, board.coach = True, coach
        board.select(move)
        spans = (span for line in board.draw(80, 17) for span in line)
        return [span for span in spans if isinstance(span.target, GridPoint)]

    assert drawn("wins", coach=False) == drawn("loses", coach=False) != []
    assert drawn("wins", coach=True) != drawn("loses", coach=True)
    assert not any("good" in span.ink for span in drawn("wins", coach=False))


async def test_the_labels_of_the_pieces_say_what_their_numbers_are():
    async with playing(friends("kayles", "12", moves="1:2@6")) as player:
        assert "row 1 has 5 matches" in player.words and "row 2 has 5 matches" in player.words


async def test_the_arrows_reach_every_move_of_every_piece_in_turn():
    async with playing(friends("octal", "5 2 1", code=".137")) as player:
        game, position = player.playthrough.game, player.playthrough.position
        words = [game.move_words(position, move) for move in game.moves(position)]
        labels = await labels_after(player, *["right"] * (len(words) + 1), "left")
        assert [label.lower() for label in labels] == [*words, words[0], words[-1]]


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ("2:2@11\n", ["2:2@11"]),
        ("223\n", ["2:2@3"]),
        ("2\n2\n\n\n", []),
        ("2\n2\n11\n", ["2:2@11"]),
        ("2 2 3\n", ["2:2@3"]),
        ("2,2,3\n", ["2:2@3"]),
        ("2\n2\n12\n3\n", ["2:2@3"]),
        ("22l\n", ["2:2@1"]),
        ("215+\n", ["2:2@5"]),
        ("2219\n", []),
        ("23\n", []),
        ("\n\n\n", []),
    ],
)
async def test_a_move_in_a_row_is_typed_as_digits(keys, moves):
    async with playing(friends("kayles", "3 12")) as player:
        await player.type(keys)
        assert player.playthrough.moves == moves


@pytest.mark.parametrize(
    ("game", "position", "keys", "move"),
    [
        ("kayles", "30", "1:2@3\n", "1:2@3"),
        ("grundy", "20", "1:3\n", "1:3"),
        ("octal", "30", "1:2@3\n", "1:2@3"),
        ("octal", "7 5", "223\n", "2:2@3"),
    ],
)
async def test_the_notation_means_the_same_on_any_board(game, position, keys, move):
    async with playing(friends(game, position)) as player:
        await player.type(keys)
        assert player.playthrough.moves == [move]


async def test_two_digits_that_could_name_a_tenth_piece_play_nothing_until_a_colon_says_which():
    moves = " ".join(f"{piece}:1@3" for piece in range(1, 7))
    async with playing(friends("kayles", "30 2 2 2 2 2", moves=moves)) as player:
        assert player.playthrough.position.sizes == (2,) * 6 + (12,) + (2,) * 5
        await player.type("12\n\n")
        assert player.playthrough.ply == 6
        await player.type("12\n")
        assert "Type 12: for row 12, or 1:2 for row 1" in player.words
        await player.type("12:2\n")
        assert player.playthrough.moves[6:] == ["12:2@1"]


async def test_what_is_left_stays_in_place_and_is_numbered_afresh():
    async with playing(friends("kayles", "7 5")) as player:
        sixth, other_row = place_of(player, Spot(0, 5)), place_of(player, Spot(1, 0))
        for match in (2, 3, 3):
            await click(player, Spot(0, match))
        assert player.playthrough.moves == ["1:2@3"]
        assert (place_of(player, Spot(1, 1)), place_of(player, Spot(2, 0))) == (sixth, other_row)
        assert re.search(r"row 3 +has 5", player.text)
        await player.press("u")
        assert place_of(player, Spot(0, 5)) == sixth


async def test_a_click_that_nearly_hits_the_neighbour_adds_it_and_plays_nothing():
    async with playing(friends("kayles", "9")) as player:
        y = player.find("▀██▀")[1]
        heads = [found.start() for found in re.finditer("▀██▀", player.lines[y])]
        await player.click_at(heads[4], y)
        await player.click_at(heads[5] - 1, y)
        assert main_button(player) == "Take matches 5 and 6 from row 1"


async def test_escape_lets_go_of_both_piles():
    async with playing(friends("wythoff", "4 8")) as player:
        await player.press("b", "escape")
        await click(player, Spot(0, 1))
        assert main_button(player) == "Take 3 from pile 1"


async def test_a_cut_is_marked_by_a_click_and_a_dead_piece_says_why():
    async with playing(friends("grundy", "6")) as player:
        await click(player, Spot(0, 2))
        assert "the piles must differ" in player.words
        await click(player, Spot(0, 1))
        assert main_button(player) == "Split pile 1 into 2 and 4"
        await click(player, Spot(0, 1))
        assert "Pile 1 is dead: 2 splits only into equal piles." in player.words
        await click(player, Spot(0, 0))
        await player.type("1\n")
        assert player.playthrough.moves == ["1:2"]


async def test_the_values_of_the_pieces_follow_the_marked_move():
    def values():
        under_the_row = player.text.partition("size  ")[0]
        return re.findall(r"(?:value|val) (\d)", under_the_row)

    async with playing(friends("kayles", "7")) as player:
        await player.press("c")
        assert values() == ["2"]
        await player.type("12")
        assert values() == ["1", "4"] and "1a" in player.text
        await player.press("backspace", "4")
        assert values() == ["3", "3"] and "This would be safe." in player.text


async def test_rows_that_do_not_fit_are_reached_by_the_cursor_and_by_the_scroll_bar():
    async with playing(friends("kayles", "30 30 30 30 30 30"), (40, 16)) as player:
        assert place_of(player, Spot(5, 0)) is None
        await player.press("up")
        assert place_of(player, Spot(5, 0)) and place_of(player, Spot(0, 0)) is None
        await player.click_at(39, player.page.board.region.y)
        assert place_of(player, Spot(0, 0))


async def mark_by_mouse(player, move):
    """By a click on a pile's label, and then the button that steps on."""
    game, board = player.playthrough.game, player.page.board
    pile = game.take(move)[0]
    if pile == len(board.position.sizes):
        await player.click("Both piles")
    else:
        await click(player, Spot(pile))
    for _ in range(game.moves_in(board.position, pile).index(move) + 1):
        await player.click(f"[{board.chooser.stepper_signs[1]}]")


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(
    "start",
    [
        nim("5 8", take="1 3 4"),
        setup("wythoff", position="5 7"),
        setup("kayles", position="4 5"),
        setup("grundy", position="9"),
    ],
    ids=lambda start: start.game,
)
async def test_the_expert_is_beaten_by_the_mouse_alone_at_every_size(start, size):
    async with playing(start, size) as player:
        while not player.playthrough.outcome:
            ply, move = player.playthrough.ply, best(player)
            await mark_by_mouse(player, move)
            await player.click(main_button(player), last=True)
            assert player.playthrough.moves[ply:][:1] == [move], player.text
            await player.page.chair.settled()
            await player.settle()
        assert "You win" in player.words


class Desk:
    """Holds a board without an app, which is quick enough to draw it thousands of times."""

    def __init__(self, appearance):
        self.appearance = appearance

    def update(self):
        pass


def random_start(rng):
    def piles(least, most, largest=30):
        largest = rng.choice([6, largest])
        return " ".join(str(rng.randint(1, largest)) for _ in range(rng.randint(least, most)))

    amounts = " ".join(
        str(rng.randint(1, rng.choice([4, 30]))) for _ in range(rng.choice([1, 3, 25]))
    )
    code = "." + "".join(rng.choices("01234567", k=rng.choice([1, 3, 8])))
    name, position = rng.choice(
        [
            ("nim", piles(2, 6)),
            ("take-away", piles(1, 1, 999)),
            ("wythoff", piles(2, 2)),
            ("kayles", piles(1, 6)),
            ("octal", piles(1, 6)),
            ("grundy", rng.choice([piles(1, 1), piles(1, 6, 5)])),
        ]
    )
    kind = games.load(name)
    last = "wins" if kind.splits_piles else rng.choice(["wins", "loses"])
    return kind.create({"position": position, "take": amounts, "code": code, "last": last})


@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("NIM_TUI_MONKEY", "1"))))
async def test_any_position_is_drawn_within_any_window(seed):
    rng, drawn = Random(seed), 0
    while drawn < 300:
        try:
            playthrough = Playthrough(random_start(rng))
        except GameError:
            continue
        terminal = rng.choice([STILL, STILL._replace(ascii=True), STILL._replace(colour=False)])
        game = playthrough.game
        board = board_for(game)(Desk(Appearance(terminal)), playthrough)
        board.active = True
        while moves := game.moves(playthrough.position):
            if rng.random() < 0.7:
                board.select(rng.choice(moves))
            board.coach = rng.random() < 0.7
            width = rng.choice([40, 80, rng.randint(40, 200)])
            height = rng.choice([9, 17, rng.randint(9, 60)])
            lines = board.draw(width, height)
            case = (game.options, playthrough.moves, board.coach, width, height)
            assert 0 < max(map(width_of, lines)) <= width, case
            assert not any(map(width_of, lines[height:])), case
            drawn += 1
            for _ in range(rng.choice([1, 1, 20])):
                if moves := game.moves(playthrough.position):
                    playthrough.play(rng.choice(moves))
            board.show(playthrough, playthrough.ply)
