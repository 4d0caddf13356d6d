"""Reading a move that has a gloss, as `solve` prints it: "1:2 (take 2 from pile 1)"."""

import re
from collections.abc import Callable

from nim_tui.game import IllegalMove
from nim_tui.text import quote

GLOSS = r"\((?P<gloss>[A-Za-z]{3,} [^()]*)\)"
"""A verb and what follows it, in brackets."""
_LONGEST = 200


def read_with_gloss(text: str, read: Callable[[str], str]) -> str:
    """The move that `read` finds. A gloss, if there is one, must name the same move."""
    if "(" not in text or len(text) >= _LONGEST:
        return read(text)
    found = re.fullmatch(rf"\s*(?P<notation>\S+) +{GLOSS}\.?\s*", text)
    if not found:
        return read(text)
    notation, gloss = found["notation"], found["gloss"]
    move = read(notation)
    if read(gloss) != move:
        raise IllegalMove(f"{quote(notation)} and {quote(gloss)} are different moves.")
    return move
