"""The setup screen."""

import re

import pytest

from tests.ui.hands import counts, is_chosen
from tests.ui.player import playing, setup


def pictured(player):
    """The matches of each pile in the picture, which stands to the right of the options."""
    rows = [line[43:] for line in player.lines[6:-3]]
    piles = [y for y, line in enumerate(rows) if re.match(r" *\d ", line)]
    return [sum(map(rows[y].count, "●┃╿▌")) for y in piles]


async def test_the_picture_is_the_deal_that_is_played():
    async with playing() as player:
        await player.press("enter", "down", "right", "right", "right", "right", "n")
        shown = pictured(player)
        await player.press("enter")
        assert len(shown) == 6
        assert counts(player) == shown


async def test_typed_piles_show_as_they_are_typed_and_are_remembered():
    async with playing() as player:
        await player.press("enter")
        await player.choose("Sizes")
        await player.type("(7, 2, 30)")
        assert pictured(player) == [7, 2, 30]
        await player.click("loses")
        await player.press("enter")
        assert counts(player) == [7, 2, 30]
    async with playing() as player:
        await player.press("enter", "enter")
        assert counts(player) == [7, 2, 30]
        assert "last match loses" in player.lines[0]


async def test_a_click_in_the_picture_sets_a_pile():
    async with playing() as player:
        await player.click("Play the computer")
        await player.click_at(*player.find("●"))
        await player.click("Start")
        assert counts(player)[0] == 1


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
@pytest.mark.parametrize(
    ("game", "label", "typed", "words"),
    [
        ("nim", "Sizes", "3 31", "'31' is not a pile"),
        ("nim", "Sizes", "3 -4", "'-4' is not a pile"),
        ("nim", "Sizes", "1 2 3 4 5 6 7", "7 piles"),
        ("nim", "Piles", "9", "from 2 to 6"),
        ("nim", "Take limit", "0", "'0' is not a number"),
        ("nim", "Name 2", "player 1", "must differ"),
        ("take-away", "Matches", "1000", "from 1 to 999"),
        ("nim", "Take set", "1 0", "'0' is not an amount"),
        ("wythoff", "Sizes", "1 2 3", "give two"),
        ("octal", "Code", "8", "'0.078' is not a code"),
        ("grundy", "Piles", "20 11", "31 matches"),
        ("grundy", "Piles", "2 1", "has no move"),
        ("chess", "Start (FEN)", "8/8/8/8/8/8/8/8 w - - 0 1", "impossible"),
        ("chess", "PGN file", "missing.pgn", "missing.pgn"),
    ],
)
async def test_a_wrong_value_is_explained_beside_its_field(size, game, label, typed, words):
    async with playing(size=size) as player:
        await player.open("Two players")
        await player.choose_game(game)
        await player.choose(label)
        await player.type(typed)
        await player.press("up")
        await player.click("  Start  ")
        y = player.find(f"› {label}")[1]
        assert player.find("! ")[1] in (y, y + 1)
        assert words in player.words.partition("! ")[2].replace(" █", "")
        assert player.app.store.count() == 0


async def test_each_option_reaches_the_table():
    async with playing() as player:
        await player.press("enter")
        await player.click("Red-blue")
        await player.click("hard")
        await player.click("More options")
        for words in (" wins", "one or two"):
            await player.click(words)
        for label, steps in (("Who starts", 1), ("Contest", 2)):
            await player.choose(label)
            await player.press(*["right"] * steps)
        await player.choose("Search depth")
        await player.type("3\n")
        await player.until("Computer took")
        for words in ("emptying a pile wins", "take 1 or 2", "hard, depth 3", "Game 1 of 5"):
            assert words in player.words


async def test_a_text_field_takes_the_letter_keys_and_a_paste():
    async with playing() as player:
        await player.open("Two players")
        await player.choose("Name 1")
        await player.type("qm?wjx")
        await player.press("backspace", "home", "delete", "down")
        await player.paste("Bo\n")
        await player.press("enter")
        assert re.search(r"m\?wj's turn +vs +Bo", player.lines[2])


async def test_a_digit_sets_the_number_of_piles_unless_the_field_in_hand_takes_it():
    async with playing() as player:
        await player.type("\n45")
        assert len(pictured(player)) == 5
        await player.choose("Take limit")
        await player.type("3\n")
        assert len(counts(player)) == 5 and "take at most 3" in player.lines[0]
        await player.type("m\n9\n")
        assert "'9' is not a number from 2 to 6" in player.words


@pytest.mark.parametrize(("deal", "largest"), [("small", 7), ("medium", 15), ("large", 30)])
async def test_a_size_of_deal_bounds_the_piles(deal, largest):
    async with playing() as player:
        await player.type("\n6")
        await player.click(deal)
        sizes = []
        for _ in range(8):
            await player.press("n")
            sizes += pictured(player)
        assert 0.8 * largest < max(sizes) <= largest


