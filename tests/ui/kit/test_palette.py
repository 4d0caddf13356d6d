"""The contrast of the colours themselves, which covers large letters and what is hovered."""

from itertools import product

import pytest

from nim_tui.terminal.capabilities import Terminal
from nim_tui.ui.kit.appearance import Appearance
from tests.support.xterm import ON_BLACK, ON_WHITE, contrast, shown_colours

WORDS = ["text", "soft", "accent", "marked", "good", "bad", "seat0", "seat1"]
SQUARES = ["light", "dark", "last", "hovered", "picked", "check", "seat0_square", "seat1_square"]


def least_contrast(appearance, ink, paper="paper"):
    style = appearance.style(ink, paper)
    return min(contrast(*shown_colours(style, *own)) for own in (ON_BLACK, ON_WHITE))


def test_the_formula_gives_the_published_ratios():
    assert contrast("000000", "ffffff") == pytest.approx(21)
    assert contrast("767676", "ffffff") == pytest.approx(4.54, abs=0.005)
    assert contrast("00ffff", "ffffff") < 1.3


@pytest.mark.parametrize(
    ("theme", "rich", "least"),
    [("dark", True, 4.5), ("light", True, 4.5), ("terminal", True, 3), ("dark", False, 4.5)],
)
def test_every_colour_for_words_reads_however_it_is_used(theme, rich, least):
    appearance = Appearance(Terminal(rich_colour=rich), theme)
    uses = ["", " bold", " hover", " reverse bold", " reverse bold hover"]
    for role, use, paper in product(WORDS, uses, ["paper", "panel", "field"]):
        assert least_contrast(appearance, role + use, paper) >= least, (role, use, paper)
    assert least_contrast(appearance, "gold") >= least


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_both_sides_pieces_are_clear_on_every_square(theme):
    appearance = Appearance(Terminal(), theme)
    for side, square in product(["white", "black"], SQUARES):
        assert least_contrast(appearance, f"{side} on {square}") >= 3, (side, square)
