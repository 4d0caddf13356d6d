"""Beside the chess board: the players, what each has captured, and the latest moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from nim_tui.game import AnyGame, other
from nim_tui.games.chess.position import ChessPosition
from nim_tui.ui.boards.base import Played
from nim_tui.ui.boards.squares.pieces import FIGURES
from nim_tui.ui.kit.lines import Line, Span, at_least, blank, fill, first_to_fit, gap

_PREY = {1: "qrbnp", 2: "QRBNP"}
"""The FEN letters of what each player can capture, the most valuable first."""
_ROWS_FOR_AIR = 11
_WIDTH_FOR_PAIRS = 20
_NUMBER_WIDTH, _MOVE_WIDTH = 5, 8


class Panel:
    """Of one position. It keeps what is slow to work out, since it is drawn at every key."""

    def __init__(
        self, game: AnyGame, history: Sequence[Played], position: ChessPosition, *, over: bool
    ) -> None:
        self._game, self._history = game, history
        self._to_move = None if over else position.to_move
        positions = [*(played.position for played in history), position]
        self._start: ChessPosition = positions[0]
        self._labels: dict[int, str] = {}
        self._captured: dict[int, list[str]] = {1: [], 2: []}
        armies = (Counter(each.fen.partition(" ")[0]) for each in positions)
        for played, (before, after) in zip(history, pairwise(armies), strict=True):
            mover = played.position.to_move
            self._captured[mover] += [each for each in before - after if each in _PREY[mover]]

    def lines(
        self, width: int, height: int, *, names: tuple[str, str], facing: int, letters: bool
    ) -> list[Line]:
        far, near = (
            [self._name(player, names[player - 1], width), self._captures(player, width, letters)]
            for player in (other(facing), facing)
        )
        pause = blank(when=height >= _ROWS_FOR_AIR)
        rows = height - len(far) - len(near) - 2 * len(pause)
        moves = at_least(rows, self._move_list(rows, width))
        return [fill(line, width) for line in (*far, *pause, *moves, *pause, *reversed(near))]

    def _name(self, player: int, name: str, width: int) -> Line:
        short = [Span(name, "accent bold" if player == self._to_move else "text bold")]
        side = self._game.sides[player - 1]
        if name == side:
            return short
        return first_to_fit(width, [*short, Span(f" ({side})", "soft")]) or short

    def _captures(self, player: int, width: int, letters: bool) -> Line:
        won = sorted(self._captured[player], key=_PREY[player].index)
        shapes = won if letters else [FIGURES[each.lower()] for each in won]
        between = " " if 2 * len(shapes) <= width else ""
        return [Span(between.join(shapes), "soft")]

    def _move_list(self, rows: int, width: int) -> list[Line]:
        """A White and a Black move to a line, where there is room."""
        played = len(self._history)
        if width < _WIDTH_FOR_PAIRS:
            return [[self._lone_number(at), self._label(at)] for at in range(played)[-rows:]]
        whites = range(self._first_white, played, 2)[-rows:] if played else ()
        return [
            [self._number(at), *fill([self._label(at)], _MOVE_WIDTH), self._label(at + 1)]
            for at in whites
        ]

    @property
    def _first_white(self) -> int:
        """The index of White's first move, which lies before the start if Black began."""
        return 0 if self._start.to_move == 1 else -1

    def _number(self, index: int) -> Span:
        return Span(f"{self._start.move_number + (index - self._first_white) // 2:>3}. ", "soft")

    def _lone_number(self, index: int) -> Span:
        is_whites = self._history[index].position.to_move == 1
        return self._number(index) if is_whites else gap(_NUMBER_WIDTH)

    def _label(self, index: int) -> Span:
        if index < 0:
            return Span("...", "soft")
        if index >= len(self._history):
            return Span("")
        if index not in self._labels:
            self._labels[index] = self._game.move_label(*self._history[index])
        is_last = index == len(self._history) - 1
        return Span(self._labels[index], "marked bold" if is_last else "text")
