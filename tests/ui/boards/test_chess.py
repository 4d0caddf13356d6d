"""The chess board, and PGN files."""

import chess.pgn
import pytest

from nim_tui import games
from nim_tui.play.search_pool import SearchPool
from nim_tui.play.search_queue import Turn
from nim_tui.study.game_file import GameFile
from nim_tui.study.review import Review
from tests.ui.hands import chess_by_keys, chess_by_mouse, on_square, square_at
from tests.ui.player import playing, setup

TWO_GAMES = """[White "Ann"]
[Black "Bo"]

1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0

[White "Cy"]
[Black "Di"]

1. d4 d5 *
"""


@pytest.mark.parametrize("move", [chess_by_keys, chess_by_mouse])
async def test_two_players_play_the_scholars_mate(move):
    async with playing(setup("chess", vs="human")) as player:
        for each in ("e2e4", "e7e5", "d1h5", "b8c6", "f1c4", "g8f6", "h5f7"):
            await move(player, each)
        assert "checkmate" in player.line_with("Player 1 wins")
        assert "Checkmate" in player.line_with("Player 1 played Qxf7#")
        assert on_square(player, "e8") == "!♚!"
        await player.press("v", "end")
        assert "4.›Qxf7#" in player.words and player.text.count("♙") == 1


@pytest.mark.parametrize("theme", ["dark", "light"])
async def test_at_80_by_24_each_kind_of_piece_has_its_own_picture_in_its_sides_colour(theme):
    def drawn(name):
        x, y = square_at(player, name)
        ink = next(iter(player.strips[y - 1].crop(x, x + 1))).style.color.get_truecolor().hex
        return tuple(line[x - 2 : x + 3] for line in player.lines[y - 1 : y + 1]), ink

    async with playing(setup("chess"), theme=theme) as player:
        white = [drawn(name) for name in ("a1", "b1", "c1", "d1", "e1", "a2")]
        black = [drawn(name) for name in ("a8", "b8", "c8", "d8", "e8", "a7")]
    shapes = [shape for shape, _ in white]
    assert len(set(shapes)) == 6 and all(line.strip() for shape in shapes for line in shape)
    assert white == [(shape, "#ffffff") for shape in shapes]
    assert black == [(shape, "#000000") for shape in shapes]


async def test_a_selected_piece_shows_its_legal_targets():
    async with playing(setup("chess", moves="e4 e5 Nf3 Nc6")) as player:
        await player.click_at(*square_at(player, "f3"))
        names = [file + rank for file in "abcdefgh" for rank in "12345678"]
        marked = {name for name in names if on_square(player, name) in ("•", "▌♙▐")}
        assert marked == {"d4", "e5", "g5", "h4", "g1"}
        await player.click_at(*square_at(player, "f6"))
        assert player.playthrough.ply == 4


async def test_the_half_lines_between_ranks_take_a_click_when_only_one_square_makes_sense():
    async with playing(setup("chess", vs="human"), theme="terminal") as player:
        x, y = square_at(player, "e2")
        await player.click_at(x, y - 1)
        await player.click_at(x, y - 3)
        assert player.playthrough.moves == []
        await player.click_at(x, y - 5)
        assert player.playthrough.moves == ["e2e4"]


@pytest.mark.parametrize(("choice", "letter"), [("q", "q"), ("n", "n"), ("Rook", "r")])
async def test_promotion_is_by_choice(choice, letter):
    async with playing(setup("chess", fen="8/P6k/8/8/8/8/7p/4K3 w - - 0 1", vs="human")) as player:
        await chess_by_mouse(player, "a7a8")
        await (player.press if len(choice) == 1 else player.click)(choice)
        assert player.playthrough.moves == [f"a7a8{letter}"]
        assert not player.app._exit


