"""Scroll bars, plates, banners, the gallery and the catalogue, whatever room they are given."""

from hypothesis import given
from hypothesis import strategies as st

from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.banner import LAST_FRAME, Banner, Fanfare
from nim_tui.ui.kit.cards import badge, meter
from nim_tui.ui.kit.catalogue import Catalogue
from nim_tui.ui.kit.exhibits import Exhibit, Highlights
from nim_tui.ui.kit.gallery import BARE_CARDS, LARGE_CARDS, SMALL_CARDS, USUAL_CARDS, Gallery
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Span, flow, width_of
from nim_tui.ui.kit.plates import GRAND, SLIM, USUAL, Plate, plates
from nim_tui.ui.kit.scroll import Scroll

APPEARANCES = st.sampled_from(
    [
        Appearance(Terminal()),
        Appearance(Terminal(), "terminal"),
        Appearance(Terminal(ascii=True)),
        Appearance(Terminal(colour=False)),
    ]
)
NAMES = st.sampled_from(["You", "Computer", "Zoë", "李小龍", "W" * 16, "[bold]", "a b"])


def text_of(line):
    return "".join(span.text for span in line)


@given(st.integers(1, 500), st.integers(4, 40), st.data())
def test_a_scroll_bar_shows_when_it_is_needed_and_touches_an_end_only_there(total, room, data):
    scroll = Scroll()
    keep = data.draw(st.integers(0, total - 1))
    shown = scroll.fit(total, room, keep)
    assert keep in shown and len(shown) == min(total, room)
    bar = "".join(text_of(line)[-1] for line in scroll.beside([[Span("x")]] * len(shown), 9))
    assert ("█" in bar) == (total > room)
    if bar.count("│") > 1:
        assert bar.startswith("█") == (shown.start == 0)
        assert bar.endswith("█") == (shown.stop == total)


def test_a_click_on_the_track_turns_a_page_toward_it():
    scroll = Scroll()
    scroll.fit(100, 10, 50)
    top, *_, bottom = (line[-1].target for line in scroll.beside([[]] * 10, 5))
    bottom()
    assert scroll.shown == range(50, 60)
    top()
    assert scroll.shown == range(41, 51)


@given(NAMES, NAMES, st.integers(40, 220), st.sampled_from([SLIM, USUAL, GRAND]), APPEARANCES)
def test_plates_fit_and_the_movers_call_is_whole_in_their_first_two_lines(
    mover, waiting, width, rows, appearance
):
    rows = min(rows, USUAL) if width < 120 else rows
    call, marks = f"{mover}'s turn", "● × ○ ○ ○ ○ ○"
    lit, unlit = Plate(mover, "seat0", call, "White", marks), Plate(waiting, "seat1", "", "expert")
    for pair in ((lit, unlit), (unlit, lit)):
        lines = plates(pair, "vs", width, rows, appearance)
        assert len(lines) == rows and max(map(width_of, lines)) <= width
        assert any(call in text_of(line) for line in lines[:2])


@given(
    NAMES,
    st.sampled_from(Fanfare),
    st.sampled_from(["", "2–1", "2997 points"]),
    st.tuples(st.integers(0, LAST_FRAME), st.integers(30, 200), st.integers(1, 50)),
    APPEARANCES,
)
def test_a_banner_fills_its_area_and_no_more(name, fanfare, score, frame_and_area, appearance):
    frame, width, height = frame_and_area
    earned = ("You beat the expert unaided", "New best streak: 12 wins in a row")
    lines = Banner(f"{name} wins", "gold", fanfare, score, earned).lines(
        *frame_and_area, appearance
    )
    assert len(lines) == height and max(map(width_of, lines)) <= width, frame
    assert any("gold" in span.ink for line in lines for span in line)
    assert "…" not in "".join(map(text_of, lines))


def test_large_letters_leave_accents_off_and_refuse_what_they_lack():
    assert large("Zoë") == large("ZOE") != []
    assert large("李") == large("a_b") == []


def exhibits(number):
    emblem, pitch = " ".join(["h" * 11] * 6), "A whole sentence on it, which is a good deal longer."
    titles = [f"Game {at:02}" for at in range(number)]
    return [Exhibit(title, title, title, "A line on it", pitch, emblem) for title in titles]


@given(st.integers(40, 220), APPEARANCES)
def test_a_gallery_shows_every_card_at_any_width(width, appearance):
    six = exhibits(6)
    gallery = Gallery(six, Highlights(chosen=six[4].key), appearance)
    lines = gallery.lines(width, (LARGE_CARDS, USUAL_CARDS, SMALL_CARDS, BARE_CARDS))
    text = "\n".join(map(text_of, lines))
    assert all(each.title in text for each in six) and max(map(width_of, lines)) <= width


@given(st.integers(36, 160), st.integers(7, 40), st.integers(1, 30), st.data())
def test_a_catalogue_shows_its_cursor_and_has_a_bar_only_if_it_hides_an_entry(
    width, height, number, data
):
    catalogue = Catalogue(exhibits(number))
    catalogue.index = data.draw(st.integers(0, number - 1))
    lines = catalogue.lines(width, height, Highlights(), Appearance(Terminal()))
    text = "\n".join(map(text_of, lines))
    assert catalogue.current.title in text and "…" not in text
    assert len(lines) <= height and max(map(width_of, lines)) <= width
    assert ("│" in text) == (text.count("Game") < number)


@given(st.integers(12, 40))
def test_wrapping_never_splits_a_badge(width):
    line = [Span("You took 2 from pile 1. "), badge("Safe move", "good"), Span(" And so on.")]
    lines = flow(line, width)
    assert max(map(width_of, lines)) <= width
    assert " Safe move " in [span.text for each in lines for span in each]


@given(st.integers(1, 500), st.data())
def test_a_meter_is_empty_or_full_only_when_that_is_so(total, data):
    done = data.draw(st.integers(0, total))
    text = text_of(meter(done, total, 20))
    assert (len(text), "■" in text, "·" in text) == (20, done > 0, done < total)
