"""The coach, the hints and the switches."""

import re

import pytest

from tests.support.lessons import finish_lessons, learn_every_term
from tests.ui.hands import drawn_matches, pile_lines, read_instructions
from tests.ui.player import nim, playing, setup


def binary(player):
    return ["".join(re.findall(r"│ (\d)", line)) for _, line in pile_lines(player)]


def parities(player):
    return re.findall(r"│ (odd|even)", player.text)


async def test_the_coach_ties_the_piles_into_bundles_and_follows_the_selection():
    learn_every_term()
    async with playing(nim("13 9 22")) as player:
        await player.press("c")
        assert binary(player) == ["01101", "01001", "10110"]
        columns = pile_lines(player)[2][1].split("│")[1:]
        assert [column.count("╋") for column in columns] == [16, 0, 4, 2, 0]
        assert parities(player) == ["odd", "even", "even", "odd", "even"]
        assert "nim-sum 18, in binary 10010" in player.words
        await player.type("317")
        assert "would not be safe" in player.text
        await player.press("right")
        assert binary(player)[2] == "00100"
        assert parities(player) == ["even"] * 5
        assert "would be safe" in player.text
        assert player.playthrough.moves == []


def lit_piles(player):
    """The piles, from 1, with a string in the colour that the word beneath an odd column has."""

    def colours(y, sign):
        return {each.style.color for each in player.strips[y] if sign in each.text}

    lit = colours(player.find("alone")[1], "alone")
    return [pile for pile, (y, _) in enumerate(pile_lines(player), 1) if colours(y, "╋") & lit]


async def test_of_three_equal_bundles_only_the_one_that_the_words_name_is_lit():
    async with playing(nim("4 4 4")) as player:
        await player.press("c")
        assert "Pile 1 must keep nothing" in player.text and lit_piles(player) == [1]
    async with playing(nim("7 6 4")) as player:
        await player.press("c")
        named = int(re.search(r"Pile (\d) must keep", player.text)[1])
        assert set(lit_piles(player)) == {1, named}, "Pile 1 has the only 1"


async def test_each_bundle_has_one_string_round_all_its_matches_and_a_tag():
    async with playing(nim("13 22")) as player:
        await player.press("c")
        tied = [re.findall(r"([━╋]+)(\d+)", line) for _, line in pile_lines(player)]
        sizes = [[(string.count("╋"), int(tag)) for string, tag in pile] for pile in tied]
        assert sizes == [[(8, 8), (4, 4), (1, 1)], [(16, 16), (4, 4), (2, 2)]]


@pytest.mark.parametrize(
    ("lessons", "terms"),
    [((), ""), (("right-pile",), "odd"), (("right-pile", "nim-sum"), "odd digits nim-sum")],
)
async def test_the_coachs_picture_and_words_have_only_the_terms_that_were_met(lessons, terms):
    finish_lessons(*lessons)
    async with playing(nim("13 9 22")) as player:
        await player.press("c", "i")
        shown = {
            "odd": re.search("odd|even|column", player.text),
            "digits": any(binary(player)),
            "nim-sum": "nim-sum" in player.text,
        }
        assert [term for term, is_shown in shown.items() if is_shown] == terms.split()


@pytest.mark.parametrize("piles", ["30 30 30 30 30 30", "13 9 22", "3 5 6"])
async def test_marking_never_moves_the_picture_however_long_the_words_get(piles):
    async with playing(nim(piles)) as player:
        await player.press("c")
        rows = {tuple(y for y, _ in pile_lines(player))}
        for _ in range(16):
            await player.press("right")
            rows.add(tuple(y for y, _ in pile_lines(player)))
        assert len(rows) == 1


async def test_two_clicks_in_one_place_take_although_the_first_regroups_the_pile():
    async with playing(nim("13 9 22")) as player:
        await player.click("c coach")
        spot = drawn_matches(player, 2)[4]
        await player.click_at(*spot)
        await player.click_at(*spot)
        assert player.playthrough.moves[0] == "3:18"


async def test_with_a_limit_the_coach_shows_groups_and_the_remainders_in_binary():
    learn_every_term()
    async with playing(nim("13 9 22", max_take="3", last="loses")) as player:
        await player.press("c")
        assert "groups of 4" in player.text
        assert binary(player) == ["01", "01", "10"]
        assert "The ending changes the rule" in player.words