async def test_choosing_a_size_of_deal_replaces_typed_piles():
    async with playing() as player:
        await player.press("enter")
        await player.choose("Sizes")
        await player.type("20 30")
        assert "as typed" in player.line_with("Deal")
        await player.choose("Deal")
        await player.press("right")
        assert len(pictured(player)) == 3 and is_chosen(player, "medium")


async def test_someone_who_has_set_nim_up_before_keeps_the_large_deals():
    async with playing(setup()) as player:
        player.app.store.put("setup.nim", {})
        await player.press("m", "enter")
        assert is_chosen(player, "large") and not is_chosen(player, "small")


async def test_in_take_away_the_computer_chooses_who_starts_unless_told_otherwise():
    async with playing() as player:
        await player.open("Two players")
        await player.press("right", "enter", "m", "enter")
        await player.choose("Who starts")
        assert "the computer chooses" in player.line_with("Who starts")
        await player.press("enter")
        assert "Computer chooses to go first" in player.words


async def test_more_options_hides_the_rest_and_says_what_is_not_at_its_default():
    async with playing() as player:
        await player.press("enter")
        assert "Last match" not in player.text
        await player.click("More options")
        await player.click("loses")
        await player.click("Fewer options")
        assert "Last match: loses" in player.text and "Take limit" not in player.text
        await player.click("Start")
        await player.press("m", "enter")
        assert "Last match: loses" in player.text


async def test_a_wrong_value_under_more_options_opens_them_at_its_row():
    async with playing() as player:
        await player.press("enter")
        await player.choose("Sizes")
        await player.type("99 1")
        await player.click("Fewer options")
        await player.click("Start")
        assert "› Sizes" in player.text and "'99' is not a pile" in player.words


async def test_only_a_picture_that_can_be_resized_says_so():
    async with playing() as player:
        await player.press("enter")
        assert "Click to resize a pile" in player.text
        await player.choose_game("chess")
        assert "Click to resize" not in player.text


async def test_the_octal_setup_names_dawsons_games_and_spells_out_any_code():
    async with playing() as player:
        await player.press("enter")
        await player.choose_game("octal")
        assert "0.07 Dawson's Kayles" in player.text
        await player.click("0.137 Dawson's chess")
        assert "only as a whole" in player.words
        await player.press("backspace", "backspace", "backspace", "4")
        assert "inside" in player.words and "whole" not in player.words
        await player.press("enter")
        assert "0.4, last move wins" in player.lines[0]


async def test_a_take_set_takes_the_place_of_the_limit_until_that_is_changed():
    async with playing() as player:
        await player.press("enter", "right")
        await player.choose("Take set")
        await player.type("4,1,3")
        assert "Take 1, 3 or 4" in player.words and "as typed" in player.line_with("Take limit")
        await player.press("enter")
        assert player.lines[0].strip() == "Take-away · last move wins, take 1, 3 or 4"
        await player.press("m", "enter")
        await player.choose("Take limit")
        await player.press("right", "enter")
        assert "take at most 4" in player.lines[0]


@pytest.mark.parametrize("typed", ["1,3,4", "1-3", "1 3 4", "2.5"])
async def test_a_number_with_punctuation_is_refused_and_not_run_together(typed):
    async with playing() as player:
        await player.press("enter")
        await player.choose_game("take-away")
        await player.choose("Take limit")
        await player.type(f"{typed}\n")
        assert f"'{typed}' is not a number" in player.words


@pytest.mark.parametrize(
    ("game", "level", "is_said"),
    [("Bao", "expert", True), ("Bao", "hard", False), ("Chess", "expert", False)],
)
async def test_only_baos_expert_is_said_to_be_called_impossible(game, level, is_said):
    async with playing() as player:
        await player.press("enter")
        await player.click(game)
        await player.click(level)
        assert ('Also called "impossible"' in player.words) == is_said


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
@pytest.mark.parametrize("entry", ["Play the computer", "Two players"])
async def test_a_championship_is_in_plain_view_and_then_offers_its_lengths(entry, size):
    async with playing(size=size) as player:
        await player.open(entry)
        assert is_chosen(player, "one game")
        await player.click("championship")
        assert is_chosen(player, "best of 3")
        await player.click_at(player.line_with("Contest").index(" 7 "), player.find("Contest")[1])
        await player.press("enter")
        assert "Game 1 of 7" in player.words


async def test_every_value_stands_clear_of_its_label_and_in_line_with_the_others():
    async with playing() as player:
        await player.press("enter")
        await player.click("More options")
        assert "Last match   wins" in player.text
        assert len({player.find(value)[0] for value in ("wins", "dealt at random", "easy")}) == 1


async def test_more_options_is_not_offered_when_there_are_none():
    async with playing() as player:
        await player.press("enter")
        await player.choose_game("bao")
        await player.press("up")
        assert "More options" not in player.text and "› Contest" in player.text
