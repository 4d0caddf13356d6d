"""What a board offers after a slip, a win and a loss."""

import re

import pytest

from tests.support.lessons import finish_lessons
from tests.ui.hands import best, counts, is_chosen
from tests.ui.player import SIZES, nim, playing, setup

OFFERS = ("Take it back", "Show me why", "Skip to the end")
WORKING = "Pile 3 unties its 8 and ties a 2: 8 − 2 = 6, so take 6."


def offered(player):
    return tuple(words for words in OFFERS if words in player.text)


@pytest.mark.parametrize("size", SIZES)
async def test_a_slip_brings_three_buttons_that_enter_ignores_and_that_leave_the_keys_alone(size):
    async with playing(nim("5 19 28"), size) as player:
        await player.type("310\n")
        assert offered(player) == OFFERS and "Bad move" in player.text
        await player.press("enter", "enter", " ")
        assert offered(player) == OFFERS and player.playthrough.ply == 2
        await player.type("21\n")
        assert player.playthrough.ply == 4 and offered(player) == ("Skip to the end",)


async def test_take_it_back_returns_to_the_move():
    async with playing(nim("5 19 28")) as player:
        await player.type("310\n")
        await player.click("Take it back")
        assert counts(player) == [5, 19, 28] and offered(player) == ()


async def test_a_level_that_can_be_outplayed_offers_no_skip():
    async with playing(nim("5 19 28", level="easy")) as player:
        await player.type("310\n")
        assert offered(player) == OFFERS[:2]


async def test_escape_hides_the_offers_until_the_next_slip():
    async with playing(nim("5 19 28")) as player:
        await player.type("310\n")
        await player.press("escape")
        assert offered(player) == ()
        await player.type("u39\n")
        assert offered(player)[:2] == OFFERS[:2]


@pytest.mark.parametrize("switch", ["verdicts", "hints"])
async def test_none_shows_with_help_off(switch):
    async with playing(nim("5 19 28")) as player:
        player.app.choose_setting(switch, "off")
        await player.type("310\ny")
        assert offered(player) == () and "with verdicts and hints on" in player.words


async def test_none_shows_between_two_players():
    async with playing(nim("5 19 28", vs="human")) as player:
        await player.type("310\n")
        assert offered(player) == ()


async def test_why_shows_what_was_left_its_odd_columns_and_the_safe_move():
    finish_lessons("odd-columns")
    async with playing(nim("5 19 28")) as player:
        await player.type("310\n")
        await player.click("Show me why")
        assert counts(player) == [5, 19, 18]
        assert re.findall(r"│ (odd|even)", player.text) == ["even", "even", "odd", "even", "even"]
        assert "The 4s are odd" in player.words and "take 6" not in player.words
        assert "nim-sum" not in player.text and "Learn" not in player.text
        await player.press("enter")
        assert "28 → 22" in player.text and "│ odd" not in player.text
        assert WORKING in player.text and "The 4s are odd" not in player.words
        await player.press("escape")
        assert counts(player) == [1, 19, 18] and player.page.chair.record().helped
        await player.type("21\ny")  # It is still there a move later.
        await player.click("Take it back")
        assert counts(player) == [5, 19, 28] and "Your turn" in player.text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("start", "keys", "safe"),
    [
        (nim("1 2"), "22", "take 1 from pile 2"),
        (nim("1 2", last="loses", moves="1:1", first="human"), "22", "take 1 from pile 2"),
        (nim("30 29 14 7 9 18", max_take="5"), "15", "from pile"),
        (setup("take-away"), "2", "take 1."),
        (setup("red-blue", max_take="2", red="4", blue="9"), "12", "take"),
    ],
)
async def test_why_explains_every_game_of_piles_also_once_it_is_lost(size, start, keys, safe):
    async with playing(start, size) as player:
        await player.type(f"{keys}\n")
        assert offered(player)[:2] == OFFERS[:2]
        await player.press("y")
        assert "You took" in player.words
        await player.press("right")
        assert safe in player.words.partition("To win,")[2]
        await player.press("u")
        assert player.playthrough.ply == player.playthrough.opening


