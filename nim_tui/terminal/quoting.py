"""A typed line split into words, by the quoting that this system's users expect."""

from __future__ import annotations

import os
import re

# An apostrophe quotes only where a word or a value begins, so that O'Brien can be in a path.
_WINDOWS_QUOTED = r""""([^"]*)"|(?<![^\s=])'([^']*)'"""
_SHELL_PART = r"""(?sx)
    (?P<space>[ \t\r\n]++)
  | (?P<bare>[^ \t\r\n'"\\]++)
  | '(?P<single>[^']*+)'
  | "(?P<double>(?:[^"\\]++|\\.)*+)"
  | \\(?P<escaped>.)
  | (?P<stray>.)
"""


def split(line: str) -> list[str]:
    """ValueError if a quote is left open. On Windows a backslash is part of a path."""
    if os.name != "nt":
        return _split_as_a_shell(line)
    if '"' in re.sub(_WINDOWS_QUOTED, "", line):
        raise ValueError("No closing quotation")
    words = re.finditer(rf"(?:{_WINDOWS_QUOTED}|\S)+", line)
    return [re.sub(_WINDOWS_QUOTED, r"\1\2", word[0]) for word in words]


def _split_as_a_shell(line: str) -> list[str]:
    """As `shlex.split` does. That takes time in the square of a word's length."""
    words: list[list[str]] = [[]]
    for found in re.finditer(_SHELL_PART, line):
        kind = found.lastgroup or ""
        if kind == "space":
            words.append([])
        elif kind == "stray":
            raise ValueError("No escaped character" if found[0] == "\\" else "No closing quotation")
        elif kind == "double":
            words[-1].append(re.sub(r'\\(["\\])', r"\1", found[kind]))
        else:
            words[-1].append(found[kind])
    return ["".join(parts) for parts in words if parts]
