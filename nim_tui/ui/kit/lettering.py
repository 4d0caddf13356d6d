"""Large letters, made of block characters."""

import unicodedata
from functools import lru_cache

from nim_tui.ui.kit.art import blocks, enlarged

LETTER_ROWS = 3
"""The height of the smallest letters. The lower half of their last line is empty."""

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
    "-": "... ... ### ... ...",
    "'": "# # . . .",
    ".": ". . . . #",
    "?": "### ..# .## ... .#.",
    "%": "#.# ..# .#. #.. #.#",
    ":": ". # . # .",
}
# Lower case, since a command would be wrong in capitals. The sixth row is for the tail of the p.
_SMALL_LETTERS = {
    "h": "#... #### #..# #..# #..# ....",
    "p": ".... #### #..# #..# #### #...",
    "s": ".... .### ##.. ..## ###. ....",
}
_NARROW_FONT = _FONT | {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".## #.. #.# #.# .##",
    "H": "#.# #.# ### #.# #.#",
    "J": "..# ..# ..# #.# .#.",
    "K": "#.# #.# ##. #.# #.#",
    "L": "#.. #.. #.. #.. ###",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".#. #.# #.# #.# .#.",
    "P": "##. #.# ##. #.. #..",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#.# #.# #.# #.# .#.",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    " ": ". . . . .",
}


@lru_cache(256)
def large(text: str, scale: int = 1, *, solid: bool = False, narrow: bool = False) -> list[str]:
    """Text in large letters, or nothing if the font lacks one of them. Accents are left off.

    `solid` gives each pixel two whole cells, for a terminal that has no half blocks.
    """
    font = _NARROW_FONT if narrow else _FONT
    spelled = unicodedata.normalize("NFKD", text.upper().replace("–", "-"))
    letters = [char for char in spelled if not unicodedata.combining(char)]
    if not letters or any(char not in font for char in letters):
        return []
    glyphs = [font[char].split() for char in letters]
    pixels = enlarged([".".join(parts) for parts in zip(*glyphs, strict=True)], scale)
    return blocks(enlarged(pixels, 2) if solid else pixels)


@lru_cache(16)
def large_command(text: str, scale: int, *, solid: bool) -> list[str]:
    """As `large`, but each letter keeps its case, or else is one whose case does not matter."""
    glyphs = [_SMALL_LETTERS.get(char) or _FONT.get(char.upper(), "") for char in text]
    if not all(glyphs):
        return []
    columns = [[*rows, "." * len(rows[0])][:6] for rows in map(str.split, glyphs)]
    pixels = enlarged([".".join(parts) for parts in zip(*columns, strict=True)], scale)
    return blocks(enlarged(pixels, 2) if solid else pixels)


def largest_to_fit(text: str, width: int) -> list[str]:
    """The text in large letters, narrow ones if need be, or nothing if neither kind fits."""
    tries = (large(text, narrow=narrow) for narrow in (False, True))
    return next((rows for rows in tries if rows and len(rows[0]) <= width), [])
