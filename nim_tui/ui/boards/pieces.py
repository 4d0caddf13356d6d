"""Chess pieces: as letters, as figures, and as pictures for a large board."""

from functools import cache

from nim_tui.ui.art import blocks

# Both sides use the solid figures, in their own colour. The solid pawn can be drawn as a wide
# emoji, so a triangle stands in for it.
FIGURES = {"k": "♚", "q": "♛", "r": "♜", "b": "♝", "n": "♞", "p": "▲"}

_PICTURES = {
    "k": "...##... ..####.. ...##... .##..##. ######## .######. ..####.. .######.",
    "q": "#..##..# #..##..# ##.##.## ######## .######. ..####.. ..####.. .######.",
    "r": "........ .#.##.#. .######. ..####.. ..####.. ..####.. .######. .######.",
    "b": "...##... ..##.#.. .##.###. .######. ..####.. ...##... ..####.. .######.",
    "n": "...#.#.. ..#####. .##.###. #######. ##..###. ...####. ..#####. .######.",
    "p": "........ ........ ........ ...##... ..####.. ...##... ...##... .######.",
}


@cache
def picture(letter: str) -> list[str]:
    """Eight columns and five rows, with a pixel to spare above and below."""
    return blocks(["." * 8, *_PICTURES[letter].split(), "." * 8])
