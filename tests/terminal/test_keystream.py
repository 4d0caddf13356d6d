import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from nim_tui.terminal.keystream import LONGEST_PASTE, PATIENCE, KeyStream

PAUSE = None
"""A silence of one tick."""
LONG_PAUSE = [PAUSE] * PATIENCE


def told(event):
    if isinstance(event, events.Key):
        return event.key
    if isinstance(event, events.Paste):
        return ("paste", event.text)
    return (type(event).__name__, event.x, event.y, event.button)


def read(*chunks):
    stream, seen = KeyStream(), []
    for chunk in chunks:
        if chunk is not PAUSE:
            seen += stream.feed(chunk)
        elif stream.pending:
            seen += stream.tick()
    return [told(event) for event in seen]


KNOWN = {
    b"\x1b[A": "up",
    b"\x1bOA": "up",
    b"\x1b[D": "left",
    b"\x1b[1;5C": "ctrl+right",
    b"\x1b[H": "home",
    b"\x1b[4~": "end",
    b"\x1b[3~": "delete",
    b"\x1b[6~": "pagedown",
    b"\x1b[Z": "shift+tab",
    b"\x1bOM": "enter",
    b"\x1b[99;5u": "ctrl+c",
    b"\x1b[1;129A": "up",
    b"\x1b[27;5;99~": "ctrl+c",
    b"\x1b[<0;5;7M": ("MouseDown", 4, 6, 1),
    b"\x1b[<0;5;7m": ("MouseUp", 4, 6, 1),
    b"\x1b[<35;120;7M": ("MouseMove", 119, 6, 0),
    b"\x1b[<65;5;7M": ("MouseScrollDown", 4, 6, 0),
    b"\x1b[200~q\r3 4\x1b[201~": ("paste", "q\r3 4"),
}
UNREADABLE = [
    b"\xe9",
    b"\xff\xfe",
    b"\xf0\x9f",
    b"\x00",
    b"\x1b[MC\x84%",
    b"\x1b[M q1",
    b"\x1b[M#\xe9\xe9",
    b"\x1b[M \x00q",
    b"\x1b[M \xc2\x84q",
    b"\x1b[32;5;5M",
    b"\x1b[<0;-3;5M",
    b"\x1b[<0;0;0M",
    b"\x1b[<128;5;5M",
    b"\x1b[I",
    b"\x1b[15~",
    b"\x1bOP",
    b"\x1b[[A",
    b"\x1b[3$",
    b"\x1b[12;40R",
    b"\x1b[?62;22c",
    b"\x1b[?2026;2$y",
    b"\x1b[48;9999;9999;0;0t",
    b"\x1b[" + b"1;" * 500 + b"q",
    b"\x1b]11;rgb:1a1a/2b2b/3c3c\x07",
    b"\x1bP>|xterm(390)\x1b\\",
    b"\x1b[201~",
    b"\x1b[113;1:3u",
    b"\x1b[1;1:3A",
    b"\x1b[57441;2u",
    b"\x1b[55296u",
    b"\x1b[?1u",
]


def test_characters_and_control_keys_get_their_names():
    names = ["a", "Z", "3", "?", "plus", "space", "é", "棋", "tab", "backspace", "ctrl+u"]
    assert read("aZ3?+ é棋\t\x7f\x15".encode()) == names


@pytest.mark.parametrize("data", KNOWN)
def test_a_sequence_means_the_same_however_a_slow_link_cuts_it(data):
    assert read(data, b"q") == [KNOWN[data], "q"]
    assert read(data[:1], PAUSE, data[1:], b"q") == ["escape", KNOWN[data], "q"]
    for cut in range(2, len(data)):
        assert read(data[:cut], PAUSE, data[cut:], b"q") == [KNOWN[data], "q"]
    dribble = [step for byte in data for step in (bytes([byte]), PAUSE)]
    assert read(*dribble, b"q") == ["escape", KNOWN[data], "q"]


def test_half_a_mouse_report_is_waited_for_however_long_it_takes():
    assert read(b"\x1b[<0;", *LONG_PAUSE * 9, b"5;7m") == [("MouseUp", 4, 6, 1)]


@pytest.mark.parametrize("data", UNREADABLE, ids=lambda data: repr(data[:20]))
def test_what_cannot_be_read_is_dropped_and_the_next_key_works(data):
    assert read(data, b"q") == ["q"]
    assert read(data, PAUSE, b"2") == ["2"]
    assert read(*(bytes([byte]) for byte in data), b"\x1b[A") == ["up"]


def test_an_old_mouse_report_whose_bytes_spell_a_character_costs_no_key():
    assert read(b"\x1b[M \xc3\xa9", PAUSE, b"q") == ["q"]


@pytest.mark.parametrize("start", [b"\x1b[", b"\x1bO", b"\x1b[1;", b"\x1b[<0;5"])
def test_a_sequence_that_was_cut_off_costs_no_key(start):
    assert read(start, PAUSE, b"q") == ["q"]


def test_a_lone_escape_arrives_after_a_silence():
    stream = KeyStream()
    assert stream.feed(b"\x1b") == []
    assert stream.pending
    assert [told(event) for event in stream.tick()] == ["escape"]
    assert not stream.pending


