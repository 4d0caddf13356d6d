"""A game's text in parts: its tags, and the words of its main line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from nim_tui.games.chess.pgn.letters import ENGLISH, LANGUAGES
from nim_tui.text import quote, visible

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
    |(?P<number>\d+\ ?[.…]+|[1-9]\d*(?![^\s(){{$A-Za-h♔-♟])|[.…]+)
    |(?P<glyph>\$\d+|\(?e\.p\.\)?[+\#]?
        |(?!--)(?:[!?‼⁇⁉⁈+\#=/±∓⩲⩱∞□⨀⟳→↑⇆∆⌓,−–-]{{1,60}}|T?N|ep)(?![^\s(){{$]))
    |(?P<word>[^\s(){{}};$]{{1,60}}(?:\([A-Z]\))?|\S)""",
    re.VERBOSE | re.MULTILINE,
)
_MOVE_AND_RESULT = re.compile(rf"(.*?(?:[a-h][1-8]|[A-Z+#!?]|0-0))({_RESULT})")
_MOVE_NUMBER = re.compile(r"\b(\d{1,4})\.")
_NUMBER_WITHIN = 30
"""How many characters from a comment its neighbouring move numbers are looked for."""
_PIECES = "".join(sorted({*ENGLISH, *"".join(LANGUAGES.values())}))
_SHAPE = (
    rf"(?:(?:[KQRBN♔-♟]|(?-i:[{_PIECES}]))?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[QRBN])?|[O0]-[O0])"
    r"(?!\w)"
)
# A move at the very start, one after a number with its dot, or two after a bare number.
_MOVES = re.compile(
    rf"\A\s*(?:\d+\)?\s*)?{_SHAPE}|\d ?\.+\s*{_SHAPE}|\b\d+\s+{_SHAPE}\S{{0,9}}\s+{_SHAPE}",
    re.IGNORECASE,
)
_ONLY_MOVES = rf"; *(\d{{1,4}}) ?\. *{_SHAPE}(?:{_SHAPE}|{_RESULT}|[-\s\d.;,+#!?*O])*+"


@dataclass
class MainLine:
    """A game's moves, without the move numbers, comments, variations and marks."""

    words: list[str] = field(default_factory=list)
    result: str = ""
    fault: str = ""
    """What is wrong with the text after the last of the words, if anything is."""


def looks_like_moves(text: str) -> bool:
    """Whether text that is outside any game has moves in it, and so must not be passed over."""
    bare = re.sub(rf"\{{[^{{}}]*\}}|{REMARK}", " ", text, flags=re.MULTILINE)
    return bool(_MOVES.search(visible(bare)))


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
    text = _without_closing_rule(visible(text))
    for token, follows_a_number in _tokens(text):
        word = token[0]
        if word == "{" or (not nesting and _has_swallowed_moves(token)):
            line.fault = "a comment opens with { and is never closed."
        elif word == ")" and follows_a_number and not nesting:
            continue  # As in 1) e4.
        elif word in ("(", ")"):
            nesting += 1 if word == "(" else -1
            if nesting < 0:
                line.fault = "a ) closes no variation."
        elif nesting:
            continue
        elif word.startswith(";") and _is_the_rest_of_the_game(token):
            line.fault = (
                f"{quote(word)} could be moves or a comment. Take the ; away for moves,"
                " or put a comment in { }."
            )
        elif token.lastgroup == "result":
            line.result = word
        # An N after a move marks a novelty. After a number it is a knight that lost its square.
        elif token.lastgroup in ("word", "tag") or (word == "N" and follows_a_number):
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


def _tokens(text: str) -> Iterator[tuple[re.Match[str], bool]]:
    """Each token, and whether a move number comes just before it."""
    follows_a_number = False
    for token in _TOKEN.finditer(text):
        yield token, follows_a_number
        follows_a_number = token.lastgroup == "number" and token[0][0].isdigit()


def _without_closing_rule(text: str) -> str:
    """Drop a last line of dashes, which parts games or begins a signature and is no null move."""
    moves, _, last = text.rstrip().rpartition("\n")
    return text if last.strip(" \t-") else moves


def _is_the_rest_of_the_game(remark: re.Match[str]) -> bool:
    """Whether a ; only parts moves, as in "1. e4 e5; 2. Nf3 Nc6", and so hides the next ones."""
    text, first = remark.string, re.fullmatch(_ONLY_MOVES, remark[0])
    before = _MOVE_NUMBER.findall(text, max(0, remark.start() - _NUMBER_WITHIN), remark.start())
    after = _MOVE_NUMBER.search(text, remark.end(), remark.end() + _NUMBER_WITHIN)
    if not (first and before) or int(first[1]) != int(before[-1]) + 1:
        return False
    return not after or int(after[1]) > int(first[1])


def _has_swallowed_moves(token: re.Match[str]) -> bool:
    """Whether a comment lacks its }, and so runs over moves to the end of the next comment.

    Braces do not nest in PGN, so only a gap in the move numbers round it gives this away.
    """
    if not token[0].startswith("{") or "{" not in token[0][1:]:
        return False
    text = token.string
    before = _MOVE_NUMBER.findall(text, max(0, token.start() - _NUMBER_WITHIN), token.start())
    after = _MOVE_NUMBER.search(text, token.end(), token.end() + _NUMBER_WITHIN)
    if not before or not after:
        return False
    skipped = range(int(before[-1]) + 1, int(after[1]))
    return any(int(number) in skipped for number in _MOVE_NUMBER.findall(token[0]))