@pytest.mark.parametrize(
    ("game", "words"), [("take-away", "groups of 4"), ("red-blue", "groups of 2")]
)
async def test_the_other_pile_games_are_coached_in_groups(game, words):
    async with playing(setup(game)) as player:
        await player.press("c")
        assert "left over" in player.line_with(words)
        await player.press("c")
        assert "left over" not in player.text


async def test_a_hint_says_where_to_look_and_stays_and_then_marks_the_move():
    finish_lessons("odd-columns")
    async with playing(nim("3 4 5")) as player:
        await player.press("i", "down")
        assert "largest odd column" in player.words
        assert "Take 2" not in player.text
        await player.press("i")
        assert "3 → 1" in player.text
        assert "Pile 1 unties its 2, so take 2." in player.text
        await player.press("enter")
        assert "Safe move" in player.line_with("You took 2 from pile 1")
        assert "so take 2" not in player.words


@pytest.mark.parametrize("game", ["bao", "chess"])
async def test_a_search_gives_a_suggestion_that_enter_plays(game):
    async with playing(setup(game)) as player:
        await player.press("i")
        await player.until(
            lambda: "suggestion" in player.words.lower() and "Looking" not in player.text
        )
        await player.press("enter")
        assert player.playthrough.ply >= 1


async def test_with_the_switches_off_nothing_gives_the_answer_away():
    async with playing(nim("1 3 5 7")) as player:
        await player.press("c", "g")
        await player.open("Settings")
        await player.press("down", "right", "down", "right", "escape")
        assert "lost from the start" not in player.text
        await player.type("11\n")
        for words in ("Safe move", "Bad move", "Skip to the end", "partner", "i hint", "c coach"):
            assert words not in player.text
        for key in "ic":
            await player.press(key)
            assert "switched off" in player.words


async def test_the_coach_and_the_review_show_the_working_on_one_line():
    finish_lessons("drop-and-add")
    line = "Pile 3 unties its 8 and ties a 2: 8 − 2 = 6, so take 6."
    async with playing(nim("5 19 28")) as player:
        await player.press("c")
        assert line in player.text
        await player.type("c310\nev")
        assert line in player.text


@pytest.mark.parametrize(
    "start",
    [
        nim("21 4"),
        nim("13 9", max_take="5"),
        setup("take-away", position="13"),
        setup("take-away", position="12", max_take="5"),
    ],
)
async def test_the_coach_draws_every_match_and_the_marked_ones_as_marked(start):
    async with playing(start) as player:
        await player.press("c")
        game = player.playthrough.game
        for amount in range(1, game.most(game.start, 0) + 1):
            await player.press("right")
            line = pile_lines(player)[0][1]
            solid, marked = (len(re.findall(each, line)) for each in ("[┃╋]|▐▌|██", "┆|▕▏"))
            assert (solid, marked) == (game.start.sizes[0] - amount, amount), player.text


async def test_marked_matches_show_beside_groups_that_are_only_a_number():
    async with playing(setup("take-away", position="997")) as player:
        await player.type("c3")
        assert player.line_with("248 × 4").count("┆") == 3


@pytest.mark.parametrize(
    "start", [nim("28 19 5"), setup("take-away", position="993", max_take="30")]
)
async def test_where_no_matches_fit_the_marked_ones_are_a_number(start):
    async with playing(start, (40, 16)) as player:
        await player.type("cdddddd")
        assert "›" in player.line_with("−6")


async def test_the_coach_marks_every_safe_move_in_turn():
    finish_lessons("drop-and-add")
    async with playing(nim("5 6 7")) as player:
        await player.press("c")
        assert "3 moves are safe" in player.text
        shown = []
        for _ in range(4):
            await player.click("[n Show")
            shown.append(re.search(r"Pile (\d) unties its 4, so take 4", player.text)[1])
            assert f"Take 4 from pile {shown[-1]}" in player.text
        assert shown == ["1", "2", "3", "1"] and player.playthrough.ply == 0


@pytest.mark.parametrize("game", ["nim", "take-away", "red-blue"])
async def test_the_instructions_keep_the_strategy_back_with_hints_off(game):
    async with playing(setup(game)) as player:
        assert "A worked example" in await read_instructions(player)
        player.app.choose_setting("hints", "off")
        for way in ("", "m", "\n"):  # The board, the menu and the setup screen.
            await player.type(way)
            words = await read_instructions(player)
            assert "The rules" in words and "The keys" in words
            assert not re.search("worked example|finds a safe move|nim-sum|multiple", words)
