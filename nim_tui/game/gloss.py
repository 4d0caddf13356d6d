"""A move that is given twice, as `solve` prints it: "1:2 (take 2 from pile 1)"."""

from __future__ import annotations

import re
from collections.abc import Callable

from nim_tui.game import IllegalMove
from nim_tui.text import quote

GLOSS = r"\((?i:take|took|sow|play)[^()]*\)"
_LONGEST = 200


def read_with_gloss(text: str, read: Callable[[str], str]) -> str:
    """The move that `read` finds. A gloss, if there is one, must name the same move."""
    is_glossed = "(" in text and len(text) < _LONGEST
    twice = is_glossed and re.fullmatch(rf"\s*(\S+) +({GLOSS})\.?\s*", text)
    if not twice:
        return read(text)
    move, gloss = read(twice[1]), twice[2][1:-1]
    if read(gloss) != move:
        raise IllegalMove(f"{quote(twice[1])} and {quote(gloss)} are different moves.")
    return move
