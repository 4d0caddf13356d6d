"""One module and one line: a toy game with an option of its own works everywhere."""

import asyncio
from dataclasses import replace

import pytest

from nim_tui.cli.remote import _parser, read_request
from tests.support.command import call
from tests.ui.hands import counts, drawn_matches
from tests.ui.player import playing, setup

pytestmark = pytest.mark.usefixtures("toy")

TITLE = "Race to the line"


def test_help_names_it_and_its_option():
    about = call("--help")
    assert f"chess and {TITLE}. With no command" in " ".join(about.out.split())
    assert max(map(len, about.lines)) < 80
    for command in ("play", "solve"):
        lines = call(f"{command} --help").lines
        assert "  finish-line   one pile (default 15)" in lines
        assert "  bao           no position" in lines
        assert "--line N leave this many, or fewer, to win" in [" ".join(x.split()) for x in lines]


def test_a_percent_sign_in_an_options_help_is_only_text(toy, monkeypatch):
    matches, line = toy.fields
    monkeypatch.setattr(toy, "fields", (matches, replace(line, help="Up to 90% of the pile.")))
    assert "up to 90% of the pile" in call("play --help").out
    assert "up to 90% of the pile." in call("play finish-line --line").err


def test_solve_takes_its_position_and_its_option():
    assert call("solve finish-line 12 --line 5 --json").objects[0]["safe"] == ["3"]
    assert "Safe move: 3 (take 3)" in call("solve finish-line 12 --line 5").lines
    answers = call("solve finish-line --batch --line 5", "13\n13 --line 2").objects
    assert [answer["result"] for answer in answers] == ["loss", "win"]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("solve finish-line --line 10", "--line: '10' is not a number from 0 to 9."),
        ("solve finish-line 7", "'7' is not a number from 10 to 99."),
        ("solve finish-line --misere", f"{TITLE} has no option --last. Its rule options: --line."),
        ("play nim --line 3", "Nim has no option --line."),
        ("play finish-line --engine x", f"{TITLE} cannot seat an engine."),
        ("finish-line", "Unknown command 'finish-line'. Did you mean play finish-line?"),
    ],
)
def test_a_wrong_call_is_refused_as_for_any_game(command, words):
    answer = call(command)
    assert answer.status == 2 and answer.err.startswith(f"nim-tui: {words}")


def test_a_visitor_can_ask_for_it(request):
    _parser.cache_clear()  # A server keeps its parsers, since its list of games never changes.
    request.addfinalizer(_parser.cache_clear)
    assert read_request("play finish-line --line 7").setup.options == {"line": "7"}


def test_plain_mode_lists_it_and_plays_it_with_hints_but_no_coach():
    lines = ["help", "4 line 9", "help", "coach", "hint", "2", "hint", "3"]
    answer = call("--plain", "\n".join(lines))
    assert "3 chess, 4 finish-line." in answer.out
    assert "; finish-line 15." in answer.out
    assert ", line 4." in answer.out
    assert f"{TITLE}: leave 9 or fewer." in answer.lines
    assert f"{TITLE} has no coach. Ask for a hint instead." in answer.lines
    assert "coach:" not in answer.out
    assert "Suggestion: take 2. Type 2 to play it." in answer.lines
    assert "You win by reaching the line, after 3 turns." in answer.lines


async def test_the_setup_screen_offers_its_option_and_its_board_plays_it():
    async with playing() as player:
        assert "Nim and 1 relative, Bao or chess." in player.words
        await player.press("enter")
        await player.choose_game("finish-line")
        await player.choose("Finish line")
        await player.type("9\n")
        assert player.lines[0].startswith(f" {TITLE} · leave 9 or fewer")
        assert counts(player) == [15] and "coach" not in player.lines[-1]
        await player.press("c")
        assert "has no coach" in player.text
        await player.type("2\n")
        assert "Safe move" in player.line_with("You took 2")
        await player.press("i", "enter")
        assert "You win by reaching the line" in player.text
        await player.press("v", "c")
        assert "You never threw a win away" in player.text


@pytest.mark.parametrize("size", [(60, 20), (40, 16)])
async def test_a_list_of_games_that_is_too_long_for_the_menu_ends_in_an_ellipsis(
    toy, monkeypatch, size
):
    monkeypatch.setattr(toy, "title", f"{TITLE} and all the way back again" * 2)
    monkeypatch.setattr(toy, "family", "")
    async with playing(size=size) as player:
        assert "Nim, Bao" in player.text and "…" in player.text


def test_a_game_that_bounds_the_amount_by_the_pile_is_obeyed_when_a_move_is_typed(toy, monkeypatch):
    monkeypatch.setattr(toy, "most", lambda self, position, pile: position.sizes[pile] // 6)
    assert call("solve finish-line 12 --moves 2").status == 0
    assert "the most from pile 1 is 2" in call("solve finish-line 12 --moves 3").err


@pytest.mark.parametrize("kind", ["toy-staircase"], indirect=True)
async def test_a_pile_that_grows_is_drawn_whole_and_a_rule_that_changes_is_shown(kind):
    async with playing(setup(kind.name, vs="human")) as player:
        assert "Move at most 2." in player.text
        await player.type("12\n23\n")
        assert counts(player) == [2, 0, 3] and len(drawn_matches(player, 2)) == 3
        assert "Move at most 4." in player.text


@pytest.mark.parametrize("kind", ["toy-staircase"], indirect=True)
def test_plain_mode_and_solve_tell_a_rule_that_changes(kind):
    assert "Move at most 3." in call(f"solve {kind.name} --moves 1:2").lines
    lines = call(f"play {kind.name} --vs human", "1:2\n").lines
    assert [line for line in lines if "at most" in line] == ["Move at most 2.", "Move at most 3."]


def win_it_and_lose_at_nim():
    call("play finish-line --line 9", "2\n3\n")
    call("play nim 1 1", "1:1\n")


def test_the_stats_count_it_in_columns_that_fit_its_title():
    win_it_and_lose_at_nim()
    _, heads, nim, toy, *_ = call("stats").lines
    assert toy.startswith(f"{TITLE}  expert") and toy.split()[-6:] == list("100000")
    assert heads.index("Level") == nim.index("expert") == toy.index("expert")
    assert len(heads) == len(nim) == len(toy)
    assert call("stats --json").objects[0]["results"][1]["game"] == "finish-line"


@pytest.mark.parametrize(("size", "end"), [((120, 35), "0"), ((80, 24), "0"), ((40, 16), "0-0-0")])
async def test_the_stats_screen_keeps_its_columns_in_line(size, end):
    await asyncio.to_thread(win_it_and_lose_at_nim)
    async with playing(size=size) as player:
        await player.open("Stats")
        nim, toy = (player.line_with(words) for words in ("Nim expert", "Race"))
        assert "expert" in toy and nim.rindex(end) == toy.rindex(end)


async def test_past_games_keep_their_columns_in_line_and_go_on_with_it():
    async with playing(setup("nim", first="computer")) as player:
        player.app.play(setup("finish-line", line="2", first="computer"))
        await player.settle()
        await player.press("m")
        await player.open("Past games")
        assert player.line_with(TITLE).index("expert") == player.line_with("Nim").index("expert")
        await player.press("enter")
        assert "leave 2 or fewer" in player.lines[0]
