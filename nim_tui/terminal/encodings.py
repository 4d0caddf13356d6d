"""Telling how a text file was saved from its first bytes."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def wide_encoding(head: bytes) -> str:
    """UTF-16 or UTF-32 by the name that decodes it, or nothing for any other text."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # With no mark, they show in the zeros that go with each ASCII character.
    zeros = [head[place::4].count(0) for place in range(4)]
    if min(zeros[1:3]) > len(head) // 8 and min(zeros[0], zeros[3]) * 10 < zeros[1]:
        return "utf-32-be" if zeros[0] > zeros[3] else "utf-32-le"
    even, odd = zeros[0] + zeros[2], zeros[1] + zeros[3]
    if max(even, odd) > len(head) // 8 and min(even, odd) * 10 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""
