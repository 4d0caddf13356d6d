"""Pictures made of block characters: large letters, the logo and the result's matches."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from nim_tui.ui.kit.lines import Line, Span

# Five rows of pixels for each character.
_FONT = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "A": ".##. #..# #### #..# #..#",
    "B": "###. #..# ###. #..# ###.",
    "C": ".### #... #... #... .###",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "F": "#### #... ###. #... #...",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "J": "...# ...# ...# #..# .##.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#... #... #... #... ####",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#...# ##..# #.#.# #..## #...#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
    "Z": "#### ...# .##. #... ####",
    " ": ".. .. .. .. ..",
    "›": "#.. .#. ..# .#. #..",
}

# The name, with a burning match for its I. Colours change only between cells.
_LOGO = """
...............f................
..............ff................
..............fff...............
.............ffff...............
##......##...hhhh...##.......##.
###.....##...hhhh...###.....###.
####....##...hhhh...####...####.
##.##...##....hh....##.##.##.##.
##..##..##....ww....##..###..##.
##...##.##....ww....##...#...##.
##....####....ww....##.......##.
##.....###....ww....##.......##.
##......##....ww....##.......##.
##......##....ww....##.......##.
"""
_LIT = "..f. .ff. .fff ffff hhhh hhhh hhhh .hh. .ww. .ww. .ww. .ww."
_INKS = {"#": "text", "f": "flame", "h": "head", "w": "wood"}
_HALVES = " ▀▄█"
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def bitmap(width: int, height: int, is_inked: Callable[[int, int], bool]) -> list[str]:
    return ["".join("#" if is_inked(x, y) else "." for x in range(width)) for y in range(height)]


@cache
def _bits(dots: str) -> int:
    """The first dot is the lowest bit."""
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


def large(text: str, scale: int = 1, *, solid: bool = False) -> list[str]:
    """Text in large letters, or nothing if the font lacks one of them.

    `solid` gives each pixel whole cells, for a terminal that has no half blocks.
    """
    if not text or any(char not in _FONT for char in text.upper()):
        return []
    glyphs = [_FONT[char].split() for char in text.upper()]
    pixels = enlarged([".".join(parts) for parts in zip(*glyphs, strict=True)], scale)
    return blocks([row for row in pixels for _ in range(2)] if solid else pixels)


def picture(pixels: Sequence[str], inks: Mapping[str, str]) -> list[Line]:
    """Several colours, one to a cell."""
    return [
        [
            Span(block, inks.get(a if a != "." else b, "text"))
            for block, a, b in zip(drawn, top, bottom, strict=True)
        ]
        for drawn, top, bottom in zip(blocks(pixels), pixels[::2], pixels[1::2], strict=True)
    ]


def logo(scale: int) -> list[Line]:
    return picture(enlarged(_LOGO.split(), scale), _INKS)


def lit_matches(scale: int) -> list[Line]:
    return picture(enlarged(["....".join([row] * 5) for row in _LIT.split()], scale), _INKS)
