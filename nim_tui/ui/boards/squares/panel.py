"""The panel by the chess board: what each player has captured, and the moves in pairs."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from nim_tui.games.chess.position import ChessPosition
from nim_tui.ui.boards.base import Played
from nim_tui.ui.boards.move_list import MoveList, verdict_mark
from nim_tui.ui.boards.squares.pieces import FIGURES
from nim_tui.ui.kit.lines import Line, Span, blank, fill, first_to_fit, gap, row

_PREY = {1: "qrbnp", 2: "QRBNP"}
"""The FEN letters of what each player can capture, the most valuable first."""
_WIDTH_FOR_PAIRS, _WIDTH_FOR_A_CARD = 26, 21
_NUMBER_WIDTH = 4
_WIDTH_FOR_A_VERDICT = 11


class PanelPlayer(NamedTuple):
    number: int
    name: str
    ink: str


class Panel:
    """The panel of one position. It counts the captures once, since it is drawn at every key."""

    def __init__(self, history: Sequence[Played], position: ChessPosition) -> None:
        positions = [*(played.position for played in history), position]
        self._start: ChessPosition = positions[0]
        self._captured: dict[int, list[str]] = {1: [], 2: []}
        armies = (Counter(each.fen.partition(" ")[0]) for each in positions)
        for played, (before, after) in zip(history, pairwise(armies), strict=True):
            mover = played.position.to_move
            self._captured[mover] += [each for each in before - after if each in _PREY[mover]]

    def lines(
        self,
        width: int,
        height: int,
        players: tuple[PanelPlayer, PanelPlayer],
        moves: MoveList | None,
        *,
        letters: bool,
    ) -> list[Line]:
        """The first player stands above the moves, and the second beneath them."""
        far, near = (self._player(player, width, letters) for player in players)
        rows = height - len(far) - len(near)
        listed = self._moves(moves, width, rows) if moves else blank(rows)
        return [fill(line, width) for line in (*far, *listed, *reversed(near))]

    def _player(self, player: PanelPlayer, width: int, letters: bool) -> list[Line]:
        won = sorted(self._captured[player.number], key=_PREY[player.number].index)
        shapes = won if letters else [FIGURES[each.lower()] for each in won]
        name = [Span(player.name, f"{player.ink} bold")]
        spaced, close = ([Span(between.join(shapes), "soft")] for between in (" ", ""))
        if width >= _WIDTH_FOR_PAIRS:
            return [first_to_fit(width, row(name, spaced, between=2)) or row(name, close)]
        return [name, first_to_fit(width, spaced) or close]

    def _moves(self, moves: MoveList, width: int, height: int) -> list[Line]:
        """A White and a Black move to a line, where there is room."""
        if width < _WIDTH_FOR_PAIRS:
            lone = partial(self._lone, moves)
            listed = moves.in_a_card if width >= _WIDTH_FOR_A_CARD else moves.scrolled
            return listed(lone, moves.total, moves.current, width, height)
        rows = (moves.total + self._missing + 1) // 2 if moves.total else 0
        current = (moves.current + self._missing) // 2
        return moves.in_a_card(partial(self._pair, moves), rows, current, width, height)

    @property
    def _missing(self) -> int:
        """1 if Black began, so that the first pair lacks White's move."""
        return self._start.to_move - 1

    def _number(self, pair: int) -> Span:
        return Span(f"{self._start.move_number + pair}.".rjust(_NUMBER_WIDTH), "soft")

    def _lone(self, moves: MoveList, index: int, width: int) -> Line:
        pair, is_blacks = divmod(index + self._missing, 2)
        number = gap(_NUMBER_WIDTH) if is_blacks else self._number(pair)
        return [number, *_move(moves, index, width - _NUMBER_WIDTH)]

    def _pair(self, moves: MoveList, pair: int, width: int) -> Line:
        white, each = 2 * pair - self._missing, (width - _NUMBER_WIDTH) // 2
        return [self._number(pair), *_move(moves, white, each), *_move(moves, white + 1, each)]


def _move(moves: MoveList, index: int, width: int) -> Line:
    if not 0 <= index < moves.total:
        return fill([Span(" ..." if index < 0 else "", "soft")], width)
    move = moves.move(index)
    is_current = index == moves.current
    words = [Span(f"›{move.words}", f"{move.ink} bold") if is_current else Span(f" {move.words}")]
    mark = verdict_mark(move) if width >= _WIDTH_FOR_A_VERDICT else []
    return moves.leading_to(index, fill(first_to_fit(width, row(words, mark)) or words, width))
