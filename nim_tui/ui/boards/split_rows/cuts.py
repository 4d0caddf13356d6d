"""Choosing a move in Grundy's game, which cuts a pile in two and takes nothing."""

from nim_tui.games.sums.rule import Cut
from nim_tui.ui.boards.prompt import BoardPrompt
from nim_tui.ui.boards.split_rows.choosing import RowChooser


class CutChooser(RowChooser):
    """The board's `amount` is the size of the first of the two parts."""

    @property
    def cut(self) -> Cut:
        return Cut(0, self.board.amount)

    def _mark(self, cut: Cut) -> None:
        self.board.amount = cut.before

    def _plainest_cut(self, pile: int, match: int) -> Cut:
        """The cut after the match, or before it if it is the last."""
        return Cut(0, min(match + 1, self.position.sizes[pile] - 1))

    def cut_at(self, pile: int, match: int) -> Cut | None:
        cut = self._plainest_cut(pile, match)
        return cut if cut in self._cuts_in(pile) else None

    def _how_many(self, where: str) -> BoardPrompt:
        asked = f"Split {self.game.pile_name(self.board.cursor)} where?"
        ways = ["Press →, click a match or type a number", "Press → or click"]
        return BoardPrompt(asked, ways, self._tap_one)

    def _short_label(self) -> str:
        return "Split here"
