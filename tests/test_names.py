import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from nim_tui.names import legible, look_alike, shortened


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "АDА"),
        ("Ian", "Ιan"),
        ("İpek", "ipek"),
        ("Вера", "ВЕРА"),
        ("Straße", "STRASSE"),
        ("Eva", "Eνa"),
    ],
)
def test_names_that_pass_for_each_other_are_the_same(one, other):
    assert look_alike(one, other) and look_alike(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Amie", "Arnie"), ("Ian", "Lan"), ("René", "Rene"), ("Ada", "Ада"), ("Al1", "All")],
)
def test_names_that_a_reader_can_tell_apart_are_two(one, other):
    assert not look_alike(one, other)


@pytest.mark.parametrize("text", ["\u200d", "\u3164\u200d", "\ufe0f \u200c"])
def test_joiners_alone_are_no_name(text):
    assert legible(text) == ""


@given(
    st.sampled_from(["", "Maria Fernanda ", "x" * 25]),
    st.sets(st.text("ab 漢", min_size=1, max_size=14), min_size=1, max_size=8),
    st.integers(6, 24),
)
def test_shortened_names_fit_and_still_differ(beginning, ends, width):
    names = {beginning + end for end in ends}
    short = shortened(names, width, cell_len)
    assert len(set(short.values())) == len(names) and max(map(cell_len, short.values())) <= width
    assert all(short[name] == name for name in names if cell_len(name) <= width)
