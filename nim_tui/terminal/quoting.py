"""A typed line split into words, by the quoting that this system's users expect."""

from __future__ import annotations

import os
import re
import shlex

# An apostrophe quotes only where a word or a value begins, so that O'Brien can be in a path.
_WINDOWS_QUOTED = r""""([^"]*)"|(?<![^\s=])'([^']*)'"""


def split(line: str) -> list[str]:
    """ValueError if a quote is left open. On Windows a backslash is part of a path."""
    if os.name != "nt":
        return shlex.split(line)
    if '"' in re.sub(_WINDOWS_QUOTED, "", line):
        raise ValueError("No closing quotation")
    words = re.finditer(rf"(?:{_WINDOWS_QUOTED}|\S)+", line)
    return [re.sub(_WINDOWS_QUOTED, r"\1\2", word[0]) for word in words]