async def test_why_names_the_mate_that_was_missed_in_chess():
    start = setup("chess", fen="6k1/r4ppp/8/8/8/8/4RPPP/6K1 w - - 0 1", level="expert")
    async with playing(start) as player:
        await player.type("/Re7\n")
        await player.until("Show me why")
        await player.press("y")
        assert "You played Re7" in player.words
        await player.click("See how to win")
        assert "To win, play Re8" in player.words
        assert "Player 1" not in player.text


async def test_why_is_offered_again_when_the_game_is_lost():
    finish_lessons("drop-and-add")
    async with playing(nim("5 19 28")) as player:
        await player.type("310\ne")
        await player.click("Show me why")
        await player.press("enter")
        assert WORKING in player.text


async def test_in_the_first_game_why_needs_no_lesson_and_leads_to_learn():
    async with playing(nim("3 4 5")) as player:
        await player.type("11\ny")
        for _ in range(2):
            assert not re.search(
                r"(?i)safe|\ds\b|odd|even|column|untie|nim-sum|binary", player.text
            )
            assert "Each pile is tied in bundles" in player.text
            await player.press("enter")
        await player.click("Learn the trick")
        assert "0 of 15 lessons done" in player.text


@pytest.mark.parametrize("size", SIZES)
async def test_a_routine_win_is_claimed_by_its_button_and_never_by_enter(size):
    async with playing(nim("6 8"), size) as player:
        await player.type("22\n")
        assert "Claim the win" not in player.text
        await player.type("21\n\n")
        assert player.playthrough.ply == 4
        await player.click("Claim the win")
        assert "You win" in player.words and not player.page.chair.record().helped


async def test_with_verdicts_off_no_claim_is_offered_or_taken():
    async with playing(nim("6 8")) as player:
        player.app.choose_setting("verdicts", "off")
        await player.type("22\n21\n")
        assert "Claim" not in player.text
        await player.press("e")
        assert player.playthrough.ply == 4


async def test_why_does_not_call_even_columns_safe_when_the_ending_has_changed_the_rule():
    async with playing(nim("1 1 5", last="loses")) as player:
        await player.type("35\ny")
        for _ in range(2):
            assert (
                "an odd number of them" in player.words and "pairs every bundle" not in player.words
            )
            await player.press("enter")


async def win(player):
    while not player.playthrough.outcome:
        await player.type(f"/{best(player)}\n")


async def test_a_new_player_starts_small_and_a_win_invites_them_to_the_next_size():
    async with playing() as player:
        await player.press("enter", "enter")
        for largest in (7, 15):
            assert max(counts(player)) <= largest and "Bigger piles" not in player.text
            await win(player)
            await player.click("Bigger piles")
        assert player.page.chair.setup.options["deal"] == "large"
        await win(player)
        assert "Bigger piles" not in player.text
        await player.press("escape", "enter")
        assert is_chosen(player, "large")


@pytest.mark.parametrize(
    "start",
    [nim("1 2", deal="small"), setup(deal="small", best_of="3"), setup(deal="small", vs="human")],
)
async def test_no_larger_deal_follows_typed_piles_half_a_championship_or_a_friends_game(start):
    async with playing(start) as player:
        await win(player)
        assert "Bigger piles" not in player.text


async def test_the_first_loss_points_to_learn_and_no_later_one_does():
    async with playing(nim("1 2")) as player:
        await player.type("21\n21\n")
        assert "You win" in player.text and "Learn" not in player.text
        await player.type("\n22\n")
        await player.click("[l Learn]")
        assert "0 of 15 lessons done" in player.text
    async with playing(nim("1 2")) as player:
        await player.type("22\n")
        assert "Computer wins" in player.text and "Learn" not in player.text
