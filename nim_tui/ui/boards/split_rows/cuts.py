"""The board for Grundy's game, where a move cuts a pile in two and takes nothing."""

from __future__ import annotations

from nim_tui.games.sums.rule import Cut
from nim_tui.ui.boards.split_rows.board import RowsBoard
from nim_tui.ui.kit.motion import Frames


class CutsBoard(RowsBoard):
    """Its `amount` is the size of the first of the two parts."""

    key_help = (
        ("↑ ↓", "Choose a pile. WASD and hjkl work as arrows."),
        ("← →", "Move the cut, and on into the next pile."),
        ("digits", "The pile (if there are several), then the size of its first part."),
        ("mouse", "Click a match to cut after it. Click again to split the pile."),
    )
    asking = "Split {} where?"
    has_dividers = True

    @property
    def _cut(self) -> Cut:
        return Cut(0, self.amount)

    def _mark(self, cut: Cut) -> None:
        self.amount = cut.before

    def _plainest_cut(self, pile: int, match: int) -> Cut:
        """After the match, or before it if it is the last."""
        return Cut(0, min(match + 1, self.position.sizes[pile] - 1))

    def _cut_at(self, pile: int, match: int) -> Cut | None:
        cut = self._plainest_cut(pile, match)
        return cut if cut in self._cuts_in(pile) else None

    def _short_label(self) -> str:
        return "Split here"

    def afterglow(self, move: str) -> Frames:
        """Nothing burns."""
        yield from ()
