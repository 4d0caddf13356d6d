"""Choosing a game on the setup screen: the cards, and the list of Nim's relatives."""

import pytest
from textual import events

from nim_tui import games
from tests.support import finish_line
from tests.ui.player import playing

CARDS = ("Nim", "Take-away", "Red-blue", "Bao", "Chess")
SIZES = [(40, 16), (80, 24), (120, 35), (160, 48), (200, 55)]


@pytest.fixture
def twenty_relatives(monkeypatch):
    """The titles of the listed games, once enough have been added, each by its one line."""
    for number in range(len(games.not_featured()) + 1, 21):
        name, title = f"race-{number}", f"Race {number:02}"
        kind = type("Race", (finish_line.FinishLine,), {"name": name, "title": title})
        monkeypatch.setattr(finish_line, f"Race{number}", kind, raising=False)
        monkeypatch.setitem(games.GAMES, name, f"{finish_line.__name__}:Race{number}")
    return [kind.title for kind in games.not_featured()]


def above_the_options(player):
    return "\n".join(player.lines[1 : player.find("Deal")[1]])


async def open_the_list_by_mouse(player):
    await player.click("Play the computer")
    await player.click("elatives")  # The card says "Relatives" or "Nim's relatives".


async def scroll_to(player, title):
    for _ in games.GAMES:
        if title not in player.text:
            await player.mouse(10, 10, events.MouseScrollDown)


@pytest.mark.parametrize("size", SIZES)
async def test_five_games_and_the_card_for_the_relatives_are_all_in_view(size):
    async with playing(size=size) as player:
        await player.press("enter")
        cards = above_the_options(player)
        assert all(title in cards for title in CARDS) and "relatives" in cards.lower()
        assert "Kayles" not in player.text


@pytest.mark.parametrize("kind", games.every(), ids=lambda kind: kind.name)
async def test_every_game_starts_with_its_defaults_by_mouse_alone(kind):
    async with playing() as player:
        await player.click("Play the computer")
        if kind.name not in games.FEATURED:
            await player.click("Relatives")
            await scroll_to(player, kind.title)
        await player.click(kind.title)
        await player.click("Start", last=True)
        assert player.lines[0].startswith(f" {kind.title} ·")
        assert "Your turn" in player.text


async def test_the_arrows_and_enter_alone_start_a_relative():
    async with playing() as player:
        await player.press("enter", "left")
        assert "Knock gaps in a row" in player.text and "Start" not in player.text
        await player.press("enter", "right", "down", "enter", "enter")
        assert player.lines[0].startswith(" Grundy's game ·")


@pytest.mark.parametrize(("key", "title"), [("right", "Nim"), ("left", "Chess")])
async def test_up_leaves_the_list_for_its_card_which_stands_between_chess_and_nim(key, title):
    async with playing() as player:
        await player.press("enter", "left", "down", "up", key, "enter")
        assert player.lines[0].startswith(f" {title} ·")


async def test_escape_closes_the_list_and_keeps_the_game_that_was_chosen():
    async with playing() as player:
        await player.press("enter")
        await player.choose_game("bao")
        await player.press("r", "right", "escape", "enter")
        assert player.lines[0].startswith(" Bao ·")


async def test_the_options_behind_the_list_take_no_keys():
    async with playing() as player:
        await player.press("enter")
        before = player.text
        await player.press("r", "5", "n", "escape")
        assert player.text == before


async def test_the_card_shows_the_chosen_relative_also_on_the_next_visit():
    async with playing() as player:
        await player.press("enter")
        await player.choose_game("kayles")
        await player.press("enter", "m", "enter")
        assert player.line_with("Chess").split()[-2:] == ["Kayles", "│"]
        assert "2 of" in above_the_options(player)


async def test_the_list_opens_at_the_chosen_relative():
    async with playing() as player:
        await player.press("enter")
        await player.choose_game("kayles")
        await player.press("enter", "m", "enter")
        await player.click("r Relatives")
        await player.press("enter", "enter")
        assert player.lines[0].startswith(" Kayles ·")


