"""Finding where each game of a file begins, without reading any of them."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterator, Sequence
from typing import overload

from nim_tui.game import GameError, Transcript
from nim_tui.games.chess.pgn.reader import REMARK, TAG, looks_like_moves, read_game
from nim_tui.games.chess.pgn.source import decode, file_name, load

# Repeats are bounded, so that the matcher's memory does not grow with a game.
_HEADER = re.compile(rf"(?:\s*(?:{REMARK}\s*){{0,20}}{TAG}){{1,200}}".encode(), re.MULTILINE)
_EVENT = re.compile(rb'\[Event\s*"')
# A comment that is never closed stops at the next game, which so stays usable.
_COMMENT = r'\{[^}\[]*(?:(?:(?<!\n)\[|\[(?!Event\s*"))[^}\[]*){0,9999}\}?'
# Games with no tags are told apart by a result, followed by a first move.
_RESTART = r"(?:\*|(?<=1)-0|(?<=0)-1|(?<=1/2)-1/2)\s+(?=1\s?\.(?!\.))"
_MOVETEXT = re.compile(
    rf"(?:[^{{;%\[*-]+|{_COMMENT}|{REMARK}|(?!{TAG}|{_RESTART}).){{1,500}}".encode(), re.MULTILINE
)
_NEXT_GAME = re.compile(_RESTART.encode())


class PgnFile(Sequence[Transcript]):
    """The games of a file. Each is read when it is taken out, and may then raise GameError."""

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
        text = decode(self._data[self._starts[index] : self._starts[index + 1]])
        return read_game(text, f"Game {index + 1}" if len(self) > 1 else "The game")


def _starts(data: bytes) -> Iterator[int]:
    at = 0
    while at < len(data):
        start = at
        if header := _HEADER.match(data, at):
            at = header.end()
            # Tags with no moves and no result run straight into the next game's.
            events = _EVENT.finditer(data, start, at)
            if next(events, None) and (second := next(events, None)):
                at = second.start()
        while movetext := _MOVETEXT.match(data, at):
            at = movetext.end()
        if restart := _NEXT_GAME.match(data, at):
            at = restart.end()
        # A title above the first game is not a game.
        if header or looks_like_moves(decode(data[start:at])):
            yield start
