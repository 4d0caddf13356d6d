"""What every game does to a typed move before it looks for its own notation in it."""

import re
from collections.abc import Sequence

from nim_tui.text import plain_punctuation

# Patterns are left as text: they are compiled when a move is first typed, and not at launch.
BETWEEN = r"(?: ?[:,-] ?| )"
"""What may stand between the two parts of a move."""
TAKES = r"(?:(?:i |you )?(?:takes?|took|remove) )"
AMOUNT = r"(?P<amount>\d{1,20})"
MATCHES = rf"{AMOUNT}(?: (?:match|matches|sticks?|matchsticks?))?"
PILE_WORD = r"(?:(?:pile|heap|row) ?#?)"

_NUMBERS = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)


def _tidied(text: str) -> str:
    """The text in lower case and digits, single-spaced, without brackets, quotes or full stop."""
    words = plain_punctuation(text).lower().strip().rstrip(".!").split()
    digits = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
    move = " ".join(digits.get(word, word) for word in words)
    if move[:1] + move[-1:] in ("()", "[]", "''", '""', "‘’", "“”"):
        move = move[1:-1].strip()
    return move


def match_move(patterns: Sequence[str], text: str) -> re.Match[str] | None:
    """The match of the first pattern that fits the tidied text. Put the usual spelling first."""
    if usual := re.fullmatch(patterns[0], text):
        return usual
    move = _tidied(text)
    return next(filter(None, (re.fullmatch(pattern, move) for pattern in patterns)), None)
