"""Nim, from the menu to the winner."""

from itertools import zip_longest

import pytest
from textual import events

from nim_tui.ui.kit.lettering import large
from tests.ui.hands import (
    best,
    counts,
    cursor_pile,
    drawn_matches,
    lifted,
    pile_lines,
    take_by_keys,
    take_by_matches,
)
from tests.ui.player import nim, playing


async def test_keys_alone_beat_the_expert_from_the_menu_and_play_again():
    async with playing() as player:
        await player.press("enter", "enter")
        assert player.lines[0].startswith(" Nim · last match wins")
        while "You win" not in player.text:
            assert counts(player) == list(player.playthrough.position.sizes)
            await take_by_keys(player, best(player))
            verdict = "Last match" if "You win" in player.text else "Safe move"
            assert verdict in player.line_with("You took")
        await player.press("enter")
        assert "Your turn" in player.text
        assert all(counts(player))
        await player.press("m")
        assert "Play the computer" in player.text


async def test_the_mouse_alone_beats_the_expert_from_the_menu_and_leaves():
    async with playing() as player:
        await player.click("Play the computer")
        await player.click("Start")
        while "You win" not in player.text:
            await take_by_matches(player, best(player))
            verdict = "Last match" if "You win" in player.text else "Safe move"
            assert verdict in player.line_with("You took")
        await player.click("Menu]")
        await player.click("Exit")
        assert player.app._exit


async def test_six_piles_of_thirty_fit_with_both_verdicts_and_the_footer():
    async with playing(nim("30 30 30 30 30 30")) as player:
        assert [len(drawn_matches(player, pile)) for pile in range(6)] == [30] * 6
        await player.type("217\n")
        assert counts(player) == list(player.playthrough.position.sizes)
        assert "Bad move" in player.line_with("You took 17 from pile 2")
        assert "Safe move" in player.line_with("Computer took 17")
        assert "? help" in player.lines[-1]


async def test_the_board_grows_with_the_window():
    inked = []
    async with playing(nim("13 9 22")) as player:
        for size in [(40, 16), (80, 24), (120, 36), (160, 48)]:
            await player.resize(*size)
            inked.append(sum(map(player.text.count, "●┃▐▌█▟▙")))
    assert inked == sorted(set(inked))
    assert inked[-1] > 3 * inked[1]


@pytest.mark.parametrize("keys", [("down", "right", "right"), "sdd", "jll", "22", "2:2"])
async def test_every_way_to_choose_marks_the_same_matches(keys):
    async with playing(nim("13 9 22")) as player:
        await player.press(*keys)
        assert len(lifted(player)) == 2 and "9 → 7" in player.text
        assert "Take 2 from pile 2" in player.text
        await player.press(" ")
        assert player.playthrough.moves[0] == "2:2"


async def test_escape_clears_the_selection_and_never_leaves_the_game():
    async with playing(nim("13 9 22")) as player:
        before = player.text
        await player.press("right", "escape", "escape", "escape")
        assert player.text == before


async def test_the_cursor_passes_over_empty_piles():
    async with playing(nim("13 9 22", moves="2:9", vs="human")) as player:
        await player.press("down")
        assert cursor_pile(player) == 2


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("7", "There is no pile 7"),
        ("25\n", "pile 2 has only 2"),
        ("34\n", "the limit is 3 matches"),
        ("1", "Pile 1 is empty"),
        ("/3:0\n", "Take at least 1 match"),
        ("/quit\n", "'quit' is not a move"),
        ("u", "There is no move to undo"),
        ("r", "There is no move to redo"),
    ],
)
async def test_an_illegal_move_is_refused_in_words(keys, words):
    async with playing(nim("1 2 9", moves="1:1", max_take="3", vs="human")) as player:
        await player.type(keys)
        assert words in player.words
        assert player.playthrough.moves == ["1:1"]


async def test_a_click_marks_a_match_and_those_beyond_and_the_button_takes_them():
    async with playing(nim("13 9 22")) as player:
        spot = drawn_matches(player, 2)[4]
        await player.mouse(*spot, events.MouseMove)
        assert "→" not in pile_lines(player)[2][1]
        heads = player.strips[spot[1] - 1]
        assert len({each.style.color for each in heads if "█" in each.text}) == 2
        assert not lifted(player)
        await player.click_at(*spot)
        assert "22 → 4" in player.text
        await player.click("Take 18 from pile 3")
        assert player.playthrough.moves[0] == "3:18"


