"""The board for Kayles and octal games, where a move takes neighbours from anywhere in a row."""

from __future__ import annotations

from textual.reactive import reactive

from nim_tui.games.sums.rule import Cut
from nim_tui.ui.boards.split_rows.board import RowsBoard
from nim_tui.ui.kit.keys import Key


class TakesBoard(RowsBoard):
    key_help = (
        ("↑ ↓", "Choose a piece. WASD and hjkl work as arrows."),
        ("← →", "Step through its moves, and on into the next piece. + and - change how many."),
        ("digits", "The piece (if there are several), how many, and if you like at which match."),
        ("mouse", "Click a match to mark it, and a neighbour to add that. Click again to play."),
    )
    asking = "Which matches of {}?"

    before = reactive(0)
    """How many matches of the piece lie to the left of those that are marked."""

    @property
    def _cut(self) -> Cut:
        return Cut(self.amount, self.before)

    def _mark(self, cut: Cut) -> None:
        self.amount, self.before = cut

    def _plainest_cut(self, pile: int, match: int) -> Cut:
        return Cut(self.game.amounts(self.position, pile)[0], match)

    def _cut_at(self, pile: int, match: int) -> Cut | None:
        """The fewest that take in this match, and also those that are marked beside it."""

        def covering(first: int, last: int) -> Cut | None:
            cuts = self._cuts_in(pile)
            fitting = (cut for cut in cuts if cut.before <= first and last < cut.before + cut.taken)
            return min(fitting, key=lambda cut: (cut.taken, -cut.before), default=None)

        if pile == self.cursor and self._marked:
            first, last = self.before, self.before + self.amount - 1
            is_beside = first - 1 <= match <= last + 1
            if is_beside and (larger := covering(min(first, match), max(last, match))):
                return larger
        return covering(match, match)

    def press(self, key: Key) -> bool:
        if key.name == "backspace" and self.digits and len(self.digits) > 1:
            self._type_amount(self.digits[:-1])
        elif key.name in ("+", "-"):
            self._change_amount(more=key.name == "+")
        else:
            return super().press(key)
        return True

    def _change_amount(self, *, more: bool) -> None:
        self.game.require_pile(self.position, self.cursor)
        amounts, was, self.digits = self._amounts, self._marked, None
        further = [each for each in amounts if (each > was if more else each < was)]
        if further or not was:
            self._mark_near(min(further or amounts, key=lambda each: abs(each - was)))

    def _mark_near(self, amount: int) -> None:
        """So many, as near as they may be to those that are marked now."""
        before = self.before if self.amount else 0
        cuts = [cut for cut in self._cuts_in(self.cursor) if cut.taken == amount]
        self._mark(min(cuts, key=lambda cut: abs(cut.before - before)))

    def _type_amount(self, digits: str) -> None:
        """The amount is one digit, and those after it say at which match."""
        self.digits, self.amount = digits, 0
        amount = int(digits[0])
        if len(digits) > 1:
            self._mark(Cut(amount, int(digits[1:]) - 1))
            self.game.read_move(self.position, self._move)
        elif amount in self._amounts:
            self._mark_near(amount)
        else:
            self.digits = ""
            self._check(amount)

    def _rub_out(self) -> None:
        self.amount, self.digits = 0, "" if self.amount else None
