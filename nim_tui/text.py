"""Small helpers for words, and for making a user's text harmless."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

# Controls, direction overrides, surrogates, private use and line separators.
_UNPRINTABLE = frozenset({"Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp"})
JOINERS = "\u200c\u200d"
"""These have no width, but are part of the spelling in Persian, in Sinhala and in emoji."""
_PUNCTUATION = str.maketrans("−–—‘’“”×", "---''\"\"x")
_LOOK_ALIKES = str.maketrans(dict.fromkeys("‐‑‒–—−ー", "-") | {"、": ",", "。": ".", "…": "..."})
_WIDE_FORMS = {0x3000: " ", **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}}
# The soft hyphen, zero-width spaces and joiners, and marks of direction.
_INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"


def harmless(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    if text.isascii() and text.isprintable():
        return text
    kept: list[str] = []
    for char in text:
        joins = char in JOINERS and kept and not (kept[-1].isascii() or kept[-1] in JOINERS)
        if char.isspace():
            kept.append(" ")
        elif joins or unicodedata.category(char) not in _UNPRINTABLE:
            kept.append(char)
    return "".join(kept)


def as_ascii(text: str) -> str:
    """The text with plain punctuation and no accents, for output that must be ASCII."""
    apart = unicodedata.normalize("NFKD", text.translate(_PUNCTUATION))
    bare = "".join(char for char in apart if not unicodedata.combining(char))
    return bare.encode("ascii", "replace").decode()


def visible(text: str) -> str:
    """The text without the zero-width characters that come with a copy from a web page."""
    return text if text.isascii() else re.sub(_INVISIBLE, "", text)


def plain_width(text: str) -> str:
    """The text with ASCII for the wide forms that an East Asian keyboard types: ２：３ is 2:3."""
    return visible(text).translate(_WIDE_FORMS)


def plain_punctuation(text: str) -> str:
    """`plain_width`, with ASCII too for the dashes, commas and dots of other keyboards."""
    return plain_width(text).translate(_LOOK_ALIKES)


def shorten(text: str, most: int = 30) -> str:
    clean = harmless(text[: most * 4])
    return clean if len(clean) <= most else clean[: most - 3] + "..."


def quote(text: str, most: int = 30) -> str:
    """A user's value as an error message names it."""
    return f"'{shorten(text, most)}'"


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def duration(seconds: float) -> str:
    number, unit = (seconds / 60, "minute") if seconds >= 60 else (seconds, "second")
    return f"{number:g} {unit}" if number == 1 else f"{number:g} {unit}s"


def bound(number: int) -> str:
    """An end of a range, as an error message names it: 999, or 10^18."""
    digits = str(number)
    return f"10^{len(digits) - 1}" if number >= 10**6 and digits.rstrip("0") == "1" else digits


def listing(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def numbers(items: Iterable[int], last: str = "and") -> str:
    return listing([str(each) for each in items], last)


def sentence(text: str) -> str:
    """The text with a capital first letter, and the rest unchanged."""
    return text[:1].upper() + text[1:]


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)


def suggestion(word: str, known: Iterable[str]) -> str:
    """' Did you mean X?' for a known word that this is a slip for, or nothing."""
    from difflib import get_close_matches

    # Words are compared without their dashes, which would make any two options look alike.
    typed, bare = word[:60].lower().lstrip("-"), {each.lstrip("-"): each for each in known}
    close = [each for each in bare if _is_a_slip_for(typed, each)]
    nearest = get_close_matches(typed, close, n=1, cutoff=0)
    return f" Did you mean {bare[nearest[0]]}?" if nearest else ""


def _is_a_slip_for(typed: str, word: str) -> bool:
    """Whether one begins the other, or they differ by one letter; long words by two."""
    from difflib import SequenceMatcher

    shorter, longer = sorted((typed, word), key=len)
    if len(shorter) >= 3 and longer.startswith(shorter):
        return True
    shared = sum(block.size for block in SequenceMatcher(None, typed, word).get_matching_blocks())
    return shared >= 2 and len(longer) - shared <= (2 if len(longer) >= 7 else 1)
