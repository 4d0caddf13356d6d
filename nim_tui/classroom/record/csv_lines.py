"""Results as lines of CSV, in which no cell is a formula."""

import csv
import io
import re
from collections.abc import Sequence

from nim_tui.classroom.record.rows import Result

COLUMNS = [
    *("time", "pupil", "activity", "round", "game", "position", "opponent", "result"),
    *("moves", "chances", "safe_moves", "helped"),
]
_SIGN = "[-=+@－＝＋＠﹣﹦﹢﹫⁼₌⁺₊]"
_FORMULA = re.compile(rf"""(?:^|[;,|])[\s"]*(?={_SIGN})|\s"*(?={_SIGN}\S)""")
"""The place before a sign at which a cell would begin, whichever separator a reader assumes."""


def line_of(result: Result) -> str:
    texts = (result.time, result.name, result.activity)
    about = (result.game, result.position, result.opponent, result.result)
    counts = (result.moves, result.chances, result.safe_moves, "yes" if result.helped else "no")
    return _line([*map(_as_text, texts), result.round, *map(_as_text, about), *counts])


def _as_text(text: str) -> str:
    """Put an apostrophe before the sign in a name such as =1+1 or x;=1+1."""
    return _FORMULA.sub(r"\g<0>'", text)


def _line(values: Sequence[object]) -> str:
    """LibreOffice parts cells at semicolons as well as commas, except between quotes."""
    text, has_semicolon = io.StringIO(), any(";" in str(value) for value in values)
    csv.writer(text, quoting=csv.QUOTE_ALL if has_semicolon else csv.QUOTE_MINIMAL).writerow(values)
    return text.getvalue()


HEAD = _line(COLUMNS)
FIRST_BYTES = HEAD.encode("utf-8-sig")
"""The byte-order mark is what makes a spreadsheet read the file as UTF-8."""
