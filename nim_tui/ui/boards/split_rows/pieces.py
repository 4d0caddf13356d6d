"""Where each piece lies. A position has only their sizes, so this follows from the moves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from nim_tui.games.sums.game import SumGame
from nim_tui.games.sums.rule import Cut


class Piece(NamedTuple):
    row: int
    """The row of the starting position that the piece lies in."""
    first: int
    """The place of its first match in that row."""
    size: int

    @property
    def places(self) -> range:
        return range(self.first, self.first + self.size)

    def within(self, shown: range) -> range:
        """The piece's places that lie in `shown`, counted from the start of `shown`."""
        first, stop = max(self.first, shown.start), min(self.places.stop, shown.stop)
        return range(first - shown.start, stop - shown.start)

    def picked_up_by(self, cut: Cut) -> Piece:
        """What is drawn as marked: the matches that go, or else the first part of the split."""
        return self.taken_by(cut) if cut.taken else self._replace(size=cut.before)

    def taken_by(self, cut: Cut) -> Piece:
        return Piece(self.row, self.first + cut.before, cut.taken)

    def left_by(self, cut: Cut) -> list[Piece]:
        used = cut.before + cut.taken
        rest = Piece(self.row, self.first + used, self.size - used)
        parts = (self._replace(size=cut.before), rest)
        return [part for part in parts if part.size]


class Layout(NamedTuple):
    pieces: tuple[Piece, ...] = ()
    """The pieces, in the order of their numbers."""
    last_taken: Piece | None = None
    """What the last move took. For a split that takes nothing, it is empty and lies at the cut."""


def laid_out(game: SumGame, moves: Iterable[str]) -> Layout:
    pieces = [Piece(row, 0, size) for row, size in enumerate(game.start.sizes)]
    taken = None
    for pile, cut in map(game.cut_of, moves):
        taken = pieces[pile].taken_by(cut)
        pieces[pile : pile + 1] = pieces[pile].left_by(cut)
    return Layout(tuple(pieces), taken)