@pytest.mark.parametrize(
    ("size", "pitch"),
    [
        ((40, 16), ["Take any number from one pile,", "or the same number from both."]),
        ((160, 48), ["Take any number from", "one pile, or the same", "number from both."]),
    ],
)
async def test_the_pitch_of_the_game_under_the_cursor_is_told_once(size, pitch):
    async with playing(size=size) as player:
        await player.press("enter", "r")
        for line in pitch:
            assert player.text.count(line) == 1


async def test_help_in_the_list_explains_the_game_under_the_cursor():
    async with playing() as player:
        await player.press("enter", "r", "right", "?")
        assert "Instructions · Kayles" in player.lines[0]


@pytest.mark.parametrize("title", ["Bao", "Kayles"])
async def test_a_card_or_an_entry_lights_up_while_the_mouse_is_on_it(title):
    async with playing() as player:
        await open_the_list_by_mouse(player)
        x, y = player.find(title)
        before = list(player.strips[y])
        await player.mouse(x, y + 1, events.MouseMove)
        assert list(player.strips[y]) != before
        await player.mouse(0, 22, events.MouseMove)
        assert list(player.strips[y]) == before


async def test_a_game_with_no_picture_or_tagline_is_listed_by_its_pitch(toy):
    async with playing() as player:
        await open_the_list_by_mouse(player)
        assert "Be the one who" in player.text
        await player.click(toy.title)
        await player.press("enter")
        assert toy.title in player.lines[0]


async def test_a_game_of_another_family_is_not_called_a_relative(toy, monkeypatch):
    monkeypatch.setattr(toy, "family", "")
    async with playing() as player:
        await player.press("enter")
        assert "More games" in player.text and "Relatives" not in player.text


async def test_twenty_relatives_change_nothing_on_the_first_screen_but_their_count(request):
    async def first_screen():
        async with playing() as player:
            await player.press("enter")
            return player.lines

    before = await first_screen()
    request.getfixturevalue("twenty_relatives")
    changed = [new for old, new in zip(before, await first_screen(), strict=True) if new != old]
    assert len(changed) == 1 and "22 games" in changed[0]  # Two are of take-away.


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
async def test_the_keys_reach_each_of_twenty_relatives(twenty_relatives, size):
    async with playing(size=size) as player:
        await player.press("enter", "r")
        for title in twenty_relatives:
            assert title in player.text
            await player.press("right")
        await player.press("home", "end", "left", "left", "enter", "enter")  # Past two variants.
        assert player.lines[0].startswith(" Race 20")


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 48)])
async def test_the_mouse_reaches_each_of_twenty_relatives(twenty_relatives, size):
    async with playing(size=size) as player:
        await open_the_list_by_mouse(player)
        for title in twenty_relatives:
            if title not in player.text:
                await player.mouse(10, 10, events.MouseScrollDown)
            assert title in player.text
        await player.click("Race 20")
        await player.click("Start", last=True)
        assert player.lines[0].startswith(" Race 20")


@pytest.mark.usefixtures("twenty_relatives")
async def test_the_instructions_of_twenty_relatives_can_be_reached_by_mouse():
    async with playing() as player:
        await player.click("Instructions")
        await player.click("‹")
        assert "Chess" in player.lines[0] and "25 of 25" in player.text
        await player.click("‹")
        await player.click("‹")
        assert "Race 20" in player.lines[0] and "23 of 25" in player.text


@pytest.mark.parametrize(
    ("title", "rule", "start"),
    [
        ("Race to 100", "counting up, add at most 10", 100),
        ("No repeats", "take at most 5, no repeats", 37),
    ],
)
async def test_an_entry_for_a_variant_sets_its_options_whatever_the_game_last_had(
    title, rule, start
):
    async with playing() as player:
        await player.click("Play the computer")
        for each in ("No repeats", "Race to 100", title):
            await player.press("r")
            await scroll_to(player, each)
            await player.click(each)
        await player.click("Start", last=True)
        assert player.lines[0].startswith(f" Take-away · {rule} ")
        assert player.playthrough.game.start.sizes == (start,)
        assert "Your turn" in player.text and "lost from the start" not in player.words


async def test_the_options_of_a_race_speak_of_a_target_and_not_of_matches():
    async with playing() as player:
        await player.press("enter", "r", "end", "left", "enter")
        assert "Target" in player.text and "Matches" not in player.text
