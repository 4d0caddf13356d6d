"""The moves that a command gives in one piece of text."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from nim_tui.game import AnyGame, OptionError
from nim_tui.game.gloss import GLOSS
from nim_tui.text import plain_width, quote

_MOST_WORDS_IN_A_MOVE = 10
_NUMBER = r"\d+[.…]+|\.{2,}|…"
# The 2. of 2.Nf3. Not the 1. of 1.3, which could as well be a mistyped 1:3.
_NUMBER_IN_FRONT = r"^\d+[.…]+(?![.…]|\d*$)"


class _Word(NamedTuple):
    text: str
    separator: str
    """The commas or semicolons that follow the word, and one space if any does."""

    @property
    def is_a_number(self) -> bool:
        """Whether it looks like a move's number, as in "1. e4"."""
        return bool(re.fullmatch(_NUMBER, self.text))


def split_moves(game: AnyGame, text: str) -> list[str]:
    """Spaces, commas and semicolons part moves, unless the words only make a move together.

    The numbers of a copied list, as in "1. e4 e5 2.Nf3", are left out.
    """
    found = re.findall(r"([^\s,;]+)([\s,;]*)", plain_width(text))
    words = [_Word(word, re.sub(r"\s+", " ", end)) for word, end in found]
    if words and re.fullmatch(r"\(?1\)", words[0].text):  # Numbered as (1) or 1), and not as 1.
        words = _with_dotted_numbers(words)
    parts = _between_move_numbers(game, words)
    pieces = [piece for part in parts for piece in _pieces(game, part)]
    # A full stop may end the whole list, as in "1, 2, 3." Anywhere else it makes a move number.
    may_end_in_a_stop = bool(words) and not words[0].is_a_number
    moves = []
    for count, piece in enumerate(pieces, 1):
        if not re.fullmatch(_NUMBER, piece) or len(words) == 1:
            moves.append(piece)
        elif piece[0].isdecimal() and game.spells_a_move(piece.rstrip(".…")):
            if not (may_end_in_a_stop and count == len(pieces)):
                raise _move_or_number(piece)
            moves.append(piece)
    return moves


def _move_or_number(word: str) -> OptionError:
    ways = 'Type only the moves, as in "1 2 3", or number each one, as in "1. 3 2. 1"'
    return OptionError("moves", f"{quote(word)} could be a move or a move's number. {ways}.")


def _with_dotted_numbers(words: list[_Word]) -> list[_Word]:
    like_the_first = re.escape(words[0].text).replace("1", r"(\d+)")
    return [each._replace(text=re.sub(f"^{like_the_first}$", r"\1.", each.text)) for each in words]


def _between_move_numbers(game: AnyGame, words: list[_Word]) -> list[list[_Word]]:
    """Part a numbered list at the numbers that count up from its first, each before a move."""
    parts: list[list[_Word]] = [[]]
    first = re.fullmatch(r"(\d{1,9})\.", words[0].text) if words else None
    if not first or (first[1] != "1" and game.spells_a_move(first[1])):
        return [words]
    for word, following in pairwise(words):
        if word.text == f"{int(first[1]) + len(parts) - 1}." and not following.is_a_number:
            parts.append([])
        else:
            parts[-1].append(word)
    parts[-1].append(words[-1])
    return parts


def _pieces(game: AnyGame, words: list[_Word]) -> Iterator[str]:
    """Each move, and each word between moves that looks like a move number."""
    at = 0
    while at < len(words):
        word, *rest = words[at : at + _MOST_WORDS_IN_A_MOVE]
        phrase = [word]
        if not word.is_a_number:
            phrase = [word._replace(text=re.sub(_NUMBER_IN_FRONT, "", word.text)), *rest]
            del phrase[_words_in_first_move(game, phrase) :]
        yield _joined(phrase)
        at += len(phrase)


def _words_in_first_move(game: AnyGame, words: list[_Word]) -> int:
    if gloss := re.match(GLOSS, _joined(words[1:])):
        return 1 + len(gloss[0].split())
    if all(game.spells_a_move(word.text) for word in words[:2]):
        return 1
    for length in range(len(words), 0, -1):
        if _hang_together(words[:length]) and game.spells_a_move(_joined(words[:length])):
            return length

    # No move starts here. The stray words stay together, so that the error quotes them all.
    def is_stray(word: _Word) -> bool:
        return not (game.spells_a_move(word.text) or word.is_a_number)

    return 1 + len(list(takewhile(is_stray, words[1:])))


def _hang_together(words: list[_Word]) -> bool:
    """Numbers make one move only if they are parted alike: "1 2, 1 1" does not begin "1 2 1"."""
    has_letters = any(char.isalpha() for word in words for char in word.text)
    return has_letters or len({word.separator for word in words[:-1]}) <= 1


def _joined(words: list[_Word]) -> str:
    return " ".join(word.text for word in words)
