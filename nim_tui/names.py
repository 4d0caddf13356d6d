"""People's names: cleaning them, telling whether two are the same, and shortening them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import dropwhile

from nim_tui.text import JOINERS, harmless

_AS_EMOJI = "\ufe0f"
"""The one variation selector that a name keeps. It draws the sign before it as an emoji."""
# Fillers, the blank of Braille and variation selectors: they count as printable, but leave no ink.
_BLANK = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0e\uffa0\ufffc"
    f"\U00016fe4\U0001d159\U000e0100-\U000e01ef]|(?<=[A-Za-z]){_AS_EMOJI}"
)
_SHORTEST_BEGINNING = 2

Measure = Callable[[str], int]
"""A function that gives the width of a text."""


def legible(text: str) -> str:
    """The text made `harmless`, with single spaces, and with no word that cannot be seen."""
    clean = harmless(text)
    if clean.isascii():
        return " ".join(clean.split())
    words = re.sub(_BLANK, "", clean).split()
    return " ".join(filter(None, ("".join(dropwhile(_needs_a_letter, each)) for each in words)))


def _needs_a_letter(char: str) -> bool:
    """Whether the character is an accent or the like, which means nothing at a word's start."""
    return char in JOINERS or unicodedata.category(char) in ("Mn", "Me")


def look_alike(one: str, other: str) -> bool:
    """Whether two names differ only in case, width, joiners, or letters of the same shape."""
    return any(ours == theirs for ours, theirs in zip(_forms(one), _forms(other), strict=True))


@lru_cache(1024)
def _forms(name: str) -> tuple[str, str]:
    """The name with no case: as it is spelled, and with Latin letters for those that pass for them.

    One form cannot do for both, since a Cyrillic В passes for B while its small в passes for none.
    """
    plain = unicodedata.normalize("NFKD", re.sub(f"[{JOINERS}{_AS_EMOJI}]", "", name))
    return _without_case(plain), _without_case("".join(map(_as_latin, plain)))


def _without_case(name: str) -> str:
    """In Turkish, I is the capital of a dotless ı, and the capital of i has a dot."""
    return name.casefold().replace("ı", "i").replace("i\u0307", "i")


def _as_latin(char: str) -> str:
    if char.isascii():
        return char
    from confusable_homoglyphs.confusables import confusables_data  # Late: it is slow to load.

    alike: list[str] = [each["c"] for each in confusables_data.get(char, ())]
    letter = next((each for each in alike if each.isascii() and each.isalpha()), char)
    return "I" if letter == "l" and char.isupper() else letter  # Unicode lists I as a kind of l.


def shortened(names: Iterable[str], width: int, measure: Measure = len) -> dict[str, str]:
    """Each name cut to this width, in such a way that no two become the same."""
    ordered = sorted(set(names))
    short = {}
    for at, name in enumerate(ordered):
        neighbours = [*ordered[max(at - 1, 0) : at], *ordered[at + 1 : at + 2]]
        shared = max((_shared_length(name, each) for each in neighbours), default=0)
        short[name] = _showing(name, shared, width, measure)
    uses = Counter(short.values())
    clashing = (name for name in ordered if uses[short[name]] > 1 and short[name] != name)
    for number, name in enumerate(clashing, 1):
        short[name] = f"{_beginning(name, width - len(f'…{number}'), measure)}…{number}"
    return short


def _shared_length(one: str, other: str) -> int:
    """How many characters two names begin with alike."""
    differences = (
        at for at, (ours, theirs) in enumerate(zip(one, other, strict=False)) if ours != theirs
    )
    return next(differences, min(len(one), len(other)))


def _showing(name: str, at: int, width: int, measure: Measure) -> str:
    """The name cut to this width, keeping the character at that index and if possible its word."""
    if measure(name) <= width or measure(name[: at + 1]) < width:
        return _cut(name, width, measure)
    room, word_start = width - _SHORTEST_BEGINNING - 1, name.rfind(" ", 0, at) + 1
    start = word_start if measure(name[word_start : at + 1]) < room else at
    end = _cut(name[start:], room, measure)
    return f"{_beginning(name, width - 1 - measure(end), measure)}…{end}"


def _cut(text: str, width: int, measure: Measure) -> str:
    return text if measure(text) <= width else f"{_beginning(text, width - 1, measure)}…"


def _beginning(text: str, width: int, measure: Measure) -> str:
    while text and measure(text) > width:
        text = text[:-1]
    return text.rstrip(JOINERS)
