"""Pictures made of block characters: one colour or several, from rows of pixels."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, Span

INKS = {
    "#": "text",
    "-": "faint",
    "o": "shine",
    "h": "head",
    "H": "head_shade",
    "w": "wood",
    "W": "wood_shade",
    "f": "flame",
    "e": "ember",
    "g": "glow",
    "r": "red",
    "R": "red_shade",
    "b": "blue",
    "B": "blue_shade",
    "s": "seat0",
    "c": "chocolate_light",
    "C": "chocolate",
    "p": "poison",
}
"""What each letter of a picture stands for. A dot is empty."""
_HALVES = " ▀▄█"
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def bitmap(width: int, height: int, is_inked: Callable[[int, int], bool]) -> list[str]:
    return ["".join("#" if is_inked(x, y) else "." for x in range(width)) for y in range(height)]


@cache
def _bits(dots: str) -> int:
    """The dots as a bit mask of those that are inked, with the first as the lowest bit."""
    return sum(1 << bit for bit, dot in enumerate(dots) if dot != ".")


def blocks(pixels: Sequence[str]) -> list[str]:
    """One colour, two pixels to a cell: anything but a dot is a pixel."""
    rows = [*pixels, "." * len(pixels[0])]
    return [
        "".join(_HALVES[_bits(a + b)] for a, b in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], rows[1::2], strict=False)
    ]


def quadrants(pixels: Sequence[str]) -> list[str]:
    """One colour, four pixels to a cell. A pixel is twice as tall as it is wide."""
    return [
        "".join(_QUADRANTS[_bits(top[x : x + 2] + low[x : x + 2])] for x in range(0, len(top), 2))
        for top, low in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def enlarged(pixels: Sequence[str], scale: int) -> list[str]:
    return ["".join(dot * scale for dot in row) for row in pixels for _ in range(scale)]


def halves(upper: str, lower: str) -> tuple[str, str]:
    """The character and the ink for a painted cell of two colours.

    In many fonts a block falls short of the top of its cell, so the top is left to the background.
    """
    return "▄", f"{lower} on {upper}"


def picture(pixels: Sequence[str], appearance: Appearance) -> list[Line]:
    """Two square pixels to a cell, in the letters of INKS.

    Where two colours cannot be relied on to differ, a cell takes the colour of its upper pixel.
    """
    is_two_tone = appearance.painted and not appearance.terminal.ascii

    def cell(upper: str, lower: str) -> tuple[str, str]:
        if upper not in (".", lower) and is_two_tone:
            return halves(INKS[upper], INKS.get(lower, "paper"))
        ink = INKS.get(lower if upper == "." else upper, "text")
        return _HALVES[_bits(upper + lower)], ink

    rows = [*pixels, "." * len(pixels[0])]
    return [
        _in_runs(map(cell, upper_row, lower_row))
        for upper_row, lower_row in zip(rows[::2], rows[1::2], strict=False)
    ]


def fine_picture(
    pixels: Sequence[str], appearance: Appearance, inks: Mapping[str, str]
) -> list[Line]:
    """Four pixels to a cell, as in `quadrants`. A cell keeps its two commonest colours."""

    def cell(dots: str) -> tuple[str, str]:
        colours = [dot for dot, _ in Counter(dots.replace(".", "")).most_common()]
        if len(colours) > 1 and "." not in dots and appearance.painted:
            shape = "".join(dot if dot == colours[0] else "." for dot in dots)
            return _QUADRANTS[_bits(shape)], f"{inks[colours[0]]} on {inks[colours[1]]}"
        return _QUADRANTS[_bits(dots)], inks[colours[0]] if colours else "text"

    return [
        _in_runs(cell(top[x : x + 2] + low[x : x + 2]) for x in range(0, len(top), 2))
        for top, low in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def _in_runs(cells: Iterable[tuple[str, str]]) -> Line:
    """Join cells, each a character and an ink, into one span for each run of an ink."""
    runs = groupby(cells, key=lambda cell: cell[1])
    return tuple(Span("".join(char for char, _ in run), ink) for ink, run in runs)