@pytest.mark.parametrize("keys", ["ii", "12"])
@pytest.mark.parametrize("match", [0, 1])
async def test_a_click_on_a_match_that_a_hint_or_keys_lifted_takes_just_those(keys, match):
    async with playing(nim("3 4 5")) as player:
        await player.type(keys)
        spot, before = drawn_matches(player, 0)[match], list(player.strips)
        await player.mouse(*spot, events.MouseMove)
        assert player.strips == before
        await player.click_at(*spot)
        assert player.playthrough.moves[0] == "1:2"


async def test_a_click_beyond_what_keys_lifted_only_marks_anew():
    async with playing(nim("4 4 5")) as player:
        await player.type("12")
        await player.click_at(*drawn_matches(player, 0)[3])
        assert "Take 1 from pile 1" in player.text and player.playthrough.moves == []


@pytest.mark.parametrize("size", [(80, 24), (120, 35), (160, 48)])
@pytest.mark.parametrize("piles", ["5 5 5", "5 5 5 5", "5 5 5 5 5"])
async def test_a_lifted_match_never_touches_the_pile_above(size, piles):
    async with playing(nim(piles), size) as player:
        before = player.lines
        await player.type("25")
        for y in range(1, len(before)):
            cells = zip_longest(before[y], player.lines[y], player.lines[y - 1], fillvalue=" ")
            risen = [(now, above) for was, now, above in cells if was == " " and now in "█▟▙●"]
            if len(risen) >= 5:
                assert all(now == "●" or above in " ▀▝▘╹▄" for now, above in risen), player.text
                return
        pytest.fail(f"Nothing was lifted:\n{player.text}")


async def test_large_figures_show_what_a_move_leaves_and_an_empty_pile_is_a_word():
    async with playing(nim("1 4 7", moves="1:1", vs="human"), (120, 35)) as player:
        await player.type("32")
        assert f"7 → {large('5')[1]}" in player.text
        assert "empty" in player.text


async def test_a_click_past_the_limit_is_refused():
    async with playing(nim("13 9 22", max_take="3")) as player:
        await player.click_at(*drawn_matches(player, 0)[0])
        assert "the limit is 3" in player.words
        assert "→" not in pile_lines(player)[0][1]


async def test_undo_takes_back_a_move_with_its_reply_also_after_the_end():
    async with playing(nim("1 2")) as player:
        await player.type("21\n21\n")
        assert "You win" in player.text
        await player.press("u")
        assert counts(player) == [0, 1]
        await player.press("u")
        assert counts(player) == [1, 2]
        await player.click("r redo")
        await player.press("r")
        assert "You win" in player.text


async def test_the_skip_is_offered_only_once_the_computer_will_win_and_can_be_undone():
    async with playing(nim("13 9 22")) as player:
        await player.press("e")
        assert "Skip to the end" not in player.text
        assert player.playthrough.moves == []
        await player.type("11\n")
        before = counts(player)
        await player.click("Skip to the end")
        assert "Computer wins" in player.text
        await player.press("u")
        assert counts(player) == before


async def test_the_skip_offer_does_not_block_play_and_its_key_outlives_it():
    async with playing(nim("13 9 22")) as player:
        await player.type("11\n11\n")
        assert len(player.playthrough.moves) == 4
        assert "Skip to the end" in player.text
        await player.press("escape")
        assert "Skip to the end" not in player.text
        await player.press("e")
        assert "Computer wins" in player.text


async def test_a_game_lost_from_the_start_offers_the_other_side():
    async with playing(nim("1 3 5 7")) as player:
        assert "lost from the start" in player.text
        await player.click("Take the other side")
        assert "Bad move" in player.line_with("Computer took")
        assert "Your turn" in player.text


