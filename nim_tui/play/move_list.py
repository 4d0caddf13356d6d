"""The moves that a command gives in one piece of text."""

from __future__ import annotations

import re

from nim_tui.game import AnyGame
from nim_tui.text import plain_width

_MOST_WORDS_IN_A_MOVE = 7


def split_moves(game: AnyGame, text: str) -> list[str]:
    """Spaces, commas and semicolons part moves, unless the words only make a move together.

    The numbers of a copied list, as in "1. e4 e5 2.Nf3", are left out.
    """
    words = re.findall(r"[^\s,;]+", plain_width(text))
    moves, at = [], 0
    while at < len(words):
        first = re.sub(r"^\d+\.+(?!\d*$)|^\d+\.+$", "", words[at])
        phrase = [first, *words[at + 1 : at + _MOST_WORDS_IN_A_MOVE]]
        length = _words_in_first_move(game, phrase) if first else 1
        if first:
            moves.append(" ".join(phrase[:length]))
        at += length
    return moves


def _words_in_first_move(game: AnyGame, words: list[str]) -> int:
    if all(map(game.spells_a_move, words[:2])):
        return 1
    lengths = range(len(words), 1, -1)
    return next((each for each in lengths if game.spells_a_move(" ".join(words[:each]))), 1)
