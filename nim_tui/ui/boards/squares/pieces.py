"""Chess pieces: as letters, as figures, and as pictures in three sizes."""

from functools import cache

from nim_tui.ui.kit.art import quadrants

# Both sides use the solid figures, in their own colour. The solid pawn can be drawn as a wide
# emoji, so the outlined one stands in for it.
FIGURES = {"k": "♚", "q": "♛", "r": "♜", "b": "♝", "n": "♞", "p": "♙"}

_LETTERS = "kqrbnp"
_PICTURES = """
......##...... .............. .............. .............. .............. ..............
....######.... #...#....#...# .............. ......##...... .....#.##..... ..............
......##...... ##..##..##..## .###.####.###. ....####.#.... ....#######... ..............
.####.##.####. .##.######.##. .############. ...####.###... ..###.######.. .....####.....
############## .############. ...########... ...########... #############. ....######....
.############. ..##########.. ...########... ....######.... ####..#######. .....####.....
...########... ...########... ...########... .....####..... ....#########. .....####.....
...########... ...########... ..##########.. ....######.... ...##########. ....######....
.############. .############. .############. .############. ..###########. ..##########..
.............. .............. .............. .............. .............. ..............
"""
_SMALL_PICTURES = """
.............. .............. .............. .............. .............. ..............
......##...... ..#...##...#.. ...##.##.##... ......##...... ......#.#..... ..............
....######.... ..##.####.##.. ...########... ....###.##.... ....###.###... ......##......
......##...... ...########... .....####..... ....######.... ..#########... .....####.....
...########... .....####..... .....####..... ......##...... ......#####... ......##......
...########... ...########... ...########... ...########... ...########... ....######....
"""
# Two rows are too few for pixels, so these are drawn in characters. Each stops short of the top of
# its square, or it would run into the piece above.
_SMALLEST_PICTURES = {
    "k": [" ▃▇▃ ", "▗▄█▄▖"],
    "q": ["▚ ▆ ▞", "▝███▘"],
    "r": ["▗▖▄▗▖", " ███ "],
    "b": [" ▗▆▖ ", " ▟╱▙ "],
    "n": [" ▃▆▖ ", "▝▚██▖"],
    "p": ["  ●  ", " ▗█▖ "],
}
SLIT = "╱"
"""The slit in the smallest bishop's mitre, which is drawn in the colour of the square."""
PICTURE_ROWS, SMALL_PICTURE_ROWS, FEWEST_PICTURE_ROWS = 5, 3, 2


@cache
def picture(letter: str, rows: int) -> list[str]:
    """A piece's largest picture that fits in `rows`: 8 columns by 5 rows, 7 by 3, or 5 by 2."""
    if rows < SMALL_PICTURE_ROWS:
        return _SMALLEST_PICTURES[letter]
    pictures, margin = (_PICTURES, ".") if rows >= PICTURE_ROWS else (_SMALL_PICTURES, "")
    own = pictures.split()[_LETTERS.index(letter) :: len(_LETTERS)]
    return quadrants([f"{margin}{row}{margin}" for row in own])