async def test_a_championship_keeps_its_score_on_screen_until_it_is_decided():
    async with playing(nim("1 1", vs="human", best_of="3", name1="Ann", name2="Bo")) as player:
        assert "Game 1 of 3" in player.lines[0]
        assert "Ann's turn ○ ○ ○ 0–0 Bo ○ ○ ○" in player.words
        await player.type("11\n21\n")
        assert "Bo leads the championship 1–0" in player.text
        await player.click("Next game")
        assert "Game 2 of 3" in player.lines[0]
        assert "Ann × ○ ○ 0–1 › Bo's turn ● ○ ○" in player.words
        await player.type("11\n21\n\n11\n21\n")
        assert "Bo wins the championship 2–1" in player.text
        assert "Play again" in player.text


async def test_the_game_menu_resigns():
    async with playing(nim("3 4 5")) as player:
        await player.click("g more")
        await player.click("Resign")
        assert "Computer wins by resignation" in player.text


async def test_the_instructions_follow_the_rules_in_force_and_go_back_to_the_game():
    async with playing(nim("3 4 5", last="loses", max_take="2"), (100, 70)) as player:
        before = player.text
        await player.press("?")
        assert "last match loses" in player.words
        assert "last match wins" not in player.words
        for words in ("The rules", "The keys", "finds a safe move", "nim-sum", "even"):
            assert words in player.text
        await player.press("escape")
        assert player.text == before


@pytest.mark.parametrize("keys", [["q"], ["/", "ctrl+c"], ["g", "ctrl+c"], ["?", "q"]])
async def test_quitting_keeps_the_game(keys):
    async with playing(nim("3 4 5")) as player:
        await player.type("12\n")
        await player.press(*keys)
        assert player.app._exit
    async with playing() as player:
        await player.open("Continue")
        assert counts(player) == [1, 4, 4]
        await player.press("u")
        assert counts(player) == [3, 4, 5]


async def test_a_window_too_small_gets_a_notice_and_keeps_the_game():
    async with playing(nim("3 4 5")) as player:
        await player.type("12")
        before = player.text
        await player.resize(39, 16)
        assert "too small" in player.words
        await player.press("enter")
        await player.resize(1, 1)
        await player.resize(80, 24)
        assert player.text == before


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ("2\n17\n", ["2:17"]),
        ("2 3\n", ["2:3"]),
        ("2\n\n\n3\n", ["2:3"]),
        ("2\nc3\n", ["2:3"]),
        ("\n3\n\n2\n4\n", ["1:3", "2:4"]),
        ("\n3\n\n\n2\n", ["1:3", "1:2"]),
        ("163\n", []),
        ("225s\n", []),
        ("225a\n", ["2:1"]),
        ("s\n3\n", ["2:3"]),
        ("dd\n\n3\n1\n", ["1:2", "3:1"]),
        ("2\n99\n3\n", ["2:3"]),
        ("299\n12\n", ["1:2"]),
        ("15\n1\n2\n", ["1:5"]),
        ("2\n0\n", []),
    ],
)
async def test_a_move_is_played_only_as_it_was_meant(keys, moves):
    async with playing(nim("5 20 9", vs="human")) as player:
        await player.type(keys)
        assert player.playthrough.moves == moves


@pytest.mark.parametrize("key", ["escape", "backspace"])
async def test_the_question_of_how_many_can_be_left(key):
    async with playing(nim("5 20 9")) as player:
        await player.press("2", "enter", key)
        assert "Which pile?" in player.text


async def test_a_result_ignores_only_enter_and_clicks_and_an_undo_ends_that():
    async with playing(nim("1 2", vs="human"), result_seconds=600) as player:
        await player.type("11\n22\n\n ")
        await player.click("Play again")
        assert "Player 2 wins" in player.text
        await player.type("u21\n21\n")
        assert "Player 1 wins" in player.text
        await player.type("g\n")
        assert "'s turn" in player.text and player.playthrough.ply == 0


async def test_after_a_pause_enter_chooses_the_pile_again_and_a_refused_amount_is_typed_anew(
    monkeypatch,
):
    monkeypatch.setattr("nim_tui.ui.kit.keys.MOMENT", 0)
    async with playing(nim("9 20 9", vs="human")) as player:
        await player.type("\n3\n" + "\n2\n" + "1\n5")
        assert "You cannot take 5" in player.words
        await player.type("3\n")
        assert player.playthrough.moves == ["1:3", "1:2", "1:3"]
