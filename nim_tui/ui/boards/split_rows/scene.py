"""Turning the pieces and the selection into the strips that are drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from nim_tui.games.sums.game import SumGame
from nim_tui.games.sums.rule import Cut
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.split_rows.pieces import Piece
from nim_tui.ui.boards.split_rows.strips import Label, Look, Strip


class RowsScene(NamedTuple):
    game: SumGame
    pieces: tuple[Piece, ...]
    cursor: int | None
    cut: Cut | None
    """The marked move, which is in the cursor's piece."""
    hovered: Piece | None
    last_taken: Piece | None
    burnt: int | None
    """How far the matches of `last_taken` have burnt. None unless they are burning."""
    ink: str
    has_dividers: bool

    @property
    def marked(self) -> Piece | None:
        if self.cursor is None or self.cut is None:
            return None
        return self.pieces[self.cursor].picked_up_by(self.cut)

    def pieces_after(self) -> list[tuple[str, Piece]]:
        """The pieces that the marked move would leave, each named by its present number."""
        named: list[tuple[str, Piece]] = []
        for pile, piece in enumerate(self.pieces):
            parts = piece.left_by(self.cut) if self.cut and pile == self.cursor else [piece]
            names = [f"{pile + 1}a", f"{pile + 1}b"] if len(parts) == 2 else [str(pile + 1)]
            named += zip(names, parts, strict=False)
        return named

    def strips(self, per_strip: int, *, with_values: bool) -> Iterator[Strip]:
        game, after = self.game, [piece for _, piece in self.pieces_after()]
        for row, slots in enumerate(game.start.sizes):
            own = {pile: piece for pile, piece in enumerate(self.pieces) if piece.row == row}
            looks, spots = self._places(row, own)
            dividers = self._dividers(row, own) if self.has_dividers else {}
            is_lit = self.cursor in own or Look.HOVERED in looks
            for first in range(0, slots, per_strip):
                shown = range(first, min(first + per_strip, slots))
                lines = tuple((at - first, ink) for at, ink in dividers.items())
                labels = (self._label(pile, shown) for pile in own)
                figures = (
                    (piece.within(shown), game.values.of(piece.size) if with_values else piece.size)
                    for piece in after
                    if piece.row == row and piece.first in shown
                )
                yield Strip(
                    looks=tuple(looks[first : shown.stop]),
                    spots=tuple(spots[first : shown.stop]),
                    dividers=lines if self.has_dividers else None,
                    labels=tuple(label for label in labels if label.places),
                    figures=tuple(figures),
                    has_values=with_values,
                    ink=self.ink if is_lit else "accent",
                    burnt=self.burnt or 0,
                )

    def _places(self, row: int, own: dict[int, Piece]) -> tuple[list[Look], list[Spot | None]]:
        """How each place of the row looks, and what a click on it means."""
        slots = self.game.start.sizes[row]
        looks = [Look.ASH] * slots
        spots: list[Spot | None] = [None] * slots
        for pile, piece in own.items():
            look = Look.DEAD if self.game.is_dead(piece.size) else Look.STANDING
            for match, place in enumerate(piece.places):
                looks[place], spots[place] = look, Spot(pile, match)
        for part, look in (
            (self.last_taken, Look.STUB if self.burnt is None else Look.BURNING),
            (self.hovered, Look.HOVERED),
            (self.marked, Look.MARKED),
        ):
            if part and part.row == row:
                looks[part.first : part.places.stop] = [look] * part.size
        return looks, spots

    def _dividers(self, row: int, own: dict[int, Piece]) -> dict[int, str]:
        """The ink of each divider, keyed by the place that it follows."""
        ends = {piece.places.stop for piece in own.values()}
        dividers = {piece.first - 1: "soft" for piece in own.values() if piece.first in ends}
        if self.last_taken and self.last_taken.row == row and not self.last_taken.size:
            dividers[self.last_taken.first - 1] = "accent bold"
        if (marked := self.marked) and marked.row == row and self.cut and not self.cut.taken:
            dividers[marked.places[-1]] = f"{self.ink} bold"
        return dividers

    def _label(self, pile: int, shown: range) -> Label:
        piece, has_cursor = self.pieces[pile], pile == self.cursor
        size, is_dead = piece.size, self.game.is_dead(piece.size)
        counts: tuple[str, ...] = (f" has {self.game.things(size)}", f" has {size}")
        if piece.first < shown.start:
            counts = (" goes on",)
        elif is_dead:
            counts = (f" has {size}, dead", " is dead", counts[-1])
        elif has_cursor and self.cut:
            left = [str(part) for part in self.cut.pieces(size)] or ["0"]
            counts = (f" has {size} → {' + '.join(left)}", f" → {'+'.join(left)}")
        return Label(piece.within(shown), pile, self.game.pile_noun, counts, has_cursor, is_dead)
