"""Choosing a move in Kayles or an octal game: neighbours from anywhere in a row."""

from nim_tui.games.sums.rule import Cut
from nim_tui.ui.boards.split_rows.choosing import RowChooser
from nim_tui.ui.kit.keys import Key


class TakeChooser(RowChooser):
    asking = "Which matches of {}?"

    @property
    def cut(self) -> Cut:
        return Cut(self.board.amount, self.board.before)

    def _mark(self, cut: Cut) -> None:
        self.board.amount, self.board.before = cut

    def _plainest_cut(self, pile: int, match: int) -> Cut:
        return Cut(self.game.amounts(self.position, pile)[0], match)

    def cut_at(self, pile: int, match: int) -> Cut | None:
        """The smallest move that takes this match, with any that are marked beside it."""

        def covering(first: int, last: int) -> Cut | None:
            cuts = self._cuts_in(pile)
            fitting = (cut for cut in cuts if cut.before <= first and last < cut.before + cut.taken)
            return min(fitting, key=lambda cut: (cut.taken, -cut.before), default=None)

        if pile == self.board.cursor and self.marked:
            first, last = self.board.before, self.board.before + self.board.amount - 1
            is_beside = first - 1 <= match <= last + 1
            if is_beside and (larger := covering(min(first, match), max(last, match))):
                return larger
        return covering(match, match)

    def press(self, key: Key) -> bool:
        if key.name == "backspace" and self.board.digits and len(self.board.digits) > 1:
            self._type_amount(self.board.digits[:-1])
        elif key.name in ("+", "-"):
            self._change_amount(more=key.name == "+")
        else:
            return super().press(key)
        return True

    def _change_amount(self, *, more: bool) -> None:
        self.game.require_pile(self.position, self.board.cursor)
        amounts, was, self.board.digits = self._amounts, self.marked, None
        further = [each for each in amounts if (each > was if more else each < was)]
        if further or not was:
            self._mark_near(min(further or amounts, key=lambda each: abs(each - was)))

    def _mark_near(self, amount: int) -> None:
        """Mark this many, as near as the rules allow to those that are marked now."""
        before = self.board.before if self.board.amount else 0
        cuts = [cut for cut in self._cuts_in(self.board.cursor) if cut.taken == amount]
        self._mark(min(cuts, key=lambda cut: abs(cut.before - before)))

    def _type_amount(self, digits: str) -> None:
        """The first digit is the amount, and any others say at which match the take starts."""
        self.board.digits, self.board.amount = digits, 0
        amount = int(digits[0])
        if len(digits) > 1:
            self._mark(Cut(amount, int(digits[1:]) - 1))
            self.game.read_move(self.position, self.move)
        elif amount in self._amounts:
            self._mark_near(amount)
        else:
            self.board.digits = ""
            self._check(amount)

    def _rub_out(self) -> None:
        self.board.amount, self.board.digits = 0, "" if self.board.amount else None
