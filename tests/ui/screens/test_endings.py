"""The moment at the end of a game."""

import pytest

from nim_tui.study.topic import Topic
from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.kit.banner import Fanfare
from nim_tui.ui.kit.lettering import large
from tests.ui.hands import counts, on_square
from tests.ui.player import nim, playing, setup
from tests.ui.tour import play

WON, THROWN = "21\n21\n", "22\n"
MATE = setup("chess", moves="e4 e5 Bc4 Nc6 Qh5 Nf6"), "/Qxf7\n"


def is_lettered(player, text):
    tries = (large(text, scale, narrow=narrow) for scale in (1, 2, 3) for narrow in (False, True))
    return any(all(row.strip() in player.text for row in rows) for rows in tries)


@pytest.mark.parametrize("size", [(80, 24), (120, 35), (200, 55)])
@pytest.mark.parametrize(
    ("start", "keys", "word", "finish"),
    [
        (nim("1 2"), WON, "WIN", "Last match"),
        (nim("1 2"), THROWN, "WINS", "Last match"),
        (setup("take-away", position="3"), "3\n", "WIN", "Last match"),
        (setup("red-blue", red="1", blue="4", last="wins"), "11\n", "WIN", "Pile emptied"),
        (setup("bao", moves="12 21 22", vs="human"), "51\n", "WINS", "Winning move"),
        (*MATE, "WIN", "Checkmate"),
        (setup("chess", fen="7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"), "/Qf7\n", "DRAW", "Stalemate"),
    ],
)
async def test_every_game_ends_in_large_letters_and_names_its_last_move(
    size, start, keys, word, finish
):
    async with playing(size=size) as player:
        await play(player, start, keys)
        assert is_lettered(player, word), player.text
        assert finish in player.text and "Safe move" not in player.text


async def test_the_final_position_stays_readable_where_it_matters():
    async with playing() as player:
        await play(player, *MATE)
        assert on_square(player, "f7") == "♛"
        await play(player, setup("red-blue", red="1", blue="4", last="wins"), "11\n")
        assert counts(player) == [0, 4] and is_lettered(player, "12 POINTS")


@pytest.mark.parametrize(
    ("start", "keys", "fanfare"),
    [
        (nim("1 2"), THROWN, Fanfare.DARK),
        (nim("1 2"), WON, Fanfare.SPARKLING),
        (nim("1 2"), "i" + WON, Fanfare.LIT),
        (nim("1 2"), "21\nu" + WON, Fanfare.LIT),
        (setup("take-away", position="3", level="hard"), "3\n", Fanfare.LIT),
        (setup("red-blue", red="1", last="wins", depth="1"), "11\n", Fanfare.LIT),
        (nim("1 1", vs="human"), "11\n21\n", Fanfare.LIT),
        (nim("1 1", vs="human", best_of="3"), "11\n21\n", Fanfare.LIT),
        (nim("1 1", vs="human", best_of="3"), "11\n21\n\n11\n21\n\n11\n21\n", Fanfare.CROWNED),
    ],
)
async def test_an_ending_is_scaled_to_the_deed(start, keys, fanfare):
    async with playing(start) as player:
        await player.type(keys)
        assert player.page.board.banner.fanfare is fanfare
        assert ("beat the expert unaided" in player.text) == (fanfare is Fanfare.SPARKLING)
        assert is_lettered(player, "2–1") == (fanfare is Fanfare.CROWNED)


async def test_a_best_streak_is_new_only_when_it_passes_the_old_one():
    said = []
    async with playing(size=(100, 30)) as player:
        for keys in (WON, WON, THROWN, WON, WON, WON):
            await play(player, nim("1 2"), keys)
            said.append(("in a row" in player.text, "New best streak" in player.text))
        assert "2 of 2 safe moves" in player.text and "3 wins in a row" in player.text
    nothing, streak, best = (False, False), (True, False), (True, True)
    assert said == [nothing, best, nothing, nothing, streak, best]


async def test_with_verdicts_off_an_ending_judges_no_move():
    async with playing() as player:
        player.app.choose_setting("verdicts", "off")
        for keys in (WON, THROWN):
            await play(player, nim("1 2"), keys)
            assert "safe move" not in player.text and "turned" not in player.text


async def test_a_loss_offers_the_move_where_it_turned():
    async with playing(nim("3 4 5")) as player:
        await player.type("12\n21\ne")
        assert "It turned on move 3: You took 1 from pile 2." in player.text
        await player.click("Show me why")
        assert "Why" in player.lines[0]
        await play(player, nim("2 2"), "e")
        assert "Computer wins" in player.text and "turned" not in player.text


async def test_a_loss_at_chess_opens_the_review_at_the_blunder():
    async with playing() as player:
        await play(player, setup("chess", moves="f3 e5", level="expert"), "/g4\n")
        assert "It turned on move 2: You played g4." in player.text
        await player.press("t")
        assert "Move 2 of 2" in player.text
        await player.until("g4?? on move 2")
        assert "!" not in player.text and player.text.count("??") >= 2


@pytest.mark.parametrize(("start", "keys"), [(nim("1 2"), WON), (nim("1 2"), "i" + WON), MATE])
async def test_motion_rests_within_two_seconds_on_the_frame_that_no_animation_shows(
    start, keys, clock, home, monkeypatch
):
    async with playing(terminal=Terminal()) as player:
        await play(player, start, keys[:-1])
        began = clock.seconds
        await player.press("enter")
        frames = await clock.frames(player)
    assert len(set(frames)) > 8 and clock.seconds - began <= 2
    monkeypatch.setenv("NIM_TUI_HOME", str(home / "another"))
    async with playing() as player:
        await play(player, start, keys)
        assert player.text == frames[-1] and not clock.timers


async def test_a_key_ends_the_motion_and_then_does_its_usual_job(clock):
    async with playing(nim("1 2"), terminal=Terminal()) as player:
        await player.type(WON)
        for _ in range(6):
            await clock.tick(player)
        await player.press("enter")
        assert counts(player) == [1, 2] and not clock.timers


async def test_the_menus_flame_flickers_and_rests(clock):
    async with playing(terminal=Terminal()) as player:
        frames = await clock.frames(player)
    assert len(set(frames)) > 2 and frames[0] == frames[-1] and clock.seconds <= 2
    async with playing(terminal=Terminal()) as player:
        await player.press("down")
        assert "› Two players" in player.text and not clock.timers


async def test_a_step_of_a_lesson_gets_a_spark(clock):
    async with playing(Topic(6), terminal=Terminal()) as player:
        await player.type("2\n")
        frames = await clock.frames(player)
    assert len(set(frames)) > 4 and all("Solved" in frame for frame in frames)
