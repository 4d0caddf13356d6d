"""A terminal that is sent only the news looks the same as one that is sent everything."""

import pyte
from hypothesis import given
from hypothesis import strategies as st

from nim_tui.terminal.frame_differ import FrameDiffer

WIDTH, HEIGHT = 24, 3

styles = st.tuples(
    st.sampled_from(["", "1", "7", "1;7"]),
    st.sampled_from(["", "31", "39", "93", "38;5;1", "38;5;214", "38;2;1;2;3"]),
    st.sampled_from(["", "49", "104", "48;5;233", "48;5;233"]),
).map(lambda parts: ";".join(filter(None, parts)))
runs = st.builds(
    lambda style, text: f"\x1b[{style}m{text}\x1b[0m" if style else text,
    styles,
    st.sampled_from(["a", "a", "● ", "m;", "象"]),
)
pieces = st.builds(
    lambda y, x, runs: f"\x1b[{y};{x}H{''.join(runs)}",
    st.integers(1, HEIGHT),
    st.sampled_from([1, 3]),
    st.lists(runs, max_size=5),
)


@st.composite
def whole_rows(draw):
    parts = [
        f"\x1b[{draw(styles) or 0}m{draw(st.sampled_from('a● ')) * 6}\x1b[0m" for _ in range(4)
    ]
    return f"\x1b[{draw(st.integers(1, HEIGHT))};1H{''.join(parts)}"


@st.composite
def frames(draw):
    """Made of a few pieces, so that they often repeat."""
    stock = draw(st.lists(pieces | whole_rows(), min_size=1, max_size=5))
    return draw(st.lists(st.lists(st.sampled_from(stock), max_size=4).map("".join), max_size=6))


def cells(output):
    screen = pyte.Screen(WIDTH, HEIGHT)
    pyte.Stream(screen).feed(output)
    return [screen.buffer[y][x] for y in range(HEIGHT) for x in range(WIDTH)], screen.cursor.attrs


@given(frames())
def test_the_screen_is_the_same(frames):
    assert cells("".join(map(FrameDiffer(HEIGHT, WIDTH).news, frames))) == cells("".join(frames))


def test_a_row_that_is_shown_already_is_left_out():
    differ = FrameDiffer(2, 9)
    differ.news("\x1b[1;1Hone\n\x1b[2;1Htwo\x1b[1;1H")
    assert differ.news("\x1b[1;1Hone\n\x1b[2;1Hsix\x1b[1;1H") == "\x1b[2;1Hsix"


def test_a_run_that_is_shown_already_is_stepped_over():
    differ = FrameDiffer(1, 9)
    differ.news("\x1b[1;1Hone\x1b[1mtwo\x1b[0m")
    assert differ.news("\x1b[1;1Hone\x1b[1mten\x1b[0m") == "\x1b[1;4H\x1b[1mten\x1b[0m"


def test_what_lies_outside_the_window_is_left_out():
    assert FrameDiffer(1, 2).news("\x1b[1;1Hone\n\x1b[2;1Htwo") == "\x1b[1;1Hon"


def test_only_the_colour_is_sent_where_only_it_changes():
    frame = "\x1b[1;1H\x1b[31;49ma\x1b[0m\x1b[32;49mb\x1b[0m"
    assert FrameDiffer(1, 9).news(frame) == "\x1b[1;1H\x1b[31;49ma\x1b[32mb\x1b[0m"
