"""Something to choose by its picture, and the parts that a gallery and a catalogue both draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import enlarged, picture
from nim_tui.ui.kit.lines import Line, Span, centre_block, exactly, fill

EMBLEM_WIDTH, EMBLEM_ROWS = 11, 3
"""The cells that an emblem takes at a scale of 1."""


class Exhibit(NamedTuple):
    key: str
    title: str
    short_title: str
    """What stands in for the title where that does not fit."""
    tagline: str
    pitch: str
    """A whole sentence, where the tagline is a few words."""
    emblem: str
    """Rows of pixels, with white space between them."""
    ascii_emblem: Sequence[str] = ()
    caption: str = ""
    """A word or two for the lower edge of its card."""


@dataclass(frozen=True)
class ExhibitTarget:
    """What the mouse is on. It cannot be called, since the usual hover would blot the picture."""

    key: str


class Highlights(NamedTuple):
    """The keys of the exhibits that stand out."""

    chosen: str = ""
    focused: str = ""
    hovered: str = ""

    def title_ink(self, key: str) -> str:
        ink = "text bold"
        if key == self.focused:
            ink = "accent reverse bold"
        elif key == self.chosen:
            ink = "accent on field bold"
        return f"{ink} hover" if key == self.hovered else ink

    def is_lit(self, key: str) -> bool:
        return key in (self.chosen, self.focused)


@lru_cache(64)
def emblem(exhibit: Exhibit, scale: int, appearance: Appearance, *, lit: bool) -> list[Line]:
    """The exhibit's picture, which fills its cells exactly."""
    width, rows = EMBLEM_WIDTH * scale, EMBLEM_ROWS * scale
    if appearance.terminal.ascii and exhibit.ascii_emblem:
        drawn = [[Span(text, "accent" if lit else "text")] for text in exhibit.ascii_emblem]
        lines = centre_block(drawn, width, rows)
    else:
        lines = picture(enlarged(exhibit.emblem.split(), scale), appearance)
    return [fill(line, width) for line in exactly(rows, lines)]
