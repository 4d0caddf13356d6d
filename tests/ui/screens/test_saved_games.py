"""The review, past games, the stats and the settings."""

import re

from tests.ui.hands import counts
from tests.ui.player import nim, playing

WON, THROWN = "21\n21\n", "22\n"


async def finish(player, *games):
    for keys in games:
        player.app.play(nim("1 2"))
        await player.settle()
        await player.type(keys)
    await player.press("m")


async def test_the_review_opens_at_the_move_that_threw_the_win_and_plays_on_from_it():
    async with playing(nim("3 4 5")) as player:
        await player.press("v")
        assert "when the game is over" in player.text
        await player.type("12\n21\ne")
        await player.click("Review]")
        assert "You first threw a win away on move 3" in player.text
        assert "it was safe to" in player.line_with("You took 1 from pile 2")
        await player.press("home")
        assert "Safe move" in player.line_with("You took 2 from pile 1")
        await player.press("end")
        assert "Computer wins" in player.text
        await player.press("n")
        await player.click("Play on from here")
        assert counts(player) == [1, 4, 4]
        assert "Your turn" in player.text


async def test_the_review_says_when_a_game_was_lost_from_the_start():
    async with playing(nim("2 2")) as player:
        await player.press("e", "v")
        assert "lost from the start" in player.text
        await player.press("escape")
        assert "Play again" in player.text


async def test_past_games_are_listed_reviewed_resumed_and_deleted():
    async with playing() as player:
        await player.open("Past games")
        assert "No games yet" in player.text
        await finish(player, WON, THROWN, "21\n")
        await player.open("Past games")
        results = re.findall(r"Unfinished|Computer wins|You win", player.text)
        assert results == ["Unfinished", "Computer wins", "You win"]
        await player.press("v")
        assert "The review opens when the game is over" in player.text
        await player.click("You win")
        await player.click("You win")
        assert "review" in player.lines[0]
        await player.press("escape", "x", "escape")
        assert "3 games" in player.lines[0]
        await player.press("x", "y")
        assert "2 games" in player.lines[0]
        assert "You win" not in player.text
        await player.press("home", "enter")
        assert counts(player) == [0, 1]


async def test_a_resignation_is_not_a_move_and_only_a_counted_game_warns_of_the_stats():
    async with playing(nim("3 4 5")) as player:
        await player.press("g")
        await player.click("Resign")
        await finish(player, "21\n")
        await player.open("Past games")
        assert " 0 Computer wins" in player.text
        await player.press("x")
        assert "cannot be brought back" in player.text and "stats" not in player.text
        await player.press("escape", "down", "x")
        assert "no longer count in your stats" in player.text


async def test_stats_count_helped_games_apart():
    async with playing() as player:
        await player.open("Stats")
        assert "Finish a game" in player.text
        await finish(player, THROWN, WON, WON, "i" + WON)
        await player.open("Stats")
        assert player.line_with("Nim expert").split()[3:9] == ["2", "1", "0", "1", "0", "0"]
        assert "3 of 4 │ │ 2 in a row │ │ 2 in a row │ │ 4 of 5" in player.words.replace(
            "││", "│ │"
        )
        assert "█" in player.line_with("100% │")
        await player.press("end")
        assert "above are of games without hints or undo" in player.text


async def test_a_theme_shows_at_once_and_is_remembered():
    def paper(player):
        return next(iter(player.strips[2])).style.bgcolor

    async with playing() as player:
        await player.click("Settings")
        dark = paper(player)
        await player.click("light")
        light = paper(player)
        await player.click("Done")
        assert sum(dark.get_truecolor()) < 100 < 700 < sum(light.get_truecolor())
        assert paper(player) == light
    async with playing() as player:
        assert paper(player) == light
        await player.open("Settings")
        await player.press("right")
        assert paper(player).is_default


async def test_a_store_that_cannot_be_written_gives_one_notice_and_play_goes_on(home):
    home.write_text("A file stands where the folder should be.")
    async with playing(nim("3 4 5")) as player:
        await player.until("(esc)")
        await player.press("escape")
        await player.type("12\n")
        assert "(esc)" not in player.text
        assert counts(player) == [1, 4, 4]


async def test_past_games_has_heads_the_start_and_a_picture_that_follows_the_cursor():
    async with playing(nim("3 4 5", vs="human")) as player:
        await player.type("32\n")
        await finish(player, WON)
        await player.open("Past games")
        heads = player.line_with("When").split()
        assert heads == ["When", "Game", "Start", "Against", "Moves", "Result"]
        assert "3 4 5" in player.line_with("Unfinished")
        assert "How it began" in player.text and player.text.count("▌") + player.text.count("┃") > 0
        await player.press("down")
        assert "Where it stands" in player.text and player.text.count("●") == 10
