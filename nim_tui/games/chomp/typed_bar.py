"""A bar as people type it, and the limits on its size."""

import re
from itertools import pairwise

from nim_tui.game import Field, OptionError
from nim_tui.games.piles import LARGEST_PILE, read_piles
from nim_tui.text import count, plain_punctuation, quote

BOARD_ROWS, BOARD_COLUMNS = 8, 10
MOST_ROWS_AND_COLUMNS = 22
"""The limit of `solve` on the two together. Each one more doubles the search."""
BAR = Field(
    "position",
    "Bar",
    "4x7",
    f"Rows by columns, up to {BOARD_ROWS}x{BOARD_COLUMNS}, or each row's length, such as 7 7 3.",
    positional=True,
    suggestions={"2x6": "two rows", "5x5": "a square"},
)
_RECTANGLE = r"(\d{1,20}) ?(?:[x×*]|by) ?(\d{1,20})"


def read_bar(text: str, *, any_size: bool) -> tuple[int, ...]:
    if rectangle := re.fullmatch(_RECTANGLE, plain_punctuation(text).lower()):
        height, width = map(int, rectangle.groups())
        _check_size(text, height, width, any_size=any_size)
        return (width,) * height
    if re.search("[a-zA-Z×*]", text):
        allowed = "Give rows by columns, such as 4x7, or the rows' lengths, such as 7 7 3."
        raise OptionError(BAR.key, f"{quote(text)} is not a bar. {allowed}")
    rows = read_piles(text, 0, LARGEST_PILE, noun="a row")
    for above, below in pairwise(rows):
        if below > above:
            cause = f"A row of {below} cannot lie under a row of {above}."
            guess = f" For {count(above, 'row')} of {below}, type {above}x{below}."
            raise OptionError(BAR.key, cause + guess if len(rows) == 2 else cause)
    rows = tuple(filter(None, rows))
    _check_size(text, len(rows), max(rows, default=0), any_size=any_size)
    return rows


def _check_size(text: str, height: int, width: int, *, any_size: bool) -> None:
    found = f"{quote(text)} has {count(height, 'row')} and {count(width, 'column')}"
    if not (height and width):
        raise OptionError(BAR.key, f"{quote(text)} has no square, not even the poison.")
    if any_size and height + width > MOST_ROWS_AND_COLUMNS:
        limit = f"{MOST_ROWS_AND_COLUMNS} of them together, as in 11x11 or 3x19"
        raise OptionError(BAR.key, f"{found}: Chomp is searched only up to {limit}.")
    if not any_size and (height > BOARD_ROWS or width > BOARD_COLUMNS):
        raise OptionError(BAR.key, f"{found}: the largest bar is {BOARD_ROWS}x{BOARD_COLUMNS}.")
