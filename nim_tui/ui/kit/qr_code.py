"""A QR code. It is black on white in every theme, since many cameras read no other."""

from functools import lru_cache
from itertools import groupby

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, Span

_MARGIN = 2
"""The white modules around the code. The standard's four would not fit in 24 lines."""
_LARGEST_SCALE = 4


@lru_cache(16)
def qr_code(text: str, width: int, height: int, appearance: Appearance) -> list[Line]:
    """The largest code that fits, or no lines."""
    for scale in range(_LARGEST_SCALE, 0, -1):
        side = len(_modules(text)) * scale
        # ASCII has no half blocks, so there a module takes whole lines.
        if side <= min(width, 2 * height) and not (scale % 2 and appearance.terminal.ascii):
            return _drawn(_modules(text), scale, appearance)
    return []


@lru_cache(4)
def _modules(text: str) -> list[list[bool]]:
    """Whether each module is black."""
    import segno

    code = segno.make_qr(text, error="l")
    return [list(map(bool, row)) for row in code.matrix_iter(border=_MARGIN)]


def _drawn(modules: list[list[bool]], scale: int, appearance: Appearance) -> list[Line]:
    """A module is `scale` columns wide, and as many half lines tall."""
    halves = [[each for each in row for _ in range(scale)] for row in modules for _ in range(scale)]
    if len(halves) % 2:
        halves.append([False] * len(halves))
    lines: list[Line] = []
    for upper, lower in zip(halves[::2], halves[1::2], strict=True):
        runs = groupby(zip(upper, lower, strict=True))
        lines.append([_run(*pair, len(list(cells)), appearance) for pair, cells in runs])
    return lines


def _run(is_black_above: bool, is_black_below: bool, length: int, appearance: Appearance) -> Span:
    """Backgrounds fill their cells, where a font's blocks may leave seams."""
    char = " " if is_black_above == is_black_below else "▄"
    if not appearance.terminal.colour:  # The letters are taken to be the lighter colour.
        return Span(char * length, "text" if is_black_above else "text reverse")
    above, below = ("black" if each else "white" for each in (is_black_above, is_black_below))
    return Span(char * length, f"{below} on {above}")
