"""The piece letters of other languages, and which of them a game is written in."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from nim_tui.text import listing

ENGLISH = "KQRBN"
# King, queen, rook, bishop, knight. No letter has two meanings in this table, so the languages
# that have all of a game's letters agree on its moves. One that would break this cannot be added.
LANGUAGES = {
    "German": "KDTLS",
    "Dutch": "KDTLP",
    "French": "RDTFC",
    "Spanish": "RDTAC",
    "Italian": "RDTAC",
    "Portuguese": "RDTBC",
    "Polish": "KHWGS",
}
# A capital that begins a move, or that ends a promotion.
_LETTER = re.compile(r"^[A-Z](?=[a-h]?[1-8]?[-–x×:]?[a-h][1-8])|(?:(?<=[18])|(?<=[18][=/(]))[A-Z]")


class Language(NamedTuple):
    name: str
    letters: str

    def in_english(self, word: str) -> str:
        return _LETTER.sub(lambda found: ENGLISH[self.letters.index(found[0])], word)


def letters_in(words: Iterable[str]) -> set[str]:
    return {letter for word in words for letter in _LETTER.findall(word)}


def other_language(letters: set[str]) -> Language | None:
    """The language that has all these letters, under every name that it may go by."""
    # With only bishops and rooks, a slip in an English game could pass for Portuguese.
    if letters <= set(ENGLISH) and letters != {"R"}:
        return None
    names = [name for name, own in LANGUAGES.items() if letters <= set(own)]
    return Language(listing(names, "or"), LANGUAGES[names[0]]) if names else None


def languages_with(letters: set[str]) -> set[str]:
    """The name of each language that has all these letters. In English, P may stand for a pawn."""
    alphabets = {"English": f"{ENGLISH}P", **LANGUAGES}
    return {name for name, own in alphabets.items() if letters <= set(own)}


def is_foreign(word: str) -> bool:
    """Whether the move has a piece letter that English lacks. P is English, for a pawn."""
    return bool(letters_in([word]) - {*ENGLISH, "P"})
