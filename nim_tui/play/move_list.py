"""The moves that a command gives in one piece of text."""

import re
from itertools import takewhile

from nim_tui.game import AnyGame
from nim_tui.game.gloss import GLOSS
from nim_tui.text import plain_width

_MOST_WORDS_IN_A_MOVE = 10
_NUMBER = r"\d+[.…]+|\.{2,}|…"
# The 2. of 2.Nf3. Not the 1. of 1.3, which could as well be a mistyped 1:3.
_NUMBER_IN_FRONT = r"^\d+[.…]+(?![.…]|\d*$)"


def split_moves(game: AnyGame, text: str) -> list[str]:
    """Spaces, commas and semicolons part moves, unless the words only make a move together.

    The numbers of a copied list, as in "1. e4 e5 2.Nf3", are left out.
    """
    words = re.findall(r"[^\s,;]+", plain_width(text))
    moves, at = [], 0
    while at < len(words):
        word, *rest = words[at : at + _MOST_WORDS_IN_A_MOVE]
        length = 1
        if not _is_number(word):
            phrase = [re.sub(_NUMBER_IN_FRONT, "", word), *rest]
            length = _words_in_first_move(game, phrase)
            moves.append(" ".join(phrase[:length]))
        at += length
    return moves


def _is_number(word: str) -> bool:
    return bool(re.fullmatch(_NUMBER, word))


def _words_in_first_move(game: AnyGame, words: list[str]) -> int:
    if gloss := re.match(GLOSS, " ".join(words[1:])):
        return 1 + len(gloss[0].split())
    if all(map(game.spells_a_move, words[:2])):
        return 1
    for length in range(len(words), 0, -1):
        if game.spells_a_move(" ".join(words[:length])):
            return length
    # No move starts here. The stray words stay together, so that the error quotes them all.
    strays = takewhile(lambda word: not (game.spells_a_move(word) or _is_number(word)), words[1:])
    return 1 + len(list(strays))