@pytest.mark.parametrize(
    ("data", "name", "together"),
    [
        (b"u", "u", "alt+u"),
        (b"P", "P", "alt+p"),
        ("и".encode(), "и", "alt+b"),
        (b"\r", "enter", "alt+enter"),
        (b"\x7f", "backspace", "alt+backspace"),
        (b"\t", "tab", "shift+tab"),
        (b"\x1b[D", "left", "alt+left"),
    ],
)
def test_escape_and_a_key_are_two_keys_only_if_they_come_apart(data, name, together):
    assert read(b"\x1b" + data, PAUSE, b"q") == [together, "q"]
    assert read(b"\x1b", PAUSE, data) == ["escape", name]


@given(st.characters(codec="utf-8", exclude_characters="\x1b\x03"))
def test_alt_with_any_character_is_at_most_one_key_and_types_nothing(char):
    names = read(f"\x1b{char}".encode(), *LONG_PAUSE)
    assert len(names) <= 1 and all(name.startswith(("alt+", "shift+")) for name in names)


def test_an_escape_that_is_not_alt_is_kept():
    assert read(b"\x1b", b"u") == ["escape", "u"]
    assert read(b"\x1b\x1b\x1b", PAUSE) == ["escape"] * 3
    assert read(b"\x1b\x1b[<35;3;1M") == ["escape", ("MouseMove", 2, 0, 0)]
    assert read(b"\x1b\x1b[I", b"\x1b[A") == ["escape", "up"]


def test_long_after_an_escape_a_capital_o_is_a_key():
    stream = KeyStream()
    stream.feed(b"\x1b")
    stream.tick()
    stream.stop_waiting()
    assert [told(event) for event in stream.feed(b"OK")] == ["O", "K"]


def test_the_keypad_in_application_mode_types_what_is_on_it():
    keys = b"".join(b"\x1bO%c" % final for final in b"pqrstuvwxymol")
    assert "".join(read(keys)) == "0123456789-/,"


@pytest.mark.parametrize(
    ("sequence", "name"),
    [
        ("27u", "escape"),
        ("13;129u", "enter"),
        ("9;2u", "shift+tab"),
        ("127;3u", "alt+backspace"),
        ("99;69u", "ctrl+c"),
        ("1089::99;5u", "ctrl+c"),
        ("113;9u", "super+q"),
        ("113;1:2u", "q"),
        ("97;2u", "A"),
        ("47:63;2u", "?"),
        ("47;2;63u", "?"),
        ("57401;129u", "2"),
        ("57414u", "enter"),
        ("57419u", "up"),
    ],
)
def test_kittys_keys_are_read(sequence, name):
    assert read(f"\x1b[{sequence}".encode()) == [name]


def test_each_kind_of_line_end_is_one_enter():
    assert read(b"\r", b"1\n", b"2\r\n", b"3\r", b"\n\r\r") == [
        *["enter", "1", "enter", "2", "enter", "3"],
        *["enter"] * 3,
    ]


def test_a_long_paste_is_one_event_of_bounded_length():
    assert read(b"\x1b[200~", b"q" * 50_000, b"\x1b[201~u") == [("paste", "q" * LONGEST_PASTE), "u"]


def test_a_paste_carries_no_control_codes():
    assert read(b"\x1b[200~a\x1b[2J\x00\xe9\x1b\x1b[201~") == [("paste", "a[2J")]


def test_a_pasted_ctrl_c_does_not_quit_but_a_typed_one_ends_an_endless_paste():
    assert read(b"\x1b[200~a\x03b\x1b[201~", *LONG_PAUSE) == [("paste", "ab")]
    assert read(b"\x1b[200~a", PAUSE, b"\x03", PAUSE, b"q") == ["ctrl+c", "q"]


def test_a_paste_or_a_report_that_never_ends_is_given_up():
    assert read(b"\x1b[200~3 4", *LONG_PAUSE, b"q") == [("paste", "3 4"), "q"]
    assert read(b"\x1b]11;rgb", *LONG_PAUSE, b"q") == ["q"]


def test_a_burst_of_mouse_motion_keeps_only_its_end():
    assert read(b"\x1b[<35;1;1M\x1b[<35;2;1M\x1b[<35;3;1M") == [("MouseMove", 2, 0, 0)]


@pytest.mark.parametrize("start", [b"\x1b[", b"\x1bO", b"\x1b]", b"\x1b[200~"])
def test_an_endless_sequence_takes_no_more_memory_as_it_grows(start):
    stream = KeyStream()
    stream.feed(start + b"1" * 2 * LONGEST_PASTE)
    tracemalloc.start()
    try:
        for _ in range(20):
            assert stream.feed(b"1" * 1000) == []
        assert tracemalloc.get_traced_memory()[0] < 2000
    finally:
        tracemalloc.stop()


PIECES = [*KNOWN, *UNREADABLE, b"\x1b", b"\x1b[", b"\x1b]", b"\x1b[M", b"\x1b[200~", PAUSE]
noise = st.lists(st.sampled_from(PIECES) | st.binary(max_size=6))


@given(noise)
def test_ctrl_c_gets_through_after_anything(chunks):
    assert read(*chunks, b"\x03", PAUSE)[-1] == "ctrl+c"


@given(noise)
def test_after_anything_and_a_silence_the_keys_work_again(chunks):
    assert read(*chunks, *LONG_PAUSE, b"\x1b[Bq")[-2:] == ["down", "q"]
