"""Finding a game's tags in a file's bytes, and telling them from the next game's."""

import re
from bisect import bisect
from collections.abc import Iterator

from nim_tui.games.chess.pgn.tokens import REMARK, TAG

# Repeats are bounded, so that the matcher's memory does not grow with a game.
HEADER = re.compile(rf"(?:\s*(?:{REMARK}\s*){{0,20}}{TAG}){{1,200}}".encode(), re.MULTILINE)
# Most headers are one plain tag to a line, and clearly one game's. Those are found much faster.
_PLAIN_VALUE = r' "[^"\\\n]*"\]'
_PLAIN_TAGS = rf"(?:\n\[(?!Event |FEN )\w+{_PLAIN_VALUE}){{0,99}}"
PLAIN_HEADER = re.compile(
    (
        rf"\s*\[Event{_PLAIN_VALUE}{_PLAIN_TAGS}"
        rf"(?:\n\[FEN{_PLAIN_VALUE}{_PLAIN_TAGS})?(?!\s*[\[;%])"
    ).encode()
)
_TAG_OR_REMARK = re.compile(rf"{TAG}|{REMARK}".encode(), re.MULTILINE)
_KEY_TAG = re.compile(rb'\[(Event|FEN|White|Black)[ \t]*"')
_BLANK_LINE = re.compile(rb"\n[ \t]*\n")


def later_entries(data: bytes, start: int, end: int) -> Iterator[int]:
    """Where each later game begins in a run of tags, as happens when a game has no moves."""
    keys = _KEY_TAG.findall(data, start, end)
    if len(set(keys)) == len(keys):
        return
    tags: list[re.Match[bytes]] = []
    names: list[bytes] = []
    for tag in _TAG_OR_REMARK.finditer(data, start, end):
        if tag[0].startswith(b"["):
            tags.append(tag)
            names.append(tag[0][1:].partition(b'"')[0].strip())
            if first := _first_of_next_entry(data, tags, names):
                del tags[:first], names[:first]
                yield tags[0].start()


def _first_of_next_entry(data: bytes, tags: list[re.Match[bytes]], names: list[bytes]) -> int:
    """The index of a second game's first tag, if the last tag shows that there is one; else 0.

    Some programs write a tag twice, and some leave a blank line among one game's tags.
    """
    if not _KEY_TAG.match(tags[-1][0]):
        return 0
    name, last = names[-1], len(tags) - 1
    earlier = names.index(name)
    if earlier == last:
        return 0
    if name == b"Event" and earlier == 0:
        return last
    if blank_lines := list(_BLANK_LINE.finditer(data, tags[earlier].end(), tags[last].start())):
        return bisect(tags, blank_lines[-1].start(), key=re.Match.start)
    if name == b"Event" or (name == b"FEN" and tags[earlier][0] != tags[last][0]):
        return next(
            index for index in range(earlier + 1, last + 1) if names[index] in names[:index]
        )
    return 0
