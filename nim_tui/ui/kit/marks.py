"""What the web page must know of a cell besides its look. An ink names a mark like an attribute.

Each mark travels as a text attribute that the game has no other use for, so it is always in step
with the picture. A terminal is sent none. `web/page/style.js` reads them.
"""

from functools import cache

from rich.style import Style

TEXT_BOX = "text_box"
"""A tap here raises the keyboard."""
CARET = "caret"
"""The screen wants text, which will go here."""
SHY_CARET = "shy_caret"
"""The same, but none need be typed, so the keyboard stays down until the box is tapped."""
BUTTONS = ("odd_button", "even_button")
"""Neighbouring buttons take these in turn, so that the page can tell them apart."""
UPPER, LOWER = "upper_half", "lower_half"
"""The two rows of a line that is drawn twice as tall."""

_ATTRIBUTES = {
    TEXT_BOX: Style(underline2=True),
    CARET: Style(blink=True),
    SHY_CARET: Style(blink2=True),
    BUTTONS[0]: Style(frame=True),
    BUTTONS[1]: Style(encircle=True),
    UPPER: Style(overline=True),
    LOWER: Style(conceal=True),
}


@cache
def with_marks(style: Style, ink: str, *, dimmed: bool) -> Style:
    """What is behind a dialog takes no text and no taps."""
    left_out = (TEXT_BOX, CARET, SHY_CARET, *BUTTONS) if dimmed else ()
    marks = (word for word in ink.split() if word in _ATTRIBUTES and word not in left_out)
    return Style.combine([style, *(_ATTRIBUTES[mark] for mark in marks)])
