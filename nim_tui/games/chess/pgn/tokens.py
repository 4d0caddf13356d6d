"""A game's text in parts: its tags, and the words of its main line."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from nim_tui.games.chess.pgn.letters import ENGLISH, LANGUAGES

MOST_PLIES = 20_000

# A value with its quotes escaped, or failing that, anything up to the closing quote.
_VALUE = r'(?:[^"\\\n]*(?:\\.[^"\\\n]*){0,999}|.{0,999}?)'
TAG = rf'\[[ \t]*[\w-]+[ \t]*"{_VALUE}"[ \t]*\]'
REMARK = r"(?:;|^%).*$"

_RESULT = r"(?:1\ ?[-–—:]\ ?0|0\ ?[-–—:]\ ?1|(?:1/2|½)\ ?[-–—:]\ ?(?:1/2|½)|1/2)"
_TOKEN = re.compile(
    rf"""(?P<tag>{TAG})
    |(?P<comment>\{{[^}}]*\}}|{REMARK}|\[%[^\]\n]{{0,200}}\])
    |(?P<result>(?:{_RESULT}|\*)(?![\w-]))
    |(?P<number>\d+\ ?[.…]+|[1-9]\d*(?![^\s({{$A-Za-h♔-♟])|[.…]+)
    |(?P<glyph>\$\d+|\(?e\.p\.\)?[+\#]?
        |(?!--)(?:[!?‼⁇⁉⁈+\#=/±∓⩲⩱∞□⨀⟳→↑⇆∆⌓,−–-]{{1,60}}|T?N|ep)(?![^\s(){{$]))
    |(?P<word>[^\s(){{}};$]{{1,60}}(?:\([A-Z]\))?|\S)""",
    re.VERBOSE | re.MULTILINE,
)
_MOVE_AND_RESULT = re.compile(rf"(.*?(?:[a-h][1-8]|[A-Z+#!?]|0-0))({_RESULT})")
_PIECES = "".join(sorted({*ENGLISH, *"".join(LANGUAGES.values())}))
_SHAPE = (
    rf"(?:(?:[KQRBN♔-♟]|(?-i:[{_PIECES}]))?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[QRBN])?|[O0]-[O0])"
    r"(?!\w)"
)
# A move at the very start, one after a number with its dot, or two after a bare number.
_MOVES = re.compile(
    rf"\A\s*(?:\d+\s*)?{_SHAPE}|\d ?\.+\s*{_SHAPE}|\b\d+\s+{_SHAPE}\S{{0,9}}\s+{_SHAPE}",
    re.IGNORECASE,
)


@dataclass
class MainLine:
    """Without its numbers, comments, variations and marks."""

    words: list[str] = field(default_factory=list)
    result: str = ""
    fault: str = ""
    """What is wrong with the text after the last of the words, if anything is."""


def looks_like_moves(text: str) -> bool:
    """Whether text that is outside any game has moves in it, and so must not be passed over."""
    return bool(_MOVES.search(re.sub(rf"\{{[^{{}}]*\}}|{REMARK}", " ", text, flags=re.MULTILINE)))


def read_tags(text: str) -> tuple[dict[str, str], str]:
    """The tags, with their names in lower case, and the text that follows them."""
    tags = {}
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "tag":
            name, _, value = token[0][1:-1].partition('"')
            tags[name.strip().lower()] = re.sub(r'\\(["\\])', r"\1", value.rstrip()[:-1]).strip()
        elif token.lastgroup != "comment":
            return tags, text[token.start() :]
    return tags, ""


def read_main_line(text: str) -> MainLine:
    line, nesting = MainLine(), 0
    for token in _TOKEN.finditer(text):
        word = token[0]
        if word == "{":
            line.fault = "a comment opens with { and is never closed."
        elif word in ("(", ")"):
            nesting += 1 if word == "(" else -1
            if nesting < 0:
                line.fault = "a ) closes no variation."
        elif nesting:
            continue
        elif token.lastgroup == "result":
            line.result = word
        elif token.lastgroup in ("word", "tag"):
            if len(line.words) == MOST_PLIES:
                line.fault = "no game of chess is this long."
                return line
            if joined := _MOVE_AND_RESULT.fullmatch(word):
                word, line.result = joined.groups()
            line.words.append(word)
        if line.result and looks_like_moves(text[token.end() :]):
            line.fault = f"more moves follow the result, {line.result}."
        if line.result or line.fault:
            return line
    if nesting:
        line.fault = "a variation opens with ( and is never closed."
    return line
