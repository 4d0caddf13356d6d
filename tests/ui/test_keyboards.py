"""Caps Lock, other layouts, and Alt with a key."""

import pytest

from nim_tui.ui.kit.editor import Editor
from nim_tui.ui.kit.keys import Key
from tests.ui.player import SIZES, nim, playing


@pytest.mark.parametrize("keys", ["UDQ", "гвй", "ГВЙ", "θδq", "ｕｄｑ"])
async def test_a_key_works_by_its_place(keys):
    undo, right, leave = keys
    async with playing(nim("3 4 5", vs="human")) as player:
        await player.type("12\n" + undo + right)
        assert player.playthrough.ply == 0 and "Take 1 from pile 1" in player.text
        await player.press(leave)
        assert player.app._exit


async def test_a_text_field_takes_what_was_typed_and_alt_closes_nothing():
    async with playing(nim("3 4 5", vs="human")) as player:
        await player.type("12\n/Йθ Q3")
        await player.press("alt+u", "alt+b", "U")
        assert "Йθ UQ3" in player.text and player.playthrough.ply == 1


@pytest.mark.parametrize("size", SIZES)
async def test_a_move_in_words_is_seen_whole_and_played(size):
    async with playing(nim("3 4 5", vs="human"), size) as player:
        await player.type("/take 3 from pile 2")
        assert "take 3 from pile 2" in player.line_with("Move:")
        await player.press("enter")
        assert player.playthrough.moves == ["2:3"]


@pytest.mark.parametrize(
    ("key", "after"),
    [
        ("alt+b", "one |two three"),
        ("ctrl+left", "one |two three"),
        ("alt+f", "one two| three"),
        ("alt+backspace", "one |o three"),
        ("alt+d", "one tw| three"),
        ("alt+u", "one tw|o three"),
    ],
)
def test_a_text_field_moves_and_cuts_by_words(key, after):
    editor = Editor("one two three")
    editor.cursor = 6
    editor.press(Key(key))
    editor.insert("|")
    assert editor.text == after


def test_word_movement_stops_at_the_ends():
    editor = Editor("a b ")
    for key, places in (("alt+b", [2, 0, 0]), ("alt+f", [1, 3, 4, 4])):
        assert [editor.press(Key(key)) and editor.cursor for _ in places] == places