async def test_the_board_is_turned_for_black_and_on_request():
    async with playing(setup("chess", first="computer")) as player:
        await player.until("Your turn (Black)")
        assert square_at(player, "h1") < square_at(player, "a8")
        await chess_by_keys(player, "g8f6")
        assert player.playthrough.moves[1] == "g8f6"
        await player.press("g", "t")
        assert square_at(player, "a8") < square_at(player, "h1")


async def test_two_players_can_agree_a_draw():
    async with playing(setup("chess", vs="human")) as player:
        await player.press("g", "o", "escape")
        assert player.playthrough.outcome is None
        await player.press("g", "o", "y")
        assert "Draw by agreement" in player.text


async def test_a_move_shows_at_once_and_keys_work_while_the_computer_thinks():
    async with playing(setup("chess")) as player:
        player.app.pool.held.clear()
        await player.type("/e4\n")
        assert "Computer is thinking" in player.text
        await player.press("up", "up")
        assert on_square(player, "e4") == "▌♙▐"
        await player.press("u")
        player.app.pool.held.set()
        await player.page.chair.settled()
        assert player.playthrough.ply == 0


async def test_the_real_search_replies():
    async with playing(setup("chess", depth="1"), pool=SearchPool()) as player:
        await player.type("/Nf3\n")
        await player.until("Computer played")


async def test_a_game_is_saved_as_pgn_from_the_board(tmp_path):
    async with playing(setup("chess", moves="e4 c5", vs="human")) as player:
        await player.press("g", "p", "ctrl+u")
        await player.paste(str(tmp_path / "nowhere" / "game.pgn"))
        await player.press("enter")
        assert "Save as PGN" in player.text
        await player.press("ctrl+u")
        await player.paste(str(tmp_path / "game.pgn"))
        await player.click("OK")
        assert "Save as PGN" not in player.text
    with open(tmp_path / "game.pgn") as file:
        assert [move.uci() for move in chess.pgn.read_game(file).mainline_moves()] == [
            "e2e4",
            "c7c5",
        ]


async def test_a_file_of_several_games_offers_a_choice_and_steps_through_one(tmp_path):
    (tmp_path / "club.pgn").write_text(TWO_GAMES)
    async with playing(GameFile(games.load("chess"), str(tmp_path / "club.pgn"))) as player:
        assert "Cy - Di" in player.text
        player.app.pool.held.clear()
        await player.click("Ann - Bo")
        assert "···" in player.line_with("Searching")
        player.app.pool.held.set()
        await player.until("by estimate")
        await player.press("n")
        assert "Bo played Nf6" in player.text
        await player.press("end")
        assert "Ann wins" in player.text
        await player.press("escape", "down", "enter", "end", "enter")
        await player.click("Against the computer")
        assert "Your turn (White)" in player.text
        assert player.playthrough.moves == ["d2d4", "d7d5"]


async def test_a_hurried_review_with_many_marks_fits_beneath_the_board(tmp_path, monkeypatch):
    (tmp_path / "club.pgn").write_text(TWO_GAMES)
    monkeypatch.setattr(Review, "marks", lambda _: [0, 1, 2] * 5)
    monkeypatch.setattr(Turn, "was_hurried", True)
    async with playing(GameFile(games.load("chess"), str(tmp_path / "club.pgn"))) as player:
        await player.click("Ann - Bo")
        await player.until("The biggest swings")
        assert " more." in player.line_with("The biggest swings")
        assert "A busy server hurried the search." in player.line_with("Move 1 of")


async def test_the_list_of_moves_gains_its_verdicts_as_the_review_searches(tmp_path):
    (tmp_path / "club.pgn").write_text(TWO_GAMES)
    start = GameFile(games.load("chess"), str(tmp_path / "club.pgn"))
    async with playing(start, size=(160, 48)) as player:
        player.app.pool.held.clear()
        await player.click("Ann - Bo")
        assert "Bad" not in player.line_with("Nf6")
        player.app.pool.held.set()
        await player.until("by estimate")
        assert "Bad" in player.line_with("Nf6")
