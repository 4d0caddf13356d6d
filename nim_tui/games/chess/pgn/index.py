"""Finding where each game of a file begins, without reading any of them."""

import re
from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import overload

from nim_tui.game import GameError, Transcript
from nim_tui.games.chess.pgn.headers import HEADER, PLAIN_HEADER, later_entries
from nim_tui.games.chess.pgn.reader import languages_of, read_game
from nim_tui.games.chess.pgn.source import file_name, load
from nim_tui.games.chess.pgn.tokens import REMARK, TAG, looks_like_moves
from nim_tui.reading import decoded

_GAMES_FOR_A_LANGUAGE = 200
# A comment that is never closed stops at the next game, so that game stays usable.
_COMMENT = r'\{[^}\[]*(?:(?:(?<!\n)\[|\[(?!Event\s*"))[^}\[]*){0,9999}\}?'
# Games with no tags are told apart by a first move, after a result or a blank line.
_FIRST_MOVE = r"1(?:\s?\.(?!\.)|\)|\s+(?=[A-Za-h]\w)|\s*(?=\{))"
_RESTART = rf"(?:\*|(?<=1)-0|(?<=0)-1|(?<=1/2)-1/2)\s+(?={_FIRST_MOVE})"
_BLACKS_REPLY = r"\s*(?:\.|…|[A-Z]?(?:[a-h][78]-?)?[a-h][56])"
# A 1. after a blank line begins no game if Black's reply follows it, or a digit, as in 1.2.
_BREAK = rf"\n[ \t]*\n[ \t]*(?={_FIRST_MOVE}(?!{_BLACKS_REPLY}|\s*\d))"
# Once a game has reached move 2, a line that starts with 1. begins the next game.
# If the number after it is 3 or more, the 1 was only mistyped.
_NEW_LINE = r"\n[ \t]*(?=1\s?\.\s*[A-Za-h](?!\S*\s+(?:\S+\s+)?(?:[3-9]|\d\d+)\b))"
_SECOND_MOVE = r"(?<=\s)2\s?\."
_MOVETEXT = re.compile(
    rf"(?:[^{{;%\[*-]+|{_COMMENT}|{REMARK}|(?!{TAG}|{_RESTART}).){{1,500}}".encode(), re.MULTILINE
)
_NEXT_GAME = re.compile(_RESTART.encode())
_ANY_BREAK = re.compile(_BREAK.encode())
# A quick test that spares most games the search by _LANDMARK.
_LINE_STARTING_WITH_1 = re.compile(rb"\n[ \t]*1(?![\d/-])")
_LANDMARK = re.compile(
    rf"{_COMMENT}|{REMARK}|(?P<open>\()|(?P<close>\))|(?P<second>{_SECOND_MOVE})"
    rf"|(?P<blank>{_BREAK})|(?P<line>{_NEW_LINE})".encode(),
    re.MULTILINE,
)


class PgnFile(Sequence[Transcript]):
    """The games of a file. Each is read only when it is indexed, and may then raise GameError."""

    def __init__(self, path: str) -> None:
        self._data = load(path)
        self._starts = array("L", _starts(self._data))
        if not self._starts:
            raise GameError(f"{file_name(path)} holds no chess game. Is it a PGN file?")
        self._starts.append(len(self._data))

    def __len__(self) -> int:
        return len(self._starts) - 1

    @overload
    def __getitem__(self, index: int) -> Transcript: ...
    @overload
    def __getitem__(self, index: slice) -> list[Transcript]: ...
    def __getitem__(self, index: int | slice) -> Transcript | list[Transcript]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        index = range(len(self))[index]
        title = f"Game {index + 1}" if len(self) > 1 else "The game"
        return read_game(self._text_of(index), title, lambda: self._languages)

    def _text_of(self, index: int) -> str:
        """Each game is decoded by itself, since a collection may be joined from many files."""
        return decoded(self._data[self._starts[index] : self._starts[index + 1]])

    @cached_property
    def _languages(self) -> set[str]:
        """The languages that fit all the games. There is none if the file mixes languages."""
        games = range(min(len(self), _GAMES_FOR_A_LANGUAGE))
        return set.intersection(*(languages_of(self._text_of(index)) for index in games))


def _starts(data: bytes) -> Iterator[int]:
    at = 0
    while at < len(data):
        start = at
        plain = PLAIN_HEADER.match(data, at)
        if header := plain or HEADER.match(data, at):
            yield start
            at = header.end()
            if not plain and (entries := list(later_entries(data, start, at))):
                # The last game's tags may go on past this run of them, so it is looked at again.
                *whole, at = entries
                yield from whole
                continue
        moves = at
        while movetext := _MOVETEXT.match(data, at):
            at = movetext.end()
        if restart := _NEXT_GAME.match(data, at):
            at = restart.end()
        # The blank line that ends a header is no break, and the header began the first game.
        if not header or _ANY_BREAK.search(data, moves + 2, at):
            games = _runs_of_moves(data, moves, at)
            yield from islice(games, 1 if header else 0, None)


def _runs_of_moves(data: bytes, start: int, end: int) -> Iterator[int]:
    """Where each game begins in text that has no tags. A title above a game is not one."""
    nesting, has_a_second_move = 0, False
    if _LINE_STARTING_WITH_1.search(data, start, end):
        for token in _LANDMARK.finditer(data, start, end):
            kind = token.lastgroup
            if kind in ("open", "close"):
                nesting = max(0, nesting + (1 if kind == "open" else -1))
            elif nesting:
                continue
            elif kind == "second":
                has_a_second_move = True
            elif kind == "blank" or (kind == "line" and has_a_second_move):
                if looks_like_moves(decoded(data[start : token.start()])):
                    yield start
                start, has_a_second_move = token.end(), False
    if looks_like_moves(decoded(data[start:end])):
        yield start
